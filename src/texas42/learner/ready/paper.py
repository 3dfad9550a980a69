"""The test's questions. They are drills, kept only where a guess is unlikely to get through."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from texas42.coach.lessons import Step
from texas42.coach.lessons.drills import dealt
from texas42.coach.lessons.facts import ranking_of, trick_of
from texas42.learner.ready import bidding

_LONG_HAND = 5


@dataclass(frozen=True, slots=True)
class Wanted:
    idea: str
    """The drill that practises it."""
    draw: Callable[[str, random.Random], Step]


@dataclass(frozen=True, slots=True)
class Part:
    id: str
    title: str
    may_miss: int
    questions: tuple[Wanted, ...]


def _drill(idea: str, chance: random.Random) -> Step:
    return next(dealt(idea, chance))


def _following(trump_led: bool) -> Callable[[str, random.Random], Step]:
    """One domino of five or more may be played, and it is played rather than pointed out."""

    def draw(idea: str, chance: random.Random) -> Step:
        step = next(step for step in dealt(idea, chance) if suits(step))
        say = step.say.replace("Tap each domino you may play.", "Tap a domino you may play.")
        return replace(step, say=say, ask="", do="legal", unaided=True)

    def suits(step: Step) -> bool:
        view = step.view
        led = ranking_of(view).is_trump(trick_of(view)[0].domino)
        return led is trump_led and len(view.legal) == 1 and len(view.hand) >= _LONG_HAND

    return draw


PARTS = (
    Part(
        "following",
        "Following",
        may_miss=0,
        questions=(
            Wanted("either-end", _following(trump_led=False)),
            Wanted("only-a-trump", _following(trump_led=False)),
            Wanted("trick-winner", _drill),
            Wanted("only-a-trump", _following(trump_led=True)),
        ),
    ),
    Part(
        "counting",
        "Counting",
        may_miss=1,
        questions=(
            Wanted("trick-points", _drill),
            Wanted("adding-up", _drill),
            Wanted("to-set", _drill),
            Wanted("adding-up", _drill),
        ),
    ),
    Part(
        "bidding",
        "Bidding",
        may_miss=1,
        questions=(Wanted(bidding.IDEA, _drill),),
    ),
)

QUESTIONS = tuple((part, wanted) for part in PARTS for wanted in part.questions)


@lru_cache(maxsize=64)
def question(seed: int, number: int) -> Step:
    """From 0."""
    _, wanted = QUESTIONS[number]
    return wanted.draw(wanted.idea, random.Random(f"ready/{seed}/{number}"))
