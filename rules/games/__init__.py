"""One TOML file of words and one Python referee for each game, found by their names."""

from importlib import import_module
from types import ModuleType

from ..game import Game


def referee_module(game: Game) -> ModuleType:
    """The game's Python file. Its `start(players, options)` gives the first state."""
    return import_module(f".{(game.referee or game.id).replace('-', '_')}", __name__)
