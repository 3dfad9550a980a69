"""A review for a page, in pieces: the outline at once, and then one step at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from texas42 import coach, records
from texas42.coach import hindsight, reports
from texas42.coach.hindsight import Outlook
from texas42.coach.hints import Advice
from texas42.coach.punishing import punish
from texas42.coach.reports import HandFindings
from texas42.coach.reviews import Judgement, position_at, turns
from texas42.coach.tracking import StillOut
from texas42.coach.words import headline, spoken
from texas42.records import Record, notation
from texas42.rules import (
    SEATS,
    Action,
    Bidding,
    Declaring,
    IllegalError,
    MalformedError,
    PassedOut,
    Reported,
    Round,
    Score,
    Seat,
    Side,
)
from texas42.rules.phases import acting
from texas42.scenes import Scene, scene

Lineup = dict[Seat, str | None]


class HandToReview(Struct):
    number: int
    says: str
    names: Lineup | UnsetType = UNSET
    """Only at a table, where the players may change from hand to hand."""
    yours: Seat | UnsetType | None = UNSET
    """Only at a table: the caller's seat in that hand."""


class OutlineStep(Struct):
    step: int
    seat: Seat
    action: str
    spoken: str
    choice: bool


class Outline(Struct):
    record: str
    """This one hand, to be sent with each later request."""
    hand: int
    hands: list[HandToReview]
    seat: Seat
    seats: list[Seat]
    yours: Seat | None
    names: dict[Seat, str]
    steps: list[OutlineStep]
    scenes: list[Scene]
    """Before each step, and at the end."""
    todo: dict[Seat, list[int]]
    bidders: Side | None
    outcome: int | None
    """1 if the bid was made, and 0 if it was set."""
    hindsight: list[Outlook | None]
    game: str | UnsetType = UNSET
    """Only at a table: the record of all the `hands`."""


class ReviewedStep(Judgement):
    step: int
    hindsight: str | None
    scene: Scene
    tracker: StillOut


class ShownPunishment(Struct):
    """The hand played on from a wrong answer until it is lost."""

    scene: Scene
    says: str
    instead: str
    real: bool


class RetriedStep(ReviewedStep):
    punishment: ShownPunishment | None


def outline(record: Record, number: int | None = None, seat: Seat | None = None) -> Outline:
    """One hand of a record, from 1; by default the last."""
    played, score = _hand(record, number)
    seats = list(played.deal.known)
    seat = seat if seat in seats else Seat.S if Seat.S in seats or not seats else seats[0]
    opened = played.opened()
    steps = list(opened.steps())
    positions = [before for before, _ in steps] + [opened]
    return Outline(
        record=records.write(replace(record, rounds=(played,), score=score)),
        hand=number or len(record.rounds),
        hands=[HandToReview(n, headline(each)) for n, each in enumerate(record.rounds, 1)],
        seat=seat,
        seats=seats,
        yours=None,
        names=dict(record.names),
        steps=[_step(step, before, action) for step, (before, action) in enumerate(steps)],
        scenes=[
            scene(
                position, seat, score=score, show=SEATS, over=None if position is opened else False
            )
            for position in positions
        ],
        todo={s: [step for step, _, _ in turns(played, score, [s])] for s in seats},
        bidders=_bidders(played),
        outcome=int(played.result.made) if played.result else None,
        hindsight=[hindsight.outlook(position) for position in positions],
    )


def outline_of_text(text: str, number: int | None, seat: Seat | None) -> Outline:
    return outline(records.parse(text), number, seat)


def outline_at_table(
    finished: Record, number: int | None, yours: Sequence[Seat | None], lineups: Sequence[Lineup]
) -> Outline:
    """The same for one who may have played in it, with the names of each hand's players."""
    seat = yours[(number or 0) - 1]
    told = outline(finished, number, seat)
    told.yours, told.game = seat, records.write(finished)
    for hand, names, own in zip(told.hands, lineups, yours, strict=True):
        hand.names, hand.yours = names, own
    return told


def findings(text: str, number: int, seat: Seat) -> HandFindings:
    """One hand's part in the report on a whole game."""
    record = records.parse(text)
    played, score = _hand(record, number)
    judged = dict(coach.review(played, score, [seat]))
    return reports.findings(number, list(record.games())[number - 1], seat, judged)


def decision(text: str, step: int) -> ReviewedStep:
    """The one made at a step of a record's last hand."""
    played, score = _hand(records.parse(text), None)
    view = position_at(played, step).view(score=score)
    if step == len(played.actions):
        raise MalformedError("no-such-step", f"The record stops before step {step} is taken.")
    return _reviewed(played, step, coach.judge(view, played.actions[step]))


def retried(text: str, step: int, instead: str) -> RetriedStep:
    """Another action, tried in its place."""
    played, score = _hand(records.parse(text), None)
    view = position_at(played, step).view(score=score)
    judged = coach.judge(view, notation.action(instead, acting(view.phase)))
    opened = position_at(played.opened(), step)
    shown = punishment(opened, judged.action, judged.best, score) if judged.is_mistake else None
    return RetriedStep(**asdict(_reviewed(played, step, judged)), punishment=shown)


def hint(text: str, step: int | None = None) -> Advice:
    played, score = _hand(records.parse(text), None)
    position = played if step is None else position_at(played, step)
    return coach.hint(position.view(score=score)).told()


def punishment(
    position: Round, wrong: Action, best: Action, score: Score = Score()
) -> ShownPunishment | None:
    shown = punish(position, wrong, best, score)
    if shown is None:
        return None
    ending = scene(shown.played, position.turn, score=score)
    return ShownPunishment(ending, shown.says, shown.instead, shown.real)


def _reviewed(played: Round, step: int, judged: coach.Decision) -> ReviewedStep:
    view = judged.hint.view
    return ReviewedStep(
        **asdict(judged.told()),
        step=step,
        hindsight=hindsight.remark(position_at(played.opened(), step), judged.action, judged.best),
        scene=scene(position_at(played, step), view.seat, score=view.score, over=False),
        tracker=coach.track(view).told(),
    )


def _hand(record: Record, number: int | None) -> tuple[Round, Score]:
    if not record.rounds:
        raise IllegalError("no-deal", "This record has no hand in it.")
    if number is not None and not 1 <= number <= len(record.rounds):
        raise MalformedError("no-such-hand", f"This record has no hand {number}.")
    place = (number or 0) - 1
    return record.rounds[place], list(record.games())[place].score_before


def _step(step: int, before: Round, action: Action) -> OutlineStep:
    choice = len(before.legal or ()) > 1
    return OutlineStep(step, acting(before.phase).turn, str(action), spoken(action), choice)


def _bidders(played: Round) -> Side | None:
    phase = played.phase.known if isinstance(played.phase, Reported) else played.phase
    if isinstance(phase, Bidding | PassedOut):
        return None
    return phase.bidder.side if isinstance(phase, Declaring) else phase.contract.side
