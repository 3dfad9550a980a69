"""Playing with fewer aids: reneges, adding up a pile, and when to offer the next step."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from texas42.coach.lessons.explaining import pile_said
from texas42.coach.lessons.reneges import Renege, renege
from texas42.learner.pupil import Pupil
from texas42.rules import Domino, Finished, IllegalError, Playing, Round, Side, View, parse_action

Aids = Literal["all", "follow", "trumps", "plain"]
"""The steps, each with fewer aids than the last. What each withholds is the page's affair."""

OFFERED_AT = (5, 15, 40)
"""After so many hands without a slip at one step, the next is offered."""


class CaughtRenege(Struct):
    why: str
    cost: str


class Total(Struct):
    """What the player makes of one side's pile."""

    side: Side
    points: int


class MarkedTotal(Struct):
    right: bool
    says: str


class OwnHandMarked(Struct):
    total: MarkedTotal | None
    clean: int
    """The hands played without a slip at this step."""
    offer: bool
    """It is time to offer the next step or, after the last, the Ready test."""


def caught(view: View, action: str) -> Renege:
    domino = parse_action(action)
    if not isinstance(domino, Domino) or not (found := renege(view, domino)):
        raise IllegalError("no-renege", "That would not be a renege.")
    return found


def marked(played: Round, total: Total) -> MarkedTotal:
    """The tricks as they were played: any that were laid down are in nobody's pile."""
    if not isinstance(played.phase, Playing | Finished):
        raise IllegalError("no-pile", "No tricks were played in that hand.")
    tricks = [trick for trick in played.phase.tricks if trick.winner.side is total.side]
    return MarkedTotal(total.points == sum(trick.points for trick in tricks), pile_said(tricks))


def after_hand(
    pupil: Pupil, hand: str, aids: Aids, slipped: bool, total: MarkedTotal | None
) -> Pupil:
    """With every aid on, only somebody who has taken a lesson is counted as learning."""
    if aids == "all" and not pupil.begun:
        return pupil
    if total and not total.right:
        return pupil.missing("adding-up").after_hand(hand, None)
    return pupil.after_hand(hand, None if slipped else aids)


def told(before: Pupil, after: Pupil, aids: Aids, total: MarkedTotal | None) -> OwnHandMarked:
    clean = after.clean.get(aids, 0)
    due = clean in OFFERED_AT and clean > before.clean.get(aids, 0)
    return OwnHandMarked(total, clean, offer=due and after.passed is None)
