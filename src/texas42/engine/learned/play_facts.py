"""What the playing networks are told. All of it is public, or in the mover's own hand."""

from __future__ import annotations

from texas42.engine.compiling import inlined, step
from texas42.engine.learned.auction_facts import BID_CLASS, LEVEL
from texas42.engine.learned.network import Facts, flag, note
from texas42.engine.learned.state import BID_POINTS, DOUBLES, UNDECIDED
from texas42.engine.learned.suits import (
    ABOVE,
    BELOW,
    CATCHES,
    COUNT_DOMINOES,
    COUNTERS,
    LED,
    NICKELS,
    OTHER,
    nickels,
    top_trump,
    trump_pattern,
)
from texas42.engine.learned.threats import lacks, open_to, threats, unseen_by_mover
from texas42.engine.machine import Record, how_many, lowest
from texas42.engine.tables import BEATS, COUNT, FOLLOWS, IS_NELLO, TRUMPS
from texas42.rules.dominoes import ALL_POINTS

LEADING, FOLLOWING, VOID = range(3)

_fact = Facts()
SEATING = _fact(4, 4, 3, 2)
STAGE = _fact(4, 7)
CONTRACT = _fact(15, 2)
NEEDED = _fact(2, 43)
TO_SET = _fact(2, 14)
MARGINS = _fact(2, 14, 7)
TRUMPS_OUT = _fact(4, 7, 7)
TOP_TRUMPS = _fact(4, 32)
COUNTER = _fact(5, 2, 10)
HEARD = _fact(3, 8, 2)
SHOWN = _fact(3, 2, 3, 4)
TRICK = _fact(4, 4, 2, 2)
SAFETY = _fact(2, 4, 4, 3, 2)
HELD = _fact(2, 4, 3, 2, 4)
HELD_LOW = _fact(4, 4, 4, 3)
WINNERS = _fact(2, 7, 7)

WHICH = _fact(15, 28)
KIND = _fact(3, 2, 3, 2, 4)
TAKES = _fact(4, 3, 3, 4, 2)
RISK = _fact(2, 4, 4, 3, 3)
DECIDES = _fact(2, 3, 2, 2)
LENGTH = _fact(4, 4, 6, 4)
STAKES = _fact(4, 4, 3, 3, 3)
UNDER = _fact(4, 5, 3, 3)
VOIDS = _fact(4, 4, 8)
DRAWS = _fact(4, 2, 4, 4, 2)

LIKELY_COUNTER = _fact(5, 2, 4, 8)
LIKELY_TRUMPS = _fact(4, 8, 8)
LIKELY_SAFETY = _fact(2, 3, 4, 3, 2)
LEAD_TO_COME = _fact(4, 8, 4, 3, 3)
LIKELY_RISK = _fact(2, 3, 4, 3, 3)
LIKELY_ABOVE = _fact(4, 2, 8)
LIKELY_SUIT = _fact(4, 2, 8, 2)
LIKELY_DRAWN = _fact(4, 2, 8, 3)
GUARDS = _fact(4, 2, 4, 3, 3)
PLAY_ROWS = _fact.rows

_LATE = 3
"""From this trick on, few enough dominoes are unseen to tell of each."""


@inlined
def _needs(state: Record) -> tuple[int, int]:
    """The points still needed to make, and to set. Once that is settled, half of what is left."""
    taken, lost = state.points[state.bidder & 1], state.points[~state.bidder & 1]
    if IS_NELLO[state.named]:
        return 0, 0
    if state.made != UNDECIDED:
        left = ALL_POINTS - taken - lost
        return left - left // 2, left // 2 + 1
    return BID_POINTS[state.bid] - taken, ALL_POINTS + 1 - BID_POINTS[state.bid] - lost


@inlined
def _manner(state: Record) -> int:
    if not state.down:
        return LEADING
    return FOLLOWING if state.hands[state.turn] & FOLLOWS[state.named, state.lead] else VOID


@step
def note_position(mind: Record, state: Record) -> None:
    seat, named = state.turn, state.named
    hand, unseen, trumps = state.hands[seat], unseen_by_mover(state), TRUMPS[named]
    role = (state.bidder - seat) & 3
    to_make, to_set = _needs(state)
    mind.stack = 4 * role + 2 * flag(state.down) + flag(state.tricks >= _LATE)
    note(mind, SEATING, role, state.down, _manner(state), flag(trumps))
    note(mind, STAGE, role, state.tricks)
    note(mind, CONTRACT, LEVEL[state.bid], role & 1)
    note(mind, NEEDED, role & 1, to_make)
    note(mind, TO_SET, role & 1, to_set)
    note(mind, MARGINS, role & 1, to_set, state.tricks)
    note(mind, TRUMPS_OUT, role, how_many(hand & trumps), how_many(unseen & trumps))
    note(mind, TOP_TRUMPS, role, trump_pattern(named, hand, unseen, 4))
    for place in range(len(COUNTERS)):
        bit = 1 << COUNTERS[place]
        where = 1 if hand & bit else 2 + open_to(state, bit, 0) if unseen & bit else 0
        note(mind, COUNTER, place, flag(trumps & bit), where)
    for other in range(3):
        them = (seat + other + 1) & 3
        note(mind, HEARD, other, BID_CLASS[state.bids[them] + 1], flag(them == state.bidder))
        may_trump = how_many(unseen & trumps & ~state.barred[them])
        shown = how_many(state.played[them] & trumps)
        note(mind, SHOWN, other, flag(them == state.bidder), may_trump, shown)
    if state.down:
        winner = (state.winner - seat) & 3
        led_trumps, trumped = trumps >> state.lead & 1, trumps >> state.best & 1
        note(mind, TRICK, winner, state.at_stake // 5, led_trumps, trumped)
        higher, trumping, partner = threats(state, state.lead, state.best, 0)
        note(mind, SAFETY, winner & 1, higher, trumping, partner, role & 1)
    _note_hand(mind, state, hand, unseen)
    if not IS_NELLO[named]:
        _note_unseen(mind, state, hand, unseen)


@step
def _note_unseen(mind: Record, state: Record, hand: int, unseen: int) -> None:
    """Where the plays so far suggest that the other dominoes lie."""
    named, role = state.named, (state.bidder - state.turn) & 3
    trumps = TRUMPS[named]
    for place in range(len(COUNTERS)):
        bit = 1 << COUNTERS[place]
        if unseen & bit:
            note(mind, LIKELY_COUNTER, place, flag(trumps & bit), role, open_to(state, bit, 1))
    top = top_trump(named, unseen)
    note(mind, LIKELY_TRUMPS, role, open_to(state, unseen & trumps, 1), open_to(state, top, 1))
    if state.down:
        higher, trumping, partner = threats(state, state.lead, state.best, 1)
        theirs = (state.winner - state.turn) & 1
        note(mind, LIKELY_SAFETY, theirs, higher, trumping, partner, role & 1)
    rest = unseen if state.tricks >= _LATE else 0
    while rest:
        domino = lowest(rest)
        rest &= rest - 1
        above = ABOVE[named, domino, LED]
        kind = 2 * (trumps >> domino & 1) + flag(above & unseen)
        answer = flag(hand & FOLLOWS[named, domino]) + flag(above & hand)
        holders = open_to(state, 1 << domino, 1)
        note(mind, LEAD_TO_COME, role, holders, kind, answer, NICKELS[domino])


@step
def _note_hand(mind: Record, state: Record, hand: int, unseen: int) -> None:
    named, rest, winners = state.named, hand, 0
    while rest:
        domino = lowest(rest)
        rest &= rest - 1
        above, below = ABOVE[named, domino, LED] & unseen, BELOW[named, domino, LED] & unseen
        winners += 1 - flag(above)
        if IS_NELLO[named]:
            other = how_many(BELOW[named, domino, OTHER] & unseen)
            guards = how_many(BELOW[named, domino, LED] & hand)
            note(mind, HELD_LOW, how_many(above), how_many(below), other, guards)
        else:
            trump, double = TRUMPS[named] >> domino & 1, DOUBLES >> domino & 1
            note(
                mind, HELD, trump, how_many(above), NICKELS[domino], double, nickels(above | below)
            )
    note(mind, WINNERS, (state.bidder ^ state.turn) & 1, winners, how_many(hand) - winners)


@step
def note_play(mind: Record, state: Record, domino: int) -> None:
    seat, named = state.turn, state.named
    hand, unseen = state.hands[seat], unseen_by_mover(state)
    role, trump = (state.bidder - seat) & 3, TRUMPS[named] >> domino & 1
    above = ABOVE[named, domino, LED] & unseen
    note(mind, WHICH, named, domino)
    note(mind, KIND, _manner(state), trump, NICKELS[domino], DOUBLES >> domino & 1, how_many(above))
    lead = state.lead if state.down else domino
    takes = not state.down or BEATS[named, lead, state.best] >> domino & 1 != 0
    ahead = 0 if takes else 1 if state.winner == seat ^ 2 else 2
    from_partner = flag(state.down and state.winner == seat ^ 2)
    note(mind, TAKES, state.down, ahead, NICKELS[domino], role, from_partner)
    if takes:
        higher, trumping, partner = threats(state, lead, domino, 0)
        note(mind, RISK, role & 1, higher, trumping, partner, NICKELS[domino])
    to_make, to_set = _needs(state)
    worth = 1 + state.at_stake + COUNT[domino]
    note(mind, DECIDES, role & 1, ahead, flag(worth >= to_make), flag(worth >= to_set))
    if not state.down:
        suit = FOLLOWS[named, domino]
        note(mind, VOIDS, 3, role, open_to(state, unseen & suit, 0))
        lacking = max(0, to_set - worth + 4) // 5
        note(mind, DRAWS, lacking, role & 1, nickels(suit & unseen), how_many(above), trump)
    for end in range(2):
        above, below = ABOVE[named, domino, end], BELOW[named, domino, end]
        if above | below:
            _note_suit(mind, state, 3 if trump else 2 if end else flag(state.down), above, below)
            if state.down and not trump:
                note(mind, VOIDS, end, role, open_to(state, unseen & (above | below), 0))
    if hand & TRUMPS[named] == 1 << domino:
        note(mind, VOIDS, 2, role, open_to(state, unseen & TRUMPS[named], 0))
    if not IS_NELLO[named]:
        _note_prospects(mind, state, domino, flag(takes))


@step
def _note_prospects(mind: Record, state: Record, domino: int, takes: int) -> None:
    """How a domino would fare now, and what it could catch later, by what the plays suggest."""
    seat, named = state.turn, state.named
    hand, unseen = state.hands[seat], unseen_by_mover(state)
    role, trump = (state.bidder - seat) & 3, TRUMPS[named] >> domino & 1
    if takes:
        higher, trumping, partner = threats(state, state.lead if state.down else domino, domino, 1)
        note(mind, LIKELY_RISK, role & 1, higher, trumping, partner, NICKELS[domino])
    if not state.down:
        suit, above = FOLLOWS[named, domino] & unseen, ABOVE[named, domino, LED] & unseen
        count = suit & COUNT_DOMINOES
        note(mind, LIKELY_ABOVE, role, trump, open_to(state, above, 1))
        note(mind, LIKELY_SUIT, role, trump, open_to(state, suit, 1), flag(above))
        note(mind, LIKELY_DRAWN, role, flag(above), open_to(state, count, 1), nickels(count) // 2)
    theirs = unseen & ~(lacks(state, (seat + 1) & 3, 1) & lacks(state, (seat + 3) & 3, 1))
    if role & 1:
        theirs = unseen & ~lacks(state, state.bidder, 1)
    caught = alone = CATCHES[named, domino] & theirs
    rest = hand ^ 1 << domino
    while rest:
        alone &= ~CATCHES[named, lowest(rest)]
        rest &= rest - 1
    note(mind, GUARDS, role, trump, how_many(alone), how_many(caught ^ alone), nickels(caught))


@step
def _note_suit(mind: Record, state: Record, use: int, above: int, below: int) -> None:
    """How a domino stands in one of its suits, and what playing it leaves there."""
    hand, unseen, suit = state.hands[state.turn], unseen_by_mover(state), above | below
    over, under = how_many(above & unseen), how_many(below & unseen)
    note(mind, LENGTH, use, how_many(suit & hand), over + under, over)
    note(
        mind,
        STAKES,
        use,
        nickels(suit & unseen),
        nickels(suit & hand),
        over,
        nickels(below & unseen),
    )
    note(mind, UNDER, use, under, how_many(above & hand), how_many(below & hand))
