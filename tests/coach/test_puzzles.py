import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

from tests.support.truth import Referee
from texas42.coach import Theme, daily, hint, progress
from texas42.coach.punishing import punish
from texas42.coach.puzzles import Learner, mining, shipped
from texas42.coach.puzzles.learner import COMES_BACK_AFTER
from texas42.rules import Seat

PUZZLES = list(shipped().values())


def test_there_are_enough_puzzles_of_every_kind():
    assert len({puzzle.record for puzzle in PUZZLES}) >= 500
    assert sum(number >= 15 for number in Counter(p.theme for p in PUZZLES).values()) >= 10
    assert {puzzle.rating // 200 * 200 for puzzle in PUZZLES} >= {600, 800, 1000, 1200, 1400}


def test_every_puzzle_has_one_clear_answer_and_a_rule_of_thumb():
    for puzzle in PUZZLES:
        advice = puzzle.hint()
        assert {option.action for option in puzzle.options} == set(puzzle.view.legal)
        assert [action for action in puzzle.view.legal if advice.is_good(action)] == [puzzle.answer]
        assert puzzle.options[0].chance - puzzle.options[1].chance > mining.CLEAR - 0.002
        assert advice.explanation.concrete, puzzle.id
        assert advice.theme is puzzle.theme, puzzle.id
        assert puzzle.view.seat is Seat.S
        assert puzzle.prompt.endswith("?")


def test_a_sample_still_stands_and_its_wrong_answers_are_punished():
    for puzzle in PUZZLES[::60]:
        assert hint(puzzle.view).action == puzzle.answer
        wrong = puzzle.options[1].action
        advice = puzzle.hint(wrong)
        for reason in advice.explanation.reasons:
            Referee(puzzle.view, advice.found).check(reason)
        lost = punish(puzzle.position, wrong, puzzle.answer).played
        assert lost.result.winner is not puzzle.view.seat.side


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


def test_each_day_has_its_own_deal_and_keeps_it():
    days = [date(2027, 1, 1) + timedelta(days=n) for n in range(30)]
    assert len({daily.deal_for(day).deal for day in days}) == 30
    assert daily.deal_for(days[0]) == daily.deal_for(date(2027, 1, 1))
    assert daily.streak(days[:3] + days[4:6], days[5]) == 2
    assert daily.streak(days[:3], days[3]) == 3
    assert daily.streak(days[:3], days[4]) == 0


def test_the_lesson_fits_the_commonest_mistake():
    old, new = [("walkers", 0.5)], [("giving-count", 0.1), (None, 0.2)]
    summary = progress.summary([old] * 10 + [new] * 20)
    assert summary["lesson"]["id"] == Theme.GIVING_COUNT
    assert summary["lost"] == {"lately": 0.3, "before": 0.5}
    assert [(m["id"], m["times"]) for m in summary["mistakes"]] == [
        ("giving-count", 20),
        ("walkers", 10),
    ]
    assert progress.summary([])["lesson"] is None
