import pytest

from support.browser import browser, phones  # noqa: F401
from support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server("--no-rate-limits") as running:
        yield running
