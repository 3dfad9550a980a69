"""Taking the test: what is asked next, and what an answer does. Only the first answer counts."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from texas42.coach.lessons import Step
from texas42.coach.lessons.claims import plain
from texas42.coach.lessons.marking import check_offered, why_wrong
from texas42.coach.lessons.reneges import renege
from texas42.learner import questions
from texas42.learner.pupil import Pupil
from texas42.learner.questions import LessonScene, StepQuestion
from texas42.learner.ready import bidding, paper, whole_hand
from texas42.learner.ready.verdict import WHOLE_HAND, ReadyVerdict, is_over, verdict
from texas42.learner.sitting import Sitting
from texas42.refusals import ConflictError
from texas42.rules import Domino, Round, Texas42Error, parse_action


class ReadyQuestion(Struct):
    at: str
    """An answer is sent with this, so that it cannot be taken for the next question's."""
    part: str
    done: int
    of: int
    step: StepQuestion


class ReadyStanding(Struct):
    """`question` is null unless a try is under way, and `verdict` unless the last is over."""

    passed: float | None
    """When the test was first passed."""
    question: ReadyQuestion | None
    verdict: ReadyVerdict | None


class ReadyMarking(Struct):
    """`says` is empty for a sound move in the whole hand, which goes straight on."""

    right: bool
    says: str
    answers: list[str]
    """The right ones, after a wrong answer to a question."""
    scene: LessonScene | None
    """The table, if the answer has changed it."""


class Answered(Struct):
    sitting: Sitting
    marking: ReadyMarking
    missed: str
    """The idea behind a wrong answer."""


def standing(pupil: Pupil) -> ReadyStanding:
    sitting = pupil.sitting
    if sitting and is_over(sitting):
        return ReadyStanding(pupil.passed, None, verdict(sitting))
    return ReadyStanding(pupil.passed, _question(sitting) if sitting else None, None)


def begun(pupil: Pupil, sitting: Sitting) -> Pupil:
    """In place of any try that is under way."""
    return replace(pupil, sitting=sitting)


def answered(sitting: Sitting | None, at: str, answer: str) -> Answered:
    if sitting is None or is_over(sitting) or at != _at(sitting):
        raise _moved_on()
    step = step_of(sitting)
    check_offered(step, answer)
    if len(sitting.answers) < paper.LENGTH:
        marking = _marking(step, answer)
        after = replace(sitting, answers=[*sitting.answers, marking.right])
    elif step.position.turn is None:
        marking = _marking(step, answer)
        after = replace(sitting, sums=[*sitting.sums, marking.right])
    else:
        return _moved(sitting, step, answer)
    return Answered(after, marking, "" if marking.right else step.idea)


def noted(pupil: Pupil, before: Sitting | None, done: Answered, now: float) -> Pupil:
    if pupil.sitting != before:
        raise _moved_on()
    passes = is_over(done.sitting) and verdict(done.sitting).passed
    passed = now if passes and pupil.passed is None else pupil.passed
    return replace(pupil.missing(done.missed), sitting=done.sitting, passed=passed)


def _question(sitting: Sitting) -> ReadyQuestion | None:
    """None if what was kept is not a hand that the rules allow. The test is then begun afresh."""
    try:
        step = step_of(sitting)
    except Texas42Error:
        return None
    done, asked = min(len(sitting.answers), paper.LENGTH), paper.LENGTH
    part = paper.asked(sitting.seed)[done][0].title if done < asked else WHOLE_HAND
    return ReadyQuestion(_at(sitting), part, done, asked + 1, questions.question(step, told=False))


def step_of(sitting: Sitting) -> Step:
    if len(sitting.answers) < paper.LENGTH:
        return paper.question(sitting.seed, len(sitting.answers))
    played = whole_hand.position(sitting)
    return whole_hand.turn(played) if played.turn else whole_hand.summing(played, len(sitting.sums))


def _marking(step: Step, answer: str) -> ReadyMarking:
    if answer in step.right:
        return ReadyMarking(True, plain(step.done), [], None)
    return ReadyMarking(False, why_wrong(step, answer), list(step.right), None)


def _moved(sitting: Sitting, step: Step, answer: str) -> Answered:
    """A renege is caught, and the turn is his again. A poor bid stands."""
    action, view = parse_action(answer), step.view
    if isinstance(action, Domino) and (caught := renege(view, action)):
        says = f"That is a [renege]. {caught.why} {caught.cost}"
        marking = ReadyMarking(False, says, [], None)
        return Answered(_slipped(sitting, caught.idea), marking, caught.idea)
    moved = step.position.act(action)
    after = replace(sitting, moves=_moves(whole_hand.to_learner(moved)))
    if fault := bidding.fault_in(view, action):
        marking = ReadyMarking(False, fault, [], questions.table_after(step, moved))
        return Answered(_slipped(after, bidding.IDEA), marking, bidding.IDEA)
    return Answered(after, ReadyMarking(True, "", [], None), "")


def _slipped(sitting: Sitting, idea: str) -> Sitting:
    return replace(sitting, slips=[*dict.fromkeys([*sitting.slips, idea])])


def _moves(played: Round) -> list[str]:
    return list(map(str, played.actions))


def _at(sitting: Sitting) -> str:
    return "{:.3f}/{}".format(*sitting.place)


def _moved_on() -> ConflictError:
    return ConflictError("stale-question", "That question has been answered already.")
