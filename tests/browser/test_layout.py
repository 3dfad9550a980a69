"""Every phase fits every screen, and can be used by everyone."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, TABLET, axe, scrolls, small_targets
from tests.support.table_page import (
    HANDS,
    TO_BID,
    TO_FINISH,
    TO_FOLLOW,
    TO_SIT_OUT,
    layout_faults,
    view_of,
    wait_for_turn,
)

SIZES = {"phone": PHONE, "sideways": SIDEWAYS, "tablet": TABLET, "desktop": DESKTOP}
EVERYTHING = "Rules: family doubles-choice=yes\n"
PHASES = {
    "bidding": (EVERYTHING + TO_BID, [], "light"),
    "naming": (f"{EVERYTHING}Shaker: W{HANDS}Bids: pass 30 1m pass", [], "dark"),
    "barred": (TO_FOLLOW, ["6-4"], "light"),
    "finished trick": (TO_FOLLOW, ["6-6"], "dark"),
    "watching": (TO_SIT_OUT, ["pass", "watch"], "light"),
    "hand over": (TO_FINISH, ["6-4", "go-on"], "light"),
    "game over": ("Score: NS 6 EW 6\n" + TO_FINISH, ["6-4", "go-on"], "dark"),
}


def faults_at_every_size(page):
    faults = {}
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        found = layout_faults(page) + small_targets(page) + ["it scrolls"] * any(scrolls(page))
        faults |= {name: found} if found else {}
    return faults


@pytest.mark.parametrize("phase", PHASES)
def test_the_table_fits_and_axe_finds_nothing(sit, phase):
    """With the tracker on, as it is in a first game."""
    record, taps, theme = PHASES[phase]
    me = sit(record, prefs={"waitForTap": True, "tracker": True, "theme": theme})
    for action in taps:
        me.control(action).click()
        me.settle()
    expect(me.button("Hint")).to_be_visible()
    assert axe(me.page) == []
    assert faults_at_every_size(me.page) == {}


def test_long_names_fit_and_stay_text(visit, site):
    names = dict(
        zip("NESW", ["<img src=x> Wilhelmina", "W" * 20, "Ann", "Bartholomew Jr."], strict=True)
    )
    players = {seat: site.player(name) for seat, name in names.items()}
    table = "/api/tables/" + players["S"].post("/api/tables", json={}).json()["id"]
    for seat, player in players.items():
        player.post(f"{table}/seats/{seat}", json={}).raise_for_status()
    page = visit(table.replace("/api/tables", "/table"), token=players["S"].token)
    for step in range(8):  # Four bids, trumps, and three dominoes of the first trick.
        mover = players[players["S"].get(table).json()["turn"]]
        view = mover.get(table).json()
        move = {"id": str(step), "version": view["version"], "action": view["legal"][0]}
        mover.post(f"{table}/actions", json=move).raise_for_status()
    expect(page.locator(".slot .tile")).to_have_count(3)
    expect(page.locator(".seat[data-seat=N] .name")).to_have_text(names["N"])
    assert faults_at_every_size(page) == {}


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
