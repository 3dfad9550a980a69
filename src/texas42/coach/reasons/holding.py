"""A hand before trumps are named: as a partner would describe it, and added up line by line."""

from __future__ import annotations

from texas42.coach.method import Count, Reckoning, count
from texas42.coach.reasons import bid_facts as fact
from texas42.coach.reasons.reason import Reason, because
from texas42.coach.themes import Theme
from texas42.rules import BySuit, Declaration, Hand, Suit
from texas42.rules.rankings import SUITS

FEW = 3
"""Fewer trumps than this are hardly a suit."""


def trumps_of(seen: Count) -> fact.Trumps:
    return fact.Trumps(seen.named, len(seen.trumps), bool(seen.top), bool(seen.second))


def strengths(seen: Count, theme: Theme | None = None) -> Reason:
    """What is good about the hand."""
    named = seen.named
    doubles = fact.SideDoubles(named, len(seen.doubles))
    if not named.ranking.trump:
        return because(
            theme,
            "For {} you have {}, and {}.",
            named,
            doubles,
            fact.Behind(named, len(seen.behind)),
        )
    if not seen.offs:
        return because(theme, "You have {}, and {}.", trumps_of(seen), fact.Offs(named, 0))
    if seen.doubles:
        return because(theme, "You have {}, and {}.", trumps_of(seen), doubles)
    return because(theme, "You have {}.", trumps_of(seen))


def weaknesses(seen: Count, theme: Theme | None = None) -> Reason:
    """The best that can be said for it, and what it would lose."""
    offs = fact.Offs(seen.named, len(seen.offs))
    if not seen.named.ranking.trump:
        return because(theme, "At best you have {}, with {}.", seen.named, offs)
    if len(seen.trumps) < FEW:
        return because(
            theme, "Your best suit has only {}.", fact.Length(seen.named, len(seen.trumps))
        )
    return because(theme, "At best you have {}, and {}.", trumps_of(seen), offs)


def describe(hand: Hand, named: Declaration, theme: Theme) -> Reason:
    """Under any declaration. Nel-O and Sevens have their own themes."""
    ranking = named.ranking
    if not isinstance(ranking, BySuit):
        away = [abs(domino.pips - 7) for domino in hand]
        return because(Theme.SEVENS, "{}.", fact.NearSeven(sum(n <= 1 for n in away), max(away)))
    if named.terms.loses_every_trick:
        return because(Theme.NELLO, "{}.", fact.Exposed(named, _exposed(hand, ranking)))
    return strengths(count(hand, named), theme)


def terms(seen: Count) -> list[Reason]:
    return [
        because(None, "{}.", fact.Adds(seen.named, part, getattr(seen, part), worth))
        for part, worth in seen.terms.items()
        if worth
    ]


def added_up(seen: Reckoning) -> list[Reason]:
    seat = [because(None, "{}.", fact.ForTheSeat(seen.seat))] if seen.seat else []
    total = fact.Strength(seen.count.named, seen.total), fact.GoodFor(seen.most)
    return [*terms(seen.count), *seat, because(None, "That makes {}, which is {}.", *total)]


def _exposed(hand: Hand, ranking: BySuit) -> Hand:
    def caught_in(suit: Suit) -> Hand:
        members = ranking.members(suit)
        lowest = tuple(domino for domino in members if domino in hand)[-1:]
        under = members[members.index(lowest[0]) + 1 :] if lowest else ()
        return lowest if any(ranking.suit_led_by(lead) is suit for lead in under) else ()

    caught = {domino for suit in SUITS for domino in caught_in(suit)}
    return tuple(domino for domino in hand if domino in caught)
