"""A throwaway PostgreSQL on a free loopback port.

with Postgres() as postgres:
    url = postgres.new_database()
"""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from .processes import free_port, unprivileged, wait_until


def _programs():
    """The folder of the server's programs, which Debian keeps off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not found:
        pytest.skip("PostgreSQL is not installed.")
    return found[-1].parent


class Postgres:
    def __init__(self, *, durable=False):
        """Only a `durable` one waits for the disk, as a benchmark's should."""
        self.programs = _programs()
        self.durable = durable
        self.port = free_port()
        self.process = None
        self._databases = 0

    def __enter__(self):
        # Not pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="gamenight-postgres-"))
        try:
            if account := unprivileged():
                os.chown(self.folder, account["user"], account["group"])
            flags = ["--auth=trust", "--username=gamenight", "--encoding=UTF8", "--locale=C"]
            initdb = self._run("initdb", "--no-sync", *flags)
            assert initdb.wait() == 0, self.log
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.stop(crash=True)
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def url(self, database):
        return f"postgresql://gamenight@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of a new, empty database."""
        self._databases += 1
        name = f"night{self._databases}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        self.process = self._run(
            "postgres",
            f"--port={self.port}",
            "--listen_addresses=127.0.0.1",
            "--unix_socket_directories=",
            f"--fsync={'on' if self.durable else 'off'}",
        )
        wait_until(self._answers, "PostgreSQL to start")

    def stop(self, *, crash=False):
        """Drop every connection and stop; after a `crash` the next start has to recover."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self.process.wait(60)
            self.process = None

    def _run(self, program, *arguments):
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                [self.programs / program, "-D", self.folder / "data", *arguments],
                stdout=log,
                stderr=log,
                cwd=self.folder,
                **unprivileged(),
            )

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            psycopg.connect(self.url("postgres"), connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True
