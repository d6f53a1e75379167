"""Every refusal and fault as an answer: JSON for a program, a page for a person."""

import logging
from typing import Any

from apiflask import APIFlask, HTTPError
from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ..rules import errors as rules
from . import errors
from .headers import is_api
from .json_bodies import TOO_LARGE, json_answer
from .pages.rendering import error_page

# The codes are public. A class that is not here is answered as its nearest parent.
REFUSALS: dict[type, tuple[int, str]] = {
    rules.Refusal: (400, "bad_request"),
    errors.NoKey: (401, "no_key"),
    errors.UnknownKey: (401, "unknown_key"),
    rules.Forbidden: (403, "forbidden"),
    rules.NotFound: (404, "not_found"),
    rules.Conflict: (409, "conflict"),
    errors.StaleVersion: (409, "stale_version"),
    errors.IdReused: (409, "id_reused"),
    errors.TooLarge: (413, "too_large"),
    rules.IllegalMove: (422, "illegal_move"),
    errors.RateLimited: (429, "rate_limited"),
    errors.Unavailable: (503, "unavailable"),
    errors.Solving: (503, "solving"),
}
HTTP_ERRORS = {
    404: ("not_found", "There is nothing at this address."),
    405: ("method_not_allowed", "This address does not take that method."),
    413: ("too_large", TOO_LARGE),
}
HEADINGS = {404: "Not found", 429: "One moment", 500: "Something went wrong", 503: "One moment"}

log = logging.getLogger("gamenight")


def install(app: APIFlask) -> None:
    app.register_error_handler(rules.Refusal, _refusal)
    app.register_error_handler(HTTPError, _invalid)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _fault)


def _refusal(error: rules.Refusal) -> Response:
    status, code = next(REFUSALS[kind] for kind in type(error).__mro__ if kind in REFUSALS)
    details = {"progress": error.progress} if isinstance(error, errors.Solving) else {}
    response = _answer(status, code, str(error), details)
    if isinstance(error, errors.TryLater):
        response.headers["Retry-After"] = str(error.retry_after)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _invalid(error: HTTPError) -> Response:
    """A body or query that does not fit its model. The first few faults are named."""
    detail: Any = error.detail
    faults = [fault for place in detail.values() for fault in place.items()]
    sentences = [_plain(field, messages[0]) for field, messages in faults[:3]]
    return _answer(400, "bad_request", " ".join(sentences) or str(error.message))


def _plain(field: str, message: str) -> str:
    name = rules.quoted(field)
    if message == "Field required":
        return f"The field {name} is missing."
    if message == "Extra inputs are not permitted":
        return f"There is no field {name}."
    message = message.removeprefix("Value error, ").rstrip(".")
    if field == "_schema":
        return f"{message}."
    subject, should, rest = message.partition(" should ")
    return f"{name} should {rest}." if should and " " not in subject else f"{name}: {message}."


def _http_error(error: HTTPException) -> Response:
    status = error.code or 400
    code, message = HTTP_ERRORS.get(status, ("bad_request", error.description or error.name))
    response = _answer(status, code, message)
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response


def _fault(error: Exception) -> Response:
    # The route's pattern, since an address holds a table's code.
    log.error("%s %s failed.", request.method, request.url_rule, exc_info=error)
    return _answer(500, "internal", "Something went wrong on the server.")


def _answer(status: int, code: str, message: str, details: dict | None = None) -> Response:
    if is_api() or request.accept_mimetypes.best == "application/json":
        return json_answer({"error": {"code": code, "message": message, **(details or {})}}, status)
    return error_page(status, HEADINGS.get(status, "That did not work"), message)
