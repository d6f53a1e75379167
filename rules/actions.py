"""Everything a person can do at a table, and who may. Each returns the table with one more event.

The caller brings the time, and may bring the dice.
"""

import sys
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from .dice import Dice, fair_faces
from .errors import Conflict, Forbidden, IllegalMove, NotFound
from .events import Event, Kind, Role
from .moves import Adjust, Move, Roll, parse_move
from .names import clean_name, clean_text
from .referee import Action, Viewer
from .table import Log, Step, Table

MAX_EVENTS = 20_000
MAX_SEATS = 40  # leavers keep theirs
MAX_REASON = 200


class Actor(Struct, frozen=True):
    """Whose key it is: the host's, a seat's, a bot's, or a guest's who has only the code."""

    role: Role
    seat: int | None = None


HOST = Actor("host")
GUEST = Actor("guest")


def holds(table: Table, actor: Actor, seat: int) -> bool:
    """The host holds every seat that no phone and no bot has."""
    if actor.role == "host":
        return seat not in table.claimed and seat not in table.setup.bots
    return actor.seat == seat


def viewer_for(table: Table, actor: Actor, seat: int | None) -> Viewer:
    """How this actor sees the table from a seat: without secrets, unless they hold it."""
    if seat is None:
        return Viewer()
    check_seat(table, seat)
    return Viewer(seat, table.changed_hands[seat] if holds(table, actor, seat) else sys.maxsize)


def check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.names):
        raise NotFound(f"There is no such seat: they run from 0 to {len(table.names) - 1}.")


def require_holds(table: Table, actor: Actor, seat: int) -> None:
    check_seat(table, seat)
    if not holds(table, actor, seat):
        player = "the computer" if seat in table.setup.bots else "another phone"
        raise Forbidden(f"{table.names[seat]}'s seat is played by {player}.")


def require_host(actor: Actor, deed: str) -> None:
    if actor.role != "host":
        raise Forbidden(f"Only the host can {deed}.")


def play(
    table: Table,
    seat: int,
    move: Mapping[str, Any],
    *,
    at: datetime,
    actor: Actor = HOST,
    roll: Callable[[int], Dice] = fair_faces,
) -> Table:
    check_seat(table, seat)
    if move.get("type") == "adjust":
        require_host(actor, "adjust a score")
    elif not (move.get("type") == "write" and actor.role == "host"):
        require_holds(table, actor, seat)
    parsed = parse_move(move, table.state.MOVES)
    virtual = isinstance(parsed, Roll) and parsed.faces is None
    if table.setup.rolling == "virtual" and not virtual and parsed.type() in ("roll", "write"):
        raise IllegalMove("This table uses virtual dice only: no typed dice and no pad entries.")
    if isinstance(parsed, Roll) and virtual:
        parsed = replace(parsed, faces=roll(max(0, table.state.dice_to_roll(seat, parsed))))
    if isinstance(parsed, Adjust):
        parsed = replace(parsed, reason=clean_text(parsed.reason, "A reason", MAX_REASON))
    event = _event(table, "move", at, actor, seat=seat, move=parsed.as_json(), virtual=virtual)
    after = table.after([event])
    secret_since = None
    if isinstance(parsed, Roll):
        secret_since = after.state.secret_since(Action(seat, parsed, event.version, at))
    # What was said and what is secret are known only once the referee has spoken.
    event = replace(event, said=after.state.said, secret_since=secret_since)
    return replace(
        after,
        log=Log(event, table.log),
        step=replace(after.step, event=event),
        had_secrets=table.had_secrets or secret_since is not None,
    )


def undoable(table: Table, actor: Actor) -> Event:
    """The move that `undo` would take back, with any bots' moves since, or the reason why not."""
    _require_may_reopen(table)
    for step in table.steps_back():
        event = step.event
        if event is None or event.kind == "join":
            continue
        if step.move and table.state.shows_secrets(step.move):
            raise Conflict("That move showed secret dice, so it cannot be undone.")
        if event.by == "bot":
            continue
        if actor.role != "host":
            if not _is_own(step, actor):
                raise Forbidden("The last move was not yours: only the host can undo it.")
            if event.virtual:
                raise Forbidden("Only the host can undo a roll of the virtual dice.")
        return event
    raise Conflict("There is no move to undo.")


def undo(table: Table, *, at: datetime, actor: Actor = HOST) -> Table:
    undone = undoable(table, actor)
    event = _event(
        table, "undo", at, actor, seat=undone.seat, target=undone.version, said=undone.said
    )
    return table.after([event])


def correctable(table: Table, actor: Actor, version: int) -> Event:
    """The pad entry of that version as it now reads, or the reason why it cannot be corrected."""
    is_their_last = True
    for step in table.steps_back():
        event = step.event
        if event is None or event.version < version:
            break
        if event.version == version:
            if step.move is None or step.move.type() != "write":
                break
            if actor.role != "host" and not (is_their_last and _is_own(step, actor)):
                raise Forbidden("You can correct only your own last move; the host can fix others.")
            return event
        is_their_last = is_their_last and not _is_own(step, actor)
    if not 0 < version <= table.version:
        raise NotFound(f"There is no such move: this table is at version {table.version}.")
    raise IllegalMove(f"Only a pad entry that still stands can be corrected; {version} is not one.")


def correct(
    table: Table, version: int, move: Mapping[str, Any], *, at: datetime, actor: Actor = HOST
) -> Table:
    old = correctable(table, actor, version)
    parsed = parse_move(move, table.state.MOVES)
    if parsed.type() != "write":
        raise IllegalMove("A pad entry can be corrected only with another pad entry.")
    event = _event(
        table, "correction", at, actor, seat=old.seat, target=version, move=parsed.as_json()
    )
    after = table.after([event])
    if not after.state.over:
        _require_may_reopen(table)
    said = next(s.state.said for s in after.steps_back() if s.event and s.event.version == version)
    return replace(after, log=Log(replace(event, said=said), table.log))


def claim(table: Table, seat: int, *, at: datetime, actor: Actor = GUEST) -> Table:
    check_seat(table, seat)
    if seat in table.claimed or seat in table.setup.bots:
        raise Conflict(f"{table.names[seat]}'s seat is taken.")
    if table.locked and actor.role != "host":
        raise Forbidden("The host has locked the seats.")
    return table.after([_event(table, "claim", at, actor, seat=seat)])


def free(table: Table, seat: int, *, at: datetime, actor: Actor = HOST) -> Table:
    _require_host_or_holder(table, actor, seat)
    if seat not in table.claimed:
        raise Conflict(f"No phone has {table.names[seat]}'s seat.")
    return table.after([_event(table, "free", at, actor, seat=seat)])


def join(table: Table, name: str, *, at: datetime, actor: Actor = HOST) -> Table:
    """The new seat is the last one, and is the host's until someone claims it."""
    if table.locked and actor.role != "host":
        raise Forbidden("The host has locked the seats.")
    if len(table.names) >= MAX_SEATS:
        raise IllegalMove(f"A table can have {MAX_SEATS} seats, counting those who have left.")
    name = clean_name(name, table.names)
    return table.after([_event(table, "join", at, actor, seat=len(table.names), name=name)])


def rename(table: Table, seat: int, name: str, *, at: datetime, actor: Actor = HOST) -> Table:
    _require_host_or_holder(table, actor, seat)
    name = clean_name(name, table.names[:seat] + table.names[seat + 1 :])
    event = _event(table, "rename", at, actor, seat=seat, name=name, was=table.names[seat])
    return table.after([event])


def finish(table: Table, *, at: datetime, actor: Actor = HOST) -> Table:
    require_host(actor, "end the game")
    if table.state.over:
        raise IllegalMove("The game is over.")
    return table.after([_event(table, "finish", at, actor, said="The host ended the game")])


def change_settings(
    table: Table,
    *,
    locked: bool | None = None,
    hints: bool | None = None,
    at: datetime,
    actor: Actor = HOST,
) -> Table:
    """Asking for what is already so adds no event."""
    require_host(actor, "change the table's settings")
    locked = None if locked == table.locked else locked
    hints = None if hints == table.hints else hints
    if locked is None and hints is None:
        return table
    return table.after([_event(table, "settings", at, actor, locked=locked, hints=hints)])


def link_next(table: Table, code: str, *, at: datetime, actor: Actor = HOST) -> Table:
    require_host(actor, "start the next game")
    if table.next:
        raise Conflict("The next game has already started.")
    if not table.state.over:
        raise Conflict("Finish this game before starting the next.")
    return table.after([_event(table, "next", at, actor, next=code)])


def _event(table: Table, kind: Kind, at: datetime, actor: Actor, **details: Any) -> Event:
    # A full table can still be ended and followed, so that nobody is stranded at it.
    if table.version >= MAX_EVENTS and kind not in ("finish", "next"):
        raise Conflict(f"A table holds {MAX_EVENTS:,} events. The host can still end this game.")
    return Event(version=table.version + 1, kind=kind, at=at, by=actor.role, **details)


def _is_own(step: Step, actor: Actor) -> bool:
    move: Move | None = step.move
    seat = step.event.seat if step.event else None
    return move is not None and not isinstance(move, Adjust) and seat == actor.seat


def _require_host_or_holder(table: Table, actor: Actor, seat: int) -> None:
    check_seat(table, seat)
    if actor.role != "host":
        require_holds(table, actor, seat)


def _require_may_reopen(table: Table) -> None:
    if table.state.over and table.had_secrets:
        raise Conflict("This game's secret dice are public now, so it cannot be reopened.")
