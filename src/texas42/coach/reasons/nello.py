"""Rules of thumb for Nel-O: the bidder stays under every trick, and the others duck."""

from __future__ import annotations

from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Fact, Reason, Rule, because
from texas42.coach.themes import Theme
from texas42.rules import Domino


def _nello(wording: str, *parts: Fact | Domino) -> Reason:
    return because(Theme.NELLO, wording, *parts)


def _outranks(at: Position, lead: Domino) -> suit.Outranks:
    return suit.Outranks(lead, at.suit(lead), at.below(lead))


def _height(at: Position, domino: Domino) -> int:
    """How many unseen dominoes lie under it, in all its suits."""
    return sum(len(at.below(domino, each)) for each in at.ranking.suits_of(domino))


def _bidder_escaped(at: Position) -> bool:
    played = any(play.seat is at.contract.bidder for play in at.phase.trick)
    return played and at.winning.seat is not at.contract.bidder


def lead_to_lose(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_walker(other) and not at.is_walker(best):
        higher = suit.Outranked(best, at.suit(best), at.above(best))
        wording = "{}, so it would take the trick. The {} can lose."
        return _nello(wording, suit.Highest(other, at.suit(other)), best, higher)
    if at.is_walker(best) or len(at.below(best)) >= len(at.below(other)):
        return None
    if at.below(best):
        wording = "The {} is harder to get under than the {}."
        return _nello(wording, best, other, _outranks(at, best))
    who = (
        "whoever follows suit takes the trick"
        if at.is_bidder
        else "if the bidder has to follow, it will be over you"
    )
    return _nello("{}, so " + who + ".", _outranks(at, best))


def lead_where_the_bidder_follows(at: Position, best: Domino, other: Domino) -> Reason | None:
    bidder = [at.contract.bidder]
    if at.is_bidder or not at.void_in(at.suit(other), bidder) or at.void_in(at.suit(best), bidder):
        return None
    wording = "{}, so your {} would only give the bidder a free throw-away."
    return _nello(wording, suit.Void(bidder[0], at.suit(other)), other)


def lead_into_a_long_suit(at: Position, best: Domino, other: Domino) -> Reason | None:
    if len(at.above(best)) <= len(at.above(other)):
        return None
    higher = suit.Outranked(best, at.suit(best), at.above(best))
    who = "somebody" if at.is_bidder else "the bidder"
    return _nello("{}, so there is more chance that " + who + " must go over it.", higher)


def lead_the_danger_early(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_walker(best) or _height(at, best) <= _height(at, other):
        return None
    higher = suit.Outranked(best, at.suit(best), at.above(best))
    return _nello("Get rid of the {} while it can still lose: {}.", best, higher)


def duck(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.takes_the_lead(best) or not at.takes_the_lead(other) or _bidder_escaped(at):
        return None
    under, over = trick.StaysUnder(best, at.winning), trick.Beats(other, at.winning)
    if at.is_bidder:
        return _nello("Stay under. The {} would put you on top.", other, under, over)
    if at.winning.seat is at.contract.bidder:
        wording = "Duck, and leave the bidder on top. The {} would let the bidder off."
        return _nello(wording, other, under, over)
    wording = "Keep the trick low for the bidder to go over. The {} would raise it."
    return _nello(wording, other, under, over)


def stay_low(at: Position, best: Domino, other: Domino) -> Reason | None:
    led = at.phase.suit_led
    if led is None or _bidder_escaped(at) or not at.to_play:
        return None
    if not at.takes_the_lead(best) or at.strength(best) >= at.strength(other):
        return None
    if not at.is_bidder and at.contract.bidder not in at.to_play:
        return None
    if at.is_bidder:
        seat, wording = at.to_play[0], "{}, so play the {}, your lowest, and hope to be beaten."
    else:
        seat, wording = at.contract.bidder, "{}, so keep the trick as low as you can, with the {}."
    if any(at.strength(domino) < at.strength(best) for domino in at.legal):
        return None
    return _nello(wording, trick.ToPlay(seat), best, suit.Lower(best, other, led))


def shed_the_danger(at: Position, best: Domino, other: Domino) -> Reason | None:
    stops, fewer = at.stops(best), at.stops(other)
    if not at.is_bidder or at.takes_the_lead(best):
        return None
    if (len(stops), _height(at, best)) <= (len(fewer), _height(at, other)):
        return None
    under = trick.StaysUnder(best, at.winning)
    if stops:
        return _nello("{}, so get rid of it now, while it is safe.", suit.Stops(best, stops), under)
    return _nello("{}, so get rid of it. The {} is safer to keep.", under, other)


def keep_the_low_ones(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_bidder or best.pips <= other.pips or _height(at, best) <= _height(at, other):
        return None
    if not at.above(other):
        return None
    if not _bidder_escaped(at) and at.takes_the_lead(best) != at.takes_the_lead(other):
        return None
    wording = "Get rid of the {0}, and keep the {1} for getting under the bidder later."
    lower = suit.Outranked(other, at.suit(other), at.above(other))
    return _nello(wording, best, other, lower, trick.Winning(at.winning))


def empty_a_suit(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_bidder or at.takes_the_lead(best):
        return None
    for each in at.ranking.suits_of(best):
        if at.held_in(each) == (best,) and at.below(best, each):
            return _nello("{}. With it gone, that suit can't catch you.", suit.LastOf(best, each))
    return None


def take_the_lead(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not _bidder_escaped(at) or not at.takes_the_lead(best) or at.takes_the_lead(other):
        return None
    wording = "The bidder is safe this trick. {}, and the lead lets you choose the next suit."
    return _nello(wording, trick.Beats(best, at.winning), trick.Winning(at.winning))


LEADING: tuple[Rule[Position, Domino], ...] = (
    lead_where_the_bidder_follows,
    lead_to_lose,
    lead_into_a_long_suit,
    lead_the_danger_early,
)
FOLLOWING: tuple[Rule[Position, Domino], ...] = (
    duck,
    stay_low,
    shed_the_danger,
    keep_the_low_ones,
    empty_a_suit,
    take_the_lead,
)
