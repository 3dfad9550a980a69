"""What a play suggests about the rest of the hand, if its player keeps to the conventions.

This is all that the networks are told of who played what, so partners can grow no private code.
"""

from __future__ import annotations

from texas42.engine.compiling import step
from texas42.engine.learned.suits import ABOVE, BELOW_IN_TRICK, COUNT_DOMINOES, LED
from texas42.engine.machine import Record
from texas42.engine.tables import ALL, BEATS, COUNT, FOLLOWS, IS_NELLO, IS_SEVENS, TRUMPS


@step
def doubted_after(state: Record, domino: int) -> int:
    """The dominoes that the mover would have played in place of this one, had it held them."""
    named = state.named
    if IS_NELLO[named] or IS_SEVENS[named]:
        return 0
    left = ALL & ~(state.played[0] | state.played[1] | state.played[2] | state.played[3])
    if not state.down:
        higher: int = ABOVE[named, domino, LED] & left
        return higher
    suit, beaters = FOLLOWS[named, state.lead], BEATS[named, state.lead, state.best]
    follows = suit >> domino & 1
    spare = suit if follows else ALL & ~TRUMPS[named]
    doubted = 0
    if beaters >> domino & 1:
        return doubted
    if follows and not COUNT[domino]:
        doubted |= BELOW_IN_TRICK[named, state.lead, domino] & ~COUNT_DOMINOES
    if state.winner == state.turn ^ 2:
        if not COUNT[domino] and (state.down == 3 or not beaters & suit & left):
            doubted |= spare & COUNT_DOMINOES
        return doubted
    if follows or state.at_stake or COUNT[domino]:
        doubted |= beaters & suit if follows else beaters
    if follows and COUNT[domino] and (state.down == 3 or not beaters & suit & left):
        doubted |= suit & ~COUNT_DOMINOES
    return doubted
