"""One turn of Yahtzee, for many cards at once: from where each box leads, to what each hold is
worth. Arrays have a column for each card."""

from itertools import product
from typing import TypeAlias

import numpy as np

from ...dice import FACES
from ...games.yahtzee import BOXES, LOWER, UPPER, box_score, choices
from .holds import BY_SIZE, HANDS, HOLDS, ROW, Rows, Values, average_rolls, best_holds, pick
from .throws import throws
from .yahtzee_cards import ALL_LOWER, PAYS, YAHTZEE_FILLED, fill_of

Boxes: TypeAlias = "str | tuple[Boxes, ...]"

# A knock-out draw for the best box. Within a bracket many hands score alike and share a row, so
# only the final is played 252 times.
DRAW: Boxes = (
    (("ones", "twos"), "threes"),
    (("fours", "fives"), "sixes"),
    (
        (("three_of_a_kind", "four_of_a_kind"), "chance"),
        ("full_house", "small_straight", "large_straight", "yahtzee"),
    ),
)
FIVE_ALIKE = tuple((face,) * 5 for face in FACES)


class BestBox:
    """The worth of each hand in its best box, with no joker and no bonus for a further Yahtzee."""

    def __init__(self) -> None:
        scores = {(box, box_score(box, hand)): hand for box in BOXES for hand in BY_SIZE[5]}
        self._row_of_score = {score: row for row, score in enumerate(scores)}
        self._fills = np.array([fill_of(box, hand) for (box, _), hand in scores.items()])
        self._points = np.array([[points] for _, points in scores], float)
        self.rows = len(scores)
        self._brackets: list[tuple[int, Rows]] = []
        self._final = np.array([self._winners(part) for part in DRAW])

    def _winners(self, boxes: Boxes) -> list[int]:
        """For each hand, the working row that will hold the best of these boxes."""
        if isinstance(boxes, str):
            return [self._row_of_score[boxes, box_score(boxes, hand)] for hand in BY_SIZE[5]]
        matches = list(zip(*map(self._winners, boxes), strict=True))
        row_of = {match: self.rows + nth for nth, match in enumerate(dict.fromkeys(matches))}
        self._brackets.append((self.rows, np.array(list(row_of)).T.copy()))
        self.rows += len(row_of)
        return [row_of[match] for match in matches]

    def fill(self, futures: Values, hands: Values, work: Values, spare: Values) -> None:
        scored = pick(futures, self._fills, work)
        scored += self._points
        for start, entrants in self._brackets:
            _best_of(work[:start], entrants, work[start:], spare)
        _best_of(work, self._final, hands, spare)


def _best_of(values: Values, entrants: Rows, out: Values, spare: Values) -> None:
    best = pick(values, entrants[0], out)
    for rows in entrants[1:]:
        np.maximum(best, pick(values, rows, spare), out=best)


class Turn:
    def __init__(self, yahtzee_bonus: int, joker: str):
        self._bonus = yahtzee_bonus
        self._best_box = BestBox()
        self._rows = len(HOLDS) + len(BY_SIZE[5]) + self._best_box.rows
        chance_of = dict(throws(5))
        self._first_roll = np.array([chance_of[hand] for hand in BY_SIZE[5]])
        self._alike_rows = [ROW[dice] for dice in FIVE_ALIKE]
        self._alike_fills = np.array([[fill_of(box, d) for d in FIVE_ALIKE] for box in BOXES])
        # Where five alike may go, and for what, turns on whether these three are filled: the
        # Yahtzee box, all the lower boxes, and their own upper box.
        points = np.empty((len(BOXES), len(FACES), 8))
        for face, dice in enumerate(FIVE_ALIKE):
            for case, filled in enumerate(
                product(((), ("yahtzee",)), ((), LOWER), ((), (UPPER[face],)))
            ):
                worth = choices(dice, sum(filled, ()), joker)
                points[:, face, case] = [worth.get(box, -np.inf) for box in BOXES]
        self._alike_points = points.reshape(len(BOXES), -1)

    def make_room(self, cards: int) -> Values:
        """Working space, to use over and over so that it stays in the processor's cache."""
        return np.empty(self._rows * cards)

    def before_rolling(
        self, futures: Values, lower: Rows, upper_filled: Rows, room: Values
    ) -> Values:
        """What each card is worth as its turn starts."""
        values, spare = self._scored(futures, lower, upper_filled, room)
        for _ in range(2):
            average_rolls(values, spare)
            best_holds(values, spare)
        # Not a matrix product: that would wake the linear algebra library's own threads.
        return np.einsum("h,hc->c", self._first_roll, values[HANDS])

    def holds(self, futures: Values, lower: Rows, upper_filled: Rows) -> list[Values]:
        """For one card: the worth of each hold, with no roll made, with one and with two."""
        values, spare = self._scored(futures, lower, upper_filled, self.make_room(1))
        found = []
        for rolls_made in (2, 1, 0):
            average_rolls(values, spare)
            found.append(values[:, 0].copy())
            if rolls_made:
                best_holds(values, spare)
        return found[::-1]

    def _scored(
        self, futures: Values, lower: Rows, upper_filled: Rows, room: Values
    ) -> tuple[Values, Values]:
        """Rows for every hold, with each hand at its worth once scored; and some spare rows."""
        rows = room[: self._rows * len(lower)].reshape(self._rows, -1)
        values, spare, work = np.split(rows, [len(HOLDS), self._rows - self._best_box.rows])
        self._best_box.fill(futures, values[HANDS], work, spare)

        faces = np.arange(len(FACES))[:, None]
        case = 4 * (lower & YAHTZEE_FILLED > 0) + 2 * (lower & ALL_LOWER == ALL_LOWER)
        alike = futures.take(self._alike_fills, axis=0)
        alike += self._alike_points.take(8 * faces + case + (upper_filled >> faces & 1), axis=1)
        values[self._alike_rows] = alike.max(axis=0) + self._bonus * (lower >= PAYS)
        return values, spare
