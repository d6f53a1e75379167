from contextlib import ExitStack

import pytest

from support.api import Api
from support.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Gives addresses of empty databases. A test that uses it runs once on each kind."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'tables.sqlite'}"


@pytest.fixture(scope="session")
def api(new_database):
    """One app for all the tests that need only tables of their own."""
    shared = Api(new_database())
    yield shared
    shared.services.close()


@pytest.fixture
def start_api(tmp_path):
    """Starts further apps: on the database given, or else on this test's own SQLite file."""
    with ExitStack() as stack:

        def start(database=f"sqlite:///{tmp_path / 'tables.sqlite'}", **settings):
            started = Api(database, **settings)
            stack.callback(started.services.close)
            return started

        yield start
