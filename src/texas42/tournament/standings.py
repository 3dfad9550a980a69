"""Who stands where, in each group and overall, and what decided it."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from texas42.tournament import brackets, pairing
from texas42.tournament.entries import PLAYOFF, Lineups
from texas42.tournament.matches import Match
from texas42.tournament.settings import LIVES
from texas42.tournament.state import Tournament

T = TypeVar("T")


@dataclass(slots=True)
class Record:
    won: int = 0
    lost: int = 0
    drawn: int = 0
    byes: int = 0
    marks_for: int = 0
    marks_against: int = 0
    against: list[tuple[int, int]] = field(default_factory=list)
    """Each opponent, with 2 for a win over them, 1 for a draw and 0 for a loss."""

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn

    def __add__(self, other: Record) -> Record:
        return Record(*(getattr(self, it.name) + getattr(other, it.name) for it in fields(self)))


class Placed(NamedTuple):
    number: int
    place: int
    decided_by: str | None = None
    """The tie-break that last parted it from those it was level with."""
    out: bool = False


def records(t: Tournament, matches: Iterable[Match], stage: int | None) -> dict[int, Record]:
    """Over one stage, or all. A hand played to break a tie is no match."""
    found: dict[int, Record] = defaultdict(Record)
    goal, cap = t.rules.goal, t.settings.cap_marks
    for match in (it for it in matches if it.done and it.slot != PLAYOFF):
        marks, level = match.marks(goal, cap), match.winner is None and not match.played.forfeit
        for side, numbers in enumerate(match.sides):
            won = match.winner == side
            for record in map(found.__getitem__, numbers):
                record.won += won
                record.drawn += level
                record.lost += not (won or level)
                record.marks_for += marks[side]
                record.marks_against += marks[1 - side]
                record.against += [(other, 2 * won + level) for other in match.sides[1 - side]]
    for round in (it for it in t.rounds.values() if stage in (None, it.stage)):
        for number in round.byes:
            found[number].byes += 1
    return found


class Table:
    """The standings of one group that is ranked by its results, and not by a bracket."""

    def __init__(self, t: Tournament, group: int) -> None:
        self._t, matches = t, t.matches_in(0, group)
        self._hands = [it for it in matches if it.slot == PLAYOFF and it.done]
        self.records = records(t, matches, 0)
        self.hands_due: list[Lineups] = []
        """What must be played to break a tie, once the stage is otherwise over."""
        self._bye = t.settings.format == "swiss"
        goes_on = len(t.settings.stages) > 1
        self._line = t.settings.going_on if goes_on else 1
        through = {n for it in t.groups.get(1, ()) for n in it.members}
        members = sorted(t.groups[0][group].members, key=t.lot)
        gone = [n for n in members if goes_on and n in t.left and n not in through]
        self.placed: list[Placed] = []
        self._rank([n for n in members if n not in gone], t.settings.order, None)
        self.qualifiers = [it.number for it in self.placed[: self._line]]
        self._line = 0
        self._rank(gone, t.settings.order, None)

    def _rank(self, tied: list[int], order: Sequence[str], decided_by: str | None) -> None:
        if len(tied) < 2 or not order:
            place = len(self.placed) + 1
            self.placed += [Placed(number, place, decided_by) for number in tied]
            return
        parts = [*parted(tied, self._measure(order[0], tied))]
        decides = len(parts) > 1 and order[0] != self._t.settings.rank_by
        for part in parts:
            self._rank(part, order[1:], order[0] if decides else decided_by)

    def _measure(self, name: str, tied: list[int]) -> Callable[[int], Any]:
        """The greater is the better. In a Swiss a bye is worth a game won to nothing."""
        if name == "one-hand":
            return self._by_one_hand(tied)
        of, among = self.records, set(tied)
        bye_marks = self._bye * self._t.rules.goal * (self._t.settings.best_of // 2 + 1)

        def wins(n: int) -> int:
            return 2 * (of[n].won + self._bye * of[n].byes) + of[n].drawn

        def marks(n: int) -> int:
            return of[n].marks_for + bye_marks * of[n].byes

        def between(n: int) -> int:
            return sum(got - 1 for other, got in of[n].against if other in among)

        measures: dict[str, Callable[[int], Any]] = {
            "wins": wins,
            "marks": marks,
            "average": lambda n: of[n].marks_for / (of[n].played or 1),
            "marks-against": lambda n: -of[n].marks_against,
            "difference": lambda n: marks(n) - of[n].marks_against,
            "head-to-head": between,
            "opponents": lambda n: sum(wins(other) for other, _ in of[n].against),
            "fewest-byes": lambda n: -of[n].byes,
            "lot": lambda n: -tied.index(n),
        }
        return measures[name]

    def _by_one_hand(self, tied: list[int]) -> Callable[[int], Any]:
        """Only a tie across the line is played for. The last by lot play, until enough are out."""
        room = self._line - len(self.placed)
        if not 0 < room < len(tied):
            return lambda n: 0
        hands = [it for it in self._hands if set(tied).issuperset(it.entrants)]
        lost = {it.sides[it.winner == 0][0]: it.round for it in hands}
        played = Counter(n for it in hands for n in it.entrants)
        alive = sorted(self._t.still_in(n for n in tied if n not in lost), key=lambda n: -played[n])
        due = max(0, min(len(alive) - room, len(alive) // 2))
        self.hands_due += [((alive[-2 * n - 2],), (alive[-2 * n - 1],)) for n in range(due)]
        return lambda n: (lost.get(n, math.inf), -played[n])


class Ranked(NamedTuple):
    placed: list[Placed]
    records: dict[int, Record]


def in_group(t: Tournament, stage: int, group: int) -> Ranked:
    if t.settings.stages[stage] not in LIVES:
        table = Table(t, group)
        return Ranked(table.placed, table.records)
    far = _reached(t, stage, group)
    members = t.groups[stage][group].members
    ranked = _placed(members, lambda n: far.get(n, 0))
    placed = [it._replace(out=far.get(it.number, 0) < math.inf) for it in ranked]
    return Ranked(placed, records(t, t.matches_in(stage, group), stage))


def _reached(t: Tournament, stage: int, group: int) -> dict[int, float]:
    if not t.settings.afresh:
        return brackets.reached(brackets.walk(t, stage, group))
    matches, members = t.matches_in(stage, group), t.groups[stage][group].members
    last = {n: match.round for match in matches for n in match.entrants}
    lost, lives = pairing.losses(matches), LIVES[t.settings.stages[stage]]
    far = {n: last.get(n, 0) + 0.5 * (lost[n] < lives) for n in members}
    return far | dict.fromkeys(t.still_in(n for n in members if lost[n] < lives), math.inf)


def overall(t: Tournament, groups: dict[tuple[int, int], Ranked]) -> list[Placed]:
    """Those of the later stage first. Those with the same place in different groups share one."""
    if not groups:
        return [Placed(number, 1) for number in t.present]
    latest: dict[int, tuple[tuple[int, int, int], Placed]] = {}
    for (stage, group), (placed, _) in sorted(groups.items()):
        for it in placed:
            key = stage, -t.groups[stage][group].tier, -it.place
            latest[it.number] = key, it._replace(out=it.out or stage < t.stage)
    seen = {n for it in t.matches.values() for n in it.entrants}
    listed = [n for n in latest if n in seen or n not in t.left]
    return [
        latest[it.number][1]._replace(place=it.place)
        for it in _placed(listed, lambda n: latest[n][0])
    ]


def parted(those: Iterable[T], measure: Callable[[T], Any]) -> Iterator[list[T]]:
    """Those who are level, the best first, and otherwise in the order given."""
    values = {each: measure(each) for each in those}
    ordered = sorted(values, key=values.__getitem__, reverse=True)
    return (list(part) for _, part in groupby(ordered, values.__getitem__))


def _placed(numbers: Iterable[int], measure: Callable[[int], Any]) -> list[Placed]:
    placed: list[Placed] = []
    for part in parted(numbers, measure):
        placed += [Placed(number, len(placed) + 1) for number in part]
    return placed
