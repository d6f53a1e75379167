"""The files under static/, read once."""

import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import MappingProxyType


@cache
def static_files() -> MappingProxyType[str, bytes]:
    """Their contents by name, such as "base.css" or "table/live.js"."""
    return MappingProxyType(dict(sorted(_walk(files("gamenight.templates") / "static", ""))))


@cache
def static_version() -> str:
    """One fingerprint for them all, so that scripts can import each other by plain names."""
    digest = hashlib.sha256()
    for name, content in static_files().items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:10]


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif not entry.name.startswith("."):
            yield prefix + entry.name, entry.read_bytes()
