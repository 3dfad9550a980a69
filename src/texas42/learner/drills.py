"""Drills set for one pupil, missed ideas first."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from texas42.coach.lessons import IDEAS, Step, courses, drill, lesson_on, lessons
from texas42.learner import questions
from texas42.learner.pupil import Pupil
from texas42.learner.questions import Marking, StepQuestion
from texas42.refusals import NotFoundError


class Titled(Struct):
    """A course, a lesson or a drill's idea."""

    id: str
    title: str


class DrillStanding(Struct):
    answered: int
    streak: int
    missed: list[Titled]


class Drill(Struct):
    idea: str
    title: str
    seed: int
    lesson: Titled
    step: StepQuestion
    again: bool
    drills: DrillStanding


class DrillMarking(Marking):
    drills: DrillStanding | UnsetType = UNSET
    """Left out while there is more to find."""


def standing(pupil: Pupil) -> DrillStanding:
    owed = [Titled(id, idea.title) for id, idea in IDEAS.items() if id in pupil.owed]
    return DrillStanding(pupil.drills, pupil.streak, owed)


def next_idea(pupil: Pupil) -> str:
    """One that has been taught or missed. Until a few have, any of the first course's."""
    taught = [step.idea for id in pupil.finished if id in lessons() for step in lessons()[id].steps]
    met = [idea for idea in IDEAS if idea in taught or idea in pupil.owed]
    basics = [lesson.idea for lesson in courses()[0].lessons if lesson.idea]
    return pupil.next_idea(met if len(met) > 2 else [*dict.fromkeys(met + basics)])


def posed(pupil: Pupil, idea: str | None, seed: int) -> Drill:
    idea = idea or next_idea(pupil)
    step = _step(idea, seed)
    taught_in = lesson_on(idea)
    return Drill(
        idea=idea,
        title=IDEAS[idea].title,
        seed=seed,
        lesson=Titled(taught_in.id, taught_in.title),
        step=questions.question(step),
        again=idea in pupil.owed,
        drills=standing(pupil),
    )


def marked(idea: str, seed: int, answers: Sequence[str]) -> DrillMarking:
    return DrillMarking(**asdict(questions.marked(_step(idea, seed), answers)))


def _step(idea: str, seed: int) -> Step:
    if idea not in IDEAS:
        raise NotFoundError("no-such-drill", "There is no such drill.")
    return drill(idea, seed)
