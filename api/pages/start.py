"""Choosing a game, setting up its table, and joining one by its code."""

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as Redirect

from ...generator.web.address import edition_from_query
from ...rules.edition import Edition
from ...rules.errors import BadInput, Refusal
from ...rules.odds.coach import has_advice, has_bots
from ..context import caller, services
from .rendering import page, url

blueprint = Blueprint("start_pages", __name__)


@blueprint.get("/")
def home() -> Response | Redirect:
    code, refusal = request.args.get("code", "").strip(), ""
    if code:
        try:
            # People paste the whole link as readily as its code.
            visit = services().tables.visit(code.rstrip("/").rpartition("/")[2], caller())
        except Refusal as error:
            refusal = str(error)
        else:
            return redirect(url(f"/t/{visit.code}"))
    values = {"editions": playable_editions(), "code": code, "refusal": refusal}
    return page("start/home.html", values)


@blueprint.get("/new/<game>")
def new_table(game: str) -> Response:
    shelf = services().shelf
    edition = edition_from_query(shelf, game, request.args.items(multi=True))
    if edition.game.sheet is None:
        raise BadInput(f"{edition.game.name} has no score pad: its file does not say who `wins`.")
    values = {
        "edition": edition,
        "usual": shelf.edition(game),
        "from_link": any(name in edition.options for name in request.args),
        "has_bots": has_bots(edition.game),
        "has_hints": has_advice(edition.game),
    }
    return page("start/new.html", values)


def playable_editions() -> list[Edition]:
    """The shelf's games that have a sheet, and then the plain score pad."""
    shelf = services().shelf
    editions = [edition for edition in shelf.editions() if edition.game.sheet]
    listed = any(edition.game.id == "score-pad" for edition in editions)
    has_pad = "score-pad" in shelf.catalog and not listed
    return [*editions, shelf.edition("score-pad")] if has_pad else editions
