"""Marks, points games and the end of a game."""

import pytest

from tests.support.play import acted
from texas42.rules import Deal, Game, IllegalError, Round, Rules, Score, Seat

POINTS_GAME = Rules.parse("hall game=250")
# In fours, North and South have 30 after five tricks and go on to take all 42.
HAND = (
    "4-4 4-3 4-1 4-0  6-6 6-2 6-3 6-0  3-3 3-1 5-3 3-0  2-1 2-0 2-2 3-2"
    " 5-0 5-1 6-4 6-5  5-4 1-1 0-0 5-2  4-2 5-5 1-0 6-1"
)


@pytest.mark.parametrize(
    ("rules", "bid", "made", "points", "score"),
    [
        ("hall", "35", True, None, (1, 0)),
        ("hall", "3m", False, None, (0, 3)),
        ("hall game=250", "31", True, Score(35, 7), (35, 7)),
        ("hall game=250", "31", False, Score(30, 12), (0, 43)),
        ("hall game=250", "2m", True, None, (84, 0)),
        ("hall game=250", "1m", False, None, (0, 42)),
    ],
)
def test_what_a_hand_is_worth(rules, bid, made, points, score):
    told = Round.contracted("N", bid, rules=Rules.parse(rules)).reported(made, points)
    assert told.result.marks == score


@pytest.mark.parametrize(
    ("made", "points", "code"),
    [(True, None, "points-needed"), (True, Score(30, 12), "wrong-result")],
)
def test_a_points_game_needs_points_that_fit_the_result(made, points, code):
    with pytest.raises(IllegalError) as refused:
        Round.contracted("N", "31", rules=POINTS_GAME).reported(made, points)
    assert refused.value.code == code


def test_the_result_stays_as_at_the_deciding_trick():
    result = acted(Round.contracted("N", "30", "fours"), HAND).result
    assert (result.points, len(result.trick_winners)) == ((30, 0), 5)


def test_a_point_bid_in_a_points_game_is_played_out():
    played = acted(Round.contracted("N", "30", "fours", rules=POINTS_GAME), HAND[:-4])
    assert not played.settled
    assert played.act("6-1").result.marks == (42, 0)


def test_when_both_sides_reach_the_goal_the_hand_decides():
    hand = Round.contracted("N", "30", rules=POINTS_GAME).reported(True, Score(30, 12))
    game = Game(POINTS_GAME, Score(220, 249)).begin(hand)
    assert (game.score, game.winner) == ((250, 261), "NS")


@pytest.mark.parametrize(
    ("before", "shaker", "following"), [(0, "W", "N"), (6, "W", "E"), (6, "N", "E"), (6, "E", "W")]
)
def test_the_shake_passes_left_and_the_losers_shake_for_the_next_game(before, shaker, following):
    hand = Round.contracted("N", "30", shaker=Seat(shaker)).reported(True)
    assert Game(score_before=Score(before, 0)).begin(hand).next_shaker == following


def test_a_hand_cannot_start_out_of_turn():
    begun = Game().shake(Deal(), "W")
    told = Game().begin(Round.contracted("N", "30", shaker=Seat.W).reported(True))
    won = Game(score_before=Score(7, 0))
    for game, code in [(begun, "hand-not-over"), (told, "wrong-shaker"), (won, "game-over")]:
        with pytest.raises(IllegalError) as refused:
            game.shake(Deal(), "S")
        assert refused.value.code == code
