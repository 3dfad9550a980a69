"""The coach at a live table, and reviews of finished hands and of records."""

from typing import Annotated

from msgspec import Meta, Struct

from texas42 import coach
from texas42.app.learning import coaching
from texas42.app.parts import Call
from texas42.app.routes.shapes import ActionText, Ordinal
from texas42.app.routing import Routes
from texas42.coach import partners, reports
from texas42.coach.hints import Advice
from texas42.coach.partners import Partner
from texas42.coach.reports import GameReport, HandFindings
from texas42.coach.tracking import StillOut
from texas42.learner import advice, reviews
from texas42.learner.advice import BidsShown, SecondThought
from texas42.learner.reviews import Outline, RetriedStep, ReviewedStep
from texas42.rules import Rules, Seat
from texas42.shapes import RulesText

route = Routes("coach")

Step = Annotated[int, Meta(ge=0)]


class Intention(Struct):
    action: ActionText | None = None


class Written(Struct):
    record: str


class Question(Written):
    step: Step | None = None


class HandOfRecord(Written):
    hand: Ordinal | None = None
    seat: Seat | None = None


class StepOfHand(Written):
    step: Step


class Retry(StepOfHand):
    action: ActionText


class SeatInHand(Written):
    hand: Ordinal
    seat: Seat


class Findings(Struct):
    hands: Annotated[list[HandFindings], Meta(min_length=1)]


class Bids(Struct):
    shaker: Seat
    bids: Annotated[list[ActionText], Meta(max_length=4)]
    rules: RulesText = "hall"


@route("POST", "/api/tables/{id}/hint")
async def hint_at_table(call: Call, id: str) -> Advice:
    view = await call.app.tables.hint_view(id, call.player_id)
    return await call.analyse(advice.hint, view)


@route("POST", "/api/tables/{id}/warning")
async def warning(call: Call, id: str, body: Intention) -> SecondThought:
    """With no action it only thinks ahead, so that the real question is answered at once."""
    return await coaching.warning(call, id, body.action)


@route("GET", "/api/tables/{id}/tracker")
async def tracker(call: Call, id: str) -> StillOut:
    return coach.track(await call.app.tables.hint_view(id, call.player_id, note=False)).told()


@route("GET", "/api/tables/{id}/review")
async def review_at_table(
    call: Call, id: str, game: Ordinal | None = None, hand: Ordinal | None = None
) -> Outline:
    return await coaching.review(call, id, game, hand)


@route("POST", "/api/hint")
async def hint(call: Call, body: Question) -> Advice:
    return await call.analyse(reviews.hint, body.record, body.step)


@route("POST", "/api/review")
async def review(call: Call, body: HandOfRecord) -> Outline:
    return await call.analyse(reviews.outline_of_text, body.record, body.hand, body.seat)


@route("POST", "/api/review/step")
async def review_step(call: Call, body: StepOfHand) -> ReviewedStep:
    return await call.review(reviews.decision, body.record, body.step)


@route("POST", "/api/review/try")
async def try_again(call: Call, body: Retry) -> RetriedStep:
    return await call.analyse(reviews.retried, body.record, body.step, body.action)


@route("POST", "/api/review/hand")
async def review_hand(call: Call, body: SeatInHand) -> HandFindings:
    return await call.review(reviews.findings, body.record, body.hand, body.seat)


@route("POST", "/api/review/game")
async def review_game(call: Call, body: Findings) -> GameReport:
    """Send what `/api/review/hand` answered for each hand, in order."""
    return await call.work(reports.report, body.hands)


@route("POST", "/api/bids/shown")
async def bids_shown(call: Call, body: Bids) -> BidsShown:
    return advice.bids_shown(Rules.parse(body.rules), body.shaker, body.bids)


@route("GET", "/api/partner", token=False)
async def how_a_partner_plays(
    call: Call, level: str | None = None, rules: RulesText = "hall"
) -> Partner:
    """With no level, for a partner who is a person."""
    return partners.partner(level, Rules.parse(rules))
