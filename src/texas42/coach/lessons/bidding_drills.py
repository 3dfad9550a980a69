"""Drills on bidding, marked by the method that is taught."""

from __future__ import annotations

from texas42.coach import method
from texas42.coach.lessons.explaining import method_said, sum_said
from texas42.coach.lessons.steps import LEARNER, Step
from texas42.rules import Bidding, Round, View

_WORTH_A_THOUGHT = 13
"""A weaker hand is passed at a glance."""

_CHOICES = 4


def strength(position: Round) -> Step | None:
    if not (view := _to_bid(position)):
        return None
    seen = method.reckon(view).count
    lowest = seen.total - sum(domino.pips for domino in view.hand) % _CHOICES
    return Step(
        f"Suppose {seen.named.spoken} were trumps. Add up your [strength], and tap the total.",
        position,
        ask=f"strength {seen.named}",
        options=tuple(str(lowest + more) for more in range(_CHOICES)),
        done=sum_said(seen),
    )


def how_much(position: Round) -> Step | None:
    view = _to_bid(position)
    if not view or view.phase.auction.is_stuck(view.rules):
        return None
    say = "Add up your [strength], and look at who has bid. Tap your bid, or Pass."
    return Step(say, position, do="taught", done=method_said(view))


def _to_bid(position: Round) -> View | None:
    if position.turn is not LEARNER or not isinstance(position.phase, Bidding):
        return None
    view = position.view(LEARNER)
    return view if method.reckon(view).count.total >= _WORTH_A_THOUGHT else None
