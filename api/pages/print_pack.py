"""/print: a pack built from a form. It works with no script; the preview needs one."""

import re
from base64 import b64encode
from urllib.parse import urlsplit

from flask import Blueprint, Response, request

from ...generator.order import MAX_TITLE, PackOrder
from ...generator.web.address import edition_from_query
from ...generator.web.pack_files import pack_preview
from ...rules.edition import MAX_NOTE, Edition
from ...rules.errors import BadInput, quoted
from ..context import services
from ..routes import packs
from .cards import own_address
from .rendering import browsers_paper, html, page, render

blueprint = Blueprint("print", __name__)

# With more games than this, the form starts with none ticked and has no fields for house rules.
_FEW_GAMES = 40


@blueprint.get("/print")
def builder() -> Response:
    editions = services().shelf.editions()
    values = {
        "editions": editions,
        "few": len(editions) <= _FEW_GAMES,
        "paper": browsers_paper(),
        "most": {
            "copies": packs.MAX_COPIES,
            "groups": packs.MAX_GROUPS,
            "title": MAX_TITLE,
            "note": MAX_NOTE,
        },
    }
    response = page("print/page.html", values)
    response.vary.add("Accept-Language")
    return response


@blueprint.post("/print")
def download() -> Response:
    return packs.download(_order())


@blueprint.post("/print/preview")
def preview() -> Response:
    order = _order()
    shown = packs.in_worker(pack_preview, order)
    values = {
        "preview": shown,
        "pictures": [b64encode(picture).decode() for picture in shown.pictures],
        "order": order,
    }
    return html(render("print/preview.html", values))


def _order() -> PackOrder:
    form = request.form
    ticked = dict.fromkeys(form.getlist("games"))
    if not ticked:
        raise BadInput("Tick at least one game.")
    if "only" not in form:
        raise BadInput("Tick at least one thing to print.")
    packs.check_game_count(len(ticked))
    backs, _, flip = form.get("backs", "none").partition("-")
    return PackOrder(
        editions=tuple(map(_edition, ticked)),
        names=packs.player_names(form.get("players", "").strip() or None),
        paper=form.get("paper", "a4"),
        only=tuple(dict.fromkeys(form.getlist("only"))),
        copies=_number("copies", "Copies", packs.MAX_COPIES),
        groups=_number("groups", "Tables", packs.MAX_GROUPS),
        card_size=form.get("card_size", "poker"),
        large_print="large_print" in form,
        backs=backs,
        flip=flip or "long",
        colour="colour" in form,
        title=form.get("title", "").strip() or "Game night",
        url=_address_for_phones() if "qr" in form else None,
        max_pages=packs.MAX_PAGES,
    )


def _edition(game_id: str) -> Edition:
    """A game's own fields are named like farkle.target and farkle.note."""
    prefix = f"{game_id}."
    fields = [
        (name.removeprefix(prefix), value)
        for name, value in request.form.items(multi=True)
        if name.startswith(prefix)
    ]
    return edition_from_query(services().shelf, game_id, fields)


def _number(name: str, label: str, most: int) -> int:
    text = request.form.get(name, "").strip() or "1"
    if not re.fullmatch("[0-9]{1,9}", text) or not 1 <= int(text) <= most:
        raise BadInput(f"{label} can be from 1 to {most}, not {quoted(text)}.")
    return int(text)


def _address_for_phones() -> str:
    """A phone cannot follow a link to localhost, so that becomes the home network's address."""
    settings, address = services().settings, own_address()
    is_local = urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")
    return settings.home_url if is_local and settings.home_url else address
