"""What it costs to depart from the conventions, which `bots.conventions` puts into words.

A cost is in chance of winning the hand: an action must gain that much to be taken. The networks
are trained, and the search chooses, with these costs, so both follow them and expect them.
"""

from __future__ import annotations

from texas42.engine.compiling import inlined, step
from texas42.engine.learned.state import BID_DOUBLES, BID_MARKS, BID_POINTS
from texas42.engine.learned.suits import BELOW_IN_TRICK, COUNT_DOMINOES, top_trump
from texas42.engine.learned.threats import threats, unseen_by_mover
from texas42.engine.machine import Record, how_many, lowest
from texas42.engine.tables import BEATS, COUNT, FOLLOWS, IS_NELLO, IS_SEVENS, TRUMPS
from texas42.rules.dominoes import ALL_POINTS

(
    SOUND_BIDS,
    ONLY_ENOUGH,
    PARTNERS_BID,
    TRUMPS_FIRST,
    PULLING_TRUMPS,
    PARTNERS_TRUMPS,
    GIVING_COUNT,
    FOLLOWING_LOW,
) = range(8)

_FAIR, _SHORT_OF_FAIR = 0.5, 0.4
_SURE, _SHORT_OF_SURE = 0.75, 1.5
_A_STEP, _HIGH, _A_JUMP = 0.005, 36, 0.04
_OVER_PARTNER, _OVER_PARTNERS_MARKS, _SHORT_FOR_PARTNER = 0.14, 0.3, 0.5
_NELLO, _MADE_FOR_NELLO = 0.05, 0.7
_SEVENS, _MADE_FOR_SEVENS = 0.2, 0.8
_NOT_PULLING, _NOT_THE_TOP, _A_LAPSE, _NOT_LOWEST = 0.055, 0.03, 0.015, 0.005


@inlined
def _charge(mind: Record, action: int, convention: int, cost: float) -> None:
    if cost > 0:
        mind.departure[action] += cost
        mind.broken[action] |= 1 << convention


@inlined
def clear(mind: Record, action: int) -> None:
    mind.departure[action], mind.broken[action] = 0, 0


@step
def charge_bid(mind: Record, state: Record, legal: int, bid: int, named: int, makes: float) -> None:
    """`named` is what the bid would be played in, and `makes` its chance of being made."""
    may_pass, marks = legal & 1, BID_MARKS[bid]
    _charge(mind, bid, SOUND_BIDS, may_pass * _SHORT_OF_FAIR * (_FAIR - makes))
    _charge(mind, bid, SOUND_BIDS, (marks - 1) * _SHORT_OF_SURE * (_SURE - makes))
    steps = how_many(legal & ~1 & ((1 << bid) - 1))
    if steps:
        _charge(mind, bid, ONLY_ENOUGH, _A_STEP * steps + _A_JUMP * (BID_POINTS[bid] >= _HIGH))
    if state.bid and state.bidder == state.turn ^ 2:
        in_marks = BID_POINTS[state.bid] == ALL_POINTS
        _charge(mind, bid, PARTNERS_BID, _OVER_PARTNERS_MARKS if in_marks else _OVER_PARTNER)
        _charge(mind, bid, PARTNERS_BID, _SHORT_FOR_PARTNER * (_SURE - makes))
    if IS_NELLO[named]:
        _charge(mind, bid, TRUMPS_FIRST, _NELLO + may_pass * max(0.0, _MADE_FOR_NELLO - makes))
    if IS_SEVENS[named]:
        _charge(mind, bid, TRUMPS_FIRST, _SEVENS + max(0.0, _MADE_FOR_SEVENS - makes))


@step
def charge_plays(mind: Record, state: Record, legal: int) -> None:
    while legal:
        domino = lowest(legal)
        legal &= legal - 1
        clear(mind, domino)
        if IS_NELLO[state.named] or IS_SEVENS[state.named]:
            continue
        if state.down:
            _charge_follow(mind, state, domino)
        else:
            _charge_lead(mind, state, domino)


@step
def _charge_lead(mind: Record, state: Record, domino: int) -> None:
    seat, trumps = state.turn, TRUMPS[state.named]
    mine, out = state.hands[seat] & trumps, unseen_by_mover(state) & trumps
    top = top_trump(state.named, mine | out) & mine
    namer = state.bidder ^ 2 if BID_DOUBLES[state.bid] else state.bidder
    if trumps >> domino & 1:
        if top and top != 1 << domino:
            _charge(mind, domino, PULLING_TRUMPS, _NOT_THE_TOP)
        if seat == namer ^ 2 and not BID_DOUBLES[state.bid] and mine != state.hands[seat]:
            _charge(mind, domino, PARTNERS_TRUMPS, _A_LAPSE)
        return
    theirs = out & ~(state.barred[(seat + 1) & 3] & state.barred[(seat + 3) & 3])
    if seat == namer and top and theirs and how_many(mine) >= max(2, how_many(out) - 1):
        _charge(mind, domino, PULLING_TRUMPS, _NOT_PULLING)


@step
def _charge_follow(mind: Record, state: Record, domino: int) -> None:
    named, hand = state.named, state.hands[state.turn]
    following = hand & FOLLOWS[named, state.lead]
    spare = following or hand & ~TRUMPS[named]
    takes = BEATS[named, state.lead, state.best] >> domino & 1
    higher, trumping, partner = threats(state, state.lead, state.best, 0)
    count_tells = BID_POINTS[state.bid] < ALL_POINTS
    if state.winner == state.turn ^ 2:
        if not higher and not trumping:
            if spare and not spare >> domino & 1:
                _charge(mind, domino, GIVING_COUNT, _A_LAPSE)
            if count_tells and spare & COUNT_DOMINOES and not COUNT[domino]:
                _charge(mind, domino, GIVING_COUNT, _A_LAPSE)
    elif count_tells and COUNT[domino] and not takes and not partner and spare & ~COUNT_DOMINOES:
        _charge(mind, domino, GIVING_COUNT, _A_LAPSE)
    lower = following & BELOW_IN_TRICK[named, state.lead, domino] & ~COUNT_DOMINOES
    if lower and not takes and not COUNT[domino]:
        _charge(mind, domino, FOLLOWING_LOW, _NOT_LOWEST)
