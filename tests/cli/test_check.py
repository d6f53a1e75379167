import pytest

from support.command import ROOT, gamenight, refusal
from support.spreadsheets import saved


def test_the_examples_are_sound():
    result = gamenight("check", ROOT / "examples")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Pig (pig): 2+ players, 55 words, highest wins, target 100" in result.stdout


def test_check_lists_the_faults_of_every_file_and_others_refuse_briefly(tmp_path):
    saved(tmp_path, "a.csv", "name,rules,players\nA,,2\nB,Roll.,lots")
    saved(tmp_path, "b.toml", 'name = "C"')
    result = gamenight("check", ".", cwd=tmp_path)
    assert result.returncode == 2
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == [
        "a.csv, row 2, column B (rules)",
        "a.csv, row 3, column C (players)",
        "b.toml",
        "gamenight",
    ]
    assert "2 more faults" in refusal("games", "--rules", ".", cwd=tmp_path)


def test_letters_that_cannot_be_printed_get_a_notice(tmp_path):
    # No font has a letter at this unassigned place.
    result = gamenight("check", saved(tmp_path, "g.csv", "name,rules\nZoë,Roll \U00050000 ⚀."))
    assert result.returncode == 0
    assert "No font here has" in result.stderr and "ë" not in result.stderr


@pytest.mark.parametrize("ending", ["csv", "toml", "tsv", "xlsx"])
def test_a_template_passes_check(tmp_path, ending):
    path = tmp_path / f"games.{ending}"
    assert gamenight("template", "-o", path).returncode == 0
    result = gamenight("check", path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "highest wins, target 100" in result.stdout


def test_a_template_never_replaces_someone_s_games(tmp_path):
    path = saved(tmp_path, "games.csv", "an evening's typing")
    assert "exists already" in refusal("template", "-o", path)
    assert path.read_text() == "an evening's typing"
    assert "Did you mean .toml?" in refusal("template", "-o", tmp_path / "games.tml")
