"""JSON in and out. msgspec is quick, and takes neither NaN nor half a surrogate pair."""

import codecs
from typing import Any

import msgspec
from flask import Request, Response, request

from ..rules.errors import BadInput
from .errors import TooLarge

MAX_BODY = 64 * 1024
MAX_DEPTH = 16
TOO_LARGE = "A request can have 64 kB."


class JsonRequest(Request):
    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        """Whatever the Content-Type says. An empty body is an empty object."""
        body = self.get_data().removeprefix(codecs.BOM_UTF8)
        if len(body) > MAX_BODY:
            raise TooLarge(TOO_LARGE)
        try:
            data = msgspec.json.decode(body.strip() or b"{}")
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise BadInput(f"The body is not JSON in UTF-8 ({error}).") from None
        if not isinstance(data, dict):
            raise BadInput("The body must be a JSON object.")
        if body.count(b"[") + body.count(b"{") > MAX_DEPTH and _is_deeper(data, MAX_DEPTH):
            raise BadInput(f"The body can be nested {MAX_DEPTH} deep.")
        return data


def refuse_large_body() -> None:
    """Before it is read, where its length is known."""
    if request.environ.get("CONTENT_LENGTH") and (request.content_length or 0) > MAX_BODY:
        raise TooLarge(TOO_LARGE)


def json_answer(data: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, content_type="application/json")


def _is_deeper(data: object, depth: int) -> bool:
    inside = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return any(depth == 0 or _is_deeper(item, depth - 1) for item in inside)
