"""How an event is run. Every setting but the format has a default, and `words.py` explains each."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from texas42 import names
from texas42.rules import MalformedError, Rules
from texas42.shapes import RulesText

MOST_ENTRANTS = 128
LONGEST_NAME = 60

Format = Literal["mixer", "round-robin", "pools", "swiss", "knockout", "double-knockout"]
Measure = Literal["wins", "marks", "average"]
TieBreak = Literal[
    "wins", "marks", "marks-against", "difference", "head-to-head", "opponents", "fewest-byes",
    "one-hand", "lot",
]  # fmt: skip
BestOf = Literal[1, 3, 5]
Count = Annotated[int, Meta(ge=1, le=MOST_ENTRANTS)]
Minutes = Annotated[int, Meta(ge=1, le=600)]
Label = Annotated[str, Meta(max_length=80)]

LIVES = {"knockout": 1, "double-knockout": 2}
"""How many losses put a team out."""
_TIE_BREAKS: dict[Format, tuple[TieBreak, ...]] = {
    "mixer": ("difference", "marks"),
    "swiss": ("fewest-byes", "opponents", "difference", "marks"),
}


class HallSettings(Struct, frozen=True, kw_only=True):
    """Null leaves a setting to the format and the number who come."""

    format: Format
    title: Label = ""
    rules: RulesText = "hall"
    rounds: Count | None = None
    season: Label = ""
    tables: Count | None = None
    pools: Count | None = None
    divisions: Count = 1
    seeding: Literal["lot", "listed"] = "lot"
    then: Literal["nothing", "knockout", "double-knockout"] | None = None
    advance: Count | None = None
    bracket_size: Annotated[int, Meta(ge=2, le=MOST_ENTRANTS)] | None = None
    afresh: bool = False
    third_place: bool = False
    best_of: BestOf = 1
    knockout_best_of: BestOf | None = None
    first_round_best_of: BestOf | None = None
    final_best_of: BestOf | None = None
    minutes: Minutes | None = None
    at_call: Literal["finish-hand", "stop", "finish-game"] = "finish-hand"
    level: Literal["sudden-death", "stands"] = "sudden-death"
    forfeit_after: Minutes | None = None
    cap_marks: bool = True
    rank_by: Measure = "wins"
    tie_breaks: Annotated[tuple[TieBreak, ...], Meta(max_length=9)] | None = None

    @property
    def stages(self) -> tuple[str, ...]:
        """How each stage is paired. Pools are round robins."""
        if self.format == "mixer" or self.format in LIVES:
            return (self.format,)
        then = self.then or ("knockout" if self.format == "pools" else "nothing")
        first = "round-robin" if self.format == "pools" else self.format
        return (first,) if then == "nothing" else (first, then)

    @property
    def side_size(self) -> int:
        return 2 if self.format == "mixer" else 1

    @property
    def fewest(self) -> int:
        return 4 if self.format == "mixer" else 3

    @property
    def who(self) -> str:
        return "players" if self.format == "mixer" else "teams"

    @property
    def going_on(self) -> int:
        """From each pool or division, to the second stage."""
        return self.advance or (2 if self.format == "pools" else MOST_ENTRANTS)

    @property
    def order(self) -> tuple[Measure | TieBreak, ...]:
        """What ranks, and then what parts those who are level. A bracket can seat no tie."""
        usual = _TIE_BREAKS.get(self.format, ("head-to-head", "difference", "marks"))
        order = (self.rank_by, *(usual if self.tie_breaks is None else self.tie_breaks))
        last: tuple[TieBreak, ...] = ("lot",) if len(self.stages) > 1 else ()
        return tuple(dict.fromkeys((*order, *last)))

    def rounds_for(self, entrants: int) -> int:
        """Of a Swiss or a club night."""
        usual = min(5, entrants - 1) if self.format == "mixer" else (entrants - 1).bit_length()
        return self.rounds or max(1, usual)

    def groups_for(self, entrants: int) -> int:
        if self.format == "mixer":
            return 1
        wanted = (self.pools or (entrants + 2) // 4) if self.format == "pools" else self.divisions
        return max(1, min(wanted, entrants // 2))

    def games_in(self, stage: int, *, first: bool = False, final: bool = False) -> int:
        """The most games that a match may take."""
        if self.stages[stage] not in LIVES:
            return self.best_of
        special = (final and self.final_best_of) or (first and self.first_round_best_of)
        return special or self.knockout_best_of or self.best_of


def checked(asked: HallSettings) -> HallSettings:
    """Only the settings of whatever has them, tidied."""
    plain = HallSettings(**{name: getattr(asked, name) for name in HallSettings.__struct_fields__})
    if plain.format == "mixer" and "one-hand" in plain.order:
        raise MalformedError(
            "bad-settings", "A club night has no fixed partners, so one hand cannot break a tie."
        )
    if len(plain.stages) > 1 and plain.format != "pools" and plain.going_on < 2:
        raise MalformedError("bad-settings", "At least two teams must go on to a knockout.")
    title = names.tidy(plain.title) or ("Club night" if plain.format == "mixer" else "Tournament")
    rules = str(Rules.parse(plain.rules))
    return replace(plain, title=title, season=names.tidy(plain.season), rules=rules)
