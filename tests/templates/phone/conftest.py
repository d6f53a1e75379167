import pytest

from support.browser import browser, phones  # noqa: F401
from support.server import Server
from support.table_page import Night


@pytest.fixture(scope="session")
def server():
    with Server("--no-rate-limits") as running:
        yield running


@pytest.fixture
def night(server, phones):  # noqa: F811
    yield Night(server, phones)
    assert "Traceback" not in server.log
