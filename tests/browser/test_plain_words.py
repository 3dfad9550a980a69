"""The page speaks a player's words, owns up to a refusal, and offers only what will work."""

from playwright.sync_api import expect

from tests.support.browser import go, in_module
from tests.support.jargon import jargon_in
from tests.support.table_page import HANDS, TO_FOLLOW

RULES = "family doubles=no doubles-choice=yes game=250"
TO_BE_SET = f"Rules: {RULES}\nShaker: W{HANDS}Bids: pass pass 2m pass\nTrumps: nello-high"
NOT_NOW = {"code": "not-now", "message": "That cannot be changed now."}
AN_IPHONE = """
Object.defineProperties(navigator, {standalone: {value: true}, maxTouchPoints: {value: 5}});
window.sessions = [];
navigator.audioSession = {set type(kind) { sessions.push(kind) }};
"""


def refuse(page, path, method):
    def answer(route):
        if route.request.method == method:
            route.fulfill(status=409, json=NOT_NOW)
        else:
            route.fallback()

    page.route(f"**{path}", answer)


def family_table(site):
    ann = site.player("Ann")
    made = ann.post("/api/tables", json={"seat": "S", "rules": RULES}).raise_for_status()
    return ann, made.json()["id"]


def test_no_page_shows_a_code(sit):
    me = sit(TO_BE_SET)
    page = me.page
    me.tap("6-6")
    page.wait_for_selector(".board[data-phase=over]")
    me.button("Menu").click()
    me.button("The score, hand by hand").click()
    expect(page.get_by_role("dialog")).to_contain_text("two marks in Nel-O with doubles high: set")
    read = page.inner_text("body")

    me.player.put("/api/house-rules", json={"rules": RULES}).raise_for_status()
    me.player.post("/api/pads", json={"rules": RULES}).raise_for_status()
    for path in ("games", "pad", "pad/new", "host", "house-rules"):
        go(page, path)
        page.wait_for_selector(f"[data-page={path.partition('/')[0]}] :text('with 3 changes')")
        read += page.inner_text("body")
    go(page, f"review/{me.table}?game=first")
    expect(page.get_by_role("main")).to_contain_text("must be a whole number")
    assert jargon_in(read + page.inner_text("body")) == []


def test_a_fault_of_the_browser_is_not_shown_in_its_own_words(arrive):
    page = arrive("games")
    in_module(
        page, "ui/announce.js", "({toast}) => Promise.resolve().then(() => null.x).catch(toast)"
    )
    expect(page.locator(".toast")).to_contain_text("reload the page")


def test_a_dialog_shows_its_refusal_and_goes_back_to_the_last_choice_taken(sit):
    me = sit(TO_FOLLOW)
    me.button("Menu").click()
    me.button("Bots, and playing hands out").click()
    dialog = me.page.get_by_role("dialog", name="This table")
    partner, play_out = dialog.get_by_role("group").first, dialog.get_by_role("checkbox")
    with me.page.expect_response("**/bot"):
        partner.get_by_label("Club").check()

    refuse(me.page, "/bot", "PUT")
    partner.get_by_label("Champion").click()
    expect(dialog.get_by_role("alert")).to_have_text(NOT_NOW["message"])
    expect(partner.get_by_label("Club")).to_be_checked()

    refuse(me.page, me.table, "PATCH")
    with me.page.expect_response(f"**{me.table}"):
        play_out.click()
    expect(play_out).not_to_be_checked()


def test_rules_that_the_table_refuses_are_neither_shown_nor_remembered(arrive, site):
    ann, table = family_table(site)
    page = arrive(f"table/{table}", token=ann.token)
    page.get_by_role("button", name="Change rules").click()
    dialog = page.get_by_role("dialog")
    refuse(page, table, "PATCH")
    dialog.locator("[value=tournament]").click()
    expect(dialog.get_by_role("alert").filter(has_text=NOT_NOW["message"])).to_be_visible()
    expect(dialog.locator("[value=family]")).to_be_checked()
    assert "tournament" not in ann.get("/api/house-rules").text


def test_an_iphone_is_offered_the_chime_past_its_silent_switch_and_no_notification(visit, site):
    ann, table = family_table(site)
    for seat in "NEW":
        ann.put(f"/api/tables/{table}/seats/{seat}/bot", json={"level": "beginner"})
    page = visit(None, token=ann.token)
    page.add_init_script(AN_IPHONE)
    page.goto(f"/table/{table}")
    page.get_by_role("button", name="Talk").click()
    page.get_by_role("radio", name="Options").check()
    page.get_by_label("It sounds even on silent").check()
    page.wait_for_function("() => sessions.at(-1) === 'auto'")
    assert page.evaluate("sessions[0]") == "playback"
    expect(page.get_by_label("Notify me")).to_have_count(0)
