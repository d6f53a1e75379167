"""gamenight games: what can we play?"""

import json
import shutil
import sys
import textwrap

import click

from ..rules.edition import Edition
from ..rules.listing import game_json, matching
from ..rules.names import counted, listed
from ..rules.shelf import Shelf
from .shelf_options import shelf_options

HEADINGS = ("Game", "Players", "Dice", "Minutes")
NARROWEST_SUMMARY = 30


@click.command("games")
@click.option("--players", type=click.IntRange(1), metavar="N", help="Only games for N players.")
@click.option("--dice", type=click.IntRange(0), metavar="N", help="Only what N dice can play.")
@click.option("--minutes", type=click.IntRange(1), metavar="N", help="Only games this short.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with rules and options.")
@shelf_options()
def command(
    shelf: Shelf, players: int | None, dice: int | None, minutes: int | None, as_json: bool
) -> None:
    """List the games, or those that suit your players, dice and time."""
    editions = matching(shelf.editions(), players, dice, minutes)
    if as_json:
        click.echo(json.dumps([game_json(edition) for edition in editions], indent=2))
    elif editions:
        click.echo(_table(editions, players))
    else:
        asked = ((players, "player", ""), (dice, "die", "dice"), (minutes, "minute", ""))
        limits = [counted(number, one, many) for number, one, many in asked if number is not None]
        click.echo(f"No game suits {listed(limits)}.")


def _table(editions: list[Edition], players: int | None) -> str:
    """A game to a line, unless a terminal is too narrow for its summary."""
    rows = [HEADINGS, *(_cells(edition, players) for edition in editions)]
    widths = [max(len(cell) for cell in column) + 2 for column in zip(*rows, strict=True)]
    room = shutil.get_terminal_size().columns - sum(widths) - 1
    lines = []
    for cells, summary in zip(rows, ["", *(e.summary for e in editions)], strict=True):
        if sys.stdout.isatty() and room >= NARROWEST_SUMMARY:
            summary = ("\n" + " " * sum(widths)).join(textwrap.wrap(summary, room))
        lines.append(("".join(map(str.ljust, cells, widths)) + summary).rstrip())
    return "\n".join([click.style(lines[0], bold=True), *lines[1:]])


def _cells(edition: Edition, players: int | None) -> tuple[str, ...]:
    dice, minutes = edition.dice_needed(players), edition.game.minutes
    more_with_more_players = not players and edition.dice_needed(edition.max_players) > dice
    dice_text = f"{dice}+" if more_with_more_players else str(dice or "")
    return edition.game.name, edition.players_text, dice_text, str(minutes or "")
