"""A table's page, and the part of it that is fetched again after every move."""

from functools import cache
from hashlib import sha256
from typing import Any

from flask import Blueprint, Response, request
from jinja2 import Environment

from ...templates.static_files import static_version
from ..tables.codes import spaced
from .invitation import public_qr_code, table_address
from .phone import Phone, phone_at
from .rendering import environment, html, page, render
from .screen import Screen, Wishes, next_to_show

blueprint = Blueprint("table_pages", __name__)


@blueprint.get("/t/<code>", defaults={"television": False})
@blueprint.get("/t/<code>/tv", defaults={"television": True})
def table_page(code: str, television: bool) -> Response:
    """The same for everyone: keys are in the browser, which then asks for its screen."""
    phone = phone_at(code)
    values = {
        "code": phone.code,
        "spaced_code": spaced(phone.code),
        "game": phone.table.edition.game,
        "television": television,
        "assets": static_version(),
    }
    response = page("table/page.html", values)
    response.headers["X-Robots-Tag"] = "noindex"
    return response


@blueprint.get("/t/<code>/screen")
def screen(code: str) -> Response:
    phone, wishes = phone_at(code, request.args.get("heard", type=int)), read_wishes()
    seen = request.args.get("seen", type=int)
    earlier = None if seen is None else next_to_show(phone.table, seen)
    shown = (earlier or phone.table).version
    source = (static_version(), phone.record.changed_at, shown, phone.roles, wishes)
    tag = sha256(repr(source).encode()).hexdigest()[:16]
    if request.if_none_match.contains_weak(tag):
        response = Response(status=304)
    else:
        values = {"s": Screen(phone, wishes, earlier), "assets": static_version()}
        response = html(render("table/screen.html", values | shared_values(phone)))
    response.set_etag(tag)
    return private(response)


def read_wishes() -> Wishes:
    query = request.args
    return Wishes(
        seat=query.get("seat", type=int),
        way=query.get("way", "phone"),
        watching="watching" in query,
        television="tv" in query,
    )


def shared_values(phone: Phone) -> dict[str, Any]:
    game = phone.table.edition.game
    return {
        "board": _board(environment(), game.referee or game.id),
        "spaced_code": spaced(phone.code),
        "address": lambda: table_address(phone.code),
        "qr_code": public_qr_code,
    }


def private(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, no-store"
    return response


@cache
def _board(templates: Environment, game_id: str) -> dict[str, Any]:
    """The macros of the general board, each replaced by the game's own where it has one."""
    own = templates.select_template([f"boards/{game_id}.html", "boards/any.html"])
    return vars(templates.get_template("boards/any.html").module) | vars(own.module)
