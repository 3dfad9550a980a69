"""The terminal speaks a player's words under every house rule."""

import io

import pytest

from tests.support.jargon import jargon_in
from tests.support.records import DEAL
from texas42.records import notation, parse
from texas42.rules import OPTIONS, Declaration, Rules
from texas42.scenes.rulebook import rules_in_words

RULES = "family doubles-choice=yes game=250"
NAMED = f"Rules: {RULES}\nNames: Ann, Bo, Cy, Di\nShaker: S\n{DEAL}"


@pytest.mark.parametrize(
    "read", ["family doubles=no", "Nel-O-low", "nello-high", "N\u2013S 3", "2m", "Expected `int`"]
)
def test_what_is_looked_for_is_found(read):
    assert jargon_in(read)


@pytest.mark.parametrize(
    ("rest", "told"),
    [
        ("Bids: p", "Ann is to bid: pass, 30 to 41, one mark or two marks"),
        ("Bids: p 1m p p", "Nel-O with doubles low"),
        ("Bids: p 2m p p\nTrumps: nello-low\nResult: set", "Score: Ann and Cy 0, Bo and Di 84."),
        ("Bids: p p p 32\nTrumps: fives\nPlay: 5-5 1-0 5-2 5-1", "1. Cy 5-5  Di 1-0  Ann 5-2"),
    ],
)
def test_a_replay_goes_by_the_players_names(texas42, saved, rest, told):
    status, out, err = texas42("replay", *saved(NAMED + rest))
    assert (status, err, jargon_in(out)) == (0, "", [])
    assert told in out


def test_a_game_and_the_list_of_games(texas42, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("rules\nscore\n"))
    _, played, _ = texas42("play", "--plain", "--partner", "beginner", "--rules", RULES)
    _, listed, _ = texas42("play", "--list")
    assert "Family rules (" in listed
    assert "250 points" in listed
    assert jargon_in(played + listed) == []


def test_a_trump_may_be_typed_as_it_is_offered():
    phase = parse(NAMED + "Bids: p 1m p p").game.round.phase
    assert [notation.action(named.spoken, phase) for named in Declaration] == list(Declaration)


def test_each_change_of_rule_has_words_of_its_own():
    every = {Rules.parse(f"hall {name}={to}") for name, values in OPTIONS.items() for to in values}
    said = {rules_in_words(rules) for rules in every}
    assert len(said) == len(every)
    assert jargon_in(" ".join(said)) == []
