"""What the naming and bidding networks are told."""

from __future__ import annotations

import numpy as np

from texas42.engine.compiling import inlined, step
from texas42.engine.learned.network import Facts, flag, note
from texas42.engine.learned.state import BID_MARKS, BIDS, DOUBLES
from texas42.engine.learned.suits import ABOVE, BELOW, LED, NICKELS, OTHER, nickels, trump_pattern
from texas42.engine.machine import Record, how_many, lowest
from texas42.engine.tables import ALL, DECLARATIONS, IS_NELLO, IS_SEVENS, STRENGTH, TRUMPS
from texas42.rules import Bid, BidKind
from texas42.rules.bids import LOWEST_BID

_MARK_LEVELS = {BidKind.MARKS: 12, BidKind.SPLASH: 13, BidKind.PLUNGE: 14}
LEVEL = np.array([_MARK_LEVELS.get(bid.kind, max(0, bid.amount - LOWEST_BID)) for bid in BIDS])
"""`[bid]`: which of the naming network's outputs is the chance of making it."""
ALL_TRICKS = _MARK_LEVELS[BidKind.MARKS]
NELLOS = int(IS_NELLO @ (1 << np.arange(len(DECLARATIONS))))


def _bid_class(bid: Bid) -> int:
    if bid.in_marks:
        return 7 if bid.doubles_needed else 6
    return 1 + sum(bid.amount >= floor for floor in (30, 31, 32, 35))


BID_CLASS = np.array([0, *map(_bid_class, BIDS)])
"""`[1 + bid]`: roughly how strong a bid sounds; 0 for one that was not heard."""

_hand = Facts()
HOLDS = _hand(15, 28)
PATTERN = _hand(256)
SHAPE = _hand(15, 7, 6)
TRUMP_COUNT = _hand(7, 4, 4)
OFF = _hand(2, 2, 7, 4, 3)
EXPOSED = _hand(2, 2, 4, 3, 3)
LOW = _hand(2, 7, 3, 7)
NEARNESS = _hand(7, 9)
AT_RISK = _hand(6, 8, 7)
NAMING_ROWS = _hand.rows

_bid = Facts()
DOMINO = _bid(28)
SAID = _bid(3, 33)
STANDING = _bid(4, 4, 15)
HOUSE_RULES = _bid(2, 2, 2, 2)
HELP = _bid(6, 8)
STRENGTH_AT = _bid(3, 32)
BEST_NAMED = _bid(15)
OFFER = _bid(32, 4)
RAISE = _bid(4, 3, 7)
PROSPECT = _bid(32)
PROSPECT_BY_LEVEL = _bid(13, 8, 2)
TRUMPS_MEANT = _bid(15, 2)
JUMP_WITH = _bid(28)
BID_ROWS = _bid.rows


@step
def note_hand(mind: Record, hand: int, named: int) -> None:
    """Seven dominoes as they would stand under one declaration."""
    unseen, trumps = ALL & ~hand, TRUMPS[named]
    length = how_many(hand & trumps)
    mind.stack = 0 if trumps else 1 + IS_NELLO[named] + 2 * IS_SEVENS[named]
    note(mind, SHAPE, named, length, how_many(hand & DOUBLES & ~trumps))
    if IS_SEVENS[named]:
        _note_sevens(mind, hand, named)
        return
    note(mind, PATTERN, trump_pattern(named, hand, unseen, 7))
    note(mind, TRUMP_COUNT, length, nickels(hand & trumps), nickels(unseen & trumps))
    rest, offs, at_risk = hand, 0, 0
    while rest:
        domino = lowest(rest)
        rest &= rest - 1
        note(mind, HOLDS, named, domino)
        if trumps >> domino & 1:
            continue
        for end in range(2):
            above, below = ABOVE[named, domino, end], BELOW[named, domino, end]
            over, under = how_many(above & unseen), how_many(below & unseen)
            if not above | below:
                continue
            if IS_NELLO[named]:
                note(mind, LOW, end, under, how_many(below & hand), over)
                continue
            led = flag(above & hand & DOUBLES)
            note(mind, OFF, end, led, over, how_many((above | below) & hand), NICKELS[domino])
            note(mind, EXPOSED, end, led, nickels((above | below) & unseen), over, NICKELS[domino])
        if ABOVE[named, domino, LED] & unseen:
            offs += 1
            at_risk |= ABOVE[named, domino, LED] | BELOW[named, domino, LED] | 1 << domino
            at_risk |= ABOVE[named, domino, OTHER]
    if not IS_NELLO[named]:
        note(mind, AT_RISK, offs, nickels(at_risk), length)


@step
def _note_sevens(mind: Record, hand: int, named: int) -> None:
    """The dominoes in the order that they would have to be played."""
    place = 0
    for nearness in range(8, -1, -1):
        for domino in range(28):
            if hand >> domino & 1 and STRENGTH[named, domino, domino] == nearness:
                note(mind, NEARNESS, place, nearness)
                place += 1


@inlined
def _grade(log_odds: float) -> int:
    return max(0, int(16 + 4 * log_odds))


@step
def best_prospect(mind: Record, seat: int, allowed: int, level: int) -> tuple[int, float]:
    """The likeliest of some declarations to make at a level, and its log-odds."""
    best, odds = 0, np.float32(-99)
    rest = allowed & mind.thought_of[seat]
    while rest:
        named = lowest(rest)
        rest &= rest - 1
        if mind.prospects[seat, named, level] > odds:
            best, odds = named, mind.prospects[seat, named, level]
    return best, float(odds)


@step
def note_auction(mind: Record, state: Record, house: Record) -> None:
    """The auction so far and the hand. The mover's prospects must have been worked out."""
    seat = state.turn
    hand = rest = state.hands[seat]
    while rest:
        note(mind, DOMINO, lowest(rest))
        rest &= rest - 1
    for other in range(3):
        note(mind, SAID, other, state.bids[(seat + other + 1) & 3] + 1)
    holder = (state.bidder - seat) & 3 if state.bid else 0
    note(mind, STANDING, state.spoken, holder, LEVEL[state.bid])
    plain, for_marks = house.may_name[0, 1], house.may_name[0, ALL_TRICKS + 1]
    jumps = flag(house.bids_over[0] >> ALL_TRICKS + 3)
    note(mind, HOUSE_RULES, house.stuck, flag(plain >> 7), flag(for_marks & NELLOS), jumps)
    note(mind, HELP, how_many(hand & DOUBLES), nickels(hand))
    named, odds = best_prospect(mind, seat, plain, 0)
    note(mind, BEST_NAMED, named)
    note(mind, STRENGTH_AT, 0, _grade(odds))
    note(mind, STRENGTH_AT, 1, _grade(best_prospect(mind, seat, plain, 5)[1]))
    note(mind, STRENGTH_AT, 2, _grade(best_prospect(mind, seat, for_marks, ALL_TRICKS)[1]))


@step
def note_bid(mind: Record, state: Record, allowed: int, bid: int) -> None:
    """One bid, and how the hand stands to make it with the best of the `allowed` declarations."""
    seat, level = state.turn, LEVEL[bid]
    mind.stack = 2 * state.spoken + flag(bid)
    note(mind, OFFER, bid, state.spoken)
    if level > ALL_TRICKS:
        rest = state.hands[seat]
        while rest:
            note(mind, JUMP_WITH, lowest(rest))
            rest &= rest - 1
    elif bid:
        over = 0 if not state.bid else 1 if state.bidder == seat ^ 2 else 2
        step_up = level - LEVEL[state.bid] if level < ALL_TRICKS else 4 + BID_MARKS[bid]
        note(mind, RAISE, state.spoken, over, max(0, step_up))
        named, odds = best_prospect(mind, seat, allowed, level)
        note(mind, PROSPECT, _grade(odds))
        note(mind, PROSPECT_BY_LEVEL, level, _grade(odds) // 4, IS_NELLO[named])
        note(mind, TRUMPS_MEANT, named, flag(level == ALL_TRICKS))
