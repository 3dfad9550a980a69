"""One puzzle, and the file that holds them: a line of JSON each."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from texas42 import records
from texas42.bots import Assessment, Option
from texas42.coach.hints import Hint
from texas42.coach.reasons import explain
from texas42.coach.themes import Theme
from texas42.coach.words import points, who
from texas42.rules import (
    Action,
    Bidding,
    Declaring,
    MalformedError,
    Playing,
    Round,
    View,
    parse_action,
)


@dataclass(frozen=True)
class Puzzle:
    id: str
    theme: Theme
    rating: int
    record: str
    """The hand as far as the question, with all four hands as they were dealt."""
    options: tuple[Option, ...]
    """What the search made of each action, the answer first."""

    @cached_property
    def position(self) -> Round:
        return records.parse(self.record).rounds[-1]

    @property
    def view(self) -> View:
        return self.position.view()

    @property
    def answer(self) -> Action:
        return self.options[0].action

    def is_right(self, action: Action) -> bool:
        """Only the answer is, but for a bid that comes to much the same as it."""
        return self.hint().is_good(action)

    @property
    def prompt(self) -> str:
        view = self.view
        phase = view.phase
        if isinstance(phase, Declaring):
            return f"You have won the bid at {phase.bid.spoken}. What should trumps be?"
        if isinstance(phase, Bidding):
            auction = phase.auction
            said = f"{who(view, auction.high_bidder)} has" if auction.high_bidder else "nobody has"
            high = f" {auction.standing.spoken}" * bool(auction.high_bidder)
            place = ("first", "second", "third", "last")[len(auction.bids)]
            return f"You speak {place}, and {said} bid{high}. What do you say?"
        assert isinstance(phase, Playing)
        contract, side = phase.contract, view.seat.side
        bidder = who(view, contract.bidder)
        bid = f"{bidder[0].upper()}{bidder[1:]} bid {contract.bid.spoken}"
        bidding, goal = contract.side is side, contract.points_to_win(side)
        if goal is None:
            aim = "You must lose every trick" if bidding else "Make the bidder take a trick"
        elif contract.bid.in_marks:
            aim = "Your side needs every trick" if bidding else "One trick will set it"
        else:
            needs = points(goal - phase.points.of(side)).replace(" ", " more ")
            aim = f"Your side needs {needs} to {'make' if bidding else 'set'} it"
        question = "What do you play?" if phase.trick else "What do you lead?"
        return f"{bid} in {contract.declaration.spoken}. {aim}. {question}"

    def hint(self, tried: Action | None = None) -> Hint:
        """The answer and why; after a wrong try, why the answer and not that."""
        view, found = self.view, Assessment(self.answer, self.options, layouts=0, exact=False)
        explanation = explain(view, found, None if tried == self.answer else tried)
        return Hint(view, found, explanation if explanation.concrete else explain(view, found))

    def as_line(self) -> str:
        options = {str(option.action): _figures(option) for option in self.options}
        fields = {"id": self.id, "theme": self.theme, "rating": self.rating, "record": self.record}
        return json.dumps(fields | {"options": options}) + "\n"


def _figures(option: Option) -> list[float]:
    figures = option.chance, option.game_chance, option.error, option.makes
    return [round(figure, 3) for figure in figures if figure is not None]


def _option(
    action: str, chance: float, game_chance: float, error: float, makes: float | None = None
) -> Option:
    return Option(parse_action(action), chance, game_chance, error, makes=makes)


def read_lines(lines: Iterable[str]) -> list[Puzzle]:
    puzzles = []
    for number, line in enumerate(lines, 1):
        try:
            kept = json.loads(line)
            options = tuple(_option(a, *ns) for a, ns in kept["options"].items())
            theme = Theme(kept["theme"])
            puzzles.append(Puzzle(kept["id"], theme, kept["rating"], kept["record"], options))
        except (ValueError, KeyError, TypeError, AttributeError):
            raise MalformedError("not-a-puzzle", f"Line {number} is not a puzzle.") from None
    return puzzles


@cache
def shipped() -> dict[str, Puzzle]:
    """The puzzles that come with the package, by id."""
    text = files(__package__).joinpath("puzzles.jsonl").read_text(encoding="utf-8")
    return {puzzle.id: puzzle for puzzle in read_lines(text.splitlines())}
