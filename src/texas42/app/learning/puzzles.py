"""One player's puzzles, and the rating that is kept for them."""

from __future__ import annotations

from texas42.app.learning.pupils import pupil_of
from texas42.app.parts import Call
from texas42.coach import Theme
from texas42.learner import puzzles
from texas42.learner.puzzles import PuzzleAnswer, PuzzleQuestion, PuzzleThemes
from texas42.learner.rating import DOCUMENT, Learner


async def learner_of(call: Call) -> Learner:
    return Learner.from_json(await call.app.store.document(call.player_id, DOCUMENT))


async def overview(call: Call) -> PuzzleThemes:
    store, player = call.app.store, call.player_id
    kept = await store.document(player, DOCUMENT)
    learner = Learner.from_json(kept)
    damaged = learner.as_json() != kept if kept else await store.was_damaged(player, DOCUMENT)
    return await call.work(puzzles.overview, learner, damaged)


async def next_question(call: Call, theme: Theme | None) -> PuzzleQuestion:
    learner, pupil = await learner_of(call), await pupil_of(call)
    return await call.work(puzzles.next_question, learner, pupil, call.player_id, theme)


async def question(call: Call, id: str) -> PuzzleQuestion:
    return await call.work(puzzles.question, id, await learner_of(call))


async def answer(call: Call, id: str, action: str) -> PuzzleAnswer:
    marked = await call.analyse(puzzles.marked, id, action)
    puzzle, before = puzzles.find(id), await learner_of(call)
    kept = await call.app.store.update_document(
        call.player_id,
        DOCUMENT,
        lambda old: Learner.from_json(old).after(puzzle, marked.right).as_json(),
    )
    return puzzles.rated(marked, before, Learner.from_json(kept))
