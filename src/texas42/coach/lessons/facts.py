"""What the rules say of a position, by name: "winner", "mine sixes", "worth 6-4".

A lesson's questions are answered from here, and its sentences are checked from here. Every fact
is worked out from one seat's view, so none can rest on a hidden domino.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from texas42.coach import method
from texas42.rules import (
    DOMINOES,
    PASS,
    Action,
    Bid,
    BySuit,
    Declaration,
    Domino,
    Finished,
    Hand,
    MalformedError,
    Play,
    Playing,
    Seat,
    Side,
    Suit,
    Trick,
    View,
    winning_play,
)
from texas42.rules.bids import bids_over
from texas42.rules.dominoes import HAND_SIZE, count_in

Value = Action | Seat | Suit | int | str

ABOUT_THE_TRICK = ("led", "winner", "points")
"""The table would give these away, so it holds back its ruling while they are asked."""


def fact(view: View, name: str) -> tuple[Value, ...]:
    kind, _, about = name.partition(" ")
    if kind not in _FACTS:
        raise MalformedError("no-such-fact", f"There is no fact called {kind}.")
    return tuple(_FACTS[kind](view, about))


def play_of(view: View) -> Playing | Finished:
    if not isinstance(view.phase, Playing | Finished):
        raise MalformedError("no-trumps-yet", "That is not known until trumps are named.")
    return view.phase


def ranking_of(view: View, trumps: str = "") -> BySuit:
    """By these trumps, or else those that were named. Before any are, there are none."""
    if trumps:
        return BySuit(Suit(trumps))
    named = view.phase.contract.ranking if isinstance(view.phase, Playing | Finished) else None
    return named if isinstance(named, BySuit) else BySuit()


def appraised(view: View, trumps: str = "") -> method.Count:
    """The hand under these trumps, or else those that were named."""
    named = Declaration(trumps) if trumps else play_of(view).contract.declaration
    return method.count(view.hand, named)


def trick_of(view: View) -> tuple[Play, ...]:
    """The dominoes on the table: the trick being played, or else the last."""
    phase = play_of(view)
    return phase.trick if isinstance(phase, Playing) and phase.trick else phase.tricks[-1].plays


def suit_named(view: View, name: str) -> Suit:
    return Suit(ranking_of(view).trump or "" if name == "trumps" else name)


def domino_named(name: str) -> Domino:
    return Domino(*map(int, name.split("-")))


def beaters(view: View, lead: Domino) -> Hand:
    """The unseen dominoes that would beat this lead."""
    strength = ranking_of(view).strength
    return tuple(d for d in view.unseen if strength(d, lead) > strength(lead, lead))


def _in_suit(view: View, suit: str, among: Iterable[Domino]) -> list[Domino]:
    held = set(among)
    return [d for d in ranking_of(view).members(suit_named(view, suit)) if d in held]


def _plays(view: View) -> list[Domino]:
    return [action for action in view.legal if isinstance(action, Domino)]


def _winning(view: View, *more: Domino) -> Play:
    plays = (*trick_of(view), *(Play(view.seat, domino) for domino in more))
    return winning_play(plays, play_of(view).contract.ranking)


def _richest(view: View, _: str) -> list[Domino]:
    most = max(domino.points for domino in _plays(view))
    return [domino for domino in _plays(view) if domino.points == most]


def _walkers(view: View, _: str) -> list[Domino]:
    """Not doubles or trumps, but with nothing left above them in the suit they would lead."""
    is_trump = ranking_of(view).is_trump
    plain = (d for d in view.hand if not d.is_double and not is_trump(d))
    return [domino for domino in plain if all(map(is_trump, beaters(view, domino)))]


def _longest(view: View, _: str) -> list[Suit]:
    lengths = {suit: len(_in_suit(view, suit, view.hand)) for suit in Suit}
    return [suit for suit, length in lengths.items() if length == max(lengths.values())]


def _side(view: View, whose: str) -> Side:
    return {"we": view.seat.side, "they": view.seat.side.other}[whose]


def _needs(view: View, whose: str) -> list[int]:
    phase, side = play_of(view), _side(view, whose)
    return [max(0, (phase.contract.points_to_win(side) or 0) - phase.points.of(side))]


def tricks_of(view: View, whose: str) -> list[Trick]:
    return [trick for trick in play_of(view).tricks if trick.winner.side is _side(view, whose)]


def _result(view: View, _: str) -> list[str]:
    result = play_of(view).result
    return ["undecided" if result is None else "made" if result.made else "set"]


def _marks(view: View, whose: str) -> list[int]:
    """The game's score, counting this hand if it is decided."""
    side, result = _side(view, whose), play_of(view).result
    return [view.score.of(side) + (result.marks.of(side) if result else 0)]


def _void(view: View, suit: str) -> list[Seat]:
    phase = view.phase
    assert isinstance(phase, Playing)
    return [s for s in Seat if s is not view.seat and suit_named(view, suit) in phase.voids(s)]


def _bid(view: View, name: str) -> Bid:
    """The opening bid of a kind: "points", "marks", "plunge" or "splash"."""
    return next(bid for bid in bids_over(PASS, view.rules) if bid.kind == name)


def _how_many(view: View, name: str) -> list[int]:
    return [len(fact(view, name))]


def _count_of(view: View, name: str) -> list[int]:
    return [count_in(value for value in fact(view, name) if isinstance(value, Domino))]


def _first(view: View, name: str) -> tuple[Value, ...]:
    return fact(view, name)[:1]


_FACTS: dict[str, Callable[[View, str], Iterable[Value]]] = {
    # Of another fact.
    "many": _how_many,
    "sum": _count_of,
    "first": _first,
    # A move or domino that the step asks for by name.
    "just": lambda view, name: [a for a in view.legal or view.hand if str(a) == name],
    # The set, the seats and the house rules.
    "set": lambda view, suit: _in_suit(view, suit, DOMINOES) if suit else DOMINOES,
    "all-count": lambda view, _: [domino for domino in DOMINOES if domino.points],
    "all-points": lambda view, _: [count_in(DOMINOES) + HAND_SIZE],
    "all-tricks": lambda view, _: [HAND_SIZE],
    "partner": lambda view, _: [view.seat.partner],
    "order": lambda view, _: [view.seat.after(turns) for turns in range(len(Seat))],
    "turn": lambda view, _: [view.turn or "nobody"],
    "goal": lambda view, _: [view.rules.goal],
    "price": lambda view, kind: [_bid(view, kind).amount],
    "doubles-for": lambda view, kind: [_bid(view, kind).doubles_needed],
    # One domino.
    "worth": lambda view, name: [domino_named(name).points],
    "pips": lambda view, name: [domino_named(name).pips],
    "calls": lambda view, name: [ranking_of(view).suit_led_by(domino_named(name))],
    "suits": lambda view, name: ranking_of(view).suits_of(domino_named(name)),
    "beaters": lambda view, name: beaters(view, domino_named(name)),
    # Your hand.
    "hand": lambda view, _: view.hand,
    "legal": lambda view, _: view.legal,
    "raises": lambda view, _: [bid for bid in view.legal if isinstance(bid, Bid) and bid != PASS],
    "mine": lambda view, suit: _in_suit(view, suit, view.hand),
    "doubles": lambda view, _: [domino for domino in view.hand if domino.is_double],
    "count": lambda view, _: [domino for domino in view.hand if domino.points],
    "longest": _longest,
    "offs": lambda view, trumps: appraised(view, trumps).offs,
    "behind": lambda view, trumps: appraised(view, trumps).behind,
    "strength": lambda view, suit: [(appraised(view, suit) if suit else method.reckon(view)).total],
    "good-for": lambda view, _: [method.reckon(view).most],
    "taught": lambda view, _: method.taught(view),
    "calling": lambda view, suit: [
        d for d in view.hand if ranking_of(view).suit_led_by(d) is suit_named(view, suit)
    ],
    "sure": lambda view, _: [domino for domino in view.hand if not beaters(view, domino)],
    "walkers": _walkers,
    "takers": lambda view, _: [d for d in _plays(view) if _winning(view, d).seat is view.seat],
    "richest": _richest,
    # The trick on the table.
    "led": lambda view, _: [ranking_of(view).suit_led_by(trick_of(view)[0].domino)],
    "winner": lambda view, _: [_winning(view).seat],
    "winning": lambda view, _: [_winning(view).domino],
    "points": lambda view, _: [1 + count_in(play.domino for play in trick_of(view))],
    # The hand so far.
    "bidder": lambda view, _: [play_of(view).contract.bidder],
    "bid": lambda view, _: [play_of(view).contract.bid],
    "high-bid": lambda view, _: [view.phase.auction.standing],
    "trumps": lambda view, _: [suit_named(view, "trumps")],
    "sits-out": lambda view, _: [play_of(view).contract.sitting_out or "nobody"],
    "out": lambda view, suit: _in_suit(view, suit, view.unseen),
    "count-out": lambda view, _: [domino for domino in view.unseen if domino.points],
    "void": _void,
    "may-hold": lambda view, suit: [s for s in Seat if s not in (view.seat, *_void(view, suit))],
    "taken": lambda view, whose: [play_of(view).points.of(_side(view, whose))],
    "pile": lambda view, whose: [d for trick in tricks_of(view, whose) for d in trick.dominoes],
    "needs": _needs,
    "result": _result,
    "marks": _marks,
}
