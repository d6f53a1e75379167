"""Finding a game's files by name, so that a new game needs no edit to a shared one."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Literal

from ..game import Game

Folder = Literal["advisers", "charts"]


def module_for(folder: Folder, game: Game) -> ModuleType | None:
    """None until the game has a file there. A game that borrows a referee borrows its coach."""
    return _module(folder, (game.referee or game.id).replace("-", "_"))


@cache
def _module(folder: Folder, name: str) -> ModuleType | None:
    path = f"{__package__}.{folder}.{name}"
    return import_module(path) if find_spec(path) else None
