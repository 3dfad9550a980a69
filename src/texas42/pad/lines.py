"""One line of a score pad: a hand as it was told, checked and scored by the rules."""

from __future__ import annotations

from functools import lru_cache

from msgspec import UNSET, Struct
from msgspec.structs import replace

from texas42.pad.commands import ToldHand
from texas42.pad.entries import PadHand
from texas42.rules import (
    DOMINOES,
    PASS,
    SEATS,
    Bid,
    BidKind,
    Deal,
    Declaring,
    IllegalError,
    MalformedError,
    Round,
    Rules,
    Score,
    Seat,
    winning_bids,
)
from texas42.rules.dominoes import ALL_POINTS, HAND_SIZE
from texas42.rules.scoring import must_play_out
from texas42.scenes import Sides

_COUNT = {
    str(domino): domino.points
    for domino in sorted(DOMINOES, key=lambda d: (-d.points, -d.low))
    if domino.points
}


class LineTrumps(Struct):
    trumps: str
    spoken: str


class LineBid(Struct):
    bid: str
    spoken: str
    kind: BidKind
    amount: int
    counted: bool
    """Whether the line tells the count and tricks, and not just made or set."""
    trumps: list[LineTrumps]


class LineChoices(Struct):
    """All that a line may say under a pad's rules, so that a page can offer it offline."""

    bids: list[LineBid]
    may_pass_out: bool
    count: dict[str, int]
    all_points: int
    tricks: int
    tricks_with_count: list[list[int]]


def scored(told: ToldHand, rules: Rules) -> PadHand:
    """The hand as it is kept."""
    if told.thrown_in:
        return PadHand(thrown_in=True, marks=Sides(0, 0))
    if told.passed:
        _passed_out(Seat.N, rules)
        return PadHand(passed=True, marks=Sides(0, 0))
    if not told.bidder or not told.bid:
        raise MalformedError("incomplete-hand", "Say who bid, and how much.")
    bid = _won_with(told.bid, rules).bid
    hand = PadHand(bidder=told.bidder, bid=str(bid), trumps=told.trumps, marks=Sides(0, 0))
    if told.reneged:  # The other side is taken to have won every trick.
        made = told.reneged is not told.bidder.side
        hand = replace(hand, reneged=told.reneged)
        told = replace(told, made=made, count=[*_COUNT] * made, tricks=HAND_SIZE * made)
    if must_play_out(bid, rules):
        taken = _taken(told.count, told.tricks)
        count = tuple(domino for domino in _COUNT if domino in told.count)
        hand = replace(hand, count=count, tricks=told.tricks, taken=taken, made=taken >= bid.points)
    elif told.made is None:
        raise MalformedError("incomplete-hand", "Say whether the bid was made or set.")
    else:
        hand = replace(hand, made=told.made)
    result = as_round(hand, Seat.N, rules).result
    assert result is not None
    return replace(hand, marks=Sides(*result.marks))


def as_round(hand: PadHand, shaker: Seat | None, rules: Rules) -> Round:
    """A kept hand as the rules know it. The auction was not written down, so neither is it here."""
    if hand.thrown_in:
        return Round.shaken(shaker or Seat.N, Deal(), rules).throw_in()
    if not hand.bidder or not hand.bid:
        return _passed_out(shaker or Seat.N, rules)
    side, points = hand.bidder.side, None
    if hand.taken is not UNSET:
        points = Score().plus(side, hand.taken).plus(side.other, ALL_POINTS - hand.taken)
    trumps = None if hand.trumps is UNSET else hand.trumps
    contract = Round.contracted(hand.bidder, hand.bid, trumps, None, rules, shaker)
    return contract.reported(bool(hand.made), points)


@lru_cache(maxsize=64)
def line_choices(rules: Rules) -> LineChoices:
    return LineChoices(
        bids=[_line_bid(bid, rules) for bid in winning_bids(rules)],
        may_pass_out=rules.all_pass == "reshake",
        count=_COUNT,
        all_points=ALL_POINTS,
        tricks=HAND_SIZE,
        tricks_with_count=[list(_tricks_holding(n)) for n in range(len(_COUNT) + 1)],
    )


def _line_bid(bid: Bid, rules: Rules) -> LineBid:
    trumps = [LineTrumps(str(named), named.spoken) for named in _won_with(bid, rules).legal(())]
    return LineBid(str(bid), bid.spoken, bid.kind, bid.amount, must_play_out(bid, rules), trumps)


def _won_with(bid: Bid | str, rules: Rules) -> Declaring:
    """The hand once this bid has won, which refuses a bid that no auction could end on."""
    phase = Round.contracted(Seat.N, bid, rules=rules).phase
    assert isinstance(phase, Declaring)
    return phase


def _passed_out(shaker: Seat, rules: Rules) -> Round:
    round = Round.shaken(shaker, Deal(), rules)
    for _seat in SEATS:
        round = round.act(PASS)
    return round


def _tricks_holding(count: int) -> range:
    """How many tricks a side can have, given how many count dominoes it took."""
    own, others = (-(-n // len(SEATS)) for n in (count, len(_COUNT) - count))
    return range(own, HAND_SIZE - others + 1)


def _taken(count: list[str], tricks: int | None) -> int:
    if tricks is None:
        raise IllegalError(
            "points-needed",
            "In a points game, say which count and how many tricks the bidders took.",
        )
    if len(set(count)) < len(count) or not set(count) <= set(_COUNT):
        raise MalformedError(
            "not-count", f"The count dominoes are {', '.join(_COUNT)}, and there is one of each."
        )
    possible = _tricks_holding(len(count))
    if tricks not in possible:
        raise IllegalError(
            "wrong-points",
            f"Count is only taken in tricks. A side with {len(count)} of the count dominoes "
            f"has from {possible[0]} to {possible[-1]} tricks, not {tricks}.",
        )
    return tricks + sum(_COUNT[domino] for domino in count)
