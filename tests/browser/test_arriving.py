"""What a new player chooses once, and what Play then costs and gives."""

import gzip

from playwright.sync_api import expect

from tests.support.browser import axe, scrolls, small_targets
from tests.support.table_page import view_of, wait_for_turn


def test_looks_and_bots_are_chosen_once_and_kept(visit, site):
    page = visit("/settings", color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    heading = page.get_by_role("heading", name="Settings")
    normal = heading.bounding_box()["height"]
    assert axe(page) + small_targets(page) == []
    page.get_by_label("Large type").check()
    page.get_by_role("radio", name="Light").check()
    page.reload()
    assert heading.bounding_box()["height"] > 1.2 * normal
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "light"
    assert axe(page) == []
    assert not scrolls(page)[0]

    page.get_by_role("group", name="Your partner").get_by_label("Beginner").check()
    page.get_by_label("Play all seven tricks").check()
    page.get_by_role("link", name="Texas 42").click()
    page.get_by_role("button", name="Play", exact=True).click()
    wait_for_turn(page)
    view = view_of(page, site)
    assert (view["seats"]["N"]["bot"], view["settings"]["play_out"]) == ("beginner", True)
    assert (scrolls(page)[0], small_targets(page)) == (False, [])


def test_play_seats_the_strongest_partner_against_beginners_in_under_200_kb(visit, site):
    page = visit(None, prefs={"tracker": True})
    fetched = set()
    page.on("request", lambda request: fetched.add(request.url))
    page.goto("/")
    play = page.get_by_role("button", name="Play", exact=True)
    expect(play).to_be_in_viewport(ratio=1)
    assert axe(page) + small_targets(page) == []
    play.click()
    expect(page.get_by_role("button", name="Hint")).to_be_visible()

    me = site.player()
    seats = view_of(page, site)["seats"]
    strongest = me.get("/api/about").json()["levels"][-1]
    assert [seats[seat]["bot"] for seat in "NEW"] == [strongest, "beginner", "beginner"]
    files = [me.get(url).content for url in fetched if "/api/" not in url]
    assert len(files) > 20
    assert sum(len(gzip.compress(file)) for file in files) < 200_000
