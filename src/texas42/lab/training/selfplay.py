"""Self-play: at each decision, try every option on the real deal and see which ones win.

All the options meet the same deal, so the luck of the draw cancels out of the comparison, and
no critic is needed. Each option tried becomes one example: its facts and how it came out.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from texas42.engine.compiling import step
from texas42.engine.learned.auction_facts import LEVEL, note_auction, note_bid, note_hand
from texas42.engine.learned.conventions import charge_plays
from texas42.engine.learned.network import BID_NET, MOST_FACTS, NAMING_NET, OUTPUTS
from texas42.engine.learned.play_facts import note_play, note_position
from texas42.engine.learned.policy import (
    MAKES,
    THEY_ARE_SET,
    WE_ARE_SET,
    WE_WIN,
    favourite,
    legal_bids,
    play_out,
    rate,
)
from texas42.engine.learned.state import (
    ACTIONS,
    BID_DOUBLES,
    BIDDING,
    DOUBLES,
    NAMING,
    OVER,
    PLAYING,
    act,
    award,
    begin_auction,
    may_be_stuck,
    won,
)
from texas42.engine.machine import Record, how_many, lowest
from texas42.engine.native.kernels import cached
from texas42.engine.tables import IS_NELLO, IS_SEVENS

EXAMPLE = np.dtype(
    [
        ("facts", "i2", MOST_FACTS),
        ("outcome", "f4", OUTPUTS),  # by output; negative where it says nothing
        ("noted", "i4"),
        ("net", "i4"),
        ("stack", "i4"),
        ("first", "i4"),  # 1 for the first option of a decision
    ]
)

DEAL = np.dtype(
    [
        ("house", "i8"),
        ("worth", "i8"),
        ("bid", "i8"),  # 0 for an auction, or else the contract's bid
        ("draws", "i8"),  # a contract goes to the best of this many hands
        ("study", "i8"),  # the stage to learn from; a study of the bidding covers the play too
    ]
)

_WANDER = 0.04
"""How often a player does something at random, so that odd positions are learned too."""
_BID_WARMTH = 0.015

_STUDIED = np.array([0.3, 0.35, 0.5, 0.8, 1.0, 1.0, 1.0])
"""By trick, the share of decisions that are studied. A late one costs little to play out."""
_NEAR, _FURTHER = 1.5, 3.0
"""Plays this near the favourite in log-odds are tried, and so much further off on average."""
_TIES_KEPT = 0.1
"""Where every play ends the same, only the conventions can be learned."""
_TELLING = 3.0
"""The plays end differently in about a third of deals, so a cost counts triple in those."""


@step
def _any_of(mask: int) -> int:
    for _ in range(np.random.randint(0, how_many(mask))):
        mask &= mask - 1
    return lowest(mask)


@step
def _sampled(mind: Record, rated: int, warmth: float) -> int:
    best, top = 0, -math.inf
    while rated:
        action = lowest(rated)
        rated &= rated - 1
        value = mind.values[action] / warmth - math.log(-math.log(np.random.random() + 1e-300))
        if value > top:
            best, top = action, value
    return best


@step
def _shake(state: Record) -> None:
    left = (1 << 28) - 1
    for seat in range(4):
        state.hands[seat] = 0
        for _ in range(7):
            bit = 1 << _any_of(left)
            state.hands[seat] |= bit
            left ^= bit
    begin_auction(state, np.random.randint(0, 4))


@step
def _deal_contract(mind: Record, nets: Any, house: Record, states: Any, deal: Record) -> None:
    """A hand whose auction is not known."""
    best, drawn, state = -1.0, 0, states[1]
    while drawn < deal.draws:
        _shake(state)
        if how_many(state.hands[state.turn] & DOUBLES) >= BID_DOUBLES[deal.bid]:
            drawn += 1
            award(state, state.turn, deal.bid)
            value = mind.values[favourite(mind, rate(mind, nets, house, state))]
            if value > best:
                best, states[0] = value, state


@step
def _try(mind: Record, nets: Any, house: Record, states: Any, action: int) -> Record:
    states[1] = states[0]
    act(states[1], house, action)
    play_out(mind, nets, house, states[1])
    return states[1]


@step
def _keep(mind: Record, example: Record, net: int) -> None:
    for place in range(mind.noted):
        example.facts[place] = mind.facts[place]
    for output in range(OUTPUTS):
        example.outcome[output] = -1
    example.noted, example.net, example.stack, example.first = mind.noted, net, mind.stack, 0
    mind.noted = 0


@step
def _contenders(mind: Record, rated: int) -> int:
    """The rest are so seldom chosen that there is next to nothing to learn from them."""
    bar = mind.values[favourite(mind, rated)] - _NEAR - np.random.exponential(_FURTHER)
    near = 0
    while rated:
        if mind.values[lowest(rated)] > bar:
            near |= rated & -rated
        rated &= rated - 1
    return near


@step
def _study_play(mind: Record, nets: Any, house: Record, states: Any, rated: int, out: Any) -> int:
    state, winning = states[0], 0
    tried = rest = _contenders(mind, rated)
    if how_many(tried) < 2 or np.random.random() > _STUDIED[state.tricks]:
        return 0
    while rest:
        domino = lowest(rest)
        rest &= rest - 1
        winning |= won(_try(mind, nets, house, states, domino), state.turn) << domino
    if winning in (0, tried) and np.random.random() > _TIES_KEPT:
        return 0
    charge_plays(mind, state, tried)
    for kept in range(how_many(tried)):
        domino = lowest(tried)
        tried &= tried - 1
        note_position(mind, state)
        note_play(mind, state, domino)
        _keep(mind, out[kept], IS_NELLO[state.named])
        out[kept].outcome[0] = (winning >> domino & 1) - _TELLING * mind.departure[domino]
    out[0].first = 1
    return kept + 1


@step
def _study_naming(mind: Record, nets: Any, house: Record, states: Any, rated: int, out: Any) -> int:
    state, best = states[0], favourite(mind, rated)
    tried = 1 << best | 1 << _sampled(mind, rated, 0.1) | 1 << _any_of(rated)
    for kept in range(how_many(tried)):
        named = lowest(tried)
        tried &= tried - 1
        made = _try(mind, nets, house, states, named).made
        note_hand(mind, state.hands[state.turn], named)
        _keep(mind, out[kept], NAMING_NET)
        out[kept].outcome[LEVEL[state.bid]] = made
    return kept + 1


@step
def _study_bids(mind: Record, nets: Any, house: Record, states: Any, legal: int, out: Any) -> int:
    state = states[0]
    seat, stuck = state.turn, may_be_stuck(state, house, state.turn)
    tried = legal & 1 | 1 << favourite(mind, legal) | 1 << _any_of(legal)
    if legal > 1:
        tried |= 1 << _sampled(mind, legal & ~1, 0.03)
    for kept in range(how_many(tried)):
        bid = lowest(tried)
        tried &= tried - 1
        end = _try(mind, nets, house, states, bid)
        note_auction(mind, state, house)
        note_bid(mind, state, house.may_name[stuck, bid], bid)
        _keep(mind, out[kept], BID_NET)
        win = won(end, seat) if end.bid else 0.5
        was_set = 1.0 if end.made == 0 else 0.0
        out[kept].outcome[WE_WIN] = win
        out[kept].outcome[WE_ARE_SET] = was_set * (1 - win)
        out[kept].outcome[THEY_ARE_SET] = was_set * win
        if bid and end.bidder == seat:
            out[kept].outcome[MAKES] = end.made
    return kept + 1


@step
def _play_hand(mind: Record, nets: Any, house: Record, states: Any, study: int, out: Any) -> int:
    state, kept = states[0], 0
    while state.stage != OVER and kept + ACTIONS < len(out):
        rated = rate(mind, nets, house, state)
        action = _sampled(mind, rated, 1.0 if state.stage == PLAYING else _BID_WARMTH)
        if np.random.random() < (_WANDER if state.stage == PLAYING else _WANDER / 2):
            action = _any_of(legal_bids(state, house) if state.stage == BIDDING else rated)
        if study == NAMING:
            return _study_naming(mind, nets, house, states, rated, out)
        if state.stage == BIDDING and study == BIDDING:
            kept += _study_bids(mind, nets, house, states, rated, out[kept:])
        elif state.stage == PLAYING and rated & (rated - 1) and not IS_SEVENS[state.named]:
            kept += _study_play(mind, nets, house, states, rated, out[kept:])
        act(state, house, action)
    return kept


@cached(nogil=True)
def self_play(
    minds: Any, nets: Any, houses: Any, states: Any, deals: Any, seed: int, out: Any
) -> int:
    """Play the deals, write examples to `out`, and return how many."""
    np.random.seed(seed)
    kept = 0
    for deal in deals:
        mind, house = minds[deal.worth], houses[deal.house]
        for seat in range(4):
            mind.appraised[seat] = 0
        if deal.bid:
            _deal_contract(mind, nets, house, states, deal)
        else:
            _shake(states[0])
        kept += _play_hand(mind, nets, house, states, deal.study, out[kept:])
    return kept


@cached(nogil=True)
def mirrored(
    minds: Any, ours: Any, theirs: Any, house: Any, states: Any, bid: int, out: Any
) -> None:
    """For each of a fixed run of deals, how many of its two playings `ours` wins, less one."""
    np.random.seed(42)
    for number in range(len(out)):
        _shake(states[0])
        if bid:
            award(states[0], states[0].turn, bid)
        out[number] = -1
        for side in range(2):
            states[1] = states[0]
            state = states[1]
            while state.stage != OVER:
                mine = state.turn & 1 == side
                mind = minds[0 if mine else 1]
                rated = rate(mind, ours if mine else theirs, house[0], state)
                act(state, house[0], favourite(mind, rated))
            out[number] += won(state, side)
