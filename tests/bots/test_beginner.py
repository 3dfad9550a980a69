import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.play import acted, any_rules, random_deal, random_round, redealt
from texas42.bots.beginner import choose
from texas42.bots.beginner.bidding import appraise
from texas42.rules import FAMILY, HALL, Deal, Declaration, Round, Score, Side

STRONG = "4-4 6-4 5-4 4-2 6-6 3-3 2-1"
SURE = "6-6 6-5 6-4 6-3 5-5 4-4 3-3"


@pytest.mark.parametrize(
    ("hand", "before", "rules", "score", "expected"),
    [
        (STRONG, "pass pass 31", HALL, (0, 0), "32"),
        ("6-5 6-2 5-3 4-2 4-0 3-1 2-0", "pass 31 pass", HALL, (0, 0), "pass"),
        ("6-5 6-2 5-3 4-2 4-0 3-1 2-0", "pass pass pass", HALL, (0, 0), "30"),
        (SURE, "pass pass 30", HALL, (0, 0), "2m"),
        (SURE, "pass pass 30", HALL, (6, 5), "31"),
        (STRONG, "pass pass pass 30", HALL, (0, 0), "fours"),
        ("0-0 1-0 2-0 3-0 4-0 2-1 3-1", "pass pass 38", FAMILY, (0, 0), "1m"),
        ("0-0 1-0 2-0 3-0 4-0 2-1 3-1", "pass pass 38 1m", FAMILY, (0, 0), "nello"),
        ("6-1 5-2 4-3 6-2 5-3 5-1 4-2", "pass pass 38 1m", FAMILY, (0, 0), "sevens"),
        ("6-6 5-5 4-4 3-3 2-2 1-0 6-1", "pass pass 1m", FAMILY, (0, 0), "splash:3m"),
    ],
)
def test_bidding_and_naming(hand, before, rules, score, expected):
    played = acted(Round.shaken("N", Deal.of({"N": hand}), rules), before)
    assert str(choose(played.view("N", Score(*score)))) == expected


def test_count_at_risk_is_charged_once_and_a_double_guards_its_end():
    hand = Deal.of({"N": "6-6 6-5 6-4 6-1 4-4 5-4 5-2"}).hands[0]
    seen = appraise(hand, Declaration.SIXES.ranking)
    assert [str(d) for d in seen.count_at_risk] == ["5-5", "5-0", "3-2"]
    assert seen.could_lose == 22


@pytest.mark.parametrize(
    ("why", "contract", "hand", "plays", "expected"),
    [
        ("pulls trumps", "N 31 fours", STRONG, "", "4-4"),
        ("gives count", "S 30 fours", "5-5 2-1 3-1 2-0 1-0 3-0 6-1", "4-4 4-0", "5-5"),
        ("keeps count", "W 30 fours", "5-5 2-1 3-1 2-0 1-0 3-0 6-1", "4-4", "1-0"),
        ("spares partner", "S 30 twos", "2-1 3-0 2-0 4-2 5-2 2-2 3-2", "6-6 6-1", "3-0"),
        ("trumps in", "W 30 twos", "2-1 3-0 1-0 4-0 5-1 3-1 4-3", "6-6", "2-1"),
        ("ducks in Nel-O", "W 1m nello", "6-4 4-1 6-5 5-5 3-3 2-1 5-0", "4-3", "4-1"),
    ],
)
def test_playing(why, contract, hand, plays, expected):
    played = Round.contracted(*contract.split(), Deal.of({"N": hand}), FAMILY)
    assert str(choose(acted(played, plays).view("N"))) == expected, why


@settings(derandomize=True, max_examples=60, deadline=None)
@given(any_rules, st.integers(0, 2**32), st.integers(0, 6))
def test_it_finishes_any_hand_legally(rules, seed, actions):
    played = random_round(random.Random(seed), rules, actions)
    while played.turn:
        action = choose(played.view())
        assert action in played.legal
        played = played.act(action)


def test_redealing_the_unseen_dominoes_does_not_change_its_choice():
    rng, compared = random.Random(3), 0
    for _ in range(50):
        played = random_round(rng, FAMILY, rng.randrange(22))
        if again := redealt(played, played.turn, rng):
            assert choose(again.view()) == choose(played.view())
            compared += 1
    assert compared > 40


def test_it_beats_random_play_on_mirrored_deals():
    rng, won = random.Random(4), 0
    for _ in range(60):
        start = Round.contracted("N", "30", "fives", random_deal(rng))
        for side in Side:
            played = start
            while not played.settled:
                ours = played.turn.side is side
                played = played.act(choose(played.view()) if ours else rng.choice(played.legal))
            won += played.result.winner is side
    assert won > 66
