"""The options that every command with games shares."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from ..rules.catalog import Catalog, built_in
from ..rules.errors import BadInput
from ..rules.shelf import Shelf


def shelf_options(*, environment: bool = False) -> Callable[[Callable[..., Any]], Any]:
    """Add --set, --note, --rules and --mine; the command gets them as one argument, `shelf`.

    With `environment` they are also GAMENIGHT_* variables, one value to a line.
    """

    def option(flag: str, name: str, **settings: Any) -> Callable[[Any], Any]:
        variable = f"GAMENIGHT_{flag.removeprefix('--').upper()}" if environment else None
        return click.option(flag, name, envvar=variable, **settings)

    def decorate(command: Callable[..., Any]) -> Any:
        @option(
            "--set", "settings", multiple=True, type=Line("GAME.OPTION=VALUE"), help="A house rule."
        )
        @option(
            "--note",
            "notes",
            multiple=True,
            type=Line("GAME=TEXT"),
            help="A line of your own on that card.",
        )
        @option(
            "--rules",
            "rules",
            multiple=True,
            type=Line("PATH"),
            help="Your own games: a file or a folder.",
        )
        @option("--mine", "mine", is_flag=True, help="Leave out the built-in games.")
        @wraps(command)
        def with_shelf(
            settings: Sequence[str],
            notes: Sequence[str],
            rules: Sequence[str],
            mine: bool,
            **rest: Any,
        ) -> Any:
            return command(shelf=Shelf(_catalog(rules, mine), settings, notes), **rest)

        return with_shelf

    return decorate


class Line(click.types.StringParamType):
    """Text that may hold spaces, so a variable with several has one to a line."""

    envvar_list_splitter = "\n"

    def __init__(self, name: str):
        self.name = name


def _catalog(paths: Sequence[str], mine: bool) -> Catalog:
    if not paths:
        if mine:
            raise BadInput("--mine leaves only your own games: name them with --rules PATH.")
        return built_in()
    from ..rules.own_game import game_from_own
    from ..rules.reading.own_games import read_own_games

    found = read_own_games([Path(path) for path in paths])
    for notice in found.notices:
        click.echo(f"gamenight: {notice}", err=True)
    return built_in().plus(map(game_from_own, found.games), only=mine)
