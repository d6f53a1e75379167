"""gamenight pack"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from ..generator.font_files import unpack_fonts_meanwhile
from ..generator.order import BACKS, FLIPS, PARTS, PackOrder
from ..generator.paper import CARD_SIZES
from ..rules.atomic_file import write_file
from ..rules.reading.players import parse_players
from ..rules.shelf import Shelf
from .paper_options import lower_case, offset_option, paper_option, report
from .progress import slow_progress
from .shelf_options import shelf_options

EXAMPLES = """\b
Examples:
  gamenight pack --players "Ann, Bo, Cy"
  gamenight pack farkle yahtzee --only sheets --copies 3
  gamenight pack --set farkle.target=4000 --note "farkle=No mercy"
  gamenight pack --groups 6 --players @class.csv --only handout,sheets
  gamenight pack --only cards --backs duplex --colour --bleed 2"""


@click.command("pack", epilog=EXAMPLES)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=Path,
    default="output/game-night.pdf",
    help="Default: output/game-night.pdf.",
)
@click.option(
    "--players", metavar='N|"Ann, Bo"|@FILE', help="A count, names, or a file of names. Default: 4."
)
@paper_option
@click.option(
    "--only",
    metavar="PARTS",
    multiple=True,
    help=f"Any of {', '.join(PARTS)}. Default: the first four.",
)
@click.option("--dice", metavar="N", type=int, help="Only the games that N dice can play.")
@click.option("--copies", metavar="N", default=1, help="Of each score sheet.")
@click.option(
    "--groups", metavar="N", default=1, help="A kit for each of N tables, with the names dealt out."
)
@click.option(
    "--card-size",
    metavar="|".join(CARD_SIZES),
    default="poker",
    callback=lower_case,
    help="63x88 mm (the default) or 70x120 mm.",
)
@click.option("--large-print", is_flag=True, help="Everything at 18 pt or more.")
@click.option(
    "--backs",
    metavar="|".join(BACKS),
    default="none",
    callback=lower_case,
    help="Card backs: printed behind, or beside to fold over.",
)
@click.option(
    "--flip",
    metavar="|".join(FLIPS),
    default="long",
    callback=lower_case,
    help="The edge that a duplex printer turns on. Default: long.",
)
@offset_option
@click.option("--bleed", metavar="MM", default=0.0, help="Carry each card's border past its cut.")
@click.option("--colour", "--color", is_flag=True, help="A colour for each game.")
@click.option(
    "--font", metavar="FILE.ttf", type=Path, help="For letters that the built-in font lacks."
)
@click.option("--title", default="Game night", help="For the cover and the footers.")
@click.option(
    "--favourite",
    "--favorite",
    "favourites",
    metavar="GAME",
    multiple=True,
    help="Give its card a gold border; may repeat.",
)
@click.option("--url", metavar="BASE", help="Add QR codes that open each game on that server.")
@shelf_options()
def command(
    shelf: Shelf,
    games: Sequence[str],
    output: Path,
    players: str | None,
    only: Sequence[str],
    favourites: Sequence[str],
    **flags: Any,  # the rest are PackOrder's fields as they stand
) -> None:
    """Print a pack: rule cards, score sheets and tokens.

    It holds the games that you name, or else all of them.
    """
    unpack_fonts_meanwhile()
    parts = [part.strip().lower() for text in only for part in text.strip(" ,").split(",")]
    order = PackOrder(
        editions=tuple(shelf.editions(games)),
        names=() if players is None else parse_players(players),
        only=tuple(parts) or PARTS[:4],
        favourites=tuple(shelf.catalog.find(word).id for word in favourites),
        **flags,
    )
    with _collector_paused(), slow_progress("Laying out") as progress:
        from ..generator.pack import make_pack

        pack = make_pack(order, progress)
    write_file(output, pack.pdf)
    warnings = list(pack.warnings)
    if games and (left_out := [e.game.name for e in order.editions if e not in order.games()]):
        warnings.append(f"Left out, for want of dice: {', '.join(left_out)}.")
    for warning in warnings:
        click.echo(f"gamenight: warning: {warning}", err=True)
    report(output, order.paper, pack.pages)
    if order.backs == "duplex":
        click.echo(f"Print it on both sides at 100%, turning on the {order.flip} edge.")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nearly all that is made here lives until the command ends, so seeking cycles only costs."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
