"""Nel-O: the bidder stays under every trick, and the others duck to leave the bidder on top."""

from __future__ import annotations

from texas42.bots.beginner.reading import Reading
from texas42.rules import Domino, View


def choose(view: View) -> Domino:
    table = Reading(view)
    bidder = table.phase.contract.bidder
    winning = table.phase.winning
    if winning is None:
        if view.seat is bidder:
            return min(table.legal, key=lambda d: (_unseen_below(table, d), -d.pips))
        return min(table.legal, key=lambda d: _trap_lead(table, d))
    if view.seat is not bidder and winning.seat is not bidder:
        if any(play.seat is bidder for play in table.phase.trick):
            return max(table.legal, key=lambda d: _danger(table, d))
        return min(table.legal, key=lambda d: (table.strength(d), -_danger(table, d)))
    if under := [domino for domino in table.legal if not table.takes_the_lead(domino)]:
        return max(under, key=lambda d: _danger(table, d))
    return min(table.legal, key=table.strength)


def _trap_lead(table: Reading, lead: Domino) -> tuple[bool, int, int]:
    """A low domino in a suit where the bidder may have to go over it."""
    over = table.threats(lead, table.phase.contract.bidder)
    return not over, _unseen_below(table, lead), -len(over)


def _unseen_below(table: Reading, lead: Domino) -> int:
    """How many dominoes could duck under this lead; all of them, if none is over it."""
    suit = table.ranking.suit_led_by(lead)
    if table.is_walker(lead):
        return len(table.unseen)
    rank = table.ranking.rank(lead, suit)
    return sum(table.ranking.rank(other, suit) < rank for other in table.unseen_in(suit))


def _danger(table: Reading, domino: Domino) -> int:
    """How likely a domino is to be caught on top of a later trick."""
    return sum(table.ranking.rank(domino, suit) for suit in table.ranking.suits_of(domino))
