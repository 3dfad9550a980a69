"""Why one action is better than the others, as a good player would say it.

The search decides what is best. A reason is a rule of thumb that holds for that action and not
for the ones it beats, set in facts that are true of the seat's view. Where there is no such rule,
the explanation is what the search found.
"""

from __future__ import annotations

from texas42.bots import Assessment
from texas42.coach.judging import loss_of, losses
from texas42.coach.reasons import bidding, naming, playing
from texas42.coach.reasons.reason import Explanation, Fact, Reason, because
from texas42.rules import Action, Bid, Declaration, Domino, View

__all__ = ["Explanation", "Fact", "Reason", "explain"]


def explain(view: View, found: Assessment, instead: Action | None = None) -> Explanation:
    """Why the best action, and not any other; or, given `instead`, not that one."""
    best = found.best
    rivals = losses(view, found) if instead is None else [loss_of(view, found, instead)]
    if not rivals:
        return Explanation((because(None, "The {} is all that you may play.", best),), True)
    if isinstance(best, Domino):
        return playing.explain(view, found, best, rivals)
    if isinstance(best, Declaration):
        return naming.explain(view, found, best, rivals[0])
    assert isinstance(best, Bid)
    return bidding.explain(view, found, best, rivals)
