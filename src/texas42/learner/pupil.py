"""What one player has learned, and which idea to drill next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from texas42.learner.documents import Count, later, most, salvaged, written
from texas42.learner.sitting import Sitting
from texas42.shapes import Time
from texas42.stored import Json

DOCUMENT = "lessons"

TO_CLEAR = 2
"""A missed idea keeps coming back until it is answered right so many times running."""

COMES_BACK_AFTER = 1
"""So many other drills come between, so that the answer is recalled and not just repeated."""


class Pupil(Struct, frozen=True):
    finished: list[str] = []
    reached: dict[str, Count] = {}
    """For each lesson under way, how many of its steps are done."""
    owed: dict[str, Count] = {}
    """For each missed idea, the right answers still wanted."""
    asked: dict[str, Count] = {}
    """For each idea, the number of the last drill on it."""
    drills: Count = 0
    streak: Count = 0
    last_drill: str = ""
    clean: dict[str, Count] = {}
    """For each step of aids, the hands played at it without a slip."""
    last_hand: str = ""
    sitting: Sitting | None = None
    """The latest try at the Ready test."""
    passed: Time | None = None
    """When it was first passed."""

    @property
    def begun(self) -> bool:
        return bool(self.finished or self.reached)

    @classmethod
    def from_json(cls, kept: Json) -> Pupil:
        return salvaged(cls, kept)

    def as_json(self) -> Json:
        return written(self)

    def joined(self, other: Pupil) -> Pupil:
        """As if this pupil's work had followed the other's."""
        return Pupil(
            finished=[*dict.fromkeys([*other.finished, *self.finished])],
            reached=most(self.reached, other.reached),
            owed=most(self.owed, other.owed),
            asked=other.asked | later(self.asked, other.drills),
            drills=self.drills + other.drills,
            streak=max(self.streak, other.streak),
            last_drill=self.last_drill,
            clean=dict(Counter(self.clean) + Counter(other.clean)),
            last_hand=self.last_hand,
        )._tested_like(self, other)

    def caught_up(self, other: Pupil) -> Pupil:
        """With what the same pupil has done on another device. Doing it again adds nothing."""
        ahead = max(self, other, key=lambda pupil: pupil.drills)
        reached = most(self._reached_beside(other), other._reached_beside(self))
        return replace(
            ahead,
            finished=[*dict.fromkeys([*self.finished, *other.finished])],
            reached={id: done for id, done in reached.items() if id not in self.finished}
            | {id: done for id, done in self.reached.items() if id in self.finished},
            owed=most(self._owed_beside(other), other._owed_beside(self)),
            asked=most(self.asked, other.asked),
            clean=most(self.clean, other.clean),
            last_hand=self.last_hand,
        )._tested_like(self, other)

    def _tested_like(self, *both: Pupil) -> Pupil:
        """With their latest try at the test, and their first pass."""
        sittings = [pupil.sitting for pupil in both if pupil.sitting]
        passes = [pupil.passed for pupil in both if pupil.passed is not None]
        latest = max(sittings, key=lambda sitting: sitting.place, default=None)
        return replace(self, sitting=latest, passed=min(passes, default=None))

    def _reached_beside(self, other: Pupil) -> dict[str, int]:
        """Less the lessons that only the other has finished."""
        over = {*other.finished} - {*self.finished}
        return {id: done for id, done in self.reached.items() if id not in over}

    def _owed_beside(self, other: Pupil) -> dict[str, int]:
        """Less the ideas that the other has been asked since."""
        since = {idea for idea, last in other.asked.items() if last > self.asked.get(idea, 0)}
        return {idea: wanted for idea, wanted in self.owed.items() if idea not in since}

    def past_step(self, lesson: str, number: int, steps: int) -> Pupil:
        reached = {id: done for id, done in self.reached.items() if id != lesson}
        if number < steps:
            return replace(self, reached=reached | {lesson: number})
        return replace(self, reached=reached, finished=[*dict.fromkeys([*self.finished, lesson])])

    def missing(self, idea: str) -> Pupil:
        return replace(self, owed={**self.owed, idea: TO_CLEAR}) if idea else self

    def after_drill(self, idea: str, seed: int, right: bool) -> Pupil:
        """Only the first try at a drill counts."""
        if self.last_drill == (name := f"{idea}/{seed}"):
            return self
        drills = self.drills + 1
        owed = {**self.owed, idea: self.owed.get(idea, 0) - 1 if right else TO_CLEAR}
        return replace(
            self,
            owed={each: wanted for each, wanted in owed.items() if wanted > 0},
            asked={**self.asked, idea: drills},
            drills=drills,
            streak=(self.streak + 1) * right,
            last_drill=name,
        )

    def after_hand(self, hand: str, clean_at: str | None) -> Pupil:
        """A hand counts once, towards the step at which it was played without a slip."""
        if self.last_hand == hand:
            return self
        gained = {clean_at: self.clean.get(clean_at, 0) + 1} if clean_at else {}
        return replace(self, last_hand=hand, clean=self.clean | gained)

    def next_idea(self, ideas: Sequence[str]) -> str:
        """A missed idea that is due, or else the one left alone longest."""

        def urgency(idea: str) -> tuple[bool, int]:
            waited = self.drills - self.asked.get(idea, -COMES_BACK_AFTER)
            return idea in self.owed and waited >= COMES_BACK_AFTER, waited

        return max(ideas, key=urgency)
