"""A table's events in plain words."""

from collections.abc import Sequence

import msgspec

from .events import Event
from .moves import Json
from .names import with_names


def describe(event: Event, names: Sequence[str]) -> str:
    """What happened, without a full stop. It never holds a secret."""
    said = with_names(event.said, names)
    player = "" if event.seat is None else names[event.seat]
    doer = "The host" if event.by == "host" else player
    match event.kind:
        case "move" if event.move and "reason" in event.move:
            return f"{said} ({event.move['reason']})"
        case "move" | "finish":
            return said
        case "undo":
            return f"{doer} took back move {event.target} ({said})"
        case "correction":
            return f"{doer} corrected move {event.target} (now: {said})"
        case "claim":
            return f"{player} joined by phone"
        case "free":
            return (
                f"The host freed {player}'s seat"
                if event.by == "host"
                else f"{player} gave their seat back"
            )
        case "join":
            return f"{event.name} joined the game"
        case "rename" if event.by == "host":
            return f"The host renamed {event.was} to {event.name}"
        case "rename":
            return f"{event.was} is now called {event.name}"
        case "settings":
            return f"The host {' and '.join(_changed_settings(event))}"
        case "next":
            return "The host started the next game"


def describe_all(events: Sequence[Event], names: Sequence[str]) -> list[Json]:
    """The events as JSON, each with its `text`, and a move with what has become of it."""
    described: list[Json] = []
    standing: dict[int, Json] = {}
    for event in events:
        item = {"seat": None} | msgspec.to_builtins(event) | {"text": f"{describe(event, names)}."}
        item.pop("said", None)
        item.pop("secret_since", None)
        described.append(item)
        if event.kind in ("move", "finish"):
            standing[event.version] = item
        elif event.kind == "correction" and event.target in standing:
            standing[event.target]["corrected"] = True
        elif event.kind == "undo":
            while standing and next(reversed(standing)) >= (event.target or 0):
                standing.popitem()[1]["undone"] = True
    return described


def _changed_settings(event: Event) -> list[str]:
    changes = []
    if event.locked is not None:
        changes.append(f"{'locked' if event.locked else 'unlocked'} the seats")
    if event.hints is not None:
        changes.append(f"turned hints {'on' if event.hints else 'off'}")
    return changes
