"""What is told of a draft or of a pasted record."""

from __future__ import annotations

from msgspec import Struct

from texas42.real_hands.drafts import HandDraft
from texas42.real_hands.referee import DraftProblem
from texas42.rules import Seat
from texas42.scenes import Scene


class ReadHand(Struct):
    said: str
    draft: HandDraft


class ReadHands(Struct):
    title: str | None
    hands: list[ReadHand]
    unseated: list[str]
    record: str
    """All that was read, with the table's rules where the text gives none."""


class SpokenAction(Struct):
    action: str
    spoken: str


class NextCall(Struct):
    """The bids or trumps open to the seat to act."""

    seat: Seat
    open: list[SpokenAction]


class NextPlay(Struct):
    """Whose play it is, and for each domino that cannot be that play, why not."""

    seat: Seat
    index: int
    leads: bool
    played: list[str]
    barred: dict[str, str]
    can_lay_down: bool


class CheckedDraft(Struct):
    """How far a draft holds. There is no record or scene until somebody shook or bid."""

    problem: DraftProblem | None
    record: str | None
    hands: dict[Seat, list[str]]
    scene: Scene | None
    contracts: list[SpokenAction]
    bidding: NextCall | None
    declaring: NextCall | None
    playing: NextPlay | None


class SeatName(Struct):
    name: str


class OnlookerScene(Scene, frozen=True):
    seats: dict[Seat, SeatName]
    onlooker: bool


class HandStep(Struct):
    """The hand after an action, or before the first."""

    action: str | None
    record: str
    scene: OnlookerScene


class HandSteps(Struct):
    seat: Seat | None
    steps: list[HandStep]
