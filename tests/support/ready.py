"""Sitting the Ready test as somebody who knows the answers."""

from texas42.learner.pupil import Pupil
from texas42.learner.ready import sittings, whole_hand
from texas42.learner.ready.verdict import is_over
from texas42.learner.sitting import Sitting


def sound(step):
    """A right answer or, in the whole hand, a move that nobody could fault."""
    if step.idea:
        return step.right[0]
    return str(whole_hand.by_the_book(step.view))


def unsound(step):
    """A wrong answer, if there is one."""
    offered = step.options or map(str, step.view.legal if step.best else step.view.hand)
    return next((answer for answer in offered if answer not in step.right), None)


def sat(seed, answer=lambda step, sitting: sound(step), pupil=None):
    """The pupil after a whole try, and each step that was put to him."""
    pupil, steps = sittings.begun(pupil or Pupil(), Sitting(seed, 100.0 + seed)), []
    while not is_over(before := pupil.sitting):
        steps.append(step := sittings.step_of(before))
        at = sittings.standing(pupil).question.at
        done = sittings.answered(before, at, answer(step, before))
        pupil = sittings.noted(pupil, before, done, before.began + 1)
    return pupil, steps
