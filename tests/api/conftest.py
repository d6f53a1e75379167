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
