"""gamenight check: can these games be printed and played?"""

from pathlib import Path

import click

from ..rules.edition import Edition
from ..rules.game import OwnGame
from ..rules.names import counted
from ..rules.own_game import game_from_own
from ..rules.reading.own_games import check_own_games


@click.command("check")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
def command(paths: tuple[str, ...]) -> int:
    """Check your own games, and list every fault.

    PATH is a TOML, CSV, TSV or XLSX file, or a folder of them. The exit status is 0 if the
    games can be printed and played.
    """
    found = check_own_games(map(Path, paths))
    notices = [*found.notices, *_unprintable(found.games)]
    for line in (*found.faults, *(f"Notice: {notice}" for notice in notices)):
        click.echo(line, err=True)
    if found.faults:
        click.echo(f"gamenight: {counted(len(found.faults), 'fault')} to mend.", err=True)
        return 2
    for own in found.games:
        click.echo(_as_understood(own))
    click.echo(f"{counted(len(found.games), 'game')}, no faults.")
    return 0


def _unprintable(games: list[OwnGame]) -> list[str]:
    """What `pack` would say of letters that no font has."""
    texts = (text for g in games for text in (g.name, g.rules, g.designer, g.needs, g.summary))
    letters = {letter for text in texts if not text.isascii() for letter in text}
    if not letters:
        return []
    from ..generator.document import Document

    document = Document("")
    document.style.type.wrap(" ".join(sorted(letters)), 10)
    return document.fonts.warnings()


def _as_understood(own: OwnGame) -> str:
    edition = Edition(game_from_own(own))
    facts = [
        f"{edition.players_text} player{'' if own.max_players == 1 else 's'}",
        counted(len(own.rules.split()), "word"),
        f"{own.wins} wins" if own.wins else "a card only (no score sheet or pad)",
    ]
    if own.wins and own.target:
        facts.append(f"target {own.target:,}")
    if own.wins and own.rounds:
        facts.append(counted(own.rounds, "round"))
    return f"{own.name} ({edition.game.id}): {', '.join(facts)}"
