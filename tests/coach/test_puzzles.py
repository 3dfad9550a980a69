from collections import Counter

from tests.support.truth import Referee
from texas42.coach import hint, method
from texas42.coach.judging import losses
from texas42.coach.punishing import punish
from texas42.coach.puzzles import mining, shipped
from texas42.rules import PASS, Bid, Bidding, Seat

PUZZLES = list(shipped().values())


def others(puzzle):
    """The wrong answers, nearest first. Beside a bid for one mark, another such is not counted."""

    def for_one_mark(action):
        return isinstance(action, Bid) and action != PASS and action.marks == 1

    every = losses(puzzle.view, puzzle.hint().found)
    return [loss for loss in every if not all(map(for_one_mark, (puzzle.answer, loss.action)))]


def test_there_are_enough_puzzles_of_every_kind():
    assert len({puzzle.record for puzzle in PUZZLES}) >= 500
    assert sum(number >= 15 for number in Counter(p.theme for p in PUZZLES).values()) >= 10
    assert {puzzle.rating // 200 * 200 for puzzle in PUZZLES} >= {600, 800, 1000, 1200, 1400}


def test_every_puzzle_has_one_clear_answer_and_a_rule_of_thumb():
    for puzzle in PUZZLES:
        advice = puzzle.hint()
        assert {option.action for option in puzzle.options} == set(puzzle.view.legal)
        assert puzzle.is_right(puzzle.answer)
        assert all(loss.size > mining.CLEAR - 0.01 for loss in others(puzzle)), puzzle.id
        assert advice.explanation.concrete, puzzle.id
        assert advice.theme is puzzle.theme, puzzle.id
        assert puzzle.view.seat is Seat.S
        assert puzzle.prompt.endswith("?")


def test_a_sample_still_stands_and_its_wrong_answers_are_punished():
    for puzzle in PUZZLES[::60]:
        assert hint(puzzle.view).action == puzzle.answer
        wrong = others(puzzle)[0].action
        advice = puzzle.hint(wrong)
        for reason in advice.explanation.reasons:
            Referee(puzzle.view, advice.found).check(reason)
        lost = punish(puzzle.position, wrong, puzzle.answer).played
        assert lost.result.winner is not puzzle.view.seat.side


def test_bidding_puzzles_go_by_the_method_and_no_one_answer_solves_them():
    bidding = [puzzle for puzzle in PUZZLES if isinstance(puzzle.view.phase, Bidding)]
    assert all(method.taught(puzzle.view) == (puzzle.answer,) for puzzle in bidding)
    passes = sum(puzzle.answer == PASS for puzzle in bidding)
    assert min(passes, len(bidding) - passes) >= 25
