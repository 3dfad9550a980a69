"""A player's hands with fewer aids, at any table."""

from __future__ import annotations

from texas42.app.learning.hands import own_hands
from texas42.app.learning.pupils import note, pupil_of
from texas42.app.parts import Call
from texas42.learner import plain
from texas42.learner.plain import Aids, CaughtRenege, OwnHandMarked, Total
from texas42.learner.pupil import Pupil
from texas42.refusals import NotFoundError


async def renege(call: Call, table_id: str, action: str) -> CaughtRenege:
    caught = plain.caught(await call.app.tables.seat_view(table_id, call.player_id), action)
    await note(call, lambda pupil: pupil.missing(caught.idea))
    return CaughtRenege(caught.why, caught.cost)


async def hand_over(
    call: Call, table_id: str, aids: Aids, slipped: bool, total: Total | None
) -> OwnHandMarked:
    """For the last hand that the player finished there, which counts only once."""
    hands = own_hands(await call.app.tables.table(table_id), call.player_id)
    if not hands:
        raise NotFoundError("no-such-hand", "You have not finished a hand at this table.")
    hand, before = hands[-1], await pupil_of(call)
    marked = plain.marked(hand.played, total) if total else None
    name, helped = f"{table_id}/{hand.place[:2]}", hand.covered or hand.took_back

    def change(pupil: Pupil) -> Pupil:
        return plain.after_hand(pupil, name, aids, slipped or helped, marked)

    after = before if change(before) == before else await note(call, change)
    return plain.told(before, after, aids, marked)
