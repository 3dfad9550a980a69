"""A position in play, read exactly: "could" means in some layout, and "can't" in none."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache

from texas42.bots.beginner.reading import Reading
from texas42.rules import SEATS, Declaring, Domino, Hand, Play, Seat, Suit, View
from texas42.rules.dominoes import count_in
from texas42.rules.layouts import can_lie


class Position(Reading):
    """The beginner's reading, sharpened by how many dominoes each seat has room for."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.view = view
        self.contract = self.phase.contract
        self.partner = view.seat.partner
        self._rooms = {
            seat: (self.phase.holding(seat), self.phase.cannot_hold(seat))
            for seat in SEATS
            if seat is not view.seat
        }
        self._fits: dict[tuple[Seat, Domino, Hand], bool] = {}

    @staticmethod
    @lru_cache(maxsize=4)
    def of(view: View) -> Position:
        """Kept, since choosing a play and explaining it ask the same slow questions."""
        return Position(view)

    def may_hold(self, seat: Seat) -> Hand:
        return tuple(domino for domino in self.unseen if self._could_hold(seat, domino))

    def threats(self, domino: Domino, seat: Seat) -> Hand:
        """The dominoes that a seat could both hold and play, to beat this one in this trick."""
        lead = self.phase.lead or domino
        return tuple(
            threat
            for threat in self.unseen
            if self.ranking.strength(threat, lead) > self.strength(domino)
            and self._could_hold(seat, threat, self.ranking.comes_before(threat, lead))
        )

    def dangers(self, domino: Domino) -> Hand:
        """All that the opponents still to play could beat this domino with."""
        found = {d for seat in self.opponents_to_play() for d in self.threats(domino, seat)}
        return tuple(d for d in self.unseen if d in found)

    def only_trumps_beat(self, domino: Domino) -> bool:
        """It is no trump itself, and nobody still to play can go over it in the suit led."""
        threats = (threat for seat in self.to_play for threat in self.threats(domino, seat))
        return not self.is_trump(domino) and all(map(self.is_trump, threats))

    def holds_up(self, domino: Domino) -> bool:
        """It is sure, or can lose only to a trump from one who is not yet known to be void."""
        dangers, led = self.dangers(domino), self.phase.suit_led or self.suit(domino)
        if led is self.ranking.trump or self.void_in(led, self.opponents_to_play()):
            return not dangers
        return all(map(self.is_trump, dangers))

    @cached_property
    def to_play(self) -> tuple[Seat, ...]:
        """Those who play after this seat, in order."""
        seats, seat = [], self.contract.next_after(self.seat)
        while seat is not (self.phase.trick[0].seat if self.phase.trick else self.seat):
            seats.append(seat)
            seat = self.contract.next_after(seat)
        return tuple(seats)

    @property
    def winning(self) -> Play:
        assert self.phase.winning is not None
        return self.phase.winning

    @property
    def partner_may_beat(self) -> bool:
        """Partner has still to play, and could top the trick."""
        return self.partner in self.to_play and bool(
            self.threats(self.winning.domino, self.partner)
        )

    @property
    def is_bidder(self) -> bool:
        return self.contract.bidder is self.seat

    @property
    def is_setter(self) -> bool:
        return self.contract.side is not self.seat.side

    @property
    def namer(self) -> Seat:
        """Who named trumps."""
        contract = self.contract
        return Declaring(self.phase.rules, self.phase.auction, contract.bidder, contract.bid).turn

    @property
    def needs(self) -> int:
        """The points this side still needs, to make the bid or to set it."""
        side = self.seat.side
        return (self.contract.points_to_win(side) or 0) - self.phase.points.of(side)

    @cached_property
    def any_trick_sets(self) -> bool:
        setters = self.contract.side.other
        return (self.contract.points_to_win(setters) or 0) - self.phase.points.of(setters) == 1

    @property
    def count_on_table(self) -> int:
        return count_in(play.domino for play in self.phase.trick)

    def worth(self, domino: Domino) -> int:
        """A domino's count, which is worth nothing when any lost trick sets the bid."""
        return 0 if self.any_trick_sets else domino.points

    def mine(self, domino: Domino) -> Play:
        return Play(self.seat, domino)

    def is_trump(self, domino: Domino) -> bool:
        return self.ranking.is_trump(domino)

    def is_off(self, domino: Domino) -> bool:
        return not self.is_trump(domino) and not self.is_walker(domino)

    def suit(self, domino: Domino) -> Suit:
        """The suit it would lead."""
        return self.ranking.suit_led_by(domino)

    def held_in(self, suit: Suit | None) -> Hand:
        return tuple(d for d in self.ranking.members(suit) if d in self.hand) if suit else ()

    @property
    def trumps_held(self) -> Hand:
        return self.held_in(self.ranking.trump)

    @property
    def trumps_out(self) -> Hand:
        return self.unseen_in(self.ranking.trump) if self.ranking.trump else ()

    def may_trump(self, seat: Seat) -> bool:
        return any(self._could_hold(seat, trump) for trump in self.trumps_out)

    def may_trump_it(self, lead: Domino, seats: Iterable[Seat]) -> list[Seat]:
        """Those of the seats known to be out of the suit, who may hold a trump."""
        void = [] if self.is_trump(lead) else self.void_in(self.suit(lead), seats)
        return [seat for seat in void if self.may_trump(seat)]

    def void_in(self, suit: Suit, seats: Iterable[Seat]) -> list[Seat]:
        """Those of the seats that can hold none of the suit."""
        unseen = self.unseen_in(suit)
        return [seat for seat in seats if not any(self._could_hold(seat, d) for d in unseen)]

    def above(self, domino: Domino, suit: Suit | None = None) -> Hand:
        """The unseen dominoes that outrank it in a suit; by default the one it would lead."""
        suit = suit or self.suit(domino)
        rank = self.ranking.rank(domino, suit)
        return tuple(d for d in self.unseen_in(suit) if self.ranking.rank(d, suit) > rank)

    def below(self, domino: Domino, suit: Suit | None = None) -> Hand:
        suit = suit or self.suit(domino)
        return tuple(d for d in self.unseen_in(suit) if d not in self.above(domino, suit))

    def count_drawn(self, lead: Domino) -> Hand:
        """The unseen count in the suit that it would lead."""
        return tuple(d for d in self.unseen_in(self.suit(lead)) if self.worth(d))

    def stops(self, domino: Domino) -> Hand:
        """The unseen dominoes that this one, following suit, would beat if they were led."""
        return tuple(
            lead
            for lead in self.unseen
            if self.suit(lead) in self.ranking.suits_of(domino)
            and self.ranking.strength(domino, lead) > self.ranking.strength(lead, lead)
        )

    def _could_hold(self, seat: Seat, domino: Domino, without: Hand = ()) -> bool:
        """Whether some layout gives a seat this domino and none of `without`."""
        if (key := (seat, domino, without)) not in self._fits:
            holding, barred = self._rooms[seat]
            rooms = self._rooms | {seat: (holding - 1, barred.union(without))}
            self._fits[key] = (
                holding > 0
                and domino not in barred
                and can_lie(set(self.unseen) - {domino}, list(rooms.values()))
            )
        return self._fits[key]
