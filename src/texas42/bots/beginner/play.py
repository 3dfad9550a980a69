"""Playing to take tricks: pull trumps, give count to partner, keep it from the others."""

from __future__ import annotations

from texas42.bots.beginner.reading import Reading
from texas42.rules import Domino, Hand, View
from texas42.rules.dominoes import count_in


def choose(view: View) -> Domino:
    table = Reading(view)
    winning = table.phase.winning
    if winning is None:
        return _lead(table)
    if winning.seat is view.seat.partner:
        return _behind_partner(table, winning.domino)
    return _against_opponent(table)


def _lead(table: Reading) -> Domino:
    trumps = tuple(filter(table.ranking.is_trump, table.hand))
    others = tuple(domino for domino in table.hand if domino not in trumps)
    if trumps and (not others or _should_pull_trumps(table, trumps)):
        sure = [domino for domino in trumps if table.is_sure(domino)]
        return max(sure, key=table.strength) if sure else _cheapest(table, trumps)
    if winners := [d for d in others if table.is_sure(d) or table.is_walker(d)]:
        return max(winners, key=lambda d: (table.is_likely(d), _count_drawn(table, d), d))
    if table.phase.contract.side is table.seat.side:
        return min(others, key=lambda d: (2 * d.points + _count_drawn(table, d), -d.pips))
    return min(others, key=lambda d: (d.points, -table.strength(d)))


def _should_pull_trumps(table: Reading, trumps: Hand) -> bool:
    """The bidders pull trumps while the others may have one; a low trump only from length."""
    contract = table.phase.contract
    if contract.side is not table.seat.side or not table.opponents_may_hold_trumps():
        return False
    if any(table.is_sure(domino) for domino in trumps):
        return len(trumps) > 1 or contract.bid.in_marks or len(table.hand) <= 2
    return contract.bidder is table.seat and len(trumps) > 2


def _behind_partner(table: Reading, partners: Domino) -> Domino:
    if table.is_likely(partners):
        plain = [d for d in table.legal if not table.ranking.is_trump(d)] or list(table.legal)
        if table.phase.contract.bid.in_marks:
            return _cheapest(table, tuple(plain))
        return min(plain, key=lambda d: (table.takes_the_lead(d), -d.points, _worth(table, d)))
    return _against_opponent(table)


def _against_opponent(table: Reading) -> Domino:
    winners = tuple(filter(table.takes_the_lead, table.legal))
    if safe := [domino for domino in winners if table.is_likely(domino)]:
        return min(safe, key=lambda d: (-d.points, table.strength(d)))
    winning = table.phase.winning
    assert winning is not None
    if winning.seat is not table.seat.partner and (cheap := [d for d in winners if not d.points]):
        return max(cheap, key=table.strength)
    return _cheapest(table, table.legal)


def _cheapest(table: Reading, dominoes: Hand) -> Domino:
    """What to let go of. Count matters only while the hand is played for points."""
    counts = not table.phase.contract.bid.in_marks or table.phase.result is not None
    return min(dominoes, key=lambda d: (d.points * counts, _worth(table, d), d.points))


def _worth(table: Reading, domino: Domino) -> tuple[bool, bool, int]:
    """Keep trumps, then walkers, then high dominoes."""
    height = table.ranking.strength(domino, domino) + domino.high
    return table.ranking.is_trump(domino), table.is_walker(domino), height


def _count_drawn(table: Reading, lead: Domino) -> int:
    return count_in(table.unseen_in(table.ranking.suit_led_by(lead)))
