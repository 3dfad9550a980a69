"""Browser tests share one server, and each module has a Chromium of its own."""

from functools import partial

import pytest

from tests.support.browser import HOUSE_HOST, PHONE, PLAIN_PREFS, Visitors, chromium
from tests.support.server import Server
from tests.support.table_page import AS_NEW_PERSON, Seated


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


@pytest.fixture(scope="module")
def kept_page(browser, site):
    visitors = Visitors(browser, site.url)
    yield visitors(), visitors.faults
    visitors.close()


@pytest.fixture
def sit(kept_page, site):
    """`sit(record, size=PHONE, prefs={})` seats a new person on a page that the module shares.

    A test that tampers with its page opens one of its own, with `Seated.at`.
    """
    page, faults = kept_page
    faults.clear()
    yield partial(Seated.on, page, site)
    assert faults == []


@pytest.fixture
def arrive(kept_page, site):
    """Like `visit`, but on the page that the module shares. The test may tamper with it."""
    page, faults = kept_page

    def arrive(path, *, size=PHONE, prefs=None, token=None):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        person = [token or site.player(None).token, PLAIN_PREFS | (prefs or {}), path]
        page.evaluate(AS_NEW_PERSON, person)
        return page

    faults.clear()
    yield arrive
    page.unroute_all()
    page.context.set_offline(False)
    assert faults == []
