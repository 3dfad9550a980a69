"""Following suit and winning tricks."""

import pytest

from tests.support.play import acted
from texas42.rules import (
    FAMILY,
    SEATS,
    Deal,
    Declaration,
    IllegalError,
    MalformedError,
    Play,
    Round,
    explain_trick,
    parse_action,
    playable,
    winning_play,
)

NORTH = "4-4 6-4 5-4 4-2 6-6 3-3 2-1"
EAST = "4-3 5-5 6-5 6-2 3-1 2-0 1-1"


def dominoes(text):
    return tuple(map(parse_action, text.split()))


@pytest.mark.parametrize(
    ("named", "led", "holding", "may_play"),
    [
        ("fours", "6-5", "6-3 2-1", "6-3"),
        ("fours", "6-5", "6-4 2-1", "6-4 2-1"),
        ("fours", "6-4", "6-6 4-0", "4-0"),
        ("fours", "3-1", "6-3 1-1", "6-3"),
        ("fours", "2-1", "4-2 2-0", "2-0"),
        ("fours", "2-1", "4-2 6-5", "4-2 6-5"),
        ("blanks", "6-0", "6-6 1-0", "1-0"),
        ("doubles", "6-5", "6-6 6-1", "6-1"),
        ("doubles", "6-6", "6-5 0-0", "0-0"),
        ("nello", "3-3", "3-1 5-5", "5-5"),
        ("nello-low", "3-3", "3-1 5-5", "3-1"),
        ("follow-me-suit", "6-1", "6-6 2-1", "6-6 2-1"),
        ("sevens", "6-6", "6-2 5-1 6-5", "6-2 5-1"),
    ],
)
def test_what_may_be_played(named, led, holding, may_play):
    allowed = playable(dominoes(holding), parse_action(led), Declaration(named).ranking)
    assert allowed == dominoes(may_play)


@pytest.mark.parametrize("leader", SEATS)
@pytest.mark.parametrize(
    ("named", "trick", "winner", "house_rule"),
    [
        ("threes", "6-1 6-6 3-0 5-5", "3-0", None),
        ("fours", "3-1 6-3 1-1 5-3", "6-3", None),
        ("follow-me", "2-1 6-6 5-2 2-0", "5-2", None),
        ("follow-me-low", "6-6 6-0 5-5 1-0", "6-0", "lowest of their suits"),
        ("follow-me-suit", "1-1 6-1 2-2 0-0", "2-2", "a suit of their own"),
        ("doubles", "6-5 0-0 6-4 6-3", "0-0", "Doubles are trumps"),
        ("nello", "6-1 6-6 6-0", "6-1", "a suit of their own"),
        ("nello", "6-1 6-5 6-0", "6-5", None),
        ("nello-high", "6-1 6-6 6-0", "6-6", None),
        ("nello-low", "0-0 1-1 1-0", "1-0", "lowest of their suits"),
        ("sevens", "6-3 6-2 5-1 6-6", "6-2", "nearest seven"),
    ],
)
def test_who_wins_and_which_house_rule_says_so(leader, named, trick, winner, house_rule):
    plays = [Play(leader.after(n), domino) for n, domino in enumerate(dominoes(trick))]
    assert str(winning_play(plays, Declaration(named).ranking).domino) == winner
    ruling = explain_trick(plays, Declaration(named))
    assert winner in ruling.why
    assert house_rule in ruling.house_rule if house_rule else ruling.house_rule is None


def test_a_refusal_teaches_that_a_trump_is_only_a_trump():
    played = Round.contracted("W", "30", "fours", Deal.of({"N": NORTH})).act("6-1")
    assert played.view().refusal("6-4").message == (
        "Sixes were led and you hold the 6-6, so you must play a six. "
        "The 6-4 is a trump, not a six."
    )


def test_the_nello_partner_sits_out_and_one_trick_sets_the_bidder():
    played = acted(Round.contracted("N", "1m", "nello", rules=FAMILY), "6-5 6-0")
    assert played.turn == "W"
    result = played.act("6-1").result
    assert (result.made, result.marks, result.trick_winners) == (False, (0, 1), ("N",))


@pytest.mark.parametrize(
    ("hands", "plays", "code", "words"),
    [
        ({"N": NORTH}, "4-4 6-4", "not-in-hand", "North's"),
        ({"N": NORTH}, "4-4 4-3 4-3", "already-played", "4-3"),
        ({"N": NORTH}, "4-4 1-0 4-1 4-0 6-4 4-3", "must-follow", "1-0 on trick 1"),
        ({"N": NORTH}, "4-4 1-0 2-0 3-0", "must-follow", "however the other dominoes lie"),
        ({"N": NORTH, "E": EAST}, "4-4 5-5", "must-follow", "East holds the 4-3"),
    ],
)
def test_plays_are_checked_against_what_is_known(hands, plays, code, words):
    with pytest.raises(IllegalError, match=words) as refused:
        acted(Round.contracted("N", "31", "fours", Deal.of(hands)), plays)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("hands", "code"),
    [
        ({"N": "6-6 5-5"}, "wrong-hand-size"),
        ({"N": NORTH, "E": NORTH}, "dealt-twice"),
        ({"N": "6-6 6-6 6-5 6-4 6-3 6-2 6-1"}, "dealt-twice"),
        ({"X": NORTH}, "no-such-seat"),
        ({"N": "pass"}, "no-such-domino"),
    ],
)
def test_a_wrong_deal_is_malformed(hands, code):
    with pytest.raises(MalformedError) as refused:
        Deal.of(hands)
    assert refused.value.code == code
