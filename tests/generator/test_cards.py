import pytest
import zxingcpp
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageStat

from gamenight.generator.picture import page_images
from gamenight.generator.single import card_pdf
from gamenight.rules.edition import card_text
from gamenight.rules.odds.strategy import strategy_cards
from gamenight.rules.shelf import Shelf
from support.pdf import Pdf, faults, squeezed
from support.printing import card_bodies, card_texts, cards_on, own_game, printed

CARDS = ("cards",)


def codes_on(page):
    return sorted(code.text for code in zxingcpp.read_barcodes(page.picture(200)))


@pytest.mark.parametrize("url", [None, "http://192.168.1.20:8000"])
def test_each_card_holds_its_whole_text_at_8_5_points_or_more(url):
    wanted = [card_text(card) for edition in Shelf().editions() for card in edition.cards]
    assert list(map(squeezed, card_bodies(printed(only=CARDS, url=url)))) == list(
        map(squeezed, wanted)
    )


def test_a_card_gives_its_name_players_needs_minutes_and_credit():
    (text,) = card_texts(printed("take-back-toe", only=CARDS))
    assert text.startswith("Take-Back-Toe 2 ×1 ×40 ×1 ")
    assert text.endswith("James Ernest 10 min")


def test_dice_in_the_text_are_drawn_with_their_pips():
    def curves(rules):
        return sum(
            shape.points for shape in printed(own_game(rules=rules), only=CARDS).pages[0].shapes
        )

    one_pip = curves("⚁") - curves("⚀")
    assert one_pip > 0
    assert curves("⚅") - curves("⚀") == 5 * one_pip


def test_a_house_version_is_marked_and_its_old_value_gone():
    pdf = printed("farkle", "catego", settings=["farkle.target=4000"], notes=["farkle=No <b>mercy"])
    farkle, catego = card_texts(pdf)
    assert "First to 4,000 wins" in farkle and "First to 4,000 wins" in pdf.pages[2].text
    assert "House rules" in farkle and "No <b>mercy" in farkle
    assert "House rules" not in catego and "10,000" not in pdf.text


def test_only_a_favourite_has_a_gold_border():
    page = printed("farkle", "catego", only=CARDS, favourites=("farkle",)).pages[0]
    picture = page.picture(254)
    gold, plain = (
        picture.getpixel((card.centre[0] * 10, card.top * 10 + 10)) for card in cards_on(page)
    )
    assert gold[0] > 200 > gold[1] > 140 > 60 > gold[2]
    assert plain == (255, 255, 255)


def test_long_rules_go_on_to_numbered_cards_and_no_word_is_lost():
    words = [f"word{number}" for number in range(2000)]
    pdf = printed(own_game(rules=" ".join(words)), only=CARDS)
    assert " ".join(card_bodies(pdf)).split() == words
    texts = card_texts(pdf)
    assert all(t.endswith(f"{n} of {len(texts)}") for n, t in enumerate(texts, 1))


WORDS = st.sampled_from(
    ["<b>", "&amp;", "{target}", "(a)", "\\", "Zoë", "Дима", "roll", "\n", "x" * 90]
)


@settings(max_examples=25)
@given(st.lists(WORDS, max_size=250))
def test_an_own_games_text_prints_as_typed(words):
    rules = " ".join(["Start", *words])
    pdf = printed(own_game(rules=rules), only=CARDS)
    assert squeezed("".join(card_bodies(pdf))) == squeezed(rules)


def test_an_own_games_needs_and_long_credit_are_printed():
    designer = "A designer " * 12
    (text,) = card_texts(printed(own_game(needs="2 dice & a hat", designer=designer), only=CARDS))
    assert "2 dice & a hat" in text and squeezed(designer) in squeezed(text)


def test_qr_codes_open_the_game_with_its_house_rules():
    flags = {"settings": ["farkle.target=4000"], "notes": ["farkle=No mercy & more"]}
    pdf = printed(
        "farkle", "catego", only=("cards", "sheets"), url="http://games.test/night/", **flags
    )
    farkle = "http://games.test/night/new/farkle?target=4000&note=No+mercy+%26+more"
    catego = "http://games.test/night/new/catego"
    assert [codes_on(page) for page in pdf.pages] == [[catego, farkle], [farkle], [catego]]


def test_a_long_address_still_scans_and_without_a_server_there_is_no_code():
    pdf = printed("catego", only=CARDS, url="http://games.test", notes=["catego=" + "Ж" * 100])
    assert codes_on(pdf.pages[0]) == ["http://games.test/new/catego?note=" + "%D0%96" * 100]
    assert [codes_on(page) for page in printed("catego").pages] == [[], [], []]


@pytest.mark.parametrize("large", [False, True])
def test_strategy_cards_print_all_that_the_solver_says(large):
    games = [Shelf().edition(game) for game in ("shut-the-box", "liars-dice")]
    pdf = printed(*games, only=("strategy",), large_print=large)
    assert faults(pdf, 18 if large else 6) == []
    for card in (card for game in games for card in strategy_cards(game)):
        rows = ["".join(row.cells) for chart in card.charts for row in chart.rows]
        for text in (card.title, *card.paragraphs, *rows):
            assert squeezed(text) in squeezed(pdf.text)


def test_a_lone_card_has_a_page_for_each_of_its_cards():
    pdf = Pdf(card_pdf(Shelf().edition("tenzi")))
    assert [(round(page.width), round(page.height)) for page in pdf.pages] == [(63, 88)] * 3
    assert "Cubie Newbie" in pdf.pages[2].text


@pytest.mark.parametrize("dark", [False, True])
def test_a_card_becomes_a_picture_of_the_width_asked(dark):
    pdf = card_pdf(Shelf().edition("tenzi"), dark=dark)
    assert [image.width for image in page_images(pdf, width=200)] == [200] * 3
    picture = page_images(pdf, width=315, first=2)[-1].convert("L")
    assert picture.size == (315, 440)
    assert (ImageStat.Stat(picture).mean[0] < 100) == dark
