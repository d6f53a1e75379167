"""A double-sided test sheet, from which a person reads how far their printer shifts the backs."""

from .document import Bookmark, Document, Page
from .drawing import Drawing, Point
from .flow import Strip, poured, text_strips
from .order import MAX_OFFSET, check_offset
from .pages import Frame, heading
from .style import MEDIUM

APART = 34.0  # from the middle of the page to each scale
FRONT = (
    ("1.", "Print both pages on one sheet, at 100%, with the settings that you use for cards."),
    ("2.", "Turn the sheet over, and hold it up to a light."),
)
BACK = (
    ("3.", "With these words upright, see where the other side's lines cross the two scales."),
    ("4.", "Pass the two numbers to gamenight pack. For X = 1.5 and Y = -2, that is:"),
    ("", "--backs duplex --offset 1.5,-2"),
    ("Upside down?", "If you turned the sheet like the page of a book and these words were upside "
     "down, your printer turns on the short edge: add --flip short."),
)  # fmt: skip


def calibration_pdf(paper: str, offset: Point = (0, 0)) -> bytes:
    """With an `offset`, the back is shifted as a pack's would be, so a right one reads 0 and 0."""
    check_offset(offset)
    document = Document("Calibration sheet")
    frame = Frame.of(document.style, paper)
    x, y = frame.paper[0] / 2, frame.paper[1] / 2
    front = _page(frame, "Front", FRONT)
    # The cross is the same from behind, whichever edge the sheet turns on.
    reach = APART + 14
    front.line((x - reach, y), (x + reach, y), weight=MEDIUM)
    front.line((x, y - reach), (x, y + reach), weight=MEDIUM)
    front.circle((x, y), 6, stroke=frame.style.palette.ink, weight=MEDIUM)

    steps = BACK
    if any(offset):
        shifted = f"This side is already shifted by {offset[0]:g},{offset[1]:g}. Add what you read"
        steps = (BACK[0], ("4.", f"{shifted} to that; 0 and 0 means that it is right."), BACK[-1])
    back = _page(frame, "Back", steps)
    x, y = x + offset[0], y + offset[1]
    back.circle((x, y), 6, stroke=frame.style.palette.ink)
    _scale(back, "X", (x, y + APART), (1, 0))
    _scale(back, "Y", (x + APART, y), (0, 1))
    return document.finish([Page(front, (Bookmark("Front"),)), Page(back, (Bookmark("Back"),))])


def _page(frame: Frame, side: str, steps: tuple[tuple[str, str], ...]) -> Drawing:
    style, width = frame.style, frame.width
    strips = [Strip(heading(style, width, "Line up the backs", side, "⚀⚀"))]
    for lead, text in steps:
        block = style.type.wrap_spans(
            [(lead, True), (text, False)], 11 if width > 150 else 9, width
        )
        strips += text_strips(style, block, width, gap=1.5)
    return frame.page(poured(style, width, strips))


def _scale(page: Drawing, name: str, centre: Point, along: Point) -> None:
    """Half millimetres, counted to the right or downwards."""

    def point(mm: float, out: float) -> Point:
        return centre[0] + mm * along[0] + out * along[1], centre[1] + mm * along[1] + out * along[
            0
        ]

    for half in range(-2 * MAX_OFFSET, 2 * MAX_OFFSET + 1):
        length = 7 if half % 10 == 0 else 4.5 if half % 2 == 0 else 2
        page.line(point(half / 2, 0), point(half / 2, length))
        if half % 10 == 0:
            page.label(str(half // 2), point(half / 2, 10), 7, align="centre")
    page.label(name, point(-MAX_OFFSET - 6, 4), 14, bold=True, align="centre")
