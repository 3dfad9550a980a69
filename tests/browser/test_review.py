"""Reviewing a hand, and the coach on the page for real hands."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, go, in_module
from tests.support.coaching import (
    LAST_HAND,
    THROWN_AWAY,
    TO_TRUMP,
    TRUMPS,
    advice,
    faults,
    notes,
    press,
    tap,
)
from tests.support.hosts import both_hosts, both_hosts_when_full
from tests.support.records import SAMPLE
from tests.support.table_page import TO_FINISH, wait_for_turn

MISTAKE = 16


def only_south(record):
    return re.sub(r"(?m)^[NEW]: .*\n", "", record)


@both_hosts
def test_a_mistake_is_tried_again_before_its_answer_is_shown(sit):
    page = sit(TO_TRUMP).page
    tap(page, "3-3")
    page.get_by_role("link", name="Review").click()
    costliest = page.locator(".mistake").first
    expect(costliest.get_by_role("heading")).to_have_text("Trick 3: You played the 3-3")
    expect(costliest).not_to_contain_text(re.compile("|".join(TRUMPS)))
    graph = page.get_by_role("img", name="chance, turn by turn").first
    chances = [int(said) for said in re.findall(r"(\d+)%", graph.get_attribute("aria-label"))]
    assert (max(chances) > 90, chances[-1]) == (True, 0)
    assert faults(page) == []

    costliest.get_by_role("button", name="Try it again").click()
    expect(advice(page)).to_contain_text("What is better?")
    assert (page.locator(".rack.open").count(), notes(page)) == (0, {})
    tap(page, "6-6")
    expect(advice(page)).to_contain_text("the bid is set")
    expect(advice(page)).not_to_contain_text(re.compile("|".join(TRUMPS)))
    expect(page.locator(".slot.bottom .tile")).to_have_attribute("data-domino", "6-6")
    page.keyboard.press("Enter")
    tap(page, "5-4")
    expect(advice(page)).to_contain_text("Right")
    press(page, "Done")
    expect(page.get_by_text(f"{MISTAKE} of {MISTAKE + 1}")).to_be_visible()
    expect(page.locator(".rack.open")).to_have_count(3)

    page.go_back()
    expect(costliest).to_contain_text(re.compile(f"Better: play the ({'|'.join(TRUMPS)})"))
    expect(costliest.locator(".hindsight")).to_contain_text("the 3-3 loses the hand")
    press(page, "See it on the table")
    for _ in range(MISTAKE - 9):
        page.keyboard.press("ArrowLeft")
    press(page, "Play on")
    page.wait_for_url("**/table/*")
    expect(page.locator(".prompt")).to_contain_text("Your lead.")
    expect(page.locator(".hand button")).to_have_count(6)


@both_hosts_when_full
def test_the_report_on_a_game_leads_to_its_decisions_and_to_a_lesson(sit):
    page = sit(LAST_HAND).page
    tap(page, "3-3")
    page.get_by_role("link", name="Game report").click()
    expect(page.get_by_role("heading", name="The whole game: lost, 6 to 7.")).to_be_visible()
    costliest = page.locator(".mistake").first
    expect(costliest.get_by_role("heading")).to_have_text("Hand 1, trick 3: You played the 3-3")
    assert faults(page) == []

    costliest.get_by_role("link", name="See it on the table").click()
    expect(advice(page)).to_contain_text("You played the 3-3: a mistake.")
    page.go_back()
    page.get_by_role("link", name="Take the lesson").click()
    page.wait_for_url("**/learn/taking-tricks")


def test_a_review_shows_its_progress_outlasts_a_lost_line_and_judges_any_seat(arrive):
    page = arrive("/", size=DESKTOP)
    page.route("**/review/step", lambda route: route.abort())
    go(page, f"/review?{urlencode({'record': THROWN_AWAY, 'seat': 'E'})}")
    expect(page.get_by_role("alert")).to_contain_text("be reached")
    expect(page.get_by_role("progressbar", name="turn 1 of 4")).to_be_visible()
    press(page, "To the end")
    expect(page.locator(".prompt")).to_contain_text("South bid 31 and was set.")
    page.unroute("**/review/step")
    press(page, "Go on with the review")
    expect(page.locator(".findings")).to_contain_text("only by what East could know")

    page.get_by_label("Whose play").select_option("South")
    page.locator('.report .plot [data-step="16"]').click()
    expect(advice(page)).to_contain_text("South played the 3-3: a mistake.")
    assert notes(page) == {}
    page.locator(".teacher").get_by_role("button", name="Show the answer").click()
    assert sorted(notes(page)) == sorted([*TRUMPS, "6-6", "3-3"])
    expect(page.locator(".outlook")).to_contain_text("the bidders take 41 points and make it")

    go(page, "/review?" + urlencode({"record": "Contract: S 31 fours\nPlay: 9-9"}))
    expect(page.get_by_role("alert")).to_contain_text("Line 2")


@both_hosts
def test_an_uploaded_record_with_one_hand_gets_a_review_and_hints(arrive):
    page = arrive("/")
    page.get_by_role("link", name="Review a hand").click()
    page.get_by_role("link", name="Paste or open a record").click()
    record = only_south(THROWN_AWAY).encode()
    file = {"name": "hand.42", "mimeType": "text/plain", "buffer": record}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".mistake").first).to_contain_text("Trick 3: South played the 3-3")
    expect(page.get_by_text("hindsight")).to_have_count(0)

    page.get_by_role("link", name="Back to the hand").click()
    press(page, "Hint")
    expect(advice(page)).to_contain_text("This hand is over.")
    press(page, "Step back")
    press(page, "Hint")
    expect(advice(page)).to_contain_text(re.compile(f"South: Play the ({'|'.join(TRUMPS)})"))
    press(page, "Step back")
    press(page, "Hint")
    expect(advice(page)).to_contain_text("enter all seven of East")
    press(page, "Review")
    expect(page.get_by_role("heading", name="South bid 31 and was set.")).to_be_visible()


IN_ORDER = """({transport}) => {
  const {request} = transport;
  window.order = [];
  transport.request = async (asked) => {
    const name = asked.path.split("/").at(-1);
    order.push(`asked ${name}`);
    return request(asked).finally(() => order.push(`answered ${name}`));
  };
}"""
REVIEW_AND_TAP = """({api}, record, steps) => {
  window.reviewed = Promise.all(steps.map((step) => api.post("api/review/step", {record, step})));
  document.querySelector('.hand [data-action="6-4"]').click();
}"""


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_a_tap_is_answered_while_a_review_is_being_worked_out(sit):
    """The tap is behind all of the review, so taken in turn it would be answered last."""
    page = sit(TO_FINISH).page
    wait_for_turn(page)
    in_module(page, "api/transport.js", IN_ORDER)
    in_module(page, "api/api.js", REVIEW_AND_TAP, SAMPLE, list(range(9)))
    expect(page.get_by_role("heading", name="You bid 31 and made it.")).to_be_visible()
    order = page.evaluate("reviewed.then(() => order)")
    assert order[: order.index("asked actions")].count("asked step") == 9
    assert "answered step" in order[order.index("answered actions") :]
