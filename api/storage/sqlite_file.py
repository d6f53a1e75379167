"""What only SQLite needs: its settings, a check of the file, and a copy of it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from ...rules.atomic_file import replacing
from ...rules.errors import BadInput
from .address import parse_address, sqlite_file
from .migrate import UNTOUCHED, is_current

START_WAIT = 20  # seconds for other processes that are starting on the same file


def connect(file: Path, wait: float) -> sqlite3.Connection:
    connection = sqlite3.connect(file, timeout=wait, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def prepare(file: Path) -> None:
    """Check the file if it is there, else make it; then switch it to write-ahead logging."""
    try:
        if file.exists():
            _check(file)
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)
        _use_wal(file)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise BadInput(f"The database {file} cannot be opened: {reason}.") from None


def copy_database(address: str, target: Path) -> None:
    """Copy a database that may be in use, as it is at one moment, to one whole file."""
    file = sqlite_file(parse_address(address))
    if file is None:
        raise BadInput("Only a SQLite database can be copied this way: use pg_dump for PostgreSQL.")
    if not file.is_file():
        raise BadInput(f"There is no database at {file}.")
    own_files = [Path(f"{file.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")]
    if target.resolve() in own_files or (target.exists() and target.samefile(file)):
        raise BadInput(f"{target} is the database itself: name another file for the copy.")
    _check(file)
    with replacing(target) as draft:
        draft.touch(mode=0o600)
        try:
            with closing(_look_at(file)) as source, closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error as error:
            raise BadInput(f"Cannot copy {file} to {target}: {error}.") from None


def _look_at(file: Path) -> sqlite3.Connection:
    """A connection that leaves no trace: a writer would fold in a log that it found, and a
    reader would leave an empty one behind."""
    mode = "ro" if Path(f"{file}-wal").exists() else "rw"
    return sqlite3.connect(
        f"{file.as_uri()}?mode={mode}", uri=True, timeout=START_WAIT, isolation_level=None
    )


def _check(file: Path) -> None:
    name = f"The database {file}"
    if not file.is_file():
        raise BadInput(f"{name} is not a file.")
    engine = create_engine("sqlite://", creator=lambda: _look_at(file), poolclass=NullPool)
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise BadInput(f"{name} is damaged: restore a backup. {UNTOUCHED}")
            is_current(connection, name)
    except DBAPIError as error:
        if isinstance(error.orig, sqlite3.OperationalError):
            raise BadInput(f"{name} cannot be opened: {error.orig}.") from None
        raise BadInput(f"{name} is damaged ({error.orig}): restore a backup. {UNTOUCHED}") from None


def _use_wal(file: Path) -> None:
    # SQLite does not wait for this lock as it does for others.
    deadline = time.monotonic() + START_WAIT
    while True:
        try:
            with closing(connect(file, START_WAIT)) as connection:
                connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
