"""One player's way to a real table: the next step, the Ready test and the pocket card."""

from __future__ import annotations

from msgspec import Struct

from texas42.app.learning.pupils import fresh_seed, note, pupil_of
from texas42.app.parts import Call
from texas42.learner import daily
from texas42.learner.next_step import NextStep, next_step
from texas42.learner.ready import sittings
from texas42.learner.ready.sittings import ReadyMarking, ReadyStanding
from texas42.learner.sitting import Sitting


class ReadyAnswer(Struct):
    marking: ReadyMarking
    standing: ReadyStanding


async def what_next(call: Call, utc_offset: int | None) -> NextStep:
    games = await call.app.tables.games(call.player_id)
    started = daily.by_day(await call.app.store.document(call.player_id, daily.STARTED))
    daily_open = daily.today(call.app.clock(), utc_offset) not in started
    has_played = any(game.hands for game in games)
    return await call.work(next_step, await pupil_of(call), has_played, daily_open)


async def standing(call: Call) -> ReadyStanding:
    return await call.work(sittings.standing, await pupil_of(call))


async def begin(call: Call) -> ReadyStanding:
    sitting = Sitting(fresh_seed(call), call.app.clock())
    pupil = await note(call, lambda old: sittings.begun(old, sitting))
    return await call.work(sittings.standing, pupil)


async def answer(call: Call, at: str, given: str) -> ReadyAnswer:
    before = (await pupil_of(call)).sitting
    done = await call.work(sittings.answered, before, at, given)
    pupil = await note(call, lambda old: sittings.noted(old, before, done, call.app.clock()))
    return ReadyAnswer(done.marking, await call.work(sittings.standing, pupil))
