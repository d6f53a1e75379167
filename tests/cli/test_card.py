import pytest

from gamenight.api.app import create_app
from gamenight.api.context import services
from gamenight.api.settings import Settings
from support.command import gamenight, refusal

URL = "https://dice.example"


def test_it_writes_the_same_files_as_the_server(tmp_path):
    app = create_app(Settings(database=f"sqlite:///{tmp_path / 'tables.db'}", url=URL))
    flags = ["--set", "farkle.target=4000", "--note", "farkle=Hi", "--theme", "dark", "--url", URL]
    addresses = {"png": "/cards/farkle.png", "pdf": "/cards/farkle.pdf", "html": "/embed/farkle"}
    try:
        for suffix, address in addresses.items():
            file = tmp_path / f"card.{suffix}"
            assert gamenight("card", "Farkle", "-o", file, *flags).returncode == 0
            served = app.test_client().get(f"{address}?target=4000&note=Hi&theme=dark")
            assert file.read_bytes() == served.data
    finally:
        services(app).close()


def test_an_own_game_as_plain_html_with_no_address(tmp_path):
    (tmp_path / "pig.toml").write_text('name = "Pig"\nrules = "Roll <b> & stop."')
    gamenight("card", "pig", "--rules", "pig.toml", "--plain", cwd=tmp_path)
    html = (tmp_path / "pig.html").read_text(encoding="utf-8")
    assert html.startswith("<div") and "Roll &lt;b&gt; &amp; stop." in html
    assert "href" not in html and "class=" not in html


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["farkel2"], "Did you mean farkle?"),
        (["farkle", "-o", "card.jpg"], ".png, .pdf or .html"),
        (["farkle", "--theme", "drak"], "Did you mean dark?"),
        (["farkle", "--plain", "-o", "card.png"], "--plain is for"),
        (["farkle", "--url", "dice.example"], "--url reads like"),
    ],
)
def test_a_mistake_writes_nothing(tmp_path, arguments, cause):
    assert cause in refusal("card", *arguments, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []
