"""Browser tests share one server, and each module has a Chromium of its own."""

import pytest

from tests.support.browser import HOUSE_HOST, Visitors, chromium
from tests.support.server import Server


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The shared server. A test that kills or restores one starts its own."""
    with Server(tmp_path_factory.mktemp("site"), "--allow-host", HOUSE_HOST) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    # Playwright holds an event loop while it lives, so it must be gone before other tests run.
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, site):
    """`visit(path, size=PHONE, prefs={}, token=None)` opens a page as a new person."""
    visitors = Visitors(browser, site.url)
    yield visitors
    visitors.close()
    assert visitors.faults == []
