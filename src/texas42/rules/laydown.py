"""Laying down: is there an order in which every domino in the leader's hand must win?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from texas42.rules.dominoes import DOMINOES, Domino, Hand
from texas42.rules.errors import IllegalError
from texas42.rules.layouts import Room, can_lie, rooms_of
from texas42.rules.phases import Phase, Playing
from texas42.rules.rankings import BySuit, playable
from texas42.rules.seats import SEATS


def check_lay_down(phase: Phase, hand: Hand | None) -> Playing:
    """Refuse a lay-down that is out of place or untrue. An unknown hand is taken at its word."""
    if not isinstance(phase, Playing) or phase.trick:
        raise IllegalError("not-on-lead", "Only the player about to lead may lay a hand down.")
    terms = phase.contract.declaration.terms
    if not terms.may_lay_down:
        raise IllegalError("no-lay-down", f"There is no laying down in {terms.spoken}.")
    if hand is not None and winning_order(phase, hand) is None:
        raise IllegalError(
            "not-a-lay-down",
            "A hand is laid down only when every domino in it is sure to win. "
            "One of these could still be beaten.",
        )
    return phase


@lru_cache(maxsize=256)
def winning_order(phase: Playing, hand: Hand) -> Hand | None:
    """An order of leads that wins every trick however the unseen dominoes lie, if there is one.

    Trumps go first, from the top: a trump left in another hand would take a later trick.
    """
    ranking = phase.contract.ranking
    assert isinstance(ranking, BySuit)
    unseen = frozenset(DOMINOES) - set(hand) - {play.domino for play in phase.plays}
    others = _Others(ranking, unseen, rooms_of(phase, (s for s in SEATS if s is not phase.turn)))

    def extend(led: Hand, left: Hand) -> Hand | None:
        if not left:
            return led
        trumps = sorted(filter(ranking.is_trump, left), key=lambda d: -ranking.strength(d, d))
        for lead in trumps[:1] or left:
            leads, rest = (*led, lead), tuple(d for d in left if d != lead)
            if not others.can_beat_last(leads) and (order := extend(leads, rest)):
                return order
        return None

    return extend((), hand)


@dataclass(frozen=True, slots=True)
class _Others:
    """The other three players, partner included, as the leader knows them."""

    ranking: BySuit
    unseen: frozenset[Domino]
    rooms: list[Room]

    def can_beat_last(self, leads: Hand) -> bool:
        last = leads[-1]
        threats = (d for d in sorted(self.unseen) if self._beats(d, last))
        return any(
            self._can_keep(threat, hand, leads)
            for threat in threats
            if not self._surely_drawn(threat, leads[:-1])
            for hand in self._hands_with(threat)
        )

    def _beats(self, domino: Domino, lead: Domino) -> bool:
        return self.ranking.strength(domino, lead) > self.ranking.strength(lead, lead)

    def _surely_drawn(self, threat: Domino, leads: Hand) -> bool:
        """One of its suits has been led once for every unseen domino in that suit."""
        led = [self.ranking.suit_led_by(lead) for lead in leads]
        return any(
            led.count(suit) >= len(self.unseen.intersection(self.ranking.members(suit)))
            for suit in self.ranking.suits_of(threat)
        )

    def _hands_with(self, threat: Domino) -> Iterator[Hand]:
        """Every hand that could hold the threat, those that guard it best first."""
        suits = set(self.ranking.suits_of(threat))
        for place, (holding, cannot_hold) in enumerate(self.rooms):
            if threat in cannot_hold:
                continue
            rest = self.rooms[:place] + self.rooms[place + 1 :]
            pool = sorted(
                self.unseen - cannot_hold - {threat},
                key=lambda d: (suits.isdisjoint(self.ranking.suits_of(d)), d),
            )
            for company in combinations(pool, holding - 1):
                if can_lie(self.unseen - {threat, *company}, rest):
                    yield (threat, *company)

    def _can_keep(self, threat: Domino, hand: Hand, leads: Hand) -> bool:
        """Whether this hand can hold the threat back until the last lead, and play it then."""
        allowed = playable(hand, leads[0], self.ranking)
        if len(leads) == 1:
            return threat in allowed
        return any(
            self._can_keep(threat, tuple(d for d in hand if d != played), leads[1:])
            for played in reversed(allowed)
            if played != threat
        )
