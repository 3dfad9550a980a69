"""Lessons and drills as they are set out and marked."""

import re

import pytest
from msgspec import json

from texas42.coach.lessons import drill
from texas42.coach.lessons import lessons as all_lessons
from texas42.learner import drills, lessons, questions
from texas42.learner.pupil import Pupil
from texas42.refusals import NotFoundError
from texas42.rules import Texas42Error
from texas42.scenes import PlayEvent, Sides, TrickEvent


def steps(lesson):
    return lessons.laid_out(lesson, Pupil()).steps


def test_a_question_gives_away_neither_its_answer_nor_another_hand():
    scene = steps("leading")[2].scene
    assert [(event.suit, event.winning) for event in scene.events[1:]] == [(None, None)] * 4
    assert (scene.turn, scene.taken) == (None, Sides(0, 0))
    told = lessons.marked("leading", 3, ["N"]).scene.events[-1]
    assert (type(told), told.seat) == (TrickEvent, "N")

    *playing, _summing = steps("a-whole-hand")
    assert [step.scene.shown for step in playing] == [{}] * len(playing)
    unaided = steps("only-a-trump")[0].scene
    assert (unaided.legal, unaided.barred) == (unaided.hand, {})


@pytest.mark.parametrize(
    ("ask", "idea"), [("led", "suit-led"), ("winner", "trick-winner"), ("points", "trick-points")]
)
def test_no_sentence_answers_a_question_about_the_trick(ask, idea):
    taught = [step for lesson in all_lessons().values() for step in lesson.steps if step.ask == ask]
    assert taught
    for step in [*taught, *(drill(idea, seed) for seed in range(5))]:
        scene = questions.question(step).scene
        plays = sum(isinstance(event, PlayEvent) for event in scene.events)
        said = json.encode(scene).decode()
        assert said.count("takes} the trick") == (plays - 1) // 4
        assert "were led" not in json.encode([scene.prompt, scene.events[-1]]).decode()
        assert scene.says.ending is None


def test_an_equally_good_answer_gets_credit_and_the_lesson_goes_on():
    told = lessons.marked("a-whole-hand", 3, ["6-4"])
    assert told.outcome == "right"
    assert told.says.endswith("We'll go on from the 4-4.")


@pytest.mark.parametrize(
    ("mark", "name", "number", "said", "found", "words"),
    [
        (lessons.marked, "poker", 1, "6-5", False, "no such lesson"),
        (lessons.marked, "tricks", 0, "6-5", False, "steps 1 to 2"),
        (lessons.marked, "tricks", 1, "9-5", True, "no 9-5"),
        (lessons.marked, "tricks", 1, "6-6", True, "not in your hand"),
        (lessons.marked, "tricks", 1, "5-6", True, "Try 6-5 or 6-0"),
        (lessons.marked, "tricks", 1, "lay-down", True, "not an answer"),
        (lessons.marked, "leading", 1, "sixes", True, "Try twos or fives"),
        (drills.marked, "luck", 1, "6-5", False, "no such drill"),
    ],
)
def test_a_senseless_answer_is_refused(mark, name, number, said, found, words):
    with pytest.raises(Texas42Error, match=words) as refused:
        mark(name, number, [said])
    assert isinstance(refused.value, NotFoundError) is not found


def test_every_step_and_drill_says_what_to_tap():
    for lesson in all_lessons():
        assert all(re.search(r"\b[Tt]ap\b", step.say) for step in steps(lesson)), lesson
    assert questions.question(drill("suit-led", 0)).say.endswith("that? Tap your answer.")
    assert questions.question(drill("offs", 0)).say.count("Tap") == 1
