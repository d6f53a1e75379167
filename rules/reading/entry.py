"""One game as a file gives it, whatever the format, and checking it."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from ..catalog import slug
from ..errors import BadInput, quoted
from ..game import MAX_PLAYERS, OwnGame
from ..names import clean_text
from . import values
from .player_range import player_range

REQUIRED = ("name", "rules")
# A spreadsheet may have such columns for its own ends, so what cannot be read is only left out.
EXTRAS = ("summary", "minutes", "age")
MAX_GAMES = 5000
TOO_MANY_GAMES = f"There are over {MAX_GAMES:,} games, which is the limit."
MAX_TARGET = 1_000_000
MAX_ROUNDS = 1000


class Entry(Struct, frozen=True):
    place: str  # "games.csv, row 3"
    texts: dict[str, str]  # by key
    places: dict[str, str]  # by key: "games.csv, row 3, column C (players)"


class Findings(Struct):
    """Each is a line that begins with its place."""

    faults: list[str] = []
    notices: list[str] = []


def _name(text: str) -> str:
    name = clean_text(text, "A game's name", 80)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", name):
        raise BadInput(f"Excel turned this into the date {name}. Type an apostrophe before it.")
    if not any(character.isalnum() for character in slug(name)):
        raise BadInput(f"{quoted(name)} needs a letter or a digit, to make the game's id from.")
    return name


READERS: dict[str, Callable[[str], Any]] = {
    "name": _name,
    "rules": values.rules_text,
    "players": player_range,
    "designer": lambda text: clean_text(text, "The designer", 120),
    "needs": lambda text: clean_text(text, "What a game needs", 200),
    "wins": values.who_wins,
    "target": lambda text: values.whole_number(text, MAX_TARGET, "points?|pts?"),
    "rounds": lambda text: values.whole_number(text, MAX_ROUNDS, "rounds?|turns?"),
    "summary": lambda text: clean_text(text, "A summary", 300),
    "minutes": values.minutes,
    "age": lambda text: values.whole_number(text, 99, r"\+|and up|years?"),
}


def read_entry(entry: Entry, findings: Findings) -> dict[str, Any]:
    """The values that can be read, by key. The others go to `findings`."""
    read = {}
    for key, reader in READERS.items():
        if key not in entry.texts and key not in REQUIRED:
            continue
        place = entry.places.get(key, entry.place)
        try:
            text = values.checked_cell(entry.texts.get(key, ""))
            if key in REQUIRED and not text:
                raise BadInput(f"The game has no {key}.")
            if key in REQUIRED or (text and text.casefold() not in values.NOTHING):
                read[key] = reader(text)
        except BadInput as error:
            if key in EXTRAS:
                findings.notices.append(f"{place}: {error} It is left out.")
            else:
                findings.faults.append(f"{place}: {error}")
    return read


def own_game(entry: Entry, read: dict[str, Any], findings: Findings) -> OwnGame:
    """The game of an entry that has no faults."""
    fields = {key: value for key, value in read.items() if value}
    low, high = fields.pop("players", (1, MAX_PLAYERS))
    if high > MAX_PLAYERS:
        findings.notices.append(
            f"{entry.places['players']}: A table seats {MAX_PLAYERS}, so the card says {low}+."
        )
    for key in ("target", "rounds"):
        if key in fields and "wins" not in fields:
            findings.notices.append(
                f"{entry.places[key]}: {fields['name']} gets no score sheet or pad"
                " until wins says highest or lowest."
            )
    return OwnGame(**fields, min_players=low, max_players=min(high, MAX_PLAYERS))
