import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

from support.api import Api

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every program is installed, so a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def start_api(tmp_path):
    """Starts further apps: on the database given, or else on this test's own SQLite file."""
    with ExitStack() as stack:

        def start(database=f"sqlite:///{tmp_path / 'tables.sqlite'}", **settings):
            started = Api(database, **settings)
            stack.callback(started.services.close)
            return started

        yield start
