"""What is kept of one player's learning."""

from __future__ import annotations

from collections.abc import Callable

from texas42.app.parts import Call
from texas42.learner.pupil import DOCUMENT, Pupil

_SEEDS = 2**40


async def pupil_of(call: Call) -> Pupil:
    return Pupil.from_json(await call.app.store.document(call.player_id, DOCUMENT))


async def note(call: Call, change: Callable[[Pupil], Pupil]) -> Pupil:
    kept = await call.app.store.update_document(
        call.player_id, DOCUMENT, lambda old: change(Pupil.from_json(old)).as_json()
    )
    return Pupil.from_json(kept)


def fresh_seed(call: Call) -> int:
    return call.app.dealer.chance.randrange(_SEEDS)
