"""The two shapes that answers about a table take."""

from collections.abc import Callable

from flask import Response, request

from ..json_bodies import json_answer
from ..tables.visit import Visit


def view_answer(visit: Visit, status: int = 200, host_key: str | None = None) -> Response:
    view = visit.as_json()
    response = json_answer(view | {"host_key": host_key} if host_key else view, status)
    if status == 201:
        response.headers["Location"] = f"{request.script_root}/api/v1/tables/{visit.code}"
    return response


def unless_unchanged(visit: Visit, answer: Callable[[], Response]) -> Response:
    """304, without doing the work, for whoever has this already."""
    etag = f'"{visit.etag}"'
    unchanged = etag in request.environ.get("HTTP_IF_NONE_MATCH", "")
    response = Response(status=304) if unchanged else answer()
    response.headers.add("ETag", etag)
    response.headers.add("Vary", "Authorization")
    return response
