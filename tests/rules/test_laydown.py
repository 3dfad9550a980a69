"""Laying down, checked against trying every order on every layout."""

import random
from itertools import combinations, permutations

import pytest

from tests.support.play import acted, random_round
from texas42.rules import FAMILY, SEATS, Deal, IllegalError, Playing, Round, playable


def on_lead(hand, named, bid="30"):
    return Round.contracted("N", bid, named, Deal.of({"N": hand}), FAMILY)


@pytest.mark.parametrize(
    ("hand", "named", "true"),
    [
        ("6-6 6-5 6-4 6-3 5-5 4-4 3-3", "sixes", True),
        ("6-6 6-5 6-4 5-5 4-4 3-3 2-2", "sixes", False),  # four trumps may lie together
        ("6-6 6-5 6-4 6-2 5-5 4-4 3-3", "sixes", True),  # three rounds draw the 6-3
        ("6-6 6-5 6-4 6-3 5-5 5-4 3-3", "sixes", True),
        ("6-6 6-5 6-4 6-3 5-5 5-3 3-3", "sixes", False),  # the 5-4 may be guarded
        ("6-6 5-5 4-4 3-3 2-2 1-1 6-5", "follow-me", True),
        ("6-6 5-5 4-4 3-3 2-2 1-1 1-0", "follow-me", False),
    ],
)
def test_a_lay_down_is_offered_only_when_true(hand, named, true):
    assert on_lead(hand, named).view().can_lay_down is true


def test_laying_down_takes_the_rest():
    played = acted(
        on_lead("6-6 6-5 6-4 6-3 5-5 4-4 3-3", "sixes", "2m"), "6-6 6-0 6-1 6-2 lay-down"
    )
    assert (played.turn, played.result.points, played.result.marks) == (None, (42, 0), (2, 0))
    assert played.result.trick_winners == ("N",) * 7


@pytest.mark.parametrize(
    ("named", "actions", "code"),
    [
        ("nello", "lay-down", "no-lay-down"),
        ("sevens", "lay-down", "no-lay-down"),
        ("sixes", "6-6 lay-down", "not-on-lead"),
        ("blanks", "lay-down", "not-a-lay-down"),
    ],
)
def test_a_false_lay_down_is_refused(named, actions, code):
    with pytest.raises(IllegalError) as refused:
        acted(on_lead("6-6 6-5 6-4 6-3 5-5 4-4 3-3", named, "1m"), actions)
    assert refused.value.code == code


def possible_hands(view):
    size, unseen = len(view.hand), set(view.unseen)
    barred = [view.phase.cannot_hold(seat) for seat in SEATS if seat is not view.seat]
    hands = set()
    for first in combinations(sorted(unseen - barred[0]), size):
        for second in combinations(sorted(unseen - barred[1] - set(first)), size):
            third = tuple(sorted(unseen - {*first, *second}))
            if barred[2].isdisjoint(third):
                hands |= {first, second, third}
    return hands


def can_take_a_trick(hand, leads, ranking):
    return bool(leads) and any(
        ranking.strength(domino, leads[0]) > ranking.strength(leads[0], leads[0])
        or can_take_a_trick(tuple(d for d in hand if d != domino), leads[1:], ranking)
        for domino in playable(hand, leads[0], ranking)
    )


def test_it_agrees_with_brute_force():
    rng, answers = random.Random(42), []
    while len(answers) < 400:
        played = random_round(rng, FAMILY, actions=rng.choice([21, 25]))
        phase = played.phase
        if not isinstance(phase, Playing) or not phase.contract.declaration.terms.may_lay_down:
            continue
        view, hands = played.view(), possible_hands(played.view())
        true = any(
            not any(can_take_a_trick(hand, order, phase.contract.ranking) for hand in hands)
            for order in permutations(view.hand)
        )
        assert view.can_lay_down is true, view
        answers.append(true)
    assert sum(answers) >= 10
