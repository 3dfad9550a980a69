"""What a finished try comes to, and what to practise."""

from __future__ import annotations

from msgspec import Struct

from texas42.coach.lessons import IDEAS, lesson_on
from texas42.coach.words import listed
from texas42.learner.drills import Titled
from texas42.learner.ready import bidding, paper, whole_hand
from texas42.learner.sitting import Sitting

WHOLE_HAND = "A whole hand"


class MarkedPart(Struct):
    title: str
    passed: bool
    says: str


class ToPractise(Struct):
    drill: Titled
    lesson: Titled


class ReadyVerdict(Struct):
    passed: bool
    parts: list[MarkedPart]
    practise: list[ToPractise]


def is_over(sitting: Sitting) -> bool:
    return len(sitting.sums) >= len(whole_hand.SUMS)


def verdict(sitting: Sitting) -> ReadyVerdict:
    asked = list(zip(paper.asked(sitting.seed), sitting.answers, strict=False))
    parts = [
        _marked(part, sum(right for (of, _), right in asked if of is part)) for part in paper.PARTS
    ]
    parts.append(_hand(sitting))
    missed = [wanted.idea for (_, wanted), right in asked if not right] + sitting.slips
    missed += [i for i, right in zip(whole_hand.SUMS, sitting.sums, strict=False) if not right]
    practise = [_to_practise(idea) for idea in dict.fromkeys(missed) if idea in IDEAS]
    return ReadyVerdict(all(part.passed for part in parts), parts, practise)


def _marked(part: paper.Part, right: int) -> MarkedPart:
    asked = len(part.questions)
    passed = right >= asked - part.may_miss
    needed = f" It takes {asked - part.may_miss}." * (not passed)
    return MarkedPart(part.title, passed, f"{right} of {asked} right.{needed}")


def _hand(sitting: Sitting) -> MarkedPart:
    added, judged, *_ = sitting.sums
    faults = {
        "misjudged the bidding": bidding.IDEA in sitting.slips,
        "reneged": any(idea != bidding.IDEA for idea in sitting.slips),
        "added the pile up wrongly": not added,
        "mistook made for set, or set for made": not judged,
    }
    if made := [fault for fault, was in faults.items() if was]:
        return MarkedPart(WHOLE_HAND, False, f"You {listed(made)}.")
    return MarkedPart(WHOLE_HAND, True, "No renege, and you added it up rightly.")


def _to_practise(idea: str) -> ToPractise:
    lesson = lesson_on(idea)
    return ToPractise(Titled(idea, IDEAS[idea].title), Titled(lesson.id, lesson.title))
