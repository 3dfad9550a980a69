"""Hints, warnings and reviews, with the real search."""

import random

import pytest

from tests.support.coaching import TO_TRUMP, TRUMPS
from tests.support.play import random_round, redealt
from tests.support.positions import EVERYTHING, position
from tests.support.shared import vectors
from tests.support.truth import Referee
from texas42 import coach, records
from texas42.bots import Assessment, Option
from texas42.coach import hindsight, hints
from texas42.coach.judging import loss_of, outdone_in
from texas42.coach.punishing import punish
from texas42.coach.reasons import explain
from texas42.coach.reviews import position_at
from texas42.rules import HALL, LAY_DOWN, Declaration, IllegalError, Seat, Side, parse_action

# South needs every trick, and has them all by leading trumps from the top, but leads the lowest.
SOUTH = "Contract: S 1m fours\nS: 4-4 6-4 5-4 4-0 6-6 5-5 3-3\n"
OTHERS = """N: 6-3 5-3 5-1 3-1 3-0 1-0 0-0
E: 4-3 6-2 6-1 5-2 2-2 2-0 1-1
W: 4-2 4-1 6-5 6-0 5-0 3-2 2-1
"""
THROWN_AWAY = records.parse(SOUTH + OTHERS + "Play: 4-0 4-1 0-0 4-3").rounds[0]


@pytest.mark.parametrize("declaration", list(Declaration)[5:])
def test_a_hint_is_legal_and_true_under_every_contract(declaration):
    for left in (5, 10):
        view = position(left, declaration, left).view()
        advice = coach.hint(view)
        assert {option.action for option in advice.options} == set(view.legal)
        assert advice.is_good(advice.action)
        for reason in advice.explanation.reasons:
            Referee(view, advice.found).check(reason)


@pytest.mark.parametrize("seed", range(10))
def test_a_hint_for_a_bid_or_trumps_is_true(seed):
    view = random_round(random.Random(seed), (HALL, EVERYTHING)[seed // 5], seed % 5).view()
    advice = coach.hint(view)
    assert advice.action in view.legal
    for reason in advice.explanation.reasons:
        Referee(view, advice.found).check(reason)


def test_a_hint_does_not_depend_on_the_other_hands():
    played = position(3, "threes", 19)
    other = redealt(played, played.turn, random.Random(1))
    first = coach.hint(played.view()).as_json()
    hints.assess.cache_clear()
    assert coach.hint(other.view()).as_json() == first


def test_a_play_that_decides_the_hand_has_a_chance_of_all_or_nothing():
    advice = coach.hint(records.parse("Score: NS 0 EW 6\n" + TO_TRUMP).game.view())
    thrown = advice.found.option(parse_action("3-3"))
    assert (thrown.chance, thrown.game_chance) == (0, 0)
    assert str(advice.action) in TRUMPS


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(IllegalError, match="South's turn"):
        coach.hint(position_at(THROWN_AWAY, 0).view("N"))


def test_a_warning_comes_before_a_costly_play_and_keeps_the_answer_to_itself():
    view = position_at(THROWN_AWAY, 0).view()
    caution = coach.warning(view, "4-0")
    assert "Are you sure about the 4-0?" in caution.message
    assert str(caution.hint.action) not in caution.message
    assert coach.warning(view, caution.hint.action) is None
    with pytest.raises(IllegalError, match="not in your hand"):
        coach.warning(view, "0-0")


def test_a_review_finds_the_mistake_and_shows_it_punished():
    ((step, decision),) = coach.review(THROWN_AWAY, seats=[Seat.S])
    assert (step, decision.verdict) == (0, "blunder")
    assert decision.bidders_chance == decision.loss.option.chance
    start = position_at(THROWN_AWAY, 0)
    shown = punish(start, decision.action, decision.best)
    assert shown.played.actions[0] == decision.action
    assert shown.played.result.winner is Side.EW
    assert shown.played.deal[Seat.S] == start.deal[Seat.S]
    assert str(decision.best) in shown.instead
    assert str(decision.best) not in shown.says
    assert shown.real == (shown.played.deal == start.deal)


def test_hindsight_does_not_change_the_judgement():
    alone = records.parse(SOUTH + "Play: 4-0")
    seen = [decision.as_json() for _, decision in coach.review(THROWN_AWAY, seats=[Seat.S])]
    hints.assess.cache_clear()
    assert [decision.as_json() for _, decision in coach.review(alone.rounds[0])] == seen
    assert hindsight.outlook(alone.rounds[0]) is None
    assert not hindsight.outlook(THROWN_AWAY).made


def test_hands_are_opened_from_the_plays_alone():
    played = position(5, "sixes", 0)
    plays = " ".join(map(str, played.actions))
    told = records.parse(f"Contract: {played.phase.contract}\nPlay: {plays}").rounds[0]
    assert told.opened().deal == played.deal
    assert list(coach.review(told)) == []


def test_laying_down_costs_nothing():
    view = records.parse("Contract: S 1m fours\nS: 4-4 6-4 5-4 4-3 4-2 6-6 5-5").game.view()
    decision = coach.judge(view, LAY_DOWN)
    assert (decision.verdict, decision.loss.cost, decision.bidders_chance) == ("best", 0, 1)


def test_every_known_blunder_is_seen_and_has_a_cost():
    for case in vectors("blunders"):
        view = records.parse(case["record"]).game.view()
        for blunder in case["blunders"]:
            decision = coach.judge(view, blunder)
            assert decision.loss.option.dominated, case["id"]
            assert decision.is_mistake == (decision.loss.cost >= 0.03), case["id"]
            assert decision.as_json()["cost"] > 0, case["id"]
            assert decision.best != parse_action(blunder)


def test_a_play_that_loses_in_only_a_few_layouts_is_still_outdone():
    view = records.parse(
        "Shaker: W\nS: 6-1 5-4 4-3 4-2 3-3 2-2 2-1\nBids: pass pass pass 30\nTrumps: blanks\n"
        "Play: 3-0 6-0 0-0 2-1 4-4 4-2 4-1 6-4 5-5 5-4 5-1 5-2 5-3"
    ).game.view()
    assert 0 < outdone_in(view, parse_action("6-1")) < 0.002


@pytest.mark.parametrize(
    ("chances", "verdict", "grade", "said"),
    [
        ((0.6, 0.595), "good", "good", "The 4-0 is as good as the 4-4."),
        ((0.01, 0.0), "good", "good", "The 4-0 is as good as the 4-4."),
        ((0.6, 0.56), "good", "close", "The 4-4 comes out a little ahead of the 4-0."),
        ((0.6, 0.52), "slip", "a slip", ""),
        ((0.6, 0.3), "blunder", "a mistake", ""),
    ],
)
def test_a_choice_is_called_good_or_close_only_if_it_is(chances, verdict, grade, said):
    view, plays = position_at(THROWN_AWAY, 0).view(), map(parse_action, ("4-4", "4-0"))
    best, taken = (
        Option(play, chance, 0.5, 0.03) for play, chance in zip(plays, chances, strict=True)
    )
    found = Assessment(best.action, (best, taken), layouts=100, exact=False)
    advice = coach.Hint(view, found, explain(view, found))
    decision = coach.Decision(taken.action, loss_of(view, found, taken.action), advice)
    assert (decision.verdict, decision.grade) == (verdict, grade)
    assert decision.why == (said or advice.why)
    assert advice.standing(taken.action) == {"good": "as good", "close": "close"}.get(grade)
