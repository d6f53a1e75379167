"""What is stored of a table: how it was set up, and one event for each change since."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from .game import Options, OwnGame

Kind = Literal[
    "move", "undo", "correction", "claim", "free", "join", "rename", "finish", "settings", "next"
]
Role = Literal["host", "player", "bot", "guest"]
Rolling = Literal["any", "virtual"]


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Enough to replay the table in any later version, whatever its defaults or rule files."""

    game: str
    revision: int
    players: tuple[str, ...]
    options: Options
    rolling: Rolling = "any"
    bots: tuple[int, ...] = ()
    hints: bool = True
    note: str = ""
    claimed: tuple[int, ...] = ()  # seats whose keys came along from the game before
    locked: bool = False
    own: OwnGame | None = None


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    version: int
    kind: Kind
    at: datetime
    by: Role
    seat: int | None = None
    move: dict[str, Any] | None = None  # of a move or a correction; a roll always has its faces
    virtual: bool = False  # the server rolled those faces
    secret_since: int | None = None  # the roll is for whoever held the seat at that version
    said: str = ""  # the referee's words at the time
    target: int | None = None  # the move corrected, or the first of the moves undone
    name: str | None = None  # of who joined, or a player's new one
    was: str | None = None  # their name before
    locked: bool | None = None
    hints: bool | None = None
    next: str | None = None  # the following table's code
