"""The table shows things at the player's pace, however fast the bots are."""

import pytest
from playwright.sync_api import expect

from tests.support.table_page import TO_FINISH, TO_LEAD, Seated, wait_for_turn

TIME_THE_TRICK = """() => new Promise((resolve) => {
  let since = null;
  new MutationObserver(() => {
    const whole = document.querySelectorAll(".board:not(.summing) .slot .tile").length === 4;
    if (whole && document.querySelector(".slot .lead")?.textContent === "wins")
      since ??= performance.now();
    else if (since !== null) resolve(performance.now() - since);
  }).observe(document.querySelector(".board"), {subtree: true, childList: true});
  document.querySelector(".hand .legal").click();
})"""

COUNT_MOTION = """
window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  moved.push(this.closest(".heap") ? "shake" : this.matches(".slot") ? "gather"
    : this.closest(".slot") ? "play" : "other");
  return animate.apply(this, how);
};
"""


@pytest.mark.parametrize(("pace", "at_least"), [("brisk", 1100), ("easy", 2300)])
def test_the_trick_that_ends_the_hand_stays_up_with_its_winner(sit, pace, at_least):
    me = sit(TO_FINISH, prefs={"pace": pace})
    assert me.page.evaluate(TIME_THE_TRICK) > at_least
    expect(me.button("Next hand")).to_be_visible()


def test_a_trick_can_be_left_up_until_a_tap_and_gives_nothing_away_meanwhile(sit):
    me = sit(TO_FINISH, prefs={"waitForTap": True})
    me.tap("6-4")
    expect(me.prompt).to_contain_text("You take the trick")
    assert me.view["phase"] == "over"
    expect(me.page.locator(".slot .tile")).to_have_count(4)
    expect(me.page.locator(".score .stroke, .rack .tile")).to_have_count(0)
    me.button("Go on").click()
    expect(me.button("Next hand")).to_be_visible()


@pytest.mark.parametrize(
    ("motion", "moves"), [("no-preference", {"shake", "play", "gather"}), ("reduce", set())]
)
def test_dominoes_move_unless_motion_is_reduced(visit, site, motion, moves):
    me = Seated.at(visit, site, TO_FINISH, prefs={"pace": "brisk"}, reduced_motion=motion)
    me.page.evaluate(COUNT_MOTION + "null")
    me.tap("6-4")
    me.tap("shake")
    expect(me.prompt).to_contain_text("Your bid")
    assert set(me.page.evaluate("moved")) - {"other"} == moves
    assert moves or not me.page.evaluate("moved")


def test_the_turn_sound_is_off_until_it_is_asked_for(visit, site):
    me = Seated.at(visit, site, TO_LEAD)
    me.page.evaluate("window.notes = 0; OscillatorNode.prototype.start = () => { notes += 1 }; 0")
    me.page.evaluate("OscillatorNode.prototype.stop = () => {}; 0")
    me.tap("4-4")
    wait_for_turn(me.page)
    assert me.page.evaluate("notes") == 0

    me.button("Menu").click()
    me.button("Pace, sound and looks").click()
    me.page.get_by_label("Sound when it is my turn").check()
    me.button("Close").click()
    sample = me.page.evaluate("notes")
    me.tap("6-4")
    wait_for_turn(me.page)
    assert me.page.evaluate("notes") == 2 * sample > 0
