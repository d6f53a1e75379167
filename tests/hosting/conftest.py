import pytest

from support.postgres import Postgres
from support.server import Server


@pytest.fixture(scope="session")
def server():
    """Shared, so for tests that do it no harm."""
    with Server() as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tables.db'}"
    return request.getfixturevalue("postgres").new_database()
