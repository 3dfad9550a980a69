"""A first visit, and what is said when the game cannot come or cannot run."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, Visitors, axe, go
from tests.support.coaching import advice, press, tap
from tests.support.device import api, log_of, view_of, worker_of
from tests.support.site import FOLDER, NO_SERVICE_WORKER, StaticHost
from tests.support.table_page import TO_LEAD, wait_for_turn

WATCH_FOR_A_BAR = """window.bars = 0;
new MutationObserver(() => (bars += document.querySelectorAll(".arrival progress").length))
  .observe(document, {subtree: true, childList: true})"""
WHEN_DRAWN = """new MutationObserver(() => {
  if (document.querySelector("button.play")) window.drawn ??= performance.now();
}).observe(document, {subtree: true, childList: true})"""
CRASH = "reportError(new Error('A crash, for a test.'))"


@pytest.fixture
def page(browser, host):
    visit = Visitors(browser, host.origin)
    page = visit(None)
    page.add_init_script(NO_SERVICE_WORKER)
    yield page
    visit.close()


def held(page, pattern):
    """The requests that match, none of which is answered until the test does so."""
    routes = []
    page.route(pattern, lambda route: routes.append(route))
    return routes


def notice(page):
    return page.get_by_role("complementary", name="Getting ready")


def test_the_front_page_is_small_and_comes_before_any_python(page, host):
    page.add_init_script(WHEN_DRAWN)
    held(page, "**/*.pack")
    page.goto(host.url)
    page.wait_for_function("() => window.drawn")
    early = page.evaluate(
        """performance.getEntriesByType("resource")
        .filter((each) => each.startTime <= drawn).map((each) => each.name)"""
    )
    names = {"index.html", *(url.removeprefix(host.url) for url in early)}
    files = [(host.root / FOLDER / name).read_bytes() for name in names]
    plain, packed = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
    print(f"{len(files)} files, {plain} bytes, {packed} gzipped")
    assert any(name.endswith("home/page.js") for name in names)
    assert [name for name in names if "/python/" in name] == []
    assert plain < 150_000


def test_a_tap_is_kept_through_a_failed_and_a_stalled_download(page, host):
    page.add_init_script(WATCH_FOR_A_BAR)
    page.clock.install()
    apps, engines = held(page, "**/app.pack"), held(page, "**/engine.pack")
    page.goto(host.url)
    press(page, "Play")
    expect(page.get_by_role("button", name="Waiting…")).to_be_disabled()
    expect(notice(page)).to_contain_text(re.compile(r"[1-9]\.\d of \d\.\d MB"))
    assert 0 < float(notice(page).get_by_role("progressbar").get_attribute("value")) < 1
    assert axe(page) == []
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    box, welcome = notice(page).bounding_box(), page.locator(".welcome").bounding_box()
    assert box["y"] + box["height"] <= welcome["y"]

    for fail in (lambda: apps[0].abort(), lambda: page.clock.fast_forward(20_000)):
        fail()
        expect(notice(page)).to_contain_text("The download has stopped")
        with page.expect_request("**/app.pack"):
            press(page, "Try again")
        expect(notice(page).get_by_role("progressbar")).to_be_visible()
    apps[-1].continue_()
    page.wait_for_url("**/table/*")

    game = {"record": TO_LEAD, "seat": "S", "bots": dict.fromkeys("NEW", "beginner")}
    go(page, f"table/{api(page, 'post', 'api/tables', game)['id']}")
    press(page, "Hint")
    expect(notice(page)).to_contain_text("Getting the coach and bots ready")
    expect(page.locator(".toast")).to_contain_text("The coach is thinking")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))  # Or it would go by itself.
    engines[0].continue_()
    expect(page.locator(".hand .lit")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)
    page.clock.resume()
    expect(notice(page)).to_be_hidden()

    page.unroute_all()
    page.reload()
    wait_for_turn(page)
    assert page.evaluate("bars") == 0


def test_a_page_that_needs_python_is_never_blank_and_the_last_tap_wins(page, host):
    apps = held(page, "**/app.pack")
    held(page, "**/engine.pack")
    page.goto(host.url)
    press(page, "Play")
    page.get_by_role("link", name="Learn").click()
    expect(notice(page)).to_be_in_viewport(ratio=1)
    apps[0].continue_()
    expect(page.get_by_role("link", name="Start", exact=True)).to_be_visible()
    assert api(page, "get", "api/tables")["games"] == []
    assert page.url.endswith("#/learn")


def test_a_worker_that_cannot_start_is_given_up(page, host):
    page.route("**/app-worker.js", lambda route: route.fulfill(status=404))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{host.url}#/learn")
    expect(notice(page)).to_contain_text("The game can\u2019t run just now")
    expect(notice(page).get_by_role("button", name="Try again")).to_be_visible()
    go(page, "./")
    press(page, "Play")
    expect(page.get_by_role("button", name="Waiting…")).to_be_visible()
    assert len([url for url in asked if url.endswith("app-worker.js")]) == 3


def test_so_is_one_that_the_browser_will_not_make(page, host):
    page.add_init_script("window.Worker = function (_, {type}) { throw new Error(type); }")
    page.goto(host.url)
    expect(notice(page)).to_contain_text("The game can\u2019t run just now")


def test_the_game_outlasts_a_crash_and_the_beginner_stands_in_for_a_broken_thinker(page, host):
    page.route("**/thinking-worker.js", lambda route: route.fulfill(status=404))
    page.goto(host.url)
    game = {"record": TO_LEAD, "seat": "S", "bots": dict.fromkeys("NEW", "champion")}
    go(page, f"table/{api(page, 'post', 'api/tables', game)['id']}")
    expect(notice(page)).to_contain_text("The beginner will play in their place.")
    press(page, "Play on")
    wait_for_turn(page)
    with page.expect_worker():
        worker_of(page, "app").evaluate(f"void setTimeout(() => {CRASH})")
    tap(page, "2-1")
    expect(page.locator(".hand button")).to_have_count(6)
    wait_for_turn(page)
    plate = page.locator('.seat[data-seat="W"] .plate')
    assert plate.get_by_text("Beginner for now").bounding_box()["x"] >= plate.bounding_box()["x"]
    assert ("W", "beginner") in [
        (entry.get("seat"), entry.get("bot")) for entry, *_ in log_of(page, view_of(page)["id"])
    ]
    expect(page.locator(".line-trouble")).to_be_empty()
    press(page, "Hint")
    expect(advice(page).or_(page.locator(".toast"))).to_contain_text("The coach has stopped.")


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "WebAssembly.validate = (bytes) => !bytes.includes(253)",
        "WebAssembly.validate = (bytes) => !bytes.includes(25)",
        "window.Worker = function () {}",
        "delete window.DecompressionStream",
        "Object.defineProperty(window, 'indexedDB', {get() { throw new Error('Barred.') }})",
    ],
    ids=["webassembly", "simd", "exceptions", "module-workers", "decompression", "indexeddb"],
)
def test_a_browser_that_cannot_run_it_is_told_which_can(page, host, lack):
    page.add_init_script(lack)
    host.asked.clear()
    page.goto(host.url, wait_until="networkidle")
    expect(page.get_by_role("heading")).to_have_text("This browser can\u2019t run Texas 42")
    expect(page.get_by_role("main")).to_contain_text("iOS 16.4 or later")
    assert [path for path in host.asked if "/python/" in path] == []


def test_opened_as_a_file_it_says_what_it_needs(page, host):
    page.goto((host.root / FOLDER / "index.html").as_uri())
    expect(page.get_by_role("heading")).to_have_text("Texas 42 needs a web address")


def test_the_page_may_call_no_other_host(page, host):
    held(page, "**/*.pack")
    page.goto(host.url)
    with StaticHost() as other:
        fetched = "(url) => fetch(url, {mode: 'no-cors'}).then(() => true, () => false)"
        assert [page.evaluate(fetched, each.url) for each in (host, other)] == [True, False]
        assert other.asked == []
