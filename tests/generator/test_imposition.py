"""Cards on the page, and their backs. What must line up is measured on the rendered page."""

import numpy as np
import pytest
from PIL import ImageOps

from gamenight.generator.calibration import calibration_pdf
from gamenight.rules.errors import BadInput
from support.pdf import Box, Pdf, faults
from support.playing import THE_TEN
from support.printing import cards_on, order, printed

CARDS = ("cards",)
PIXELS_A_MM = 20
FOUR_GAMES = ("catego", "farkle", "yahtzee", "cinq-o")


def turned(box, page, flip):
    """Where a place on the back is, seen from the front."""
    if flip == "long":
        return Box(page.width - box.right, box.top, page.width - box.left, box.bottom)
    return Box(box.left, page.height - box.bottom, box.right, page.height - box.top)


def gold_edges(picture):
    """Left, top, right and bottom of all that is gold, in mm."""
    pixels = np.asarray(picture)
    gold = (pixels[..., 0] > 180) & (pixels[..., 2] < 140) & (pixels[..., 1] < 210)
    columns, rows = (np.flatnonzero(gold.sum(axis) > 100) for axis in (0, 1))
    return np.array([columns[0], rows[0], columns[-1], rows[-1]]) / PIXELS_A_MM


@pytest.mark.parametrize(("paper", "flip"), [("a4", "long"), ("letter", "short")])
def test_a_rendered_back_lands_within_a_tenth_of_a_millimetre(paper, flip):
    flags = {"paper": paper, "flip": flip, "favourites": ("cinq-o",)}
    pages = printed(*FOUR_GAMES, only=CARDS, backs="duplex", **flags).pages
    front, back = (page.picture(25.4 * PIXELS_A_MM) for page in pages)
    back = ImageOps.mirror(back) if flip == "long" else ImageOps.flip(back)
    left, top, right, bottom = edges = gold_edges(front)
    assert (right - left, bottom - top) == pytest.approx((63, 88), abs=0.2)
    assert gold_edges(back) == pytest.approx(edges, abs=0.1)


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "legal", "a3"])
@pytest.mark.parametrize(
    ("flip", "card_size", "size", "bleed"),
    [("long", "poker", (63, 88), 0), ("short", "tarot", (70, 120), 3)],
)
def test_every_card_has_its_own_back_behind_it(paper, flip, card_size, size, bleed):
    flags = {"paper": paper, "flip": flip, "card_size": card_size, "bleed": bleed}
    pdf, seen = printed(*THE_TEN, only=CARDS, backs="duplex", **flags), 0
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        for card, behind in zip(cards_on(front, size), cards_on(back, size), strict=True):
            assert turned(behind, back, flip) == pytest.approx(card, abs=0.02)
            assert front.text_in(card).startswith(back.text_in(behind) + " ")
            seen += 1
    assert seen == 12 and faults(pdf) == []


def test_a_back_is_upside_down_on_the_page_for_the_short_edge():
    def name_is_low(flip):
        page = printed("farkle", only=CARDS, backs="duplex", flip=flip).pages[1]
        return page.words[0].box.centre[1] > cards_on(page)[0].centre[1]

    assert name_is_low("long") and not name_is_low("short")


def test_an_offset_moves_only_the_backs_right_and_down():
    plain, moved = (
        printed("farkle", only=CARDS, backs="duplex", offset=o) for o in [(0, 0), (1.5, -2)]
    )
    assert cards_on(plain.pages[0]) == cards_on(moved.pages[0])
    before, after = cards_on(plain.pages[1])[0], cards_on(moved.pages[1])[0]
    assert (after.left - before.left, after.top - before.top) == pytest.approx((1.5, -2), abs=0.01)


def test_in_a_whole_duplex_pack_each_kit_and_its_cards_start_on_a_front():
    pdf = printed("golden-sixteen", backs="duplex", groups=2)
    starts = [(title, page) for title, page in pdf.bookmarks if title != "Golden Sixteen"]
    assert len(starts) == 10 and all(page % 2 for _, page in starts)
    assert pdf.pages[7].text.startswith("Cut from the other side") and faults(pdf) == []


def test_a_folded_card_has_its_back_beside_it():
    (page,) = printed("farkle", only=CARDS, backs="fold").pages
    front, back = cards_on(page)
    assert (back.left, back.top) == pytest.approx((front.right, front.top), abs=0.02)
    assert page.text_in(back) == "Farkle"


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("bleed", [0, 2])
def test_crop_marks_stand_outside_the_cards_in_line_with_every_cut(paper, bleed):
    page = printed(only=CARDS, paper=paper, bleed=bleed).pages[0]
    cards = cards_on(page)
    assert cards[1].left - cards[0].right == pytest.approx(2 * bleed, abs=0.02)
    assert bleed or len(cards) == 9
    block = Box(
        cards[0].left - bleed,
        cards[0].top - bleed,
        cards[-1].right + bleed,
        cards[-1].bottom + bleed,
    )
    marks = [line for line in page.lines if not block.holds(line)]
    for card in cards:
        for x in (card.left, card.right):
            assert sum(abs(m.left - x) < 0.02 and m.height > 1.5 for m in marks) == 2
        for y in (card.top, card.bottom):
            assert sum(abs(m.top - y) < 0.02 and m.width > 1.5 for m in marks) == 2


def test_a_bleed_carries_the_border_past_the_cut():
    page = printed("farkle", only=CARDS, bleed=3, favourites=("farkle",)).pages[0]
    card = cards_on(page)[0]
    wanted = (card.left - 3, card.top - 3, card.right + 3, card.bottom + 3)
    assert gold_edges(page.picture(25.4 * PIXELS_A_MM)) == pytest.approx(wanted, abs=0.15)


def test_a_card_that_cannot_fit_the_paper_is_refused():
    with pytest.raises(BadInput, match="less bleed or larger paper"):
        order(paper="a5", card_size="tarot", backs="fold", bleed=10)


@pytest.mark.parametrize(("paper", "flip"), [("a4", "long"), ("a5", "short")])
@pytest.mark.parametrize(("offset", "reading"), [((0, 0), ["-2", "3"]), ((-2, 3), ["0", "0"])])
def test_the_calibration_sheet_reads_the_offset_that_cures_a_printer(paper, flip, offset, reading):
    """This printer puts every back 2 mm too far right and 3 mm too high."""
    pdf = Pdf(calibration_pdf(paper, offset))
    front, back = pdf.pages
    through = [
        turned(line, front, flip) for line in front.lines if 90 < line.width + line.height < 110
    ]
    read = []
    for dash in (line for line in back.lines if line.width + line.height < 2):
        x, y = dash.centre[0] + 2, dash.centre[1] - 3
        if any(
            line.left - 0.05 < x < line.right + 0.05 and line.top - 0.05 < y < line.bottom + 0.05
            for line in through
            if (line.width > 1) == (dash.width > 1)
        ):
            label = min(
                back.words,
                key=lambda w: (
                    np.hypot(*np.subtract(w.box.centre, dash.centre))
                    + 9
                    * abs(
                        (w.box.centre[0] - dash.centre[0])
                        if dash.width > 1
                        else (w.box.centre[1] - dash.centre[1])
                    )
                ),
            )
            read.append(label.text)
    assert read == reading and faults(pdf) == []
