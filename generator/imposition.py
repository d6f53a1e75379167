"""Cards onto pages: the grid, crop marks, bleed, and backs that land behind their fronts."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ..rules.errors import BadInput
from .backs import card_back
from .cards import Face
from .drawing import Drawing, Point
from .order import PackOrder
from .pages import UNPRINTABLE
from .paper import CARD_SIZES, paper_size
from .style import Style

# The least from a card to the paper's edge: what a printer cannot reach, and a short crop mark.
MARGIN = 7.5
MARK, MARK_GAP = 4.0, 0.5
LARGE_CARD = (190.0, 136.0)
LARGE_FOOTER = 12.6


class CardPage(NamedTuple):
    drawing: Drawing
    faces: Sequence[Face]  # none on a page of backs
    clear: Point  # the margins beside and below the cards


def card_size(order: PackOrder) -> Point:
    """A large-print card is half of an A4 page, or as near as the paper allows."""
    if not order.large_print:
        return CARD_SIZES[order.card_size]
    (width, height), (side, foot) = paper_size(order.paper), _margins(order)
    width, height = width - 2 * side, height - 2 * max(foot, LARGE_FOOTER)
    bleed = 2 * order.bleed
    if order.backs == "fold":
        tall = (height - bleed) / 2
    elif width < 150:
        return width - bleed, height - bleed
    else:
        tall = height / 2 - bleed
    return min(LARGE_CARD[0], width - bleed), min(LARGE_CARD[1], tall)


class Imposition:
    """A place holds a card, or with `fold` a card and its back; the places are centred."""

    def __init__(self, style: Style, order: PackOrder):
        self.style, self.order, self.card = style, order, card_size(order)
        width, height = self.card
        self.folds_down = order.large_print
        if order.backs == "fold":
            width, height = (width, 2 * height) if self.folds_down else (2 * width, height)
        self.cut = (width, height)
        self.step = (width + 2 * order.bleed, height + 2 * order.bleed)
        upright = paper_size(order.paper)
        # Drivers turn a landscape page either way, which would make --flip and --offset a guess.
        papers = [upright] if order.backs == "duplex" else [upright, (upright[1], upright[0])]
        self.paper = max(papers, key=lambda paper: self._fit(paper)[0] * self._fit(paper)[1])
        self.columns, self.rows = self._fit(self.paper)
        self.per_page = self.columns * self.rows
        if not self.per_page:
            raise BadInput(
                f"A card takes {self.step[0]:g} × {self.step[1]:g} mm with its bleed and back, and "
                f"does not fit on {order.paper} paper. Use less bleed or larger paper."
            )
        self.corner = (
            (self.paper[0] - self.columns * self.step[0]) / 2,
            (self.paper[1] - self.rows * self.step[1]) / 2,
        )

    def page_count(self, cards: int) -> int:
        return ceil(cards / self.per_page) * (2 if self.order.backs == "duplex" else 1)

    def pages(self, faces: Sequence[Face]) -> Iterator[CardPage]:
        for start in range(0, len(faces), self.per_page):
            batch = faces[start : start + self.per_page]
            yield CardPage(self._fronts(batch), batch, self.corner)
            if self.order.backs == "duplex":
                across, down = (abs(shift) for shift in self.order.offset)
                clear = (self.corner[0] - across, self.corner[1] - down)
                yield CardPage(self._backs(batch), (), clear)

    def _fit(self, paper: Point) -> tuple[int, int]:
        side, foot = _margins(self.order)
        columns = (paper[0] - 2 * side + 1e-6) // self.step[0]
        return int(columns), int((paper[1] - 2 * foot + 1e-6) // self.step[1])

    def _place(self, index: int) -> Point:
        """The top left corner of the cut."""
        row, column = divmod(index, self.columns)
        bleed = self.order.bleed
        return self.corner[0] + column * self.step[0] + bleed, self.corner[1] + row * self.step[
            1
        ] + bleed

    def _fronts(self, faces: Sequence[Face]) -> Drawing:
        page, (width, height) = Drawing(self.style, *self.paper), self.card
        for index, face in enumerate(faces):
            x, y = self._place(index)
            self._bleed(page, face, x, y)
            page.place(face.drawing, x, y)
            if self.order.backs == "fold":
                if self.folds_down:
                    page.place(card_back(face), x, y + height, turn=180)
                    fold = (x, y + height), (x + width, y + height)
                else:
                    page.place(card_back(face), x + width, y)
                    fold = (x + width, y), (x + width, y + height)
                page.line(*fold, colour=self.style.palette.rule, dashed=True)
        self._crop_marks(page, len(faces))
        return page

    def _backs(self, faces: Sequence[Face]) -> Drawing:
        page, (across, down) = Drawing(self.style, *self.paper), self.order.offset
        for index, face in enumerate(faces):
            x, y = self._place(index)
            if self.order.flip == "long":
                x = self.paper[0] - x - self.cut[0]
            else:
                y = self.paper[1] - y - self.cut[1]
            self._bleed(page, face, x + across, y + down)
            page.place(
                card_back(face), x + across, y + down, 0 if self.order.flip == "long" else 180
            )
        return page

    def _bleed(self, page: Drawing, face: Face, x: float, y: float) -> None:
        if (bleed := self.order.bleed) and face.form.edge:
            page.box((x - bleed, y - bleed), self.step, fill=face.form.edge)

    def _crop_marks(self, page: Drawing, count: int) -> None:
        columns, rows = min(count, self.columns), ceil(count / self.columns)
        left, top = self.corner
        right, bottom = left + columns * self.step[0], top + rows * self.step[1]
        xs = {
            round(self._place(c)[0] + edge, 4) for c in range(columns) for edge in (0, self.cut[0])
        }
        firsts = range(0, count, self.columns)
        ys = {round(self._place(i)[1] + edge, 4) for i in firsts for edge in (0, self.cut[1])}
        across, down = (min(MARK + MARK_GAP, margin - UNPRINTABLE - 0.2) for margin in self.corner)
        for x in sorted(xs):
            page.line((x, top - down), (x, top - MARK_GAP))
            page.line((x, bottom + MARK_GAP), (x, bottom + down))
        for y in sorted(ys):
            page.line((left - across, y), (left - MARK_GAP, y))
            page.line((right + MARK_GAP, y), (right + across, y))


def _margins(order: PackOrder) -> Point:
    """Shifted backs must stay as far from the edge as anything else."""
    across, down = order.offset if order.backs == "duplex" else (0, 0)
    return max(MARGIN, UNPRINTABLE + abs(across) + 0.2), max(MARGIN, UNPRINTABLE + abs(down) + 0.2)
