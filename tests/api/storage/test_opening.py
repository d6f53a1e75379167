import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from gamenight.api.storage.database import Database
from gamenight.api.storage.schema import metadata
from gamenight.api.storage.sqlite_file import copy_database
from gamenight.rules.errors import BadInput
from support.processes import free_port

OPEN_ON_CUE = """
import sys, alembic.command
from gamenight.api.storage.database import Database
print("ready", flush=True)
input()
Database(sys.argv[1]).check()
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_migrations_make_the_schema(api):
    with api.services.database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_waits_for_the_disk(start_api):
    rows = start_api().services.database.rows
    assert rows(text("PRAGMA journal_mode")) == [("wal",)]
    assert rows(text("PRAGMA synchronous")) == [(2,)]


def test_several_processes_start_at_once_on_an_empty_database(new_database):
    address, pipe = new_database(), subprocess.PIPE
    command = [sys.executable, "-P", "-c", OPEN_ON_CUE, address]
    starting = [subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) for _ in range(4)]
    for process in starting:
        process.stdout.readline()
    for process in starting:
        process.stdin.write(b"\n")
        process.stdin.flush()
    assert [process.communicate(timeout=120)[1] for process in starting] == [b""] * 4
    with closing(Database(address)) as opened:
        assert opened.rows(text("SELECT count(*) FROM health")) == [(1,)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '0999'", "newer version"),
        ("DELETE FROM alembic_version", "damaged"),
        ("DROP TABLE events", "damaged"),
        ("ALTER TABLE tables DROP COLUMN roster", "damaged"),
        ("DROP TABLE alembic_version", "another program"),
    ],
)
def test_a_newer_or_incomplete_database_is_refused(new_database, change, cause):
    address = new_database()
    with closing(Database(address)) as opened:
        with opened.transaction() as connection:
            connection.exec_driver_sql(change)
        with pytest.raises(BadInput, match=cause):
            Database(address)


def newer(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '0999'")


def foreign(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("CREATE TABLE recipes (name TEXT)")


def overwritten(file):
    data = file.read_bytes()
    file.write_bytes(data[:-8192] + b"\xaa" * 8192)


def cut_short(file):
    file.write_bytes(file.read_bytes()[:9000])


def not_a_database(file):
    file.write_text("Dear Ann, " * 50)


@pytest.mark.parametrize("spoil", [newer, foreign, overwritten, cut_short, not_a_database])
def test_a_refused_file_is_left_untouched(tmp_path, spoil):
    file = tmp_path / "tables.sqlite"
    Database(f"sqlite:///{file}").close()
    spoil(file)
    before = contents(tmp_path)
    with pytest.raises(BadInput, match="has not been changed"):
        Database(f"sqlite:///{file}")
    with pytest.raises(BadInput, match="has not been changed"):
        copy_database(f"sqlite:///{file}", tmp_path / "copy.sqlite")
    assert contents(tmp_path) == before


def test_an_address_that_cannot_work_is_refused_without_its_password(tmp_path):
    (tmp_path / "file").touch()
    for address in (
        "tables.sqlite",
        "sqlite://",
        "sqlite:///:memory:",
        f"sqlite:///{tmp_path}",
        f"sqlite:///{tmp_path}/file/tables.sqlite",
        "mysql://club:hunter2@127.0.0.1/night",
        "postgresql://club:hunter2@127.0.0.1:port/night",
        f"postgresql://club:hunter2@127.0.0.1:{free_port()}/night",
    ):
        with pytest.raises(BadInput) as refusal:
            Database(address)
        assert "hunter2" not in str(refusal.value) and "\n" not in str(refusal.value)


def test_a_copy_made_during_play_is_whole(start_api, tmp_path):
    table, stop = start_api().table("score-pad"), threading.Event()

    def play():
        while not stop.is_set():
            table.move(0, "write", score=1)

    player = threading.Thread(target=play)
    player.start()
    try:
        answered = table.move(0, "write", score=1)["version"]
        copy_database(table.api.database, tmp_path / "copies" / "copy.sqlite")
    finally:
        stop.set()
        player.join()
    assert list(contents(tmp_path / "copies")) == ["copy.sqlite"]
    view = table.on(start_api(f"sqlite:///{tmp_path}/copies/copy.sqlite")).view()
    assert view["players"][0]["score"] == view["version"] >= answered
    with pytest.raises(BadInput, match="itself"):
        copy_database(table.api.database, tmp_path / "tables.sqlite")
