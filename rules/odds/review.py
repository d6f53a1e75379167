"""After a game of Yahtzee: how much of each score was luck, and what the choices cost.

A player's expected final score moves with every step. What a choice gives up against the best one
is cost, and what a roll then adds or takes away is luck.
"""

from dataclasses import dataclass, field
from itertools import pairwise

import msgspec
from msgspec import Struct

from ..games.yahtzee import BOXES, Score, Write, Yahtzee
from ..moves import Adjust, Json, Move, Roll
from ..names import counted
from ..view import View
from .advisers.yahtzee import Position, job
from .cache import stored

SLIPS_SHOWN = 3
NO_COST = 1e-9


class Slip(Struct, frozen=True):
    """One of a player's costliest choices."""

    version: int
    turn: int  # from 1
    dice: tuple[int, ...]
    played: str
    best: str
    cost: float


class Account(Struct, frozen=True, kw_only=True):
    """score = expected + luck - cost + pad + adjusted - unplayed."""

    seat: int
    score: int
    expected: float  # with best play and average luck
    luck: float
    cost: float
    pad: float  # pad entries show no dice, so their luck and cost cannot be told apart
    adjusted: int  # by the host
    unplayed: float  # what the turns that were never played were worth
    choices: int
    best_choices: int
    slips: tuple[Slip, ...]
    sentence: str


class Review(Struct, frozen=True):
    players: tuple[Account, ...]  # by seat

    def as_json(self) -> Json:
        return msgspec.json.decode(msgspec.json.encode(self))


def review(view: View) -> Review | None:
    """None unless it is a finished game of Yahtzee with some dice in it. May be NotSolvedYet."""
    if not isinstance(view.state, Yahtzee) or not view.state.over:
        return None
    steps = list(view.steps_back())[::-1]
    if not any(isinstance(step.move, Roll) for step in steps):
        return None
    solution, opening = stored(job(view)), steps[0].state
    assert isinstance(opening, Yahtzee)
    expected = Position(solution, opening, 0).outlook.before_rolling
    ledgers = [Ledger(solution, seat, expected, expected) for seat in range(len(view.names))]
    for before, step in pairwise(steps):
        if step.event and step.move and step.event.seat is not None:
            assert isinstance(before.state, Yahtzee) and isinstance(step.state, Yahtzee)
            ledgers[step.event.seat].enter(step.event.version, before.state, step.move, step.state)
    return Review(tuple(book.closed(view.state.scores[book.seat]) for book in ledgers))


@dataclass
class Ledger:
    solution: bytes
    seat: int
    expected: float
    heading_for: float  # the expected final score, as things stand
    luck: float = 0
    pad: float = 0
    pad_turns: int = 0
    adjusted: int = 0
    choices: int = 0
    slips: list[Slip] = field(default_factory=list)

    def enter(self, version: int, before: Yahtzee, move: Move, after: Yahtzee) -> None:
        if isinstance(move, Adjust):
            self.adjusted += move.points
            self.heading_for += move.points
        elif isinstance(move, Write):
            self.pad += self._move_to(self._worth(after))
            self.pad_turns += 1
        elif isinstance(move, Roll | Score):
            if before.dice:
                self._choose(version, Position(self.solution, before, self.seat), move)
            if isinstance(move, Roll):
                self.luck += self._move_to(self._worth(after))

    def _choose(self, version: int, position: Position, move: Move) -> None:
        state = position.state
        cost = -self._move_to(position.value(move))
        self.choices += len(list(position.moves())) > 1
        if cost > NO_COST:
            best = position.words(max(position.moves(), key=position.value))
            turn = state.turns_played[self.seat] + 1
            self.slips.append(Slip(version, turn, state.dice, position.words(move), best, cost))

    def _worth(self, state: Yahtzee) -> float:
        if len(state.cards[self.seat]) == len(BOXES):
            return state.scores[self.seat]
        position = Position(self.solution, state, self.seat)
        if state.dice and state.turn == self.seat:
            return max(map(position.value, position.moves()))
        return state.scores[self.seat] + position.outlook.before_rolling

    def _move_to(self, value: float) -> float:
        change, self.heading_for = value - self.heading_for, value
        return change

    def closed(self, score: int) -> Account:
        cost, unplayed = sum(slip.cost for slip in self.slips), round(self.heading_for - score, 9)
        return Account(
            seat=self.seat,
            score=score,
            expected=self.expected,
            luck=self.luck,
            cost=cost,
            pad=self.pad,
            adjusted=self.adjusted,
            unplayed=unplayed + 0.0,  # never -0.0
            choices=self.choices,
            best_choices=self.choices - len(self.slips),
            slips=tuple(sorted(self.slips, key=lambda slip: -slip.cost)[:SLIPS_SHOWN]),
            sentence=self._sentence(cost, unplayed),
        )

    def _sentence(self, cost: float, unplayed: float) -> str:
        parts = [f"Best play averages {self.expected:.1f}."]
        if self.luck or self.choices:
            choices = f"choices cost {cost:.1f}" if self.slips else "no choice cost anything"
            parts.append(f"Luck {_change(self.luck)}, and {choices}.")
        if self.pad_turns:
            parts.append(f"{counted(self.pad_turns, 'turn')} on the pad {_change(self.pad)}.")
        if self.adjusted:
            parts.append(
                f"The host {'added' if self.adjusted > 0 else 'took'} {abs(self.adjusted):,}."
            )
        if unplayed:
            parts.append(f"The turns not played were worth {unplayed:.1f}.")
        return " ".join(parts)


def _change(points: float) -> str:
    return f"{'added' if points >= 0 else 'took'} {abs(points):.1f}"
