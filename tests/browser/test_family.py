"""Family tables in real browsers, each person in a context of their own."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, HOUSE_HOST, axe, scrolls, small_targets
from tests.support.server import wait_for

BOTS = {"E": "beginner", "W": "beginner"}


def button(page, name):
    return page.get_by_role("button", name=name)


def give_name(page, name, then):
    page.get_by_label("Your name").fill(name)
    button(page, then).click()


def is_fit_to_use(page):
    return (axe(page), small_targets(page), scrolls(page)[0]) == ([], [], False)


def player_of(site, page):
    return site.client(page.evaluate("localStorage.getItem('texas42.token')"))


def move(page):
    """Pass, or else make the first move on offer."""
    ready = page.locator(".board[data-state=ready]")
    ready.locator(".legal.main, .legal:not(.key), .legal.suit").first.click()


def play(pages, client, table, until):
    """Whoever the table is waiting for clicks, until `until` is true of the view."""
    while not until(view := client.get(table).json()):
        waited_for = [s for s, at in view["seats"].items() if not (at["ready"] or at["bot"])]
        seat = view["turn"] or waited_for[0]
        if seat in waited_for:
            move(pages[seat])
        wait_for(lambda seen=view: client.get(table).json()["version"] > seen["version"], "a move")
    return view


def couple(site, visit, **settings):
    """Sue, who is host, and Nan, against two bots."""
    sue, nan = site.player("Sue"), site.player("Nan")
    body = {"bots": BOTS, "seat": "S", "settings": settings}
    table = f"/api/tables/{sue.post('/api/tables', json=body).json()['id']}"
    nan.post(f"{table}/seats/N").raise_for_status()
    path = table.replace("/api/tables", "/table")
    return {"S": visit(path, token=sue.token), "N": visit(path, token=nan.token)}, sue, table


def test_four_people_play_a_whole_game_and_one_loses_the_connection(site, visit):
    sue = visit("/host", size=DESKTOP)
    give_name(sue, "Sue", "Start a table")
    link = sue.get_by_label("The link").input_value()
    code = sue.locator(".spoken-code").inner_text()
    host, table = player_of(site, sue), f"/api/tables/{link.rpartition('/')[2]}"
    host.patch(table, json={"rules": "hall game=3m"}).raise_for_status()

    nan, ed, walt = visit(link), visit("/join"), visit(link)
    give_name(nan, "Nan", "Join the table")
    button(nan, "Sit here: North").click()
    ed.get_by_label("The table’s code").fill(code)  # noqa: RUF001
    button(ed, "Find the table").click()
    give_name(ed, "Ed", "Join the table")
    button(ed, "Sit here: East").click()
    expect(sue.get_by_text("Waiting for one more player")).to_be_visible()
    give_name(walt, "Walt", "Join the table")
    expect(walt.locator(".board")).to_be_visible()

    pages = {"N": nan, "E": ed, "S": sue, "W": walt}
    play(pages, host, table, lambda view: view["hand_number"] == 2 and view["turn"] == "W")
    expect(walt.locator(".board[data-state=ready]")).to_be_visible()
    before = host.get(table).json()["version"]
    walt.context.set_offline(True)
    move(walt)
    expect(walt.get_by_text("Trying again")).to_be_visible()
    assert host.get(table).json()["version"] == before
    walt.context.set_offline(False)
    wait_for(lambda: host.get(table).json()["version"] == before + 1, "the move that waited")
    nan.reload()

    end = play(pages, host, table, lambda view: view["winner"])
    assert end["score"][end["winner"]] == 3
    for page in pages.values():
        expect(button(page, "New game")).to_be_visible()
    button(ed, "New game").click()
    expect(walt.get_by_text("Ed would like another.")).to_be_visible()
    assert play(pages, host, table, lambda view: view["hand_number"])["game_number"] == 2


def test_the_host_settles_the_rules_and_bots_fill_the_table_over_plain_http(site, visit):
    house = site.url.replace("127.0.0.1", HOUSE_HOST)
    sue = visit("/host", url=house)
    button(sue, "Start a table").click()
    expect(sue.get_by_role("alert")).to_contain_text("Type your name")
    assert is_fit_to_use(sue)
    give_name(sue, "<b>Sue</b>", "Start a table")
    link = sue.get_by_label("The link").input_value()
    assert link.startswith(f"{house}/join/")

    nan = visit(link, url=house, prefs={"theme": "dark", "largeType": True})
    expect(nan.get_by_role("heading", level=1)).to_contain_text("Join <b>Sue</b>")
    give_name(nan, "Nan", "Join the table")
    button(nan, "Sit here: East").click()
    button(nan, "Move here: North").click()
    sue.get_by_label("Allow hints").uncheck()
    button(sue, "Change rules").click()
    sue.locator(".preset input[value=family]").click()
    button(sue, "Done").click()
    expect(nan.get_by_text("No hints.")).to_be_visible()
    expect(nan.get_by_role("link", name="Read the rules")).to_have_attribute(
        "href", re.compile("family")
    )
    assert is_fit_to_use(sue)
    assert is_fit_to_use(nan)

    for seat in "East", "West":
        button(sue, f"Add a bot: {seat}").click()
    expect(nan.locator(".board")).to_be_visible()
    watcher = visit(link, url=house)
    watcher.get_by_role("link", name="Watch").click()
    button(watcher, "Talk").click()
    expect(watcher.get_by_text("Take a seat to join the talk.")).to_be_visible()


def test_talk_stays_text_and_a_take_back_is_asked(site, visit):
    pages, host, table = couple(site, visit)
    sue, nan = pages.values()
    button(nan, "Talk").click()
    nan.get_by_label("Say something").fill("<img src=x onerror=alert(1)>")
    nan.keyboard.press("Enter")
    expect(sue.locator(".family-passing")).to_have_text("Nan: <img src=x onerror=alert(1)>")
    for tab in "Seats", "Invite", "Options", "Talk":
        nan.get_by_role("radio", name=tab).check()
        assert is_fit_to_use(nan)
    button(nan, "Well played.").click()
    expect(button(sue, "Talk and seats, 2 new")).to_be_visible()

    play(pages, host, table, lambda view: view["turn"] == "S" and "take-back" in view["extras"])
    for answer, undone in ("Play on", False), ("Allow it", True):
        events = len(host.get(table).json()["events"])
        button(sue, "Take back").click()
        expect(sue.get_by_text("Asking Nan about your take-back.")).to_be_visible()
        expect(button(nan, answer)).to_be_visible()
        assert scrolls(nan) == (False, False)
        button(nan, answer).click()
        expect(sue.get_by_text("Asking Nan")).to_be_hidden()
        assert (len(host.get(table).json()["events"]) < events) == undone


def test_a_bot_plays_for_somebody_away_and_a_link_brings_them_back_elsewhere(site, visit):
    pages, host, table = couple(site, visit, grace=1)
    sue, nan = pages.values()
    play(pages, host, table, lambda view: view["turn"] == "N")
    expect(nan.locator(".board[data-state=ready]")).to_be_visible()
    nan.goto("/move")
    button(nan, "Show my link").click()
    link = nan.get_by_label("The link").input_value()
    assert is_fit_to_use(nan)

    button(sue, "Let a bot play").click()
    wait_for(lambda: host.get(table).json()["turn"] == "S", "the bot's move")
    tablet = visit(link)
    tablet.locator("a[href^='/table/']").first.click()
    expect(sue.get_by_text("Nan is back.").first).to_be_attached()
    assert player_of(site, tablet).get(table).json()["seat"] == "N"
    expect(visit(link).get_by_role("alert")).to_contain_text("has been used")


def test_a_turn_raises_a_notification_while_the_page_is_out_of_sight(site, visit):
    pages, host, table = couple(site, visit)
    nan = pages["N"]
    play(pages, host, table, lambda view: view["turn"] == "S" and view["phase"] == "playing")
    nan.evaluate(
        """window.Notification = class {
             static permission = "granted";
             static requestPermission = async () => "granted";
             constructor(title, {body}) { window.raised = body; }
             close() {}
           }; 0"""
    )
    button(nan, "Talk").click()
    nan.get_by_role("radio", name="Options").check()
    nan.get_by_label("Notify me").check()
    nan.keyboard.press("Escape")
    nan.evaluate("Object.defineProperty(document, 'hidden', {value: true}); 0")
    move(pages["S"])
    expect(nan).to_have_title(re.compile("Your turn"))
    assert nan.evaluate("window.raised")
