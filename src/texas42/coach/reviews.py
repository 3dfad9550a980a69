"""A hand reviewed: each decision judged on what its seat could know."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from msgspec import Struct, to_builtins

from texas42.coach.hints import Hint, WeighedOption, assess
from texas42.coach.judging import Loss, loss_of, with_proof
from texas42.coach.reasons import explain
from texas42.coach.themes import Topic
from texas42.coach.words import named, spoken
from texas42.rules import (
    LAY_DOWN,
    Action,
    Bidding,
    Declaring,
    MalformedError,
    Playing,
    Round,
    Score,
    Seat,
    View,
)
from texas42.rules.actions import as_action

Grade = Literal["forced", "best", "good", "slip", "blunder"]


class Judgement(Struct):
    """A decision as it is told."""

    seat: Seat
    action: str
    best: str
    cost: float
    game_cost: float
    why: str
    working: list[str]
    spoken: str
    best_spoken: str
    choice: bool
    mistake: bool
    verdict: Grade
    grade: str
    """The verdict as it is said, which tells a good choice from a close one."""
    bidders_chance: float | None
    theme: Topic | None
    concrete: bool
    dominoes: list[str]
    options: list[WeighedOption]


@dataclass(frozen=True, slots=True)
class Decision:
    """One action, beside the best that was open to its seat."""

    action: Action
    loss: Loss
    hint: Hint
    """For a mistake, its reason is why the best action and not this one."""

    @property
    def seat(self) -> Seat:
        return self.hint.view.seat

    @property
    def best(self) -> Action:
        return LAY_DOWN if self.action is LAY_DOWN else self.hint.action

    @property
    def is_choice(self) -> bool:
        return len(self.hint.options) > 1

    @property
    def is_mistake(self) -> bool:
        wrong = self.action != self.best and self.loss.is_mistake
        return wrong and not self.hint.excuses(self.action)

    @property
    def verdict(self) -> Grade:
        if not self.is_choice:
            return "forced"
        if self.is_mistake:
            return "blunder" if self.loss.is_costly else "slip"
        return "best" if self.action == self.best else "good"

    @property
    def grade(self) -> str:
        if self.verdict == "good" and not self.loss.is_negligible:
            return "by the book" if self.loss.is_mistake else "close"
        return {"slip": "a slip", "blunder": "a mistake"}.get(self.verdict, self.verdict)

    @property
    def why(self) -> str:
        if self.action is LAY_DOWN:
            return "Every domino in your hand was sure to win."
        if self.verdict != "good":
            return self.hint.why
        if self.loss.is_mistake:
            return f"You went by the book, but this hand is an exception. {self.hint.why}"
        mine, best = named(self.action), named(self.best)
        if self.loss.option.dominated:
            return f"Little hung on it, but {mine} can never do better than {best}."
        if self.loss.is_negligible:
            return f"{mine[0].upper()}{mine[1:]} is as good as {best}."
        return f"{best[0].upper()}{best[1:]} comes out a little ahead of {mine}."

    @property
    def bidders_chance(self) -> float | None:
        """After the action, as this seat could judge it. None until the auction is over."""
        phase, chance = self.hint.view.phase, self.loss.option.chance
        if isinstance(phase, Bidding):
            return None
        assert isinstance(phase, Declaring | Playing)
        bidder = phase.bidder if isinstance(phase, Declaring) else phase.contract.bidder
        if self.action is LAY_DOWN and isinstance(phase, Playing):
            return float(phase.laid_down().result.made)
        return chance if bidder.side is self.seat.side else 1 - chance

    def told(self) -> Judgement:
        advice = self.hint.told()
        return Judgement(
            seat=self.seat,
            action=str(self.action),
            best=str(self.best),
            cost=round(self.loss.cost, 4),
            game_cost=round(self.loss.game_cost, 4),
            why=self.why,
            working=advice.working,
            spoken=spoken(self.action),
            best_spoken=spoken(self.best),
            choice=self.is_choice,
            mistake=self.is_mistake,
            verdict=self.verdict,
            grade=self.grade,
            bidders_chance=self.bidders_chance,
            theme=advice.theme,
            concrete=advice.concrete,
            dominoes=advice.dominoes,
            options=advice.options,
        )

    def as_json(self) -> dict[str, Any]:
        return dict(to_builtins(self.told()))


def judge(view: View, action: Action | str) -> Decision:
    """One piece of a review."""
    action = as_action(action)
    view.after(action)
    found = assess(view)
    weighed = found.best if action is LAY_DOWN else action
    found = with_proof(view, found, weighed)
    loss = loss_of(view, found, weighed)
    instead = action if loss.action != found.best and loss.is_mistake else None
    return Decision(action, loss, Hint(view, found, explain(view, found, instead)))


def turns(
    played: Round, score: Score = Score(), seats: Iterable[Seat] | None = None
) -> Iterator[tuple[int, View, Action]]:
    """Each step taken by the seats (by default, all whose hands are given), with their view."""
    judged = set(played.deal.known).intersection(played.deal.known if seats is None else seats)
    for step, (before, action) in enumerate(played.steps()):
        if before.turn in judged:
            yield step, before.view(score=score), action


def choices(
    played: Round, score: Score = Score(), seats: Iterable[Seat] | None = None
) -> list[tuple[int, View, Action]]:
    """Those of the turns on which more than one action was open."""
    return [turn for turn in turns(played, score, seats) if len(turn[1].legal) > 1]


def review(
    played: Round, score: Score = Score(), seats: Iterable[Seat] | None = None
) -> Iterator[tuple[int, Decision]]:
    """Each real choice in order, with its step. The work is done as they are asked for."""
    for step, view, action in choices(played, score, seats):
        yield step, judge(view, action)


def position_at(played: Round, step: int) -> Round:
    """The round as it stood after so many actions."""
    if not 0 <= step <= len(played.actions):
        raise MalformedError(
            "no-such-step", f"This hand has steps 0 to {len(played.actions)}, and no step {step}."
        )
    return next((before for before, _ in islice(played.steps(), step, None)), played)
