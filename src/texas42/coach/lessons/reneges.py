"""A renege: why it is one, what it would cost at a real table, and the drill for it."""

from __future__ import annotations

from dataclasses import dataclass

from texas42.coach.lessons.explaining import lead_said
from texas42.coach.words import counted
from texas42.rules import BySuit, Domino, Playing, View


@dataclass(frozen=True, slots=True)
class Renege:
    why: str
    cost: str
    idea: str
    """Empty in Sevens, which has no drill."""


def renege(view: View, domino: Domino) -> Renege | None:
    """None if the domino may be played. Any other fault in playing it is raised."""
    refusal, phase = view.refusal(domino), view.phase
    if refusal is None:
        return None
    if not isinstance(phase, Playing) or not view.legal or domino not in view.hand:
        raise refusal
    ranking, lead = phase.contract.ranking, phase.lead
    if lead is None or not isinstance(ranking, BySuit):
        return Renege(refusal.message, _cost(view, phase), "")
    trapped = ranking.is_trump(lead) or ranking.is_trump(domino)
    misread = ranking.is_trump(lead) or (lead.low in domino and not lead.is_double)
    why = f"{lead_said(view, lead)} {refusal.message}" if misread else refusal.message
    return Renege(why, _cost(view, phase), "only-a-trump" if trapped else "either-end")


def _cost(view: View, phase: Playing) -> str:
    cost = "At a real table, that usually gives the other side the hand"
    if view.rules.plays_for_points:
        return f"{cost}, however it would have come out."
    marks = phase.contract.bid.marks
    loses = view.score.of(view.seat.side.other) + marks >= view.rules.goal
    return f"{cost}: {counted(marks, 'mark')}{', and with that the game' * loses}."
