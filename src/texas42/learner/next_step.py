"""The one thing that the front page puts first for a player."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from texas42.coach.lessons import Lesson, courses, lessons
from texas42.learner.plain import OFFERED_AT
from texas42.learner.pupil import Pupil
from texas42.learner.ready import paper
from texas42.learner.ready.verdict import is_over, verdict

_BEFORE_READY = ("table",)
"""The courses, besides the first, that a learner is led through before the test."""


class NextStep(Struct):
    kind: Literal["first", "game", "learning", "pastime"]
    """With "first" he is a stranger, and with "game" the next thing is to press Play."""
    title: str
    about: str
    path: str
    """Of the page for it."""


def next_step(pupil: Pupil, has_played: bool, daily_open: bool) -> NextStep:
    learning = pupil.begun or pupil.sitting or pupil.clean
    if not learning and not has_played:
        return NextStep("first", "Learn", "From nothing, by playing", "learn")
    step = _after_the_test(pupil) if pupil.sitting else None
    if not step and learning and pupil.passed is None:
        step = _towards_the_test(pupil, has_played)
    if not step and pupil.begun:
        left = (lesson for lesson in lessons().values() if lesson.id not in pupil.finished)
        later = [each for each in left if each not in courses()[0].lessons]
        step = _lesson(pupil, later[0]) if later else None
    if step:
        return step
    if daily_open:
        return NextStep("pastime", "Today's deal", "One hand, against the champion", "daily")
    return NextStep("pastime", "Solve a puzzle", "One decision, one best answer", "puzzles/next")


def _after_the_test(pupil: Pupil) -> NextStep | None:
    assert pupil.sitting
    if not is_over(pupil.sitting):
        return NextStep("learning", "Go on with the Ready test", "Your place is kept", "ready/test")
    if pupil.passed is not None:
        return None
    for each in verdict(pupil.sitting).practise:
        if each.drill.id in pupil.owed:
            path = f"learn/drill/{each.drill.id}"
            return NextStep("learning", "Practise for the test", each.drill.title, path)
    return NextStep("learning", "Try the Ready test again", "With fresh questions", "ready")


def _towards_the_test(pupil: Pupil, has_played: bool) -> NextStep:
    first, *others = courses()
    if pupil.begun and (lesson := _first_left(pupil, first.lessons)):
        return _lesson(pupil, lesson)
    if not has_played:
        return NextStep("game", "Play", "Next, your first game, with a coach.", "")
    tested = {wanted.idea for part in paper.PARTS for wanted in part.questions}
    wanted = [
        lesson
        for course in others
        for lesson in course.lessons
        if course.id in _BEFORE_READY or lesson.idea in tested
    ]
    if pupil.begun and (lesson := _first_left(pupil, wanted)):
        return _lesson(pupil, lesson)
    if pupil.clean.get("plain", 0) < OFFERED_AT[0]:
        about = "Take the aids off, step by step"
        return NextStep("learning", "Plain dominoes", about, "plain?step=follow")
    return NextStep("learning", "The Ready test", "Are you fit for a real table?", "ready")


def _first_left(pupil: Pupil, among: Sequence[Lesson]) -> Lesson | None:
    return next((lesson for lesson in among if lesson.id not in pupil.finished), None)


def _lesson(pupil: Pupil, lesson: Lesson) -> NextStep:
    title = "Go on with your lesson" if lesson.id in pupil.reached else "Your next lesson"
    return NextStep("learning", title, lesson.title, f"learn/{lesson.id}")
