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
    Seated,
    layout_faults,
    wait_for_turn,
)

SIZES = {"phone": PHONE, "sideways": SIDEWAYS, "tablet": TABLET, "desktop": DESKTOP}
EVERYTHING = "Rules: family doubles-choice=yes\n"
PHASES = {
    "bidding": (EVERYTHING + TO_BID, None),
    "naming": (f"{EVERYTHING}Shaker: W{HANDS}Bids: pass 30 1m pass", None),
    "barred": (TO_FOLLOW, "6-4"),
    "finished trick": (TO_FOLLOW, "6-6"),
    "game over": ("Score: NS 6 EW 6\n" + TO_FINISH, "6-4"),
}


def faults_at_every_size(page):
    faults = {}
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        found = layout_faults(page) + small_targets(page) + ["it scrolls"] * any(scrolls(page))
        faults |= {name: found} if found else {}
    return faults


@pytest.mark.parametrize("phase", PHASES)
def test_the_table_fits_and_axe_finds_nothing(visit, site, phase):
    record, tapped = PHASES[phase]
    me = Seated.at(visit, site, record, prefs={"waitForTap": phase == "finished trick"})
    if tapped:
        me.tap(tapped)
    me.page.wait_for_selector(".board:not([data-state=sending], [data-state=showing])")
    assert faults_at_every_size(me.page) == {}
    me.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert axe(me.page) == []
    me.page.emulate_media(color_scheme="dark")
    expect(me.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert axe(me.page) == []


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


def test_large_type_and_dark_are_set_once_and_kept(visit):
    page = visit("/settings")
    heading = page.get_by_role("heading", name="Settings")
    normal = heading.bounding_box()["height"]
    assert axe(page) + small_targets(page) == []
    page.get_by_label("Large type").check()
    page.get_by_role("radio", name="Dark").check()
    page.reload()
    assert heading.bounding_box()["height"] > 1.2 * normal
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"
    assert axe(page) == []
    assert not scrolls(page)[0]


def test_play_seats_the_strongest_partner_against_beginners_in_under_200_kb(visit, site):
    page = visit(None)
    fetched = set()
    page.on("request", lambda request: fetched.add(request.url))
    page.goto("/")
    play = page.get_by_role("button", name="Play", exact=True)
    expect(play).to_be_in_viewport(ratio=1)
    assert axe(page) + small_targets(page) == []
    play.click()
    wait_for_turn(page)
    page.wait_for_load_state("networkidle")

    me = site.client(page.evaluate("localStorage.getItem('texas42.token')"))
    seats = me.get("/api/tables/" + page.url.rsplit("/", 1)[1]).json()["seats"]
    strongest = me.get("/api/about").json()["levels"][-1]
    assert [seats[seat]["bot"] for seat in "NEW"] == [strongest, "beginner", "beginner"]
    files = [me.get(url).content for url in fetched if "/api/" not in url]
    assert len(files) > 20
    assert sum(len(gzip.compress(file)) for file in files) < 200_000


def test_the_chosen_bots_and_playing_out_go_to_the_next_table(visit, site):
    page = visit("/settings")
    page.get_by_role("group", name="Your partner").get_by_label("Beginner").check()
    page.get_by_label("Play all seven tricks").check()
    page.get_by_role("link", name="Texas 42").click()
    page.get_by_role("button", name="Play", exact=True).click()
    wait_for_turn(page)
    me = site.client(page.evaluate("localStorage.getItem('texas42.token')"))
    view = me.get("/api/tables/" + page.url.rsplit("/", 1)[1]).json()
    assert (view["seats"]["N"]["bot"], view["settings"]["play_out"]) == ("beginner", True)
