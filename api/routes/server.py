"""The server about itself: its health, and the API's description for programs and for people."""

from typing import Any, cast

from apiflask import APIBlueprint, APIFlask
from flask import Response, current_app, request

from ..context import services
from ..json_bodies import json_answer
from ..pages.rendering import page
from . import answers
from .reference import reference

blueprint = APIBlueprint("server", __name__, tag="Server")


@blueprint.get("/healthz")
@blueprint.output(answers.Health)
def check_health() -> Response:
    """Check the server's health

    200 if a move could be saved now, which it finds out by writing to the database; else 503.
    """
    services().database.check()
    return json_answer({"status": "ok"})


@blueprint.get("/openapi.json")
@blueprint.doc(hide=True)
def get_openapi() -> Response:
    return json_answer(_document() | {"servers": [{"url": request.script_root or "/"}]})


@blueprint.get("/docs")
@blueprint.doc(hide=True)
def get_docs() -> Response:
    base = services().settings.url or request.url_root.rstrip("/")
    return page("api_docs.html", reference(_document()) | {"base": base})


def _document() -> dict[str, Any]:
    return cast(Any, cast(APIFlask, current_app).spec)
