"""The lessons on play teach what the coach advises, and each exception that it names."""

import pytest

from tests.support.sampling import sample
from texas42 import coach
from texas42.coach.lessons import Kind, courses
from texas42.coach.reasons import exceptions, plays
from texas42.coach.reasons.position import Position
from texas42.rules import Playing, parse_action

(WELL,) = (course for course in courses() if course.id == "well")


def asks_for_a_play(step):
    in_play = isinstance(step.position.phase, Playing)
    return in_play and (step.kind is Kind.MOVE or (step.options and not step.ask))


def answers(step):
    """The right plays, and the wrong ones."""
    offered = [parse_action(answer) for answer in step.options] or step.view.legal
    right = [play for play in offered if str(play) in step.right]
    return right, [play for play in offered if play not in right]


STEPS = [
    pytest.param(step, id=f"{lesson.id}-{number}")
    for lesson in WELL.lessons
    for number, step in enumerate(lesson.steps, 1)
    if asks_for_a_play(step)
]


@pytest.mark.parametrize("step", sample(STEPS, 8))
def test_the_review_does_not_fault_what_a_lesson_asks_for(step):
    right, wrong = answers(step)
    advice = coach.hint(step.view)
    assert [str(play) for play in right if not advice.is_good(play)] == []
    assert advice.action not in wrong


@pytest.mark.parametrize(
    "rule", exceptions.LEADING + exceptions.FOLLOWING, ids=lambda r: r.__name__
)
def test_each_exception_is_taught_in_the_lesson_that_its_hint_leads_to(rule):
    def named(step):
        at, (right, wrong) = Position(step.view), answers(step)
        rules = plays.exceptions_for(at)
        return [plays.between(at, right[0], other, rules=rules) for other in wrong]

    assert any(
        ruling and ruling.rule is rule and ruling.reason.theme == lesson.id
        for lesson in WELL.lessons
        for step in filter(asks_for_a_play, lesson.steps)
        for ruling in named(step)
    )
