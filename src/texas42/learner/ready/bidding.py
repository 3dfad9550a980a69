"""The test's bidding, marked by the method that is taught. Only a plain fault counts as one."""

from __future__ import annotations

from collections.abc import Callable

from texas42.coach import method
from texas42.coach.lessons import LEARNER, Step
from texas42.coach.lessons.explaining import method_said
from texas42.rules import PASS, Action, Bid, Bidding, Declaration, Declaring, Round, View

IDEA = "how-much"
NAMING = "strength"

_MISCOUNT = 1
"""What would be right for a hand that was so much stronger or weaker is not a fault."""


def fault_in(view: View, action: Action) -> str:
    """Empty for a sound bid or choice of trumps, and for any play."""
    return "" if not method.taught(view) or _is_sound(view, action) else method_said(view)


def _is_sound(view: View, action: Action) -> bool:
    first, *_ = taught = method.taught(view)
    if action in taught:
        return True
    if isinstance(action, Declaration):
        assert isinstance(first, Declaration)
        best, named = (method.count(view.hand, each).total for each in (first, action))
        return named + _MISCOUNT >= best
    assert isinstance(action, Bid)
    assert isinstance(first, Bid)
    total = method.reckon(view).total
    if action == PASS:
        return method.most_for(total - _MISCOUNT) < method.least_bid(view).height
    return action.height <= max(first.height, method.most_for(total + _MISCOUNT))


def _step(position: Round, say: str) -> Step:
    view = position.view(LEARNER)
    sound = (action for action in view.legal if _is_sound(view, action))
    right = tuple(map(str, dict.fromkeys([*method.taught(view), *sound])))
    return Step(
        say, position, best=right, done=method_said(view), wrong={"else": method_said(view)}
    )


def _asking(suits: Callable[[View, Bidding, Step], bool]) -> Callable[[Round], Step | None]:
    def pose(position: Round) -> Step | None:
        phase = position.phase
        if position.turn is not LEARNER or not isinstance(phase, Bidding) or phase.stuck:
            return None
        step = _step(position, "It is your turn. Tap a bid, or Pass.")
        return step if suits(step.view, phase, step) else None

    return pose


@_asking
def opening(_view: View, phase: Bidding, step: Step) -> bool:
    return phase.auction.high_bidder is None and str(PASS) not in step.right


@_asking
def over_them(_view: View, phase: Bidding, step: Step) -> bool:
    bidder = phase.auction.high_bidder
    return bidder not in (None, LEARNER.partner) and str(PASS) not in step.right


@_asking
def poor_hand(_view: View, phase: Bidding, step: Step) -> bool:
    return phase.auction.high_bidder is not LEARNER.partner and step.right == (str(PASS),)


@_asking
def over_partner(view: View, phase: Bidding, step: Step) -> bool:
    """A hand that would have been worth a bid."""
    tempting = method.most_for(method.reckon(view).count.total) > 0
    return phase.auction.high_bidder is LEARNER.partner and tempting and step.right == (str(PASS),)


def trumps(position: Round) -> Step | None:
    if position.turn is not LEARNER or not isinstance(position.phase, Declaring):
        return None
    step = _step(position, "You have won the bid. Tap a suit to name trumps.")
    return step if len(step.right) == 1 else None
