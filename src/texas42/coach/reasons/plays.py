"""Which rules of thumb explain a play: those that tell it from the plays that lose most."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from texas42.coach.reasons import discarding, following, leading, nello
from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Reason, Rule, because
from texas42.coach.themes import Theme
from texas42.rules import BySuit, Domino, Playing, View
from texas42.rules.laydown import winning_order

Covering = tuple[Reason, tuple[Domino, ...]]
"""A reason, and the other plays that it rules out."""


def for_play(
    view: View, best: Domino, rivals: Mapping[Domino, float], doubts: Sequence[Domino] = ()
) -> list[Covering]:
    """Reasons to prefer `best`, the weightiest first. `rivals` gives what each other play loses.

    A rule that would have one of the `doubts` played instead is not the reason for `best`.
    """
    phase = view.phase
    assert isinstance(phase, Playing)
    if not isinstance(phase.contract.ranking, BySuit):
        tied = trick.EquallyNearSeven(phase.legal(view.hand), abs(best.pips - 7))
        wording = "{}. Only that matters in Sevens, so one is as good as another."
        return [(because(Theme.SEVENS, wording, tied), tuple(rivals))]
    at = Position(view)
    if phase.result is not None and not phase.rules.plays_for_points:
        wording = "{}, so nothing hangs on this trick. Play the {}."
        return [
            (because(Theme.COUNTING, wording, trick.Decided(phase.result.made), best), (*rivals,))
        ]
    if view.can_lay_down and (winning_order(phase, view.hand) or ())[:1] == (best,):
        wording = "{}. You may lay your hand down."
        return [(because(Theme.WALKERS, wording, suit.LayDown(best)), tuple(rivals))]

    rules = (_equals, *rules_for(at))
    found: dict[int, list[tuple[Domino, Reason]]] = {}
    for rival in sorted(rivals, key=lambda domino: -rivals[domino]):
        for place, rule in enumerate(rules):
            reason = rule(at, best, rival)
            if reason and not _speaks_against(at, rule, best, rival, doubts):
                found.setdefault(place, []).append((rival, reason))
                break
    weight = {place: sum(rivals[rival] for rival, _ in pairs) for place, pairs in found.items()}
    return [
        (found[place][0][1], tuple(rival for rival, _ in found[place]))
        for place in sorted(found, key=lambda place: (-weight[place], place == 0, place))
    ]


def rules_for(at: Position) -> tuple[Rule[Position, Domino], ...]:
    if at.contract.declaration.terms.loses_every_trick:
        return nello.FOLLOWING if at.phase.trick else nello.LEADING
    return following.RULES + discarding.RULES if at.phase.trick else leading.RULES


def _speaks_against(
    at: Position,
    rule: Rule[Position, Domino],
    best: Domino,
    rival: Domino,
    doubts: Sequence[Domino],
) -> bool:
    """A rule that would speak as well for the rival, or better for a third play, is no reason."""
    if rule is _equals:
        return False
    if rule(at, rival, best):
        return True
    # To give the lesser count is still to give count.
    return rule is not following.give_count and any(
        rule(at, third, best) and not rule(at, best, third) and not _equals(at, best, third)
        for third in doubts
    )


def _equals(at: Position, best: Domino, other: Domino) -> Reason | None:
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
