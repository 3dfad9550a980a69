"""One player's lessons and drills, and what is kept of how they went."""

from __future__ import annotations

from collections.abc import Sequence

from texas42.app.learning.pupils import fresh_seed, note, pupil_of
from texas42.app.parts import Call
from texas42.learner import drills, lessons
from texas42.learner.drills import Drill, DrillMarking
from texas42.learner.lessons import Courses, LessonPlan
from texas42.learner.questions import Marking


async def overview(call: Call) -> Courses:
    return await call.work(lessons.overview, await pupil_of(call))


async def lesson(call: Call, id: str) -> LessonPlan:
    return await call.work(lessons.laid_out, id, await pupil_of(call))


async def answer_step(call: Call, id: str, number: int, answers: Sequence[str]) -> Marking:
    slow = await call.work(lessons.takes_thought, id, number, answers)
    told = await (call.analyse if slow else call.work)(lessons.marked, id, number, answers)
    if told.outcome != "more":
        right = told.outcome == "right"
        await note(call, lambda pupil: lessons.after_step(pupil, id, number, right))
    return told


async def next_drill(call: Call, idea: str | None) -> Drill:
    return await call.analyse(drills.posed, await pupil_of(call), idea, fresh_seed(call))


async def answer_drill(call: Call, idea: str, seed: int, answers: Sequence[str]) -> DrillMarking:
    told = await call.analyse(drills.marked, idea, seed, answers)
    if told.outcome != "more":
        right = told.outcome == "right"
        pupil = await note(call, lambda old: old.after_drill(idea, seed, right))
        told.drills = drills.standing(pupil)
    return told
