"""A whole hand, from the first bid to the deciding trick, as one small record.

An action is a number: a place in `BIDS`, in `DECLARATIONS` or in `DOMINOES`, by the stage.
What is legal comes from tables that `texas42.rules` fills in.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np

from texas42.engine.compiling import inlined, step
from texas42.engine.learned.telling import doubted_after
from texas42.engine.machine import Record, lowest, records
from texas42.engine.tables import (
    BEATS,
    COMES_BEFORE,
    COUNT,
    DECLARATIONS,
    FOLLOWS,
    IS_NELLO,
    IS_SEVENS,
    NO_LEAD,
)
from texas42.rules import PASS, Bid, BidKind, Rules, declarations, winning_bids
from texas42.rules.bids import LOWEST_BID, bids_over
from texas42.rules.dominoes import ALL_POINTS, DOMINOES, HAND_SIZE
from texas42.rules.scoring import must_play_out

BIDDING, NAMING, PLAYING, OVER = range(4)
NOBODY = UNDECIDED = UNHEARD = -1
MOST_MARKS = 7
ACTIONS = 32

BIDS = (
    PASS,
    *(Bid(BidKind.POINTS, points) for points in range(LOWEST_BID, ALL_POINTS)),
    *(Bid(BidKind.MARKS, marks) for marks in range(1, MOST_MARKS + 1)),
    *(Bid(BidKind.SPLASH, marks) for marks in range(2, MOST_MARKS + 1)),
    *(Bid(BidKind.PLUNGE, marks) for marks in range(2, MOST_MARKS + 1)),
)
BID_POINTS = np.array([bid.points for bid in BIDS])
BID_MARKS = np.array([bid.marks for bid in BIDS])
BID_DOUBLES = np.array([bid.doubles_needed for bid in BIDS])
DOUBLES = sum(1 << domino.number for domino in DOMINOES if domino.is_double)

STATE = np.dtype(
    [
        ("hands", "i8", 4),
        ("played", "i8", 4),
        ("barred", "i8", 4),  # what each seat's plays show that it cannot hold
        ("doubted", "i8", 4),  # and what they suggest that it does not
        ("bids", "i8", 4),  # by seat
        ("points", "i8", 2),
        *((name, "i8") for name in ("stage", "turn", "spoken", "bidder", "bid", "named")),
        *((name, "i8") for name in ("tricks", "down", "lead", "best", "winner", "at_stake")),
        ("made", "i8"),
        ("to_the_end", "i8"),  # play all seven tricks, even once the hand is decided
    ]
)

HOUSE = np.dtype(
    [
        ("bids_over", "i8", ACTIONS),
        ("may_name", "i8", (2, ACTIONS)),  # by whether the bidder may be stuck, then by bid
        ("plays_out", "i8", ACTIONS),
        ("stuck", "i8"),
        ("partner_leads", "i8"),
    ]
)


@lru_cache(maxsize=64)
def house_of(rules: Rules) -> Any:
    houses = records(HOUSE)
    house, possible = houses[0], winning_bids(rules)
    for bid in (PASS, *possible):
        number = BIDS.index(bid)
        house.bids_over[number] = sum(
            1 << BIDS.index(higher) for higher in bids_over(bid, rules) if higher in possible
        )
        house.plays_out[number] = must_play_out(bid, rules)
        for stuck in (0, 1):
            house.may_name[stuck, number] = sum(
                1 << place
                for place, named in enumerate(DECLARATIONS)
                if declarations.refusal(named, bid, rules, bool(stuck)) is None
            )
    house.stuck = rules.all_pass == "stuck"
    house.partner_leads = rules.plunge_lead == "partner"
    return houses


@step
def begin_auction(state: Record, first: int) -> None:
    """Clear everything but the hands."""
    for seat in range(4):
        state.played[seat] = state.barred[seat] = state.doubted[seat] = 0
        state.points[seat & 1] = 0
        state.bids[seat] = UNHEARD
    state.stage, state.turn, state.bidder, state.made = BIDDING, first, NOBODY, UNDECIDED
    state.spoken = state.bid = state.named = state.to_the_end = 0
    state.tricks = state.down = state.at_stake = 0
    state.lead = NO_LEAD


@step
def award(state: Record, bidder: int, bid: int) -> None:
    """The auction is won. After a Plunge or Splash it is the partner who names trumps."""
    state.stage, state.bidder, state.bid = NAMING, bidder, bid
    state.turn = bidder ^ 2 if BID_DOUBLES[bid] else bidder


@inlined
def may_be_stuck(state: Record, house: Record, seat: int) -> int:
    """1 if the other three passed, or may have: the auction is not always known."""
    if state.stage != BIDDING and state.spoken == 0:
        return 1
    passed = (
        state.bids[(seat + 1) & 3] == 0
        and state.bids[seat ^ 2] == 0
        and state.bids[(seat + 3) & 3] == 0
    )
    last = state.stage == BIDDING or state.winner == seat
    return 1 if house.stuck and passed and last else 0


@step
def legal_plays(state: Record) -> int:
    hand: int = state.hands[state.turn]
    if IS_SEVENS[state.named]:
        legal, rest = 0, hand
        while rest:
            if not hand & COMES_BEFORE[state.named, state.lead, lowest(rest)]:
                legal |= rest & -rest
            rest &= rest - 1
        return legal
    following: int = hand & FOLLOWS[state.named, state.lead] if state.down else 0
    return following or hand


@step
def act(state: Record, house: Record, action: int) -> None:
    if state.stage == PLAYING:
        _play(state, action)
    elif state.stage == NAMING:
        state.stage, state.named = PLAYING, action
        state.to_the_end |= house.plays_out[state.bid]
        if not house.partner_leads:
            state.turn = state.bidder
    else:
        _bid(state, action)


@step
def _bid(state: Record, bid: int) -> None:
    seat = state.turn
    state.bids[seat] = bid
    state.spoken += 1
    state.winner = seat  # until play begins, the last to have spoken
    if bid:
        state.bidder, state.bid = seat, bid
    if state.spoken < 4:
        state.turn = (seat + 1) & 3
    elif state.bid:
        award(state, state.bidder, state.bid)
    else:
        state.stage = OVER


@step
def _play(state: Record, domino: int) -> None:
    seat, named = state.turn, state.named
    state.doubted[seat] |= doubted_after(state, domino)
    state.hands[seat] &= ~(1 << domino)
    state.played[seat] |= 1 << domino
    state.barred[seat] |= COMES_BEFORE[named, state.lead, domino]
    if not state.down:
        state.lead = domino
    if not state.down or BEATS[named, state.lead, state.best] >> domino & 1:
        state.best, state.winner = domino, seat
    state.at_stake += COUNT[domino]
    state.down += 1
    if state.down == 4 - IS_NELLO[named]:
        _take_trick(state)
    else:
        state.turn = next_seat(state, seat)


@inlined
def next_seat(state: Record, seat: int) -> int:
    following = (seat + 1) & 3
    sits_out = IS_NELLO[state.named] and following == state.bidder ^ 2
    return (following + 1) & 3 if sits_out else following


@step
def _take_trick(state: Record) -> None:
    state.points[state.winner & 1] += state.at_stake + 1
    state.tricks += 1
    state.turn, state.lead = state.winner, NO_LEAD
    state.down = state.at_stake = 0
    taken, lost = state.points[state.bidder & 1], state.points[~state.bidder & 1]
    if IS_NELLO[state.named]:
        state.made = 0 if taken else 1 if state.tricks == HAND_SIZE else UNDECIDED
    elif taken >= BID_POINTS[state.bid]:
        state.made = 1
    elif lost > ALL_POINTS - BID_POINTS[state.bid]:
        state.made = 0
    if state.tricks == HAND_SIZE or (state.made != UNDECIDED and not state.to_the_end):
        state.stage = OVER


@inlined
def won(state: Record, seat: int) -> int:
    """1 if this seat's side won a hand that is over."""
    return 1 if state.made != (seat ^ state.bidder) & 1 else 0
