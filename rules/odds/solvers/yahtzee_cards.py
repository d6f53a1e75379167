"""Yahtzee score cards, reduced to what matters for the turns to come.

A card is a lower half (which boxes are filled, and whether further Yahtzees pay) and an upper half
(which are filled, and how much the bonus still needs). Upper halves that cannot come about are
left out, and those that need the same dice are one: with only Sixes open, needing 13 is needing 18.
"""

from collections.abc import Mapping

import numpy as np

from ...games.yahtzee import FIXED, LOWER, UPPER, UPPER_BONUS, UPPER_GOAL, box_score
from .holds import Rows, Values

Card = Mapping[str, int]

# The ways to fill a box that lead to different cards. Other lower scores all lead where 0 does.
FILLS = (
    *((box, face * count) for face, box in enumerate(UPPER, 1) for count in range(6)),
    *((box, 0) for box in LOWER),
    ("yahtzee", FIXED["yahtzee"]),
)
UPPER_FILLS = 6 * len(UPPER)
YAHTZEE_FILLED = 1 << LOWER.index("yahtzee")
ALL_LOWER = (1 << len(LOWER)) - 1
PAYS = ALL_LOWER + 1  # the Yahtzee box holds 50, and further ones earn something
LOWERS = 2 * PAYS
NEEDS = UPPER_GOAL + 1


def fill_of(box: str, dice: tuple[int, ...]) -> int:
    """Which of FILLS it is to put these dice in that box."""
    fill = box, box_score(box, dice)
    return FILLS.index(fill if fill in FILLS else (box, 0))


def _same_needs() -> Rows:
    """For each set of filled boxes and each need: the least that they can make that meets it, or
    0 if there is nothing to play for."""
    same = np.zeros((1 << len(UPPER), NEEDS), np.intp)
    for filled in range(len(same)):
        sums = {0}
        for face in range(1, 7):
            if not filled >> face - 1 & 1:
                sums = {total + face * count for total in sums for count in range(6)}
        steps = np.array([*sorted(sums), 0])
        least = steps[np.searchsorted(steps[:-1], np.arange(NEEDS))]
        # The lowest need that comes to the same stands for them all.
        same[filled] = np.where(least > 0, np.argmax(least[:, None] == least, axis=1), 0)
    return same


class Cards:
    """Numbers the halves, and says where each fill leads. The number after the last is a dead
    end, where filling a box twice leads."""

    def __init__(self) -> None:
        same = _same_needs()
        filled, need = np.divmod(np.arange(same.size), NEEDS)
        bits = np.repeat(1 << np.arange(6), 6)[:, None]
        points = np.array([points for _, points in FILLS[:UPPER_FILLS]])[:, None]
        after = (filled | bits) * NEEDS + same[filled | bits, np.maximum(need - points, 0)]
        is_open = filled & bits == 0

        occurs = np.zeros(same.size, bool)
        occurs[same[0, UPPER_GOAL]] = True
        for _ in UPPER:
            occurs[after[is_open & occurs]] = True
        number = np.cumsum(occurs) - 1
        self.uppers = int(occurs.sum())
        self.shape = LOWERS + 1, self.uppers + 1
        self.upper_filled, self.upper_need = filled[occurs], need[occurs]
        self._upper_number = number[np.arange(len(same))[:, None] * NEEDS + same].tolist()
        self._upper_after = np.where(is_open, number[after], self.uppers)[:, occurs]
        self._bonus = (UPPER_BONUS * ((need > 0) & (points >= need)))[:, occurs].astype(float)

    def halves(self, card: Card, further_pay: bool) -> tuple[int, int]:
        lower = sum(1 << bit for bit, box in enumerate(LOWER) if box in card)
        filled = sum(1 << bit for bit, box in enumerate(UPPER) if box in card)
        need = max(0, UPPER_GOAL - sum(card.get(box, 0) for box in UPPER))
        pays = PAYS if further_pay and card.get("yahtzee") else 0
        return lower | pays, self._upper_number[filled][need]

    def layers(self, further_pay: bool) -> list[tuple[Rows, Rows]]:
        """The halves of every unfinished card, grouped by how many boxes are filled, most first."""
        lowers = np.arange(LOWERS if further_pay else PAYS)
        lowers = lowers[(lowers < PAYS) | (lowers & YAHTZEE_FILLED > 0)]
        count = np.bitwise_count(lowers & ALL_LOWER)[:, None] + np.bitwise_count(self.upper_filled)
        found = (np.nonzero(count == boxes) for boxes in reversed(range(len(LOWER) + len(UPPER))))
        return [(lowers[rows], uppers) for rows, uppers in found]

    def futures(self, table: Values, lower: Rows, upper: Rows, further_pay: bool) -> Values:
        """For each fill of each card, what is still to come after it, the upper bonus included."""
        width = self.shape[1]
        bits = np.array([1 << LOWER.index(box) for box, _ in FILLS[UPPER_FILLS:]])[:, None]
        lower_after = lower | bits
        lower_after[-1] |= PAYS if further_pay else 0
        lower_after[lower & bits > 0] = LOWERS
        places = np.empty((len(FILLS), len(lower)), np.intp)
        np.add(self._upper_after.take(upper, axis=1), lower * width, out=places[:UPPER_FILLS])
        np.add(lower_after * width, upper, out=places[UPPER_FILLS:])
        futures = table.take(places)
        futures[:UPPER_FILLS] += self._bonus.take(upper, axis=1)
        return futures
