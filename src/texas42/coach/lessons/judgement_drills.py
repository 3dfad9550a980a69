"""Drills on playing well: late positions where a rule of thumb and the solver plainly agree."""

from __future__ import annotations

from texas42.coach.lessons import weighing
from texas42.coach.lessons.explaining import capital
from texas42.coach.lessons.facts import fact
from texas42.coach.lessons.steps import LEARNER, Step
from texas42.coach.words import points, who, whose
from texas42.rules import Domino, Playing, Round, View

AS_GOOD = 0.04
"""A play this near the best, in its share of layouts won, gets credit."""

PLAINLY_WORSE = 0.12
"""A position is used only if every other play is this much worse."""

_GLANCE, _LAYOUTS = 25, 300
_DOMINOES_LEFT = range(2, 7)


def pulling_trumps(position: Round) -> Step | None:
    view, phase = _choice(position)
    if not phase or phase.trick or phase.contract.side is not LEARNER.side:
        return None
    if not fact(view, "out trumps"):
        return None
    sure = [d for d in view.hand if d in fact(view, "sure") and phase.contract.ranking.is_trump(d)]
    why = "Somebody else still has a trump, and you hold the highest. Pull it while you can."
    return _posed(position, sure, why)


def giving_count(position: Round) -> Step | None:
    view, phase = _choice(position)
    if not phase or not phase.winning or phase.winning.seat is not LEARNER.partner:
        return None
    count = [d for d in phase.legal(view.hand) if d.points and d not in fact(view, "takers")]
    why = f"The trick is going to {whose(view, phase.winning)}, so give it your count."
    return _posed(position, count, why)


def saving_count(position: Round) -> Step | None:
    view, phase = _choice(position)
    if not phase or not phase.winning or phase.winning.seat is LEARNER.partner:
        return None
    legal = phase.legal(view.hand)
    if fact(view, "takers") or not any(domino.points for domino in legal):
        return None
    why = f"You can't beat {whose(view, phase.winning)}, so keep your count out of this trick."
    return _posed(position, [domino for domino in legal if not domino.points], why)


def taking_tricks(position: Round) -> Step | None:
    view, phase = _choice(position)
    if not phase or not phase.winning or phase.winning.seat is LEARNER.partner:
        return None
    if not any(play.domino.points for play in phase.trick):
        return None
    takers = [domino for domino in view.hand if domino in fact(view, "takers")]
    why = f"There is count on this trick, and you can beat {whose(view, phase.winning)}."
    return _posed(position, takers, why)


def _choice(position: Round) -> tuple[View, Playing | None]:
    """The phase, if the learner has a choice of plays late in a hand."""
    view = position.view(LEARNER)
    suits = len(view.legal) > 1 and len(view.hand) in _DOMINOES_LEFT
    return view, view.phase if suits and isinstance(view.phase, Playing) else None


def _posed(position: Round, plays: list[Domino], why: str) -> Step | None:
    """A step, if these plays are as good as one another and all the rest are plainly worse."""
    view, phase = _choice(position)
    if not phase or not plays or len(plays) == len(view.legal):
        return None
    if not _plainly_best(position, plays, _GLANCE) or not _plainly_best(position, plays, _LAYOUTS):
        return None
    bidding = phase.contract.side is LEARNER.side
    (needs,) = fact(view, "needs we")
    assert isinstance(needs, int)
    return Step(
        f"{capital(who(view, phase.contract.bidder))} bid {phase.contract.bid.spoken} in "
        f"{phase.contract.declaration.spoken}. Your side needs {points(needs)} to "
        f"{'make' if bidding else 'set'} it. What do you {'play' if phase.trick else 'lead'}?",
        position,
        best=tuple(map(str, plays)),
        done=why,
        wrong={"else": why},
    )


def _plainly_best(position: Round, plays: list[Domino], layouts: int) -> bool:
    chances = weighing.chances(position, layouts)
    top = max(chances.values(), default=0.0)
    return bool(chances) and all(
        top - chance <= AS_GOOD if play in plays else top - chance >= PLAINLY_WORSE
        for play, chance in chances.items()
    )
