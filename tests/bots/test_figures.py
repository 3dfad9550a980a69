"""Each option's stated chance, against values that can be worked out by hand."""

import random
from itertools import pairwise

import pytest

from tests.support.play import random_round
from tests.support.sampling import how_many
from texas42.bots import assess
from texas42.bots.making import falling
from texas42.records import parse
from texas42.rules import HALL, PASS, Bidding, parse_action


def options_of(record):
    return {str(option.action): option for option in assess(parse(record).game.view()).options}


@pytest.mark.parametrize(
    ("record", "sure", "one_in_three"),
    [
        ("Contract: S 1m fours\nS: 4-4 6-4 5-4 4-2 4-1 4-0 3-3", "4-4 6-4 5-4", "4-2 4-1 4-0"),
        ("Contract: S 2m fives\nS: 5-5 6-5 5-4 5-2 5-1 5-0 1-1", "5-5 6-5 5-4", "5-2 5-1 5-0"),
    ],
)
def test_a_low_trump_wins_only_if_partner_has_the_one_that_is_out(record, sure, one_in_three):
    options = options_of(record)
    assert [options[lead].chance for lead in sure.split()] == pytest.approx([1] * 3)
    low = [options[lead].chance for lead in one_in_three.split()]
    assert low == pytest.approx([1 / 3] * 3, abs=0.05)


def test_a_bid_passed_over_for_manners_keeps_its_own_figure():
    options = options_of("Shaker: N\nN: 5-2 4-4 4-0 3-1 2-2 2-0 0-0\nBids: pass 31 pass")
    assert next(iter(options)) == "pass"
    assert 0 < options["32"].chance - options["pass"].chance < options["32"].hurdle


def test_a_lay_down_makes_every_bid_and_a_poor_hand_no_mark():
    sure = options_of("Shaker: E\nS: 6-6 6-5 6-4 6-3 5-5 4-4 3-3")
    assert sure["pass"].makes is None
    assert min(option.makes for name, option in sure.items() if name != "pass") > 0.95
    assert options_of("Shaker: E\nS: 6-5 6-2 5-3 4-2 4-0 3-1 2-0")["1m"].makes < 0.1


def test_makes_falls_as_the_bid_rises_and_is_the_last_speakers_chance():
    rng = random.Random(8)
    for number in range(how_many(8, full=60)):
        view = random_round(rng, HALL, number % 4).view()
        assert isinstance(view.phase, Bidding)
        found = assess(view, effort=0.2)
        options = [found.option(bid) for bid in view.legal if bid != PASS]
        assert all(low.makes >= high.makes - 1e-9 for low, high in pairwise(options))
        if number % 4 == 3:
            assert [o.chance for o in options] == pytest.approx([o.makes for o in options])


def test_a_mark_may_be_likelier_than_41_where_it_opens_nello():
    low = parse("Rules: family\nShaker: E\nS: 6-0 5-1 4-0 3-1 2-0 1-0 2-1").game.view()
    found = assess(low, 0.2)
    assert found.option(parse_action("1m")).makes > found.option(parse_action("41")).makes + 0.2


def test_only_the_shares_that_rise_are_pooled():
    assert falling([9, 2, 6, 1], [10, 10, 30, 10]) == [0.9, 0.2, 0.2, 0.1]
    assert falling([5, 4, 27, 1], [10, 10, 30, 10]) == [0.72, 0.72, 0.72, 0.1]
