"""Styles and scripts, compressed once and cached for ever under an address that names a version."""

import gzip
from functools import cache
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort

from ...templates.static_files import static_files, static_version
from .rendering import accepts_gzip

blueprint = Blueprint("assets", __name__)

# Not from `mimetypes`: some Windows registries call a script text/plain, and browsers refuse it.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@blueprint.get("/assets/<version>/<path:name>")
def static_file(version: str, name: str) -> Response:
    if name not in static_files():
        abort(404)
    response = Response(mimetype=_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"))
    if accepts_gzip():
        response.set_data(_compressed(name))
        response.content_encoding = "gzip"
    else:
        response.set_data(static_files()[name])
    response.vary.add("Accept-Encoding")
    # A page from before an upgrade gets today's file, which must not be kept under the old name.
    current = version == static_version()
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-cache"
    return response


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(static_files()[name], mtime=0)
