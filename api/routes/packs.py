"""POST /packs, and the limits that it shares with the /print page."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from apiflask import APIBlueprint
from flask import Response
from pydantic import Field

from ...generator.order import (
    BACKS,
    FLIPS,
    MAX_BLEED,
    MAX_OFFSET,
    MAX_TITLE,
    PARTS,
    PackOrder,
)
from ...generator.paper import CARD_SIZES, PAPERS
from ...generator.public_url import MAX_URL
from ...generator.web.pack_files import pack_pdf
from ...rules.errors import BadInput, quoted
from ...rules.names import clean_names
from ...rules.reading.players import split_names
from ...rules.shelf import Shelf
from ..context import caller, services
from .models import Body
from .openapi import other_media

blueprint = APIBlueprint("packs", __name__, tag="Packs")

Result = TypeVar("Result")

MAX_PAGES = 300
MAX_GAMES = 100
MAX_NAMES = 200
MAX_COPIES = 50
MAX_GROUPS = 30

Word = Annotated[str, Field(max_length=100)]
Line = Annotated[str, Field(max_length=300)]
Count = Annotated[int, Field(ge=1, le=MAX_NAMES)]
Names = Annotated[list[Word], Field(min_length=1, max_length=MAX_NAMES)]
TypedNames = Annotated[str, Field(max_length=10_000)]
Shift = Annotated[float, Field(ge=-MAX_OFFSET, le=MAX_OFFSET)]


def _one_of(choices: Any) -> dict[str, Any]:
    """For the OpenAPI document only: PackOrder does the refusing, and names the nearest value."""
    return {"enum": list(choices)}


class PackRequest(Body):
    """The fields are named after the flags of `gamenight pack`."""

    games: list[Word] = Field([], max_length=MAX_GAMES, description="All of them if none.")
    players: Count | Names | TypedNames | None = Field(
        None, description='A count, a list of names, or "Ann, Bo". Four to a table if left out.'
    )
    paper: Word = Field("a4", json_schema_extra=_one_of(PAPERS))
    only: list[Annotated[Word, Field(json_schema_extra=_one_of(PARTS))]] = Field(
        list(PARTS[:4]), min_length=1, max_length=len(PARTS), description="The parts to print."
    )
    dice: int | None = Field(None, ge=1, le=1000, description="Only games that so many can play.")
    copies: int = Field(1, ge=1, le=MAX_COPIES, description="Of each score sheet.")
    groups: int = Field(1, ge=1, le=MAX_GROUPS, description="Tables, each with its own kit.")
    card_size: Word = Field("poker", json_schema_extra=_one_of(CARD_SIZES))
    large_print: bool = False
    backs: Word = Field("none", json_schema_extra=_one_of(BACKS))
    flip: Word = Field("long", json_schema_extra=_one_of(FLIPS))
    offset: list[Shift] = Field(
        [0, 0], min_length=2, max_length=2, description="Of duplex backs: mm right, and down."
    )
    bleed: float = Field(0, ge=0, le=MAX_BLEED, description="In mm.")
    colour: bool = False
    title: str = Field("Game night", max_length=MAX_TITLE)
    favourite: list[Word] = Field([], max_length=MAX_GAMES, description="Games to edge in gold.")
    url: str | None = Field(
        None, max_length=MAX_URL, description="Adds QR codes that lead there. It is not fetched."
    )
    set: list[Line] = Field([], max_length=200, description='House rules: "farkle.target=4000".')
    note: list[Line] = Field([], max_length=MAX_GAMES, description='Notes: "farkle=No mercy".')


@blueprint.post("/packs")
@blueprint.input(PackRequest, arg_name="body")
@blueprint.doc(responses=other_media("application/pdf"))
def make_pack(body: PackRequest) -> Response:
    """Make a printable pack

    It can have 100 games and 300 pages. The header X-Page-Count gives its number of pages.
    """
    return download(_order(body, services().shelf))


def in_worker(function: Callable[..., Result], *args: Any) -> Result:
    """Draw a document where no table waits for it, counting it against the caller's limit."""
    services().limits.spend("documents", caller().address)
    return services().worker.run(function, *args)


def download(order: PackOrder) -> Response:
    pdf, pages = in_worker(pack_pdf, order)
    headers = {
        "Content-Disposition": 'attachment; filename="game-night.pdf"',
        "Cache-Control": "private, no-store",
        "X-Page-Count": str(pages),
    }
    return Response(pdf, mimetype="application/pdf", headers=headers)


def check_game_count(count: int) -> None:
    if count > MAX_GAMES:
        raise BadInput(f"A pack from this server can have {MAX_GAMES} games, not {count:,}.")


def player_names(players: int | list[str] | str | None) -> tuple[str, ...]:
    """A count, as a number or as text, gives that many lines to fill in."""
    if players is None:
        return ()
    if isinstance(players, list):
        return clean_names(players)
    text = str(players).strip()
    if text.startswith("@"):
        raise BadInput(f"The server reads no files: give the names, not {quoted(text)}.")
    is_count = text.isascii() and text.isdigit() and len(text) < 10
    names = () if is_count else split_names(text)
    count = int(text) if is_count else len(names)
    if not 1 <= count <= MAX_NAMES:
        raise BadInput(f"A pack from this server is for 1 to {MAX_NAMES} players, not {count:,}.")
    return names or ("",) * count


def _order(asked: PackRequest, shelf: Shelf) -> PackOrder:
    games = [shelf.catalog.find(word) for word in asked.games] or list(shelf.catalog)
    ids = dict.fromkeys(game.id for game in games)
    check_game_count(len(ids))
    own = Shelf(shelf.catalog, asked.set, asked.note)
    return PackOrder(
        editions=tuple(shelf.edition(i, own.house_rules.get(i), own.notes.get(i)) for i in ids),
        names=player_names(asked.players),
        paper=asked.paper,
        only=tuple(asked.only),
        dice=asked.dice,
        copies=asked.copies,
        groups=asked.groups,
        card_size=asked.card_size,
        large_print=asked.large_print,
        backs=asked.backs,
        flip=asked.flip,
        offset=(asked.offset[0], asked.offset[1]),
        bleed=asked.bleed,
        colour=asked.colour,
        title=asked.title,
        favourites=tuple(shelf.catalog.find(word).id for word in asked.favourite),
        url=asked.url,
        max_pages=MAX_PAGES,
    )
