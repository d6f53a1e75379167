"""Reading people's own games from files and folders."""

import tomllib
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from ..game import OwnGame


class Found(Struct):
    games: list[OwnGame]
    notices: list[str]


def read_own_games(paths: Iterable[Path]) -> Found:
    games = []
    for path in paths:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        data.pop("players", None)
        games.append(OwnGame(**data))
    return Found(games, [])
