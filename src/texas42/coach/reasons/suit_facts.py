"""Facts about the suits: what is held, what is still out, and who has none."""

from __future__ import annotations

from dataclasses import dataclass

from texas42.coach.reasons.reason import Fact
from texas42.coach.words import counted, listed, many_of, one_of, who
from texas42.rules import BySuit, Domino, Hand, Playing, Seat, Suit, View


@dataclass(frozen=True)
class Highest(Fact):
    """Nothing unseen outranks it in the suit."""

    domino: Domino
    suit: Suit

    def say(self, view: View) -> str:
        members, many = _ranking(view).members(self.suit), many_of(self.suit, _trump(view))
        higher = members[: members.index(self.domino)]
        if not set(higher).isdisjoint(view.hand):
            return f"nobody else can top your {self.domino} in {many}"
        return f"your {self.domino} is the highest {_of(view, self.suit)}{' left' * bool(higher)}"


@dataclass(frozen=True)
class Outranked(Fact):
    """These are all the unseen dominoes that outrank it in the suit."""

    domino: Domino
    suit: Suit
    by: Hand

    def say(self, view: View) -> str:
        if len(self.by) > 2:
            many = _so_many(view, len(self.by), self.suit)
            return f"{many} still out beat your {self.domino}"
        return f"the {listed(self.by, 'or')} could beat your {self.domino}"


@dataclass(frozen=True)
class Outranks(Fact):
    """These are all the unseen dominoes under it in the suit."""

    domino: Domino
    suit: Suit
    under: Hand

    def say(self, view: View) -> str:
        if not self.under:
            return f"nobody can get under your {self.domino} in {self.suit}"
        if len(self.under) > 2:
            many = _so_many(view, len(self.under), self.suit)
            return f"{many} still out are lower than your {self.domino}"
        return f"only the {listed(self.under)} could follow under your {self.domino}"


@dataclass(frozen=True)
class Lower(Fact):
    domino: Domino
    than: Domino
    suit: Suit

    def say(self, view: View) -> str:
        many = many_of(self.suit, _trump(view))
        return f"in {many}, the {self.domino} ranks below the {self.than}"


@dataclass(frozen=True)
class StillOut(Fact):
    """So many of the suit are in the other three hands."""

    suit: Suit
    number: int

    def say(self, view: View) -> str:
        many = _so_many(view, self.number, self.suit)
        return f"{many} {'is' if self.number == 1 else 'are'} still out"


@dataclass(frozen=True)
class Holding(Fact):
    suit: Suit
    number: int

    def say(self, view: View) -> str:
        many = _so_many(view, self.number, self.suit)
        return f"you {'hold' if self.number else 'have'} {many}"


@dataclass(frozen=True)
class Belongs(Fact):
    domino: Domino
    suit: Suit

    def say(self, view: View) -> str:
        return f"your {self.domino} is a {one_of(self.suit, _trump(view))}"


@dataclass(frozen=True)
class Void(Fact):
    seat: Seat
    suit: Suit

    def say(self, view: View) -> str:
        return f"{who(view, self.seat)} has no {many_of(self.suit, _trump(view))} left"


@dataclass(frozen=True)
class MayHoldTrump(Fact):
    seat: Seat

    def say(self, view: View) -> str:
        return f"{who(view, self.seat)} may have a trump"


@dataclass(frozen=True)
class NoTrumpsAgainst(Fact):
    def say(self, view: View) -> str:
        return "neither opponent has a trump left"


@dataclass(frozen=True)
class NamedTrumps(Fact):
    seat: Seat

    def say(self, view: View) -> str:
        return f"{who(view, self.seat)} named trumps"


@dataclass(frozen=True)
class LastOf(Fact):
    domino: Domino
    suit: Suit

    def say(self, view: View) -> str:
        return f"the {self.domino} is the last of your {many_of(self.suit, _trump(view))}"


@dataclass(frozen=True)
class Draws(Fact):
    """This is all the unseen count in the suit that the domino would lead."""

    domino: Domino
    suit: Suit
    count: Hand

    def say(self, view: View) -> str:
        if not self.count:
            return f"the {self.domino} can draw no count"
        return f"the {self.domino} could draw the {listed(self.count)}"


@dataclass(frozen=True)
class Guards(Fact):
    """The two are all that this seat holds of the suit."""

    guard: Domino
    kept: Domino
    suit: Suit

    def say(self, view: View) -> str:
        return (
            f"without the {self.guard}, a lead of {many_of(self.suit, _trump(view))} "
            f"would force out your {self.kept}"
        )


@dataclass(frozen=True)
class Stops(Fact):
    """These are all the unseen leads that the domino could follow and beat."""

    domino: Domino
    leads: Hand

    def say(self, view: View) -> str:
        if not self.leads:
            return f"your {self.domino} beats nothing that could still be led"
        if len(self.leads) > 2:
            suits = dict.fromkeys(map(_ranking(view).suit_led_by, self.leads))
            where = listed((many_of(suit, _trump(view)) for suit in suits), "or")
            return f"your {self.domino} could still take a trick in {where}"
        return f"your {self.domino} would beat a lead of the {listed(self.leads, 'or')}"


@dataclass(frozen=True)
class Equal(Fact):
    """They are in the same suits, with the same count, and nothing in play comes between them."""

    dominoes: Hand

    def say(self, view: View) -> str:
        return f"nothing in play ranks between your {listed(self.dominoes)}"


@dataclass(frozen=True)
class LayDown(Fact):
    """Led in some order, beginning with this one, every domino in the hand must win."""

    first: Domino

    def say(self, view: View) -> str:
        return f"starting with the {self.first}, you can win every trick that is left"


def _ranking(view: View) -> BySuit:
    assert isinstance(view.phase, Playing)
    assert isinstance(view.phase.contract.ranking, BySuit)
    return view.phase.contract.ranking


def _trump(view: View) -> Suit | None:
    return _ranking(view).trump


def _of(view: View, suit: Suit) -> str:
    """ "Five", but "of the ones": "the highest one" would be misread."""
    if suit is not _trump(view) and suit in (Suit.ONES, Suit.TWOS):
        return f"of the {suit}"
    return one_of(suit, _trump(view))


def _so_many(view: View, number: int, suit: Suit) -> str:
    if number == 1 and _of(view, suit).startswith("of"):
        return f"one {_of(view, suit)}"
    return counted(number, one_of(suit, _trump(view)), many_of(suit, _trump(view)))
