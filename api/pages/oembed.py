"""/oembed, as oembed.com specifies it. The address is only read: nothing is ever fetched."""

import json
import math
import re
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit
from xml.sax.saxutils import escape

from flask import Blueprint, Response, request

from ...generator.web.frame_size import fitted_frame
from ...generator.web.snippets import iframe, title
from ...rules.errors import BadInput, NotFound, quoted
from ..context import services
from .cards import CACHE_SECONDS, CardAddress, cache_control, own_address
from .rendering import error_page

blueprint = Blueprint("oembed", __name__)

_CARD_PATH = re.compile(r"/(?:cards|embed)/([^/.]+)")
_USUAL_PORTS = {"http": 80, "https": 443}


@blueprint.get("/oembed")
def oembed() -> Response:
    wanted = request.args.get("format") or "json"
    if wanted not in ("json", "xml"):
        return error_page(501, "No such format", f"Use json or xml, not {quoted(wanted)}.")
    if not (url := request.args.get("url")):
        raise BadInput("Give a card's address as `url`.")
    base = own_address()
    fields = _fields(_card_at(url, base), base)
    if wanted == "json":
        response = Response(json.dumps(fields), mimetype="application/json")
    else:
        response = Response(_as_xml(fields), mimetype="text/xml")
    response.headers["Cache-Control"] = cache_control(names_host=not services().settings.url)
    response.headers["Access-Control-Allow-Origin"] = "*"
    response.add_etag()
    response.make_conditional(request)
    return response


def _card_at(url: str, base: str) -> CardAddress:
    elsewhere = NotFound(f"There is no card at {quoted(url)}. Cards are at {base}/cards/ID.")
    try:
        asked, ours = urlsplit(url), urlsplit(base)
        same_site = asked.scheme in _USUAL_PORTS and _site(asked) == _site(ours)
    except ValueError:
        raise elsewhere from None
    found = asked.path.startswith(ours.path) and _CARD_PATH.fullmatch(asked.path, len(ours.path))
    if not (same_site and found):
        raise elsewhere
    return CardAddress.read(unquote(found[1]), parse_qsl(asked.query, keep_blank_values=True))


def _site(address: SplitResult) -> tuple[str | None, int | None]:
    """Without the scheme, as people paste http:// for a site that has moved to https://."""
    usual = address.port == _USUAL_PORTS.get(address.scheme)
    return address.hostname, None if usual else address.port


def _fields(card: CardAddress, base: str) -> dict[str, str | int]:
    edition = card.edition
    width, height = fitted_frame(edition, _limit("maxwidth"), _limit("maxheight"))
    credit = {"author_name": edition.game.credit} if edition.game.credit else {}
    return {
        "version": "1.0",
        "type": "rich",
        "title": title(edition),
        **credit,
        "provider_name": "Game night",
        "provider_url": f"{base}/",
        "cache_age": CACHE_SECONDS,
        "width": width,
        "height": height,
        "html": iframe(edition, card.links(base).embed, width, height),
    }


def _limit(name: str) -> float:
    """Some consumers send an empty value or 0 for no limit."""
    text = request.args.get(name) or "0"
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?", text):
        raise BadInput(f"{name} is a number of pixels, not {quoted(text)}.")
    return int(float(text)) or math.inf


def _as_xml(fields: dict[str, str | int]) -> str:
    elements = "".join(f"<{name}>{escape(str(value))}</{name}>" for name, value in fields.items())
    return f'<?xml version="1.0" encoding="utf-8" standalone="yes"?>\n<oembed>{elements}</oembed>\n'
