"""Solo Yahtzee, exactly: what every card is still worth with best play, from full cards back."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial

import numpy as np

from ...dice import FACES, Dice
from ...game import Options
from ...games.yahtzee import UPPER_BONUS
from ..cache import Report
from .holds import ROW, Rows, Values
from .yahtzee_cards import LOWERS, PAYS, Card, Cards, fill_of
from .yahtzee_turn import Turn

# Cards at a time. Fewer, and threads queue for the interpreter; more, and rows leave the cache.
BATCH = 1024
MOST_THREADS = 4
# The rule of thumb's idea of what an open lower box is worth.
ROUGH_LOWER = (18, 10, 16, 23, 23, 13, 22)


@cache
def cards() -> Cards:
    return Cards()


@cache
def turn(yahtzee_bonus: int, joker: str) -> Turn:
    return Turn(yahtzee_bonus, joker)


def solve(options: Options, report: Report) -> bytes:
    bonus = int(options["yahtzee_bonus"])
    layout, one_turn = cards(), turn(bonus, str(options["joker"]))
    table = _blank_table()
    threads = min(MOST_THREADS, os.cpu_count() or 1)
    rooms = [one_turn.make_room(BATCH) for _ in range(threads)]

    def solve_share(lowers: Rows, uppers: Rows, thread: int) -> None:
        for start in range(thread * BATCH, len(lowers), threads * BATCH):
            lower, upper = lowers[start : start + BATCH], uppers[start : start + BATCH]
            futures = layout.futures(table, lower, upper, bonus > 0)
            filled = layout.upper_filled[upper]
            table[lower, upper] = one_turn.before_rolling(futures, lower, filled, rooms[thread])

    layers = layout.layers(bonus > 0)
    done, total = 0, sum(len(lowers) for lowers, _ in layers)
    with ThreadPoolExecutor(threads) as pool:
        for lowers, uppers in layers:
            list(pool.map(partial(solve_share, lowers, uppers), range(threads)))
            done += len(lowers)
            report(done / total)
    return table.tobytes()


def _blank_table() -> Values:
    table = np.zeros(cards().shape, "<f8")
    table[-1, :] = table[:, -1] = -np.inf
    return table


@cache
def rough_table() -> bytes:
    """A stand-in that needs no solve: a going rate for each open box, and a share of the bonus
    that grows with being ahead of three of each face."""
    layout, table = cards(), _blank_table()
    lower = sum(rate * (np.arange(LOWERS) >> bit & 1 == 0) for bit, rate in enumerate(ROUGH_LOWER))
    faces = sum(face * (layout.upper_filled >> face - 1 & 1 == 0) for face in FACES)
    share = np.clip(0.6 + (3 * faces - layout.upper_need) / 35, 0.05, 0.95)
    upper = 2.4 * faces + UPPER_BONUS * share * (layout.upper_need > 0)
    table[:-1, :-1] = np.add.outer(lower, upper)
    return table.tobytes()


class Outlook:
    """The points that one card can still expect, before its turn and after each choice in it."""

    def __init__(self, solution: bytes, yahtzee_bonus: int, joker: str, halves: tuple[int, int]):
        layout, table = cards(), np.frombuffer(solution, "<f8").reshape(cards().shape)
        lower, upper = np.array(halves)[:, None]
        self.before_rolling = float(table[halves])
        self._further = yahtzee_bonus if halves[0] >= PAYS else 0
        self._futures = layout.futures(table, lower, upper, yahtzee_bonus > 0)
        filled = layout.upper_filled[upper]
        self._holds = turn(yahtzee_bonus, joker).holds(self._futures, lower, filled)

    def holding(self, held: Dice, rolls_made: int) -> float:
        return float(self._holds[rolls_made][ROW[held]])

    def scoring(self, dice: Dice, box: str, points: int) -> float:
        further = self._further if len(set(dice)) == 1 else 0
        return points + further + float(self._futures[fill_of(box, dice), 0])


def outlook(solution: bytes, yahtzee_bonus: int, joker: str, card: Card) -> Outlook:
    return _outlook(solution, yahtzee_bonus, joker, cards().halves(card, yahtzee_bonus > 0))


# A turn's three hints share one. A solution is hashed once: bytes remember their hash.
_outlook = lru_cache(maxsize=256)(Outlook)
