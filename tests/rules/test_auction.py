"""The auction and what may be named after it, with the cases that the vectors miss."""

import pytest

from tests.support.play import acted
from texas42.rules import (
    Deal,
    IllegalError,
    MalformedError,
    PassedOut,
    Round,
    Rules,
    parse_action,
    winning_bids,
)

# North has four doubles, East three.
DEAL = Deal.of(
    {
        "N": "6-6 5-5 4-4 3-3 6-5 6-4 6-3",
        "E": "2-2 1-1 0-0 6-2 6-1 6-0 5-4",
        "S": "5-3 5-2 5-1 5-0 4-3 4-2 4-1",
        "W": "4-0 3-2 3-1 3-0 2-1 2-0 1-0",
    }
)
POINTS = " ".join(map(str, range(30, 42)))
NUMBERS = "blanks ones twos threes fours fives sixes"


def after(actions, rules="hall", shaker="W"):
    return acted(Round.shaken(shaker, DEAL, Rules.parse(rules)), actions)


@pytest.mark.parametrize(
    ("rules", "shaker", "actions", "legal"),
    [
        ("hall", "W", "", f"pass {POINTS} 1m 2m"),
        ("hall", "W", "41", "pass 1m 2m"),
        ("hall", "W", "1m", "pass 2m"),
        ("hall", "W", "2m 3m 4m", "pass 5m"),
        ("hall", "W", "pass pass pass", f"{POINTS} 1m 2m"),
        ("tournament", "W", "pass pass pass", f"pass {POINTS} 1m 2m"),
        ("family", "W", "", f"pass {POINTS} 1m 2m splash:3m plunge:4m"),
        ("family", "W", "splash:3m", "pass 4m splash:4m"),
        ("family", "W", "plunge:4m", "pass 5m splash:5m"),
        ("family", "W", "plunge:4m splash:5m 6m", "pass 7m"),
        ("family", "N", "2m 3m 4m", "pass 5m splash:5m plunge:5m"),
        ("family plunge=2 splash=no", "S", "1m", "pass 2m plunge:2m"),
        ("family plunge=2 splash=no", "S", "2m", "pass 3m plunge:3m"),
        ("family", "N", "pass pass pass", f"{POINTS} 1m 2m splash:3m plunge:4m"),
        ("hall", "W", "2m pass pass pass", NUMBERS),
        ("family", "W", "41 pass pass pass", f"{NUMBERS} doubles follow-me"),
        ("family", "W", "plunge:4m pass pass pass", f"{NUMBERS} doubles follow-me"),
        ("family", "W", "plunge:4m 5m pass pass", f"{NUMBERS} doubles follow-me nello sevens"),
        ("hall nello=stuck", "W", "pass pass pass 1m", f"{NUMBERS} nello"),
        ("hall nello=stuck", "W", "pass pass pass 30", NUMBERS),
        ("hall nello=stuck", "W", "pass pass 30 1m", NUMBERS),
        ("hall doubles-choice=yes", "W", "1m pass pass pass", NUMBERS),
        (
            "hall doubles-choice=yes nello=yes",
            "W",
            "1m pass pass pass",
            f"{NUMBERS} nello nello-high nello-low",
        ),
        (
            "hall doubles-choice=yes follow-me=yes",
            "W",
            "30 pass pass pass",
            f"{NUMBERS} follow-me follow-me-low follow-me-suit",
        ),
    ],
)
def test_what_is_open(rules, shaker, actions, legal):
    assert " ".join(map(str, after(actions, rules, shaker).legal)) == legal


@pytest.mark.parametrize(
    ("rules", "actions", "code", "words"),
    [
        ("hall", "31 31", "bid-too-low", "at least 32"),
        ("hall", "1m 41", "bid-too-low", "two marks"),
        ("hall", "3m", "bid-too-high", "The most now is two marks"),
        ("hall", "2m 4m", "bid-too-high", "three marks"),
        ("hall", "pass pass pass pass", "stuck", "must bid"),
        ("hall", "plunge:4m", "not-played-here", "Plunge"),
        ("family", "31 plunge:4m", "too-few-doubles", "has 3"),
        ("family", "plunge:5m", "wrong-price", "four marks"),
        ("hall", "6-6", "wrong-phase", "Bid or pass"),
        ("hall", "30 pass pass pass 31", "wrong-phase", "Trumps must be named"),
        ("hall", "30 pass pass pass doubles", "not-played-here", "doubles as trumps"),
        ("family", "30 pass pass pass nello", "needs-mark-bid", "one mark"),
        ("hall nello=stuck", "1m pass pass pass nello", "only-when-stuck", "shaker"),
        ("tournament", "pass pass pass pass 30", "hand-over", "shake"),
    ],
)
def test_refusals_name_their_cause(rules, actions, code, words):
    with pytest.raises(IllegalError, match=words) as refused:
        after(actions, rules)
    assert refused.value.code == code


@pytest.mark.parametrize(("lead", "leader"), [("partner", "S"), ("bidder", "N")])
def test_partner_names_trumps_for_a_plunge(lead, leader):
    declaring = after("plunge:4m pass pass pass", f"family plunge-lead={lead}")
    assert declaring.turn == "S"
    assert declaring.act("fives").turn == leader


def test_four_passes_score_nothing_where_the_table_shakes_again():
    passed = after("pass pass pass pass", "tournament")
    assert isinstance(passed.phase, PassedOut)
    assert (passed.settled, passed.result, passed.legal) == (True, None, ())


def test_a_contract_needs_a_bid_that_an_auction_could_reach():
    assert str(winning_bids(Rules())[-1]) == "5m"
    for bid in ("6m", "pass", "6-4"):
        with pytest.raises(IllegalError, match="No auction"):
            Round.contracted("N", bid, "fours")


@pytest.mark.parametrize("name", ["9-5", "29", "42", "0m", "", "four", "6-4 ", "plunge"])
def test_what_is_not_in_the_game_is_malformed(name):
    with pytest.raises(MalformedError):
        parse_action(name)
