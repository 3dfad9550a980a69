"""One person and three bots."""

import random

import pytest

from tests.support.felt import Felt, refused
from tests.support.play import random_round
from tests.support.tables import DEAL, hand_over
from texas42.rules import FAMILY, HALL, Deal, Round, Rules, Seat
from texas42.table import dealing, seating

SURE_THING = {
    "S": "6-6 6-5 6-4 6-3 6-2 6-1 6-0",
    "W": "5-5 5-4 5-3 2-1 1-0 4-0 3-2",
    "N": "5-2 5-1 5-0 4-4 4-3 2-2 0-0",
}
ONE_HAND = "hall game=1m"


def tricks(view):
    return sum(event["type"] == "trick" for event in view["events"])


def record_of(hands, rest, rules="hall"):
    return f"Rules: {rules}\nShaker: E\n" + "".join(f"{s}: {h}\n" for s, h in hands.items()) + rest


def test_a_hand_stops_when_decided_unless_the_table_plays_it_out():
    stopped = Felt(seed=3).play(until=hand_over)
    felt = Felt(seed=3, settings={"play_out": True})
    decided = felt.play(until=lambda view: view["decided"])
    assert (decided["status"], decided["score"]) == ("playing", {"NS": 0, "EW": 0})
    played_out = felt.play(until=hand_over)
    assert tricks(stopped) < tricks(played_out) == 7
    assert stopped["score"] == played_out["score"] != decided["score"]


def test_a_take_back_undoes_the_bots_answers_too_and_never_crosses_a_deal():
    felt = Felt(deals=[DEAL], shaker=Seat.E)
    start = felt.view()
    assert start["extras"] == []
    later = felt.act("S", "pass")
    back = felt.act("S", "take-back")
    assert back["version"] > later["version"]
    assert back | {"version": 0} == start | {"version": 0}
    felt.play(until=hand_over)
    assert "take-back" not in felt.act("S", "shake")["extras"]
    assert refused(felt.act, "S", "take-back") == "no-take-back"


def test_taking_back_the_last_move_of_a_game_takes_back_its_score():
    felt = Felt(seed=1, rules=ONE_HAND)
    felt.play(until=hand_over)
    view = felt.act("S", "take-back")
    assert (view["winner"], view["score"], view["history"]) == (None, {"NS": 0, "EW": 0}, [])
    assert felt.games()[0].status == "playing"
    assert felt.play(until=hand_over)["winner"]


def test_the_losers_shake_for_a_new_game_and_the_old_one_is_kept():
    felt = Felt(rules=ONE_HAND)
    end = felt.play(until=hand_over)
    assert refused(felt.act, "S", "shake") == "no-shake"
    fresh = felt.act("S", "new-game")
    assert fresh["shaker"] not in end["winner"]
    assert (fresh["game_number"], fresh["hand_number"], fresh["winner"]) == (2, 1, None)
    assert fresh["score"] == {"NS": 0, "EW": 0}
    assert {game.game_number: game.winner for game in felt.games()} == {1: end["winner"], 2: None}
    assert felt.record(game=1).game.winner == end["winner"]


def test_a_sure_hand_can_be_laid_down():
    felt = Felt(record=record_of(SURE_THING, "Bids: 1m pass pass pass\nTrumps: sixes"))
    assert felt.view()["extras"] == ["lay-down"]
    assert "lay-down" not in felt.view()["legal"]
    assert felt.act("S", "lay-down")["score"] == {"NS": 1, "EW": 0}


def test_a_hand_passed_out_scores_nothing_and_the_shake_passes():
    text = record_of(DEAL, "Bids: pass pass pass", "tournament").replace("Shaker: E", "Shaker: S")
    felt = Felt(record=text)
    assert felt.act("S", "pass")["history"][0]["marks"] == {"NS": 0, "EW": 0}
    assert felt.act("S", "shake")["shaker"] == "W"


def test_sitting_out_nello_shows_the_hands_only_among_bots():
    text = record_of(DEAL, "Bids: pass pass 1m pass\nTrumps: nello", "family")
    felt = Felt(record=text)
    felt.table = felt.first_dealt
    assert felt.view()["sitting_out"] == "S"
    assert set(felt.view()["shown"]) == set("NEW")
    assert not felt.view("A watcher")["shown"]

    family = Felt("NESW", rules="family", stacked=DEAL)
    family.in_turn("1m pass pass pass nello")
    assert (family.view()["sitting_out"], family.view()["shown"]) == ("S", {})


@pytest.mark.parametrize(
    "choice", [{"seed": 1}, {"deals": [DEAL]}, {"record": record_of(DEAL, "")}]
)
def test_chosen_deals_are_for_the_host_alone(choice):
    assert refused(lambda: Felt("NS", **choice)) == "not-solo"
    felt = Felt(**choice)
    assert refused(felt.sit, "Bo", "S") == "seat-taken"
    assert refused(felt.do, seating.free, "S", Seat.S) == "private-table"
    assert refused(felt.do, seating.seat_bot, "S", Seat.N, None) == "private-table"


@pytest.mark.parametrize("seed", range(25))
def test_forgotten_hands_are_drawn_to_fit_the_play(seed):
    rng = random.Random(seed)
    whole = random_round(rng, FAMILY, actions=rng.randrange(24))
    kept = Deal().with_hand(Seat.S, whole.deal[Seat.S])
    filled = dealing.position(Round(kept, whole.opening, whole.phase, whole.actions), None, rng)
    assert (filled.phase, filled.deal[Seat.S]) == (whole.phase, whole.deal[Seat.S])
    assert len(filled.deal.known) == 4


def test_help_is_noted_hand_by_hand():
    felt = Felt(deals=[DEAL], shaker=Seat.E)
    version = felt.table.version
    felt.do(seating.note_hint, "S")
    assert felt.table.version == version
    felt.play(until=lambda view: view["hand_number"] == 3 and hand_over(view))
    felt.act("S", "take-back")
    felt.play(until=hand_over)
    hands = felt.table.game.hands
    assert hands[2].helped == {"N", "E", "S", "W"}
    assert [hand.hinted for hand in hands] == [{"S"}, set(), set()]
    assert [hand.took_back for hand in hands] == [set(), set(), {"S"}]


def test_the_moment_decides_whether_a_number_is_a_bid_or_a_domino():
    assert Felt(record=record_of(DEAL, "")).act("S", "41")["events"][1]["action"] == "41"
    felt = Felt(record=record_of(DEAL, "Bids: 30 pass pass pass\nTrumps: fives"))
    assert "4-1" not in felt.act("S", "41")["hand"]
    assert "4-1" in felt.act("S", "Take back")["hand"]


def test_a_won_game_is_not_reopened_under_other_rules():
    felt = Felt(rules=ONE_HAND)
    assert "take-back" in felt.play(until=hand_over)["extras"]
    felt.do(seating.arrange, "S", Rules.parse("hall game=250"), {})
    assert felt.view()["extras"] == ["new-game"]
    assert refused(felt.act, "S", "take-back") == "no-take-back"


def test_a_practice_table_has_no_next_game_and_is_listed_once_it_is_over():
    felt = Felt(rules=ONE_HAND, purpose="daily")
    assert felt.games() == []
    assert "new-game" not in felt.play(until=hand_over)["extras"]
    assert refused(felt.act, "S", "new-game") == "practice-table"
    assert len(felt.games()) == 1


def test_the_log_spells_out_every_option():
    (rules,) = (entry["rules"] for entry in Felt().log if entry["type"] == "rules")
    assert dict(word.split("=") for word in rules.split()) == HALL.options
