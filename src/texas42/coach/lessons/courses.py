"""The lessons that ship with the package: `courses.toml`, and a TOML file for each lesson."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from texas42 import records
from texas42.coach.lessons.steps import Step
from texas42.rules import MalformedError, Texas42Error, parse_action

_LISTS = ("best", "options", "ring", "hide")
_MOVES = ("first", "then")


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    about: str
    written: Mapping[str, Any]

    @classmethod
    def parse(cls, id: str, text: str) -> Lesson:
        written = tomllib.loads(text)
        return cls(id, written["title"], written["about"], written)

    def __len__(self) -> int:
        return len(self.written["step"])

    @property
    def idea(self) -> str:
        """The drill that practises this lesson, if there is one."""
        return str(self.written.get("idea", ""))

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Building them plays the lesson through the rules, which refuse any illegal move in it."""
        shared = {key: self.written[key] for key in ("idea", "hide") if key in self.written}
        steps: list[Step] = []
        for number, written in enumerate(self.written["step"], 1):
            try:
                step = _step(shared | written, steps[-1] if steps else None)
                step.after(step.right[0])
            except (Texas42Error, TypeError, LookupError) as fault:
                raise MalformedError("bad-lesson", f"{self.id}, step {number}: {fault}") from fault
            steps.append(step)
        return tuple(steps)


@dataclass(frozen=True)
class Course:
    id: str
    title: str
    about: str
    lessons: tuple[Lesson, ...]


def _step(written: dict[str, Any], before: Step | None) -> Step:
    fields = dict(written)
    fields.update((key, tuple(written[key])) for key in _LISTS if key in written)
    for key in _MOVES:
        fields[key] = tuple(map(parse_action, written.get(key, "").split()))
    if before and "record" not in fields:
        return Step(start=before.after(before.right[0]), score=before.score, fresh=False, **fields)
    record = records.parse(fields.pop("record"))
    return Step(start=record.rounds[-1], score=record.score, **fields)


@cache
def courses() -> tuple[Course, ...]:
    def read(*path: str) -> str:
        return files(__package__).joinpath(*path).read_text(encoding="utf-8")

    return tuple(
        Course(
            id,
            course["title"],
            course["about"],
            tuple(Lesson.parse(name, read(id, f"{name}.toml")) for name in course["lessons"]),
        )
        for id, course in tomllib.loads(read("courses.toml")).items()
    )


@cache
def lessons() -> dict[str, Lesson]:
    """Every lesson by id, in the order taught."""
    return {lesson.id: lesson for course in courses() for lesson in course.lessons}


def lesson_on(idea: str) -> Lesson:
    """The first that a drill practises."""
    return next(lesson for lesson in lessons().values() if lesson.idea == idea)
