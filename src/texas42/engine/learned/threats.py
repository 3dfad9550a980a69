"""Who may hold what, and who could take a trick, as far as the mover can tell.

With `trust` 0 these go by what the plays prove, and with 1 by what they suggest as well.
"""

from __future__ import annotations

from texas42.engine.compiling import inlined, step
from texas42.engine.learned.network import flag
from texas42.engine.learned.state import next_seat
from texas42.engine.machine import Record, how_many
from texas42.engine.tables import BEATS, FOLLOWS, IS_NELLO


@inlined
def unseen_by_mover(state: Record) -> int:
    seat = state.turn
    unseen: int = state.hands[(seat + 1) & 3] | state.hands[seat ^ 2] | state.hands[(seat + 3) & 3]
    return unseen


@inlined
def lacks(state: Record, seat: int, trust: int) -> int:
    lacking: int = state.barred[seat] | state.doubted[seat] * trust
    return lacking


@inlined
def open_to(state: Record, dominoes: int, trust: int) -> int:
    """A bit for each other seat, going left, that may hold one of these unseen dominoes."""
    bits = 0
    for other in range(1, 4):
        bits = 2 * bits + flag(dominoes & ~lacks(state, (state.turn + other) & 3, trust))
    return bits


@step
def threats(state: Record, lead: int, best: int, trust: int) -> tuple[int, int, int]:
    """Who, playing after the mover, could take the trick from `best`.

    The higher dominoes of the suit that opponents may hold; how likely one is to trump, 0 to 3;
    and whether partner cannot, may or is likely to beat it.
    """
    unseen, suit = unseen_by_mover(state), FOLLOWS[state.named, lead]
    beaters = BEATS[state.named, lead, best] & unseen
    higher = trumping = partner = 0
    seat = state.turn
    for _ in range(3 - IS_NELLO[state.named] - state.down):
        seat = next_seat(state, seat)
        may_hold = unseen & ~lacks(state, seat, trust)
        length = how_many(may_hold & suit)
        trumps = (
            0 if not beaters & may_hold & ~suit else 3 if not length else 2 if length < 3 else 1
        )
        if seat == state.turn ^ 2:
            partner = 2 if trumps == 3 else flag(beaters & may_hold)
        else:
            higher |= beaters & may_hold & suit
            trumping = max(trumping, trumps)
    return how_many(higher), trumping, partner
