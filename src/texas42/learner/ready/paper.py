"""The test's questions. They are drills, kept only where a guess is unlikely to get through."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from texas42.coach.lessons import IDEAS, Step
from texas42.coach.lessons.drills import dealt
from texas42.coach.lessons.facts import ranking_of, trick_of
from texas42.learner.ready import bidding
from texas42.rules import Round

_LONG_HAND = 5


@dataclass(frozen=True, slots=True)
class Wanted:
    idea: str
    """The drill that practises it."""
    pose: Callable[[Round], Step | None] | None = None
    """In place of the drill's own question."""


@dataclass(frozen=True, slots=True)
class Part:
    id: str
    title: str
    may_miss: int
    questions: tuple[Wanted, ...]
    shuffled: bool = False
    """For where the order would give the answers away at a second try."""


def _following(idea: str, trump_led: bool) -> Wanted:
    """One domino of five or more may be played, and it is played rather than pointed out."""

    def pose(position: Round) -> Step | None:
        if not (step := IDEAS[idea].pose(position)):
            return None
        view = step.view
        led = ranking_of(view).is_trump(trick_of(view)[0].domino)
        if led is not trump_led or len(view.legal) > 1 or len(view.hand) < _LONG_HAND:
            return None
        say = step.say.replace("Tap each domino you may play.", "Tap a domino you may play.")
        return replace(step, say=say, ask="", do="legal", unaided=True)

    return Wanted(idea, pose)


PARTS = (
    Part(
        "following",
        "Following",
        may_miss=0,
        questions=(
            _following("either-end", trump_led=False),
            _following("only-a-trump", trump_led=False),
            Wanted("trick-winner"),
            _following("only-a-trump", trump_led=True),
        ),
    ),
    Part(
        "counting",
        "Counting",
        may_miss=1,
        questions=tuple(map(Wanted, ("trick-points", "adding-up", "to-set", "adding-up"))),
    ),
    Part(
        "bidding",
        "Bidding",
        may_miss=1,
        questions=(
            Wanted(bidding.IDEA, bidding.opening),
            Wanted(bidding.IDEA, bidding.poor_hand),
            Wanted(bidding.IDEA, bidding.over_them),
            Wanted(bidding.IDEA, bidding.over_partner),
            Wanted(bidding.NAMING, bidding.trumps),
        ),
        shuffled=True,
    ),
)

LENGTH = sum(len(part.questions) for part in PARTS)


def asked(seed: int) -> list[tuple[Part, Wanted]]:
    chance = random.Random(f"ready/{seed}")

    def in_order(part: Part) -> list[Wanted]:
        wanted = list(part.questions)
        return chance.sample(wanted, len(wanted)) if part.shuffled else wanted

    return [(part, wanted) for part in PARTS for wanted in in_order(part)]


@lru_cache(maxsize=64)
def question(seed: int, number: int) -> Step:
    """From 0."""
    _, wanted = asked(seed)[number]
    drill = IDEAS[wanted.idea]
    posing = replace(drill, pose=wanted.pose or drill.pose)
    return replace(dealt(posing, random.Random(f"ready/{seed}/{number}")), idea=wanted.idea)
