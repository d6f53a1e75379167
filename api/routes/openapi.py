"""The OpenAPI document: what APIFlask reads from the routes, plus keys and errors."""

import json
import re
from typing import Any

from apiflask import APIFlask

from .answers import Error

Json = dict[str, Any]

KEY: Any = [{"key": []}]
KEY_IF_ANY: Any = [{}, {"key": []}]
NOT_MODIFIED: Any = {304: {"description": "Nothing has changed since that ETag."}}
_EVENT = {
    "type": "object",
    "required": ["data"],
    "properties": {"data": {"type": "string", "examples": ['{"version": 7}']}},
}
EVENT_STREAM: Any = {200: {"content": {"text/event-stream": {"schema": _EVENT}}}}

DESCRIPTION = (
    "Referees dice games and keeps score, with real or virtual dice. A table's code lets you watch "
    "it and claim a free seat; keys travel as `Authorization: Bearer KEY`."
)
ERRORS = {
    "400": "`bad_request`: malformed, out of range, or an unknown field.",
    "401": "`no_key`, `unknown_key`: no key was sent, or one that is not this table's.",
    "403": "`forbidden`: this key may not do that.",
    "404": "`not_found`: no such table, seat, move or game.",
    "409": "`conflict`, `stale_version`, `id_reused`: it clashes with what has happened.",
    "413": "`too_large`: the body is over 64 kB.",
    "422": "`illegal_move`: the rules do not allow it now.",
    "429": "`rate_limited`: wait for `Retry-After` seconds.",
    "503": "`unavailable`, `solving`: try again after `Retry-After` seconds.",
}
PATH_PARAMETERS = {
    "code": "The table's code, in any case, with or without a hyphen.",
    "seat": "From 0.",
    "version": "The version that the entry has in the history.",
    "game": "An id, name or alias.",
}
SCHEMAS = "#/components/schemas/"


def other_media(media_type: str) -> Any:
    return {200: {"content": {media_type: {"schema": {"type": "string"}}}}}


def configure(app: APIFlask) -> None:
    app.config.update(
        OPENAPI_VERSION="3.1.0",
        DESCRIPTION=DESCRIPTION,
        SECURITY_SCHEMES={"key": {"type": "http", "scheme": "bearer"}},
        SUCCESS_DESCRIPTION="Done.",
        AUTO_SERVERS=False,
        AUTO_OPERATION_ID=True,
        AUTO_404_RESPONSE=False,
        AUTO_VALIDATION_ERROR_RESPONSE=False,
    )
    app.spec_processor(_completed)


def _completed(document: Any) -> Json:
    error = Error.model_json_schema(ref_template=SCHEMAS + "{model}")
    schemas = document["components"]["schemas"] | error.pop("$defs") | {"Error": error}
    schemas.pop("HTTPError", None)  # APIFlask's own shape, which is never sent
    # APIFlask files a nested model under each of its parents, as View.Seat: keep it once.
    document["components"]["schemas"] = {n.rpartition(".")[2]: s for n, s in schemas.items()}
    document["components"]["responses"] = {s: _error_response(s) for s in ERRORS}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            _complete_operation(operation, path, method)
    text = re.sub(rf"{SCHEMAS}\w+\.", SCHEMAS, json.dumps(document))
    return json.loads(text)


def _complete_operation(operation: Json, path: str, method: str) -> None:
    operation["operationId"] = operation["operationId"].split("_", 2)[2]
    for parameter in operation["parameters"]:
        if parameter["in"] == "path":
            parameter["description"] = PATH_PARAMETERS[parameter["name"]]
        elif choices := parameter["schema"].pop("anyOf", None):  # a query cannot say null
            parameter["schema"] |= choices[0]
            parameter["schema"].pop("default", None)
    for response in operation["responses"].values():
        content = response.pop("content", {})
        if content := {kind: media for kind, media in content.items() if media.get("schema")}:
            response["content"] = content
    for status in _possible_errors(path, method):
        operation["responses"][status] = {"$ref": f"#/components/responses/{status}"}


def _possible_errors(path: str, method: str) -> list[str]:
    if "{code}" in path:
        return [status for status in ERRORS if method != "get" or status not in ("413", "422")]
    if method == "post":
        return ["400", "401", "404", "413", "429", "503"]
    return ["503"] if path == "/healthz" else ["404"] if "{" in path else ["400"]


def _error_response(status: str) -> Json:
    response = {
        "description": ERRORS[status],
        "content": {"application/json": {"schema": {"$ref": SCHEMAS + "Error"}}},
    }
    if status in ("429", "503"):
        response["headers"] = {"Retry-After": {"schema": {"type": "integer"}}}
    return response
