"""Getting ready for a real table: plain dominoes, the test, and what to do next."""

from typing import Annotated

from msgspec import Meta, Struct

from texas42.app.learning import plain, ready
from texas42.app.learning.pupils import pupil_of
from texas42.app.learning.ready import ReadyAnswer
from texas42.app.parts import Call
from texas42.app.routes.practice import Offset
from texas42.app.routes.shapes import ActionText, Attempt
from texas42.app.routing import Routes
from texas42.learner.next_step import NextStep
from texas42.learner.plain import Aids, CaughtRenege, OwnHandMarked, Total
from texas42.learner.ready.card import PocketCard, card
from texas42.learner.ready.sittings import ReadyStanding
from texas42.rules import Rules
from texas42.shapes import RulesText

route = Routes("ready")


class HandPlayed(Struct):
    aids: Aids
    slipped: bool = False
    total: Total | None = None


class AnswerGiven(Struct):
    at: Annotated[str, Meta(max_length=40)]
    answer: ActionText


@route("GET", "/api/next-step")
async def next_step(call: Call, utc_offset: Offset | None = None) -> NextStep:
    return await ready.what_next(call, utc_offset)


@route("POST", "/api/tables/{id}/renege")
async def renege(call: Call, id: str, body: Attempt) -> CaughtRenege:
    """Why a barred domino would be a renege, and its cost. Nothing is played."""
    return await plain.renege(call, id, body.action)


@route("POST", "/api/tables/{id}/own-hand")
async def own_hand(call: Call, id: str, body: HandPlayed) -> OwnHandMarked:
    """How the caller's last hand there went, with the aids that he had."""
    return await plain.hand_over(call, id, body.aids, body.slipped, body.total)


@route("GET", "/api/ready")
async def ready_standing(call: Call) -> ReadyStanding:
    return await ready.standing(call)


@route("POST", "/api/ready")
async def begin_ready_test(call: Call) -> ReadyStanding:
    return await ready.begin(call)


@route("POST", "/api/ready/answers")
async def answer_ready_test(call: Call, body: AnswerGiven) -> ReadyAnswer:
    return await ready.answer(call, body.at, body.answer)


@route("GET", "/api/ready/card")
async def pocket_card(call: Call, rules: RulesText = "hall") -> PocketCard:
    return card(await pupil_of(call), Rules.parse(rules))
