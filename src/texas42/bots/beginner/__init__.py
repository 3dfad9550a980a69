"""The gentle opponent: it bids and plays by rules of thumb, with no search."""

from texas42.bots.beginner import bidding, nello, play
from texas42.rules import Action, Bidding, BySuit, Declaring, IllegalError, Playing, View

__all__ = ["choose"]


def choose(view: View) -> Action:
    legal, phase = view.legal, view.phase
    if not legal:
        raise IllegalError("not-your-turn", "It is not this seat's turn.")
    if len(legal) == 1:
        return legal[0]
    if isinstance(phase, Bidding):
        return bidding.bid(view, phase)
    if isinstance(phase, Declaring):
        return bidding.declare(view, phase)
    assert isinstance(phase, Playing)
    if not isinstance(phase.contract.ranking, BySuit):
        # In Sevens the dominoes open to a player are all as near as each other.
        return min(phase.legal(view.hand), key=lambda domino: domino.points)
    if phase.contract.declaration.terms.loses_every_trick:
        return nello.choose(view)
    return play.choose(view)
