"""Layouts are counted, listed and drawn exactly."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import factorial, sqrt

import pytest

from tests.support.positions import position
from texas42.engine.sampling import Layouts
from texas42.engine.tables import mask_of
from texas42.rules import DOMINOES, SEATS, Deal, IllegalError, Round


def by_brute_force(view):
    def share(unseen, seats):
        if not seats:
            yield {}
            return
        open_to = sorted(unseen - view.phase.cannot_hold(seats[0]))
        for hand in combinations(open_to, view.phase.holding(seats[0])):
            for rest in share(unseen - set(hand), seats[1:]):
                yield {seats[0]: hand, **rest}

    shares = share(set(view.unseen), [seat for seat in SEATS if seat is not view.seat])
    return {tuple(mask_of(hands.get(seat, view.hand)) for seat in SEATS) for hands in shares}


@pytest.mark.parametrize(
    ("named", "left"), [("fours", 12), ("blanks", 10), ("doubles", 9), ("nello", 5), ("sevens", 11)]
)
def test_the_layouts_are_all_that_fit_and_no_others(named, left):
    for seed in range(4):
        played = position(seed, named, left)
        layouts = Layouts(played.view())
        listed = sorted(map(tuple, layouts.all().tolist()))
        assert listed == sorted(by_brute_force(played.view()))
        assert layouts.count == len(listed)
        assert tuple(mask_of(played.hand(seat)) for seat in SEATS) in listed


def test_before_any_play_every_deal_of_the_other_21_fits():
    view = Round.shaken("W", Deal.drawn_from(DOMINOES)).view()
    assert Layouts(view).count == factorial(21) // factorial(7) ** 3


def test_draws_are_uniform_where_voids_make_that_hard():
    views = (position(seed, "threes", 11).view() for seed in range(100))
    layouts = next(found for found in map(Layouts, views) if 60 < found.count < 200)
    each, freedom = 200, layouts.count - 1
    seen = Counter(map(tuple, layouts.draw(each * layouts.count, seed=1).tolist()))
    chi_squared = sum((times - each) ** 2 / each for times in seen.values())
    assert len(seen) == layouts.count
    assert abs(chi_squared - freedom) < 4 * sqrt(2 * freedom)


def test_a_draw_depends_on_its_seed():
    layouts = Layouts(position(0, "sixes", 25).view())
    assert (layouts.draw(20, 5) == layouts.draw(20, 5)).all()
    assert (layouts.draw(20, 5) != layouts.draw(20, 6)).any()


def test_few_layouts_are_listed_rather_than_drawn():
    layouts = Layouts(position(0, "sixes", 8).view())
    assert (layouts.at_most(layouts.count, 0) == layouts.all()).all()
    assert len(layouts.at_most(layouts.count - 1, 0)) == layouts.count - 1


def test_a_view_that_cannot_be_is_refused():
    view = position(0, "sixes", 20).view()
    with pytest.raises(IllegalError, match="cannot lie"):
        Layouts(replace(view, hand=view.hand[1:]))
