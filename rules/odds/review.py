"""After a game: how much of each score was luck, and what the player's choices cost."""

import msgspec
from msgspec import Struct

from ..moves import Json
from ..view import View
from .lookup import module_for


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
    """None if the game has no review, is not over, or was all on the pad. May be NotSolvedYet."""
    reviewer = getattr(module_for("advisers", view.edition.game), "review", None)
    return reviewer(view) if reviewer and view.state.over else None
