"""Leads on which the coach once went wrong, with the real search."""

import pytest

from texas42 import bots, coach, records
from texas42.coach import Theme
from texas42.rules import parse_action

FIVES = "Shaker: S\nS: 6-6 6-3 5-5 5-4 5-2 5-0 3-3\nBids: 30 31 pass 32\nTrumps: fives"
SIXES = "Contract: S 36 sixes\nS: 6-6 6-5 6-4 6-2 6-1 6-0 5-3"
THREES = "Shaker: W\nN: 6-5 6-1 4-4 3-3 3-2 3-1 2-2\nBids: 30 pass pass pass\nTrumps: threes"


def view_of(text):
    return records.parse(text).game.view()


@pytest.mark.parametrize(
    ("record", "leads"),
    [
        ("Contract: S 1m fours\nS: 4-4 6-4 5-4 4-2 4-1 4-0 3-3", "4-2 4-1 4-0"),
        ("Contract: S 2m fives\nS: 5-5 6-5 5-4 5-2 5-1 5-0 1-1", "5-1"),
    ],
)
def test_a_lead_that_wins_only_if_partner_has_one_domino_wins_one_time_in_three(record, leads):
    for lead in leads.split():
        decision = coach.judge(view_of(record), lead)
        assert decision.loss.option.chance == pytest.approx(1 / 3, abs=0.05)
        assert decision.verdict == "blunder"


@pytest.mark.parametrize(
    ("record", "top", "gain"),
    [(FIVES, "5-5", "can't throw count on it"), (SIXES, "6-6", "throw away your 5-3")],
)
def test_the_top_trump_is_led_or_the_hint_says_what_a_low_one_gains(record, top, gain):
    view = view_of(record)
    advice, decision = coach.hint(view), coach.judge(view, top)
    for why in (advice.why, decision.why) if str(advice.action) != top else ():
        assert "An exception to leading the top trump." in why
        assert gain in why
    assert advice.theme is Theme.PULLING_TRUMPS


def test_trumps_are_pulled_where_an_off_is_only_about_as_good():
    advice = coach.hint(view_of(THREES))
    top = parse_action("3-3")
    gap = advice.found.option(advice.action).chance - advice.found.option(top).chance
    assert advice.action == top or (gap >= 0.03 and advice.why.startswith("An exception"))


@pytest.mark.parametrize(
    ("record", "top", "faulted"),
    [
        (FIVES, "5-5", False),
        (f"{THREES}\nPlay: 4-4 5-4 4-1 4-0", "3-3", False),
        (SIXES, "6-6", True),
    ],
)
def test_the_top_trump_is_faulted_only_where_the_champion_would_not_lead_it(record, top, faulted):
    view = view_of(record)
    assert (str(bots.choose(view, "champion")) != top) is faulted
    assert coach.judge(view, top).is_mistake is faulted
    assert (coach.warning(view, top) is not None) is faulted


def test_the_working_gives_a_rule_of_thumb_once():
    working = coach.hint(view_of(SIXES)).working
    assert sum(line.startswith("Nothing in play ranks between") for line in working) == 1
