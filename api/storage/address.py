"""Reading the value of --database."""

from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from ...rules.errors import BadInput

FORMS = "A database is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."


def parse_address(text: str) -> URL:
    """Refusals never repeat the text, which may hold a password."""
    if text.startswith("sqlite:///"):
        # Not read as a URL, so that a folder may have ? or % in its name.
        file = text.removeprefix("sqlite:///")
        if file in ("", ":memory:"):
            raise BadInput(f"Tables are kept in a file, and none is named. {FORMS}")
        return URL.create("sqlite", database=str(Path(file).expanduser().absolute()))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise BadInput(FORMS) from None
    if url.drivername not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise BadInput(FORMS)
    if not find_spec("psycopg"):
        raise BadInput("PostgreSQL needs its driver: pip install 'gamenight[postgres]'.")
    return url.set(drivername="postgresql+psycopg")


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """The database's name for the start of a sentence, with no password."""
    return f"The database {url.database or ''}".rstrip()
