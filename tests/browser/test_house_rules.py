"""Choosing house rules, and the sheet that follows them."""

import re

from playwright.sync_api import expect

from tests.support.browser import axe, go, scrolls, small_targets
from tests.support.hosts import both_hosts_when_full
from tests.support.server import wait_for

EVERYTHING = "family doubles-choice=yes plunge-lead=bidder"


def choose(page, option, value):
    page.get_by_role("group", name=re.compile(f"^{option}")).get_by_label(value, exact=True).check()


@both_hosts_when_full
def test_a_family_sets_its_rules_once_and_they_follow_the_player(visit, host):
    player = host.player()
    page = visit("/house-rules", token=player.token)
    page.get_by_role("radio", name="Family").check()
    choose(page, "Splash", "Two marks")
    choose(page, "Sevens", "No")
    choose(page, "Length of a game", "Another length")
    page.get_by_label("Play to").fill("eleven")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    page.get_by_label("Play to").fill("11")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Family rules, with 3 changes")).to_be_visible()
    assert (axe(page), small_targets(page), scrolls(page)[0]) == ([], [], False)
    chosen = {"rules": "family sevens=no splash=2 game=11m"}
    wait_for(lambda: player.get("/api/house-rules").json() == chosen)

    tablet = visit("/rules", token=player.token)
    expect(tablet.get_by_text("Splash for two marks")).to_be_visible()
    expect(tablet.get_by_role("heading", name="Sevens")).to_have_count(0)
    assert (axe(tablet), scrolls(tablet)[0]) == ([], False)

    go(page, "/house-rules")
    page.get_by_role("radio", name="Family").click()
    wait_for(lambda: player.get("/api/house-rules").json() == {"rules": "family"})


def test_a_choice_that_does_not_reach_the_server_is_not_shown_as_made(visit):
    page = visit("/house-rules")
    hall = page.get_by_role("radio", name="Hall")
    expect(hall).to_be_checked()
    page.context.set_offline(True)
    page.get_by_role("radio", name="Family").click()
    expect(page.locator(".toast")).to_contain_text("be reached")
    expect(hall).to_be_checked()


def test_the_longest_sheets_print_on_the_two_sides_of_one_page(visit):
    page = visit(None, prefs={"largeType": True, "theme": "dark"})
    for rules, paper in ((EVERYTHING, "Letter"), (f"{EVERYTHING} game=250", "A4")):
        page.goto(f"/rules?rules={rules}")
        expect(page.get_by_role("heading", name="How to play 42")).to_be_visible()
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2, paper
