"""The conventions: what counts as departing from each, and that the bots keep to them."""

import random

import pytest

from tests.support.play import random_round
from texas42.bots import Convention, assess, choose
from texas42.bots.minds import Mind
from texas42.records import parse
from texas42.rules import FAMILY, parse_action

FOURS = "Contract: S 30 fours\nS: 4-4 6-4 4-2 4-0 3-3 6-1 2-1\n"
HELPING = "Contract: S 30 fours\nN: 5-5 4-1 4-0 6-3 6-1 6-0 2-2\nPlay: "


def view_of(record):
    return parse(record).game.view()


def opening(hand, bids="", rules="hall"):
    seat = "SWNE"[len(bids.split())]
    return f"Rules: {rules}\nShaker: E\n{seat}: {hand}\n" + (f"Bids: {bids}" if bids else "")


@pytest.mark.parametrize(
    ("record", "convention", "breaks", "keeps"),
    [
        (opening("6-5 6-2 5-3 4-2 4-0 3-1 2-0"), Convention.SOUND_BIDS, "30", "pass"),
        (opening("6-6 6-5 6-4 6-3 5-5 4-4 3-3"), Convention.ONLY_ENOUGH, "36", "30"),
        (opening("6-6 6-5 6-4 6-3 5-5 4-4 3-3", "31 pass"), Convention.PARTNERS_BID, "32", "pass"),
        (opening("6-1 5-2 4-3 6-2 5-3 4-2 5-1", "", "family"), Convention.TRUMPS_FIRST, "1m", "30"),
        (FOURS, Convention.PULLING_TRUMPS, "6-1", "4-4"),
        (FOURS, Convention.PULLING_TRUMPS, "4-0", "4-4"),
        (HELPING + "2-1 2-0 2-2 5-2", Convention.PARTNERS_TRUMPS, "4-0", "5-5"),
        (HELPING + "4-4 4-2", Convention.GIVING_COUNT, "4-0", "4-1"),
        (HELPING + "6-6 6-2", Convention.FOLLOWING_LOW, "6-3", "6-0"),
    ],
)
def test_what_departs_from_each(record, convention, breaks, keeps):
    mind = Mind(view_of(record))
    assert convention in mind.broken_by(parse_action(breaks))
    assert convention not in mind.broken_by(parse_action(keeps))
    assert mind.departure[parse_action(breaks)] > mind.departure[parse_action(keeps)]


def test_there_is_nearly_always_a_way_to_keep_them_all():
    rng, kept = random.Random(6), []
    while len(kept) < 300:
        played = random_round(rng, FAMILY, rng.randrange(28))
        if played.turn and len(played.legal) > 1:
            mind = Mind(played.view())
            kept.append(any(not mind.broken_by(action) for action in played.legal))
    assert sum(kept) >= 295


@pytest.mark.parametrize(
    ("record", "right"),
    [
        (opening("5-2 4-4 4-0 3-1 2-2 2-0 0-0", "pass 31 pass"), "pass"),
        (opening("6-6 6-5 6-0 5-0 4-2 3-1 0-0", "31 pass"), "pass"),
        (opening("6-6 6-5 6-4 6-1 5-5 4-4 3-2", "pass 1m pass", "family"), "pass"),
        (
            "Shaker: W\nN: 6-5 6-1 4-4 3-3 3-2 3-1 2-2\nBids: 30 pass pass pass\n"
            "Trumps: threes\nPlay: 4-4 5-4 4-1 4-0",
            "3-3",
        ),
        (FOURS, "4-4"),
    ],
)
def test_both_levels_keep_to_them(record, right):
    view = view_of(record)
    choices = {choose(view, "champion", seed=seed) for seed in range(3)}
    assert {str(choice) for choice in (*choices, choose(view, "club"), assess(view).best)} == {
        right
    }


def test_the_champion_departs_for_a_clear_gain():
    view = view_of("Contract: S 36 sixes\nS: 6-6 6-5 6-4 6-2 6-1 6-0 5-3\n")
    found = assess(view)
    best, top = found.option(found.best), found.option(parse_action("6-6"))
    assert best.departs == (Convention.PULLING_TRUMPS,)
    assert best.chance - top.chance > best.hurdle > 0
