"""One hand of 42, from the shake to its result, as a referee sees it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from texas42.rules import bids
from texas42.rules.actions import Action, as_action
from texas42.rules.bids import Bid
from texas42.rules.deals import Deal
from texas42.rules.dominoes import ALL_POINTS, Domino, Hand
from texas42.rules.errors import IllegalError, MalformedError
from texas42.rules.layouts import can_lie, rooms_of
from texas42.rules.options import HALL, Rules
from texas42.rules.phases import (
    Acting,
    Auction,
    Bidding,
    Declaring,
    PassedOut,
    Phase,
    Playing,
    Reported,
    acting,
    plays_in,
    result_of,
    turn_in,
)
from texas42.rules.scoring import Result, hand_score, must_play_out
from texas42.rules.seats import SEATS, Score, Seat
from texas42.rules.view import View, advance


@dataclass(frozen=True, slots=True)
class Round:
    """A deal and all that was done with it. Any of the four hands may be unknown."""

    deal: Deal
    opening: Acting
    """Where the account begins: the first bid, or later if the auction is not known."""
    phase: Phase
    actions: tuple[Action, ...] = ()

    @classmethod
    def shaken(cls, shaker: Seat | str, deal: Deal, rules: Rules = HALL) -> Round:
        opening = Bidding(rules, Auction(Seat(shaker)))
        return cls(deal, opening, opening)

    @classmethod
    def contracted(
        cls,
        bidder: Seat | str,
        bid: Bid | str,
        declaration: Action | str | None = None,
        deal: Deal | None = None,
        rules: Rules = HALL,
        shaker: Seat | None = None,
    ) -> Round:
        """Begin after an auction that is not known, with trumps named or still to name."""
        bidder, won, deal = Seat(bidder), as_action(bid), deal or Deal()
        if isinstance(won, Bid):
            bids.check_played_here(won, rules)
        if not isinstance(won, Bid) or won not in bids.winning_bids(rules):
            raise IllegalError("no-such-contract", f"No auction can be won with {won}.")
        _check_doubles(won, deal, bidder)
        opening: Acting = Declaring(rules, Auction(shaker), bidder, won)
        if declaration is not None:
            opening = acting(advance(opening, as_action(declaration), None))
        return cls(deal, opening, opening)

    @property
    def rules(self) -> Rules:
        return self.phase.rules

    @property
    def shaker(self) -> Seat | None:
        return self.phase.auction.shaker

    @property
    def turn(self) -> Seat | None:
        return turn_in(self.phase)

    @property
    def result(self) -> Result | None:
        return result_of(self.phase)

    @property
    def settled(self) -> bool:
        """The hand can be scored or was passed out, so a table may stop here."""
        return self.result is not None or isinstance(self.phase, PassedOut)

    @property
    def legal(self) -> tuple[Action, ...] | None:
        """What the seat to act may do, laying down aside. None where its hand is unknown."""
        if not isinstance(self.phase, Acting):
            return ()
        hand = self.hand(self.phase.turn)
        return None if hand is None else self.phase.legal(hand)

    def hand(self, seat: Seat) -> Hand | None:
        """A seat's unplayed dominoes, if they are known."""
        dealt = self.deal[seat]
        if dealt is None:
            return None
        done = set(self.actions)
        return tuple([domino for domino in dealt if domino not in done])

    def view(self, seat: Seat | str | None = None, score: Score | None = None) -> View:
        """What a seat knows; by default, the seat to act."""
        seat = Seat(seat) if seat else acting(self.phase).turn
        hand = self.hand(seat)
        if hand is None:
            raise IllegalError("hand-unknown", f"{seat.full_name}'s hand is not given.")
        return View(seat, hand, self.phase, score or Score())

    def act(self, action: Action | str) -> Round:
        """The round once the seat to act has done this."""
        action, seat = as_action(action), acting(self.phase).turn
        hand = self.hand(seat)
        if hand is None:
            hand = replace(self, deal=self.deal.completed()).hand(seat)
        phase = advance(self.phase, action, hand, seat.full_name)
        if hand is None:
            self._check_unknown_hand(seat, action, phase)
        return Round(self.deal, self.opening, phase, (*self.actions, action))

    def reported(self, made: bool, points: Score | None = None) -> Round:
        """The round with its result told rather than played, as on a score pad."""
        if self.result:
            if self.result.made != made:
                outcome = "made" if self.result.made else "set"
                raise IllegalError("wrong-result", f"The plays show that the bid was {outcome}.")
            return self
        known = self.phase
        if not isinstance(known, Declaring | Playing):
            raise IllegalError("no-contract", "Nobody has won the bid, so there is no result.")
        won = known.contract if isinstance(known, Playing) else known
        _check_points(won.bidder, won.bid, made, points, self.rules)
        marks = hand_score(self.rules, won.bidder.side, won.bid, made, points)
        result = Result(won.bidder, made, marks, points)
        return replace(self, phase=Reported(self.rules, known.auction, known, result))

    def steps(self) -> Iterator[tuple[Round, Action]]:
        """Each action, with the round as it stood just before."""
        phase: Phase = self.opening
        for number, action in enumerate(self.actions):
            yield Round(self.deal, self.opening, phase, self.actions[:number]), action
            phase = advance(phase, action, None)

    def _check_unknown_hand(self, seat: Seat, action: Action, after: Phase) -> None:
        """Check what can be checked of a seat whose hand is not given."""
        if isinstance(action, Bid):
            _check_doubles(action, self.deal, seat)
        if not isinstance(action, Domino) or not isinstance(self.phase, Playing):
            return
        name = seat.full_name
        for holder, hand in self.deal.known.items():
            if action in hand:
                raise IllegalError(
                    "not-in-hand", f"It is {name}'s turn, and the {action} is {holder.full_name}'s."
                )
        if action in self.phase.cannot_hold(seat):
            raise IllegalError("must-follow", self._earlier_failure(seat, action))
        if isinstance(after, Playing):
            unseen = set(self.deal.unplaced) - {play.domino for play in plays_in(after)}
            if not can_lie(unseen, rooms_of(after, (s for s in SEATS if self.deal[s] is None))):
                raise IllegalError(
                    "must-follow",
                    f"If {name} plays the {action} here, then however the other dominoes lie, "
                    "somebody has failed to follow suit.",
                )

    def _earlier_failure(self, seat: Seat, held: Domino) -> str:
        """Name the trick on which a domino played now should have been played."""
        for before, played in self.steps():
            phase = before.phase
            if isinstance(phase, Playing) and isinstance(played, Domino) and phase.turn is seat:
                ranking = phase.contract.ranking
                if held in ranking.comes_before(played, phase.lead):
                    why = ranking.why_barred(played, phase.lead, held, seat.full_name)
                    return (
                        f"{seat.full_name} has the {held}, and so could not have played "
                        f"the {played} on trick {len(phase.tricks) + 1}. {why}"
                    )
        raise AssertionError("cannot_hold names only dominoes that an earlier play ruled out")


def _check_doubles(bid: Bid, deal: Deal, bidder: Seat) -> None:
    if bid.doubles_needed:
        bids.check_doubles(bid, deal[bidder] or deal.unplaced)


def _check_points(bidder: Seat, bid: Bid, made: bool, points: Score | None, rules: Rules) -> None:
    counted = must_play_out(bid, rules)
    if points is None:
        if counted:
            raise IllegalError(
                "points-needed", "In a points game, the score needs the points each side took."
            )
        return
    if min(points) < 0 or sum(points) > ALL_POINTS or (counted and sum(points) < ALL_POINTS):
        raise MalformedError(
            "wrong-points", f"A hand has 42 points, and these are {points.NS} and {points.EW}."
        )
    taken = points.of(bidder.side)
    if not bid.in_marks and made != (taken >= bid.points):
        raise IllegalError(
            "wrong-result",
            f"With {taken} points, a bid of {bid} is {'set' if made else 'made'}.",
        )
