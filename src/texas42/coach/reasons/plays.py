"""Which rule of thumb tells one play from another."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from texas42.coach.reasons import discarding, exceptions, following, leading, nello
from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Reason, Rule, because
from texas42.coach.themes import Theme
from texas42.rules import BySuit, Domino, Playing, View
from texas42.rules.laydown import winning_order

Rules = tuple[Rule[Position, Domino], ...]

Covering = tuple[Reason, tuple[Domino, ...]]
"""A reason, and the other plays that it rules out."""


class Ruling(NamedTuple):
    rule: Rule[Position, Domino]
    reason: Reason


def for_play(
    view: View, best: Domino, rivals: Mapping[Domino, float], doubts: Sequence[Domino] = ()
) -> list[Covering]:
    """Reasons to prefer `best`, the weightiest first. `rivals` gives what each other play loses."""
    if whole := for_all(view, best):
        return [(whole, tuple(rivals))]
    at = Position.of(view)
    found: dict[Rule[Position, Domino], Covering] = {}
    for rival in sorted(rivals, key=lambda domino: -rivals[domino]):
        if ruling := between(at, best, rival, doubts):
            reason, others = found.get(ruling.rule, (ruling.reason, ()))
            found[ruling.rule] = reason, (*others, rival)
    return sorted(found.values(), key=lambda covering: -sum(map(rivals.__getitem__, covering[1])))


def for_all(view: View, best: Domino) -> Reason | None:
    """A reason that leaves nothing to weigh."""
    phase = view.phase
    assert isinstance(phase, Playing)
    if not isinstance(phase.contract.ranking, BySuit):
        tied = trick.EquallyNearSeven(phase.legal(view.hand), abs(best.pips - 7))
        return because(Theme.SEVENS, "{}, and only that matters in Sevens.", tied)
    if phase.result is not None and not phase.rules.plays_for_points:
        decided = trick.Decided(phase.result.made)
        return because(Theme.COUNTING, "{}, so nothing hangs on this trick.", decided)
    if view.can_lay_down and (winning_order(phase, view.hand) or ())[:1] == (best,):
        return because(Theme.WALKERS, "{}. You may lay your hand down.", suit.LayDown(best))
    return None


def between(
    at: Position, best: Domino, rival: Domino, doubts: Sequence[Domino] = (), rules: Rules = ()
) -> Ruling | None:
    """The first rule that speaks for `best` and not for the rival.

    One that speaks better for a third play is no reason, unless an earlier one rules that play out.
    """
    rules = rules or rules_for(at)
    doubts = [third for third in doubts if third != best and not equals(at, best, third)]
    for rule in rules:
        reason = _speaks(at, rule, best, rival)
        if reason and not any(_speaks(at, rule, third, best) for third in doubts):
            return Ruling(rule, reason)
        doubts = [third for third in doubts if not _speaks(at, rule, best, third)]
    return None


def agree(at: Position, best: Domino, ruling: Ruling, other: Domino) -> bool:
    """The ruling would not have the other play made instead."""
    return not _speaks(at, ruling.rule, other, best)


def rules_for(at: Position) -> Rules:
    if at.contract.declaration.terms.loses_every_trick:
        return nello.FOLLOWING if at.phase.trick else nello.LEADING
    usual = following.RULES + discarding.RULES if at.phase.trick else leading.RULES
    return usual + exceptions_for(at)


def exceptions_for(at: Position) -> Rules:
    return exceptions.FOLLOWING if at.phase.trick else exceptions.LEADING


def equals(at: Position, best: Domino, other: Domino) -> Reason | None:
    """Two trumps, say, with no domino between them: nothing can tell one from the other."""
    in_play = {*at.unseen, *([at.winning.domino] if at.phase.trick else [])}
    suits = at.ranking.suits_of(best)
    if suits != at.ranking.suits_of(other) or at.worth(best) != at.worth(other):
        return None
    members = at.ranking.members(suits[0])
    high, low = sorted((members.index(best), members.index(other)))
    if in_play.intersection(members[high:low]):
        return None
    equal = suit.Equal((members[high], members[low]))
    return because(Theme.COUNTING, "{}, so one is as good as the other.", equal)


def _speaks(
    at: Position, rule: Rule[Position, Domino], one: Domino, other: Domino
) -> Reason | None:
    reason = rule(at, one, other)
    return reason if reason and not rule(at, other, one) else None
