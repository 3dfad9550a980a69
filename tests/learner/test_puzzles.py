"""Puzzles as they are set for a learner, whose rating follows the answers."""

import random
from dataclasses import replace

import pytest

from texas42.coach import Theme
from texas42.coach.puzzles import shipped
from texas42.learner import puzzles
from texas42.learner.pupil import Pupil
from texas42.learner.rating import COMES_BACK_AFTER, Learner
from texas42.rules import Texas42Error

PUZZLES = list(shipped().values())


def test_the_rating_finds_a_learners_level():
    for skill in (700, 1400):
        learner, chance = Learner(), random.Random(skill)
        for _ in range(60):
            puzzle = learner.next(PUZZLES)
            right = chance.random() < 1 / (1 + 10 ** ((puzzle.rating - skill) / 400))
            learner = Learner.from_json(learner.after(puzzle, right).as_json())
        assert abs(learner.rating - skill) < 200


def test_a_missed_puzzle_comes_back_and_is_not_rated_twice():
    missed = Learner().next(PUZZLES)
    learner = Learner().after(missed, right=False)
    assert learner.after(missed, right=True) == learner
    for _ in range(COMES_BACK_AFTER):
        puzzle = learner.next(PUZZLES)
        assert puzzle != missed
        learner = learner.after(puzzle, right=True)
    assert learner.next(PUZZLES) == missed
    mended = learner.after(missed, right=True)
    assert (mended.rating, mended.missed) == (learner.rating, {})


def test_puzzles_never_run_out():
    few = [replace(PUZZLES[0], id=name) for name in "abc"]
    learner, seen = Learner(), []
    for _ in range(6):
        seen.append(learner.next(few))
        learner = learner.after(seen[-1], right=True)
    assert seen[:3] == seen[3:]
    assert len(set(seen)) == 3


def test_a_solved_puzzle_stays_solved():
    learner = Learner().after(PUZZLES[0], right=True).after(PUZZLES[1], right=True)
    assert learner.after(PUZZLES[0], right=False).standing() == learner.standing()


def test_a_puzzle_shows_no_other_hand_until_a_wrong_answer_is_punished():
    asked = puzzles.next_question(Learner(), Pupil(), "Ann", Theme.GIVING_COUNT)
    puzzle = shipped()[asked.id]
    assert (puzzle.theme, asked.scene.shown) == (Theme.GIVING_COUNT, {})
    wrong = puzzles.marked(asked.id, str(puzzle.options[-1].action))
    assert (wrong.right, wrong.hint.action) == (False, str(puzzle.answer))
    assert wrong.punishment.scene.result.winner is not puzzle.view.seat.side
    assert puzzles.marked(asked.id, wrong.hint.action).punishment is None
    with pytest.raises(Texas42Error):
        puzzles.marked(asked.id, "pass")


def test_nello_is_set_only_for_one_who_has_met_it_or_asks_for_it():
    nello = [puzzle for puzzle in PUZZLES if "nello" in puzzle.record]
    assert {puzzle.theme for puzzle in nello} == {Theme.NELLO}
    only_nello_left = {puzzle.id: 1 for puzzle in PUZZLES if puzzle not in nello}

    def comes_next(pupil, theme=None, **solved):
        learner = Learner(answers=1, solved=only_nello_left | solved)
        return shipped()[puzzles.next_question(learner, pupil, "Ann", theme).id] in nello

    assert not comes_next(Pupil(finished=["bidding"]))
    assert comes_next(Pupil(finished=["nello"]))
    assert comes_next(Pupil(), Theme.NELLO)
    assert comes_next(Pupil(), **{nello[0].id: 1})


def test_a_bid_that_comes_to_the_same_is_right_and_passing_is_not():
    puzzle = next(p for p in PUZZLES if p.theme is Theme.JUDGING_A_HAND and str(p.answer) == "32")
    assert puzzles.question(puzzle.id, Learner()).prompt.endswith("has bid 31. What do you say?")
    marks = [puzzles.marked(puzzle.id, bid) for bid in ("32", "33", "pass", "2m")]
    assert [mark.right for mark in marks] == [True, True, False, False]
    assert {mark.hint.action for mark in marks} == {"32"}
