"""Addresses on a host that knows only its files."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Visitors
from tests.support.site import FOLDER, NO_SERVICE_WORKER
from tests.support.table_page import wait_for_turn


@pytest.fixture(scope="module")
def page(browser, host):
    visit = Visitors(browser, host.origin)
    page = visit(None)
    page.add_init_script(NO_SERVICE_WORKER)
    yield page
    assert visit.faults == []


@pytest.fixture
def light(page, host):
    """A page to which Python never comes."""
    visit = Visitors(page.context.browser, host.origin)
    light = visit(None)
    light.route("**/*.pack", lambda _: None)
    yield light
    visit.close()


def test_a_table_outlasts_reload_back_and_forward(page, host):
    page.goto(host.url)
    page.get_by_role("button", name="Play", exact=True).click()
    wait_for_turn(page)
    table = page.url
    assert table.startswith(f"{host.url}#/table/")
    page.reload()
    wait_for_turn(page)
    page.go_back()
    link = page.get_by_role("link", name="Go on with your game")
    expect(link).to_have_js_property("href", table)
    page.go_forward()
    wait_for_turn(page)


@pytest.mark.parametrize("ending", ["", "/index.html", "/?fbclid=IwAR_3", "/?rules=x#_=_"])
def test_the_folder_opens_however_it_is_spelled(light, host, ending):
    light.goto(host.url[:-1] + ending)
    expect(light.get_by_role("button", name="Play", exact=True)).to_be_visible()
    settings = light.get_by_role("link", name="Settings")
    expect(settings).to_have_js_property("href", f"{host.url}#/settings")
    settings.click()
    expect(light.locator("[data-page=settings]")).to_be_attached()
    assert light.url == f"{host.url}#/settings"


def test_a_deep_link_keeps_its_query_and_anchor_whatever_is_added_to_it(page, host):
    page.goto(f"{host.url}index.html?fbclid=1&rules=junk#/rules?rules=family")
    expect(page.get_by_role("heading", name="Nel-O").first).to_be_visible()
    page.goto(f"{host.url}index.html?fbclid=1&rules=junk#/learn/words#walker")
    expect(page.locator("#walker")).to_be_in_viewport()


def test_a_host_may_answer_for_the_folder_without_adding_its_slash(light, host):
    light.route(host.url[:-1], lambda route: route.fulfill(path=host.root / FOLDER / "index.html"))
    light.goto(f"{host.url[:-1]}#/join")
    expect(light.get_by_role("heading", name="Play with family")).to_be_visible()
    assert light.url == f"{host.url}#/join"
