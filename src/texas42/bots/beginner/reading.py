"""What a careful player can read off the table, from one seat."""

from __future__ import annotations

from texas42.rules import BySuit, Domino, Hand, Playing, Seat, Suit, View


class Reading:
    """Facts about a position played by suit. Each rests on the view alone."""

    def __init__(self, view: View) -> None:
        assert isinstance(view.phase, Playing)
        assert isinstance(view.phase.contract.ranking, BySuit)
        self.phase = view.phase
        self.ranking = view.phase.contract.ranking
        self.seat = view.seat
        self.hand = view.hand
        self.legal = view.phase.legal(view.hand)
        self.unseen = view.unseen
        self.opponents = [s for s in self.phase.contract.players if s.side is not view.seat.side]

    def may_hold(self, seat: Seat) -> Hand:
        ruled_out = self.phase.cannot_hold(seat)
        return tuple(domino for domino in self.unseen if domino not in ruled_out)

    def opponents_to_play(self) -> list[Seat]:
        played = {play.seat for play in self.phase.trick}
        return [seat for seat in self.opponents if seat not in played]

    def opponents_may_hold_trumps(self) -> bool:
        return any(self.ranking.is_trump(d) for s in self.opponents for d in self.may_hold(s))

    def unseen_in(self, suit: Suit) -> Hand:
        return tuple(domino for domino in self.ranking.members(suit) if domino in self.unseen)

    def strength(self, domino: Domino) -> int:
        """How a domino stands in this trick; on lead, how it stands in its own."""
        return self.ranking.strength(domino, self.phase.lead or domino)

    def takes_the_lead(self, domino: Domino) -> bool:
        winning = self.phase.winning
        return winning is None or self.strength(domino) > self.strength(winning.domino)

    def threats(self, domino: Domino, seat: Seat) -> Hand:
        """The dominoes a seat may hold that would beat this one in this trick."""
        lead = self.phase.lead or domino
        mark = self.strength(domino)
        return tuple(d for d in self.may_hold(seat) if self.ranking.strength(d, lead) > mark)

    def is_sure(self, domino: Domino) -> bool:
        """No opponent still to play can hold a domino that beats it."""
        return not any(self.threats(domino, seat) for seat in self.opponents_to_play())

    def is_likely(self, domino: Domino) -> bool:
        """Only a trump can beat it, and those who might have one can probably follow suit."""
        suit = self.ranking.suit_led_by(self.phase.lead or domino)
        for seat in self.opponents_to_play():
            threats = self.threats(domino, seat)
            followers = set(self.unseen_in(suit)).intersection(self.may_hold(seat))
            if threats and (followers.intersection(threats) or len(followers) < 2):
                return False
        return True

    def is_walker(self, domino: Domino) -> bool:
        """Nothing unseen is higher in the suit it would lead."""
        suit = self.ranking.suit_led_by(domino)
        rank = self.ranking.rank(domino, suit)
        return all(self.ranking.rank(other, suit) < rank for other in self.unseen_in(suit))
