"""A tournament as its log adds up: entrants, groups, matches and where they are played."""

from __future__ import annotations

import copy
import hashlib
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import asdict, replace

from texas42 import names
from texas42.rules import IllegalError, Rules
from texas42.rules.errors import quoted
from texas42.tournament import entries
from texas42.tournament.entries import PLAYOFF, Access, Entrant, Group, Later, Start, Undone, Which
from texas42.tournament.matches import Match

FIRST = ""
"""The id of the entries that come with the start. No change can have it."""


class Round(NamedTuple):
    stage: Which
    playoff: bool
    byes: tuple[int, ...] = ()


class Tournament:
    """What a log comes to. It is never changed: `after` gives another."""

    def __init__(self, start: Start, log: Sequence[Later] = (), damaged: int = 0) -> None:
        self.start, self.log, self.damaged = start, list(log), damaged
        self.seen = {entry.id for entry in log}
        self.settings = start.settings
        self.rules = Rules.parse(start.settings.rules)
        self.entrants: dict[int, Entrant] = {}
        self.left: dict[int, int] = {}
        """Those who have withdrawn, each with a number that rises with the time of it."""
        self.distinct: frozenset[frozenset[str]] = frozenset()
        self.groups: dict[int, tuple[Group, ...]] = {}
        self.rounds: dict[int, Round] = {}
        self.round = 0
        self.matches: dict[str, Match] = {}
        self.open: dict[str, None] = {}
        """The ids of the matches that are not over, in the order drawn."""
        self.set_aside: tuple[Match, ...] = ()
        self.clock = entries.Clocked(start.at, FIRST)
        self.access = Access(start.at, FIRST)
        self.finished = self.discarded = False
        self.changes: list[Later] = []
        """The entries that stand and can be undone, oldest first."""
        self.unfit = 0
        """Entries that name what is not there, because an earlier one is lost."""
        undone = {entry.target for entry in log if isinstance(entry, Undone)}
        self._take(entry for entry in log if entry.id not in undone)

    def after(self, added: Sequence[Later]) -> Tournament:
        if any(isinstance(entry, Undone) for entry in added):
            return Tournament(self.start, [*self.log, *added], self.damaged)
        other = copy.copy(self)
        vars(other).update(
            (name, part.copy())
            for name, part in vars(self).items()
            if type(part) in (dict, list, set)
        )
        other.log += added
        other.seen.update(entry.id for entry in added)
        other._take(added)
        return other

    @property
    def stage(self) -> Which:
        return self.rounds[self.round].stage if self.rounds else 0

    @property
    def present(self) -> list[int]:
        return self.still_in(self.entrants)

    def still_in(self, numbers: Iterable[int]) -> list[int]:
        return [number for number in numbers if number not in self.left]

    def rounds_in(self, stage: int) -> list[Round]:
        return [it for it in self.rounds.values() if it.stage == stage and not it.playoff]

    def matches_in(self, stage: int, group: int) -> list[Match]:
        return [it for it in self.matches.values() if it.stage == stage and it.group == group]

    def open_match_of(self, number: int) -> Match | None:
        return next((it for id in self.open if number in (it := self.matches[id]).entrants), None)

    def lot(self, number: int) -> bytes:
        """Its place in the one drawing of lots, which is the same in every version."""
        return hashlib.sha256(f"{self.start.seed}/{number}".encode()).digest()

    def name(self, number: int) -> str:
        return self.entrants[number].name

    def side_name(self, side: Iterable[int]) -> str:
        return " and ".join(map(self.name, side))

    def side_names(self, match: Match) -> tuple[list[str], list[str]]:
        return [*map(self.name, match.sides[0])], [*map(self.name, match.sides[1])]

    def named(self, name: str) -> Entrant:
        wanted = names.tidy(name).casefold()
        for entrant in self.entrants.values():
            if entrant.name.casefold() == wanted:
                return entrant
        raise IllegalError("no-such-entrant", f"Nobody here is called {quoted(name)}.")

    def match(self, id: str) -> Match:
        if id not in self.matches:
            raise IllegalError("no-such-match", "There is no such match, or the draw has changed.")
        return self.matches[id]

    def kept_table(self, match: Match) -> int | None:
        return min(filter(None, (self.entrants[n].keeps for n in match.entrants)), default=None)

    def _take(self, added: Iterable[Later]) -> None:
        for entry in added:
            try:
                self._apply(entry)
            except LookupError:
                self.unfit += 1
                continue
            if entry.id != FIRST and not isinstance(entry, Undone | Access):
                self.changes.append(entry)
            self._seat()

    def _apply(self, entry: Later) -> None:
        match entry:
            case entries.Entered():
                self.entrants |= {it.number: it for it in entry.entrants}
            case entries.Left():
                self.left[entry.entrant] = len(self.changes)
            case entries.Returned():
                del self.left[entry.entrant]
            case entries.Distinct():
                self.distinct |= {frozenset(entry.names)}
            case entries.Drawn():
                self._draw(entry)
            case entries.Result() | entries.Claim() | entries.Moved():
                self._at_match(self.matches[entry.match], entry)
            case entries.Clocked():
                self.clock = entry
            case entries.Reset():
                self.settings, self.rules = entry.settings, Rules.parse(entry.settings.rules)
            case entries.Finished():
                self.finished = entry.over
            case entries.Discarded():
                self.discarded = True
            case Access():
                self.access = entry

    def _draw(self, entry: entries.Drawn) -> None:
        groups = self.groups[entry.stage] if entry.groups is None else entry.groups
        if entry.stage >= len(self.settings.stages) or (entry.stage and 0 not in self.groups):
            raise LookupError
        seated = [n for it in entry.matches for side in it.sides for n in side]
        members = [n for group in groups for n in group.members]
        crowded = len(self.open) + len(entry.matches) - len(entry.voided) > entries.MOST_NUMBERS
        if crowded or any(it.group >= len(groups) for it in entry.matches):
            raise LookupError
        for number in {*seated, *members, *(entry.byes or ())} - self.entrants.keys():
            self.entrants[number] = Entrant(number, f"Lost name {number + 1}")
        before = self.round
        self.groups[entry.stage] = groups
        gone = [self.matches.pop(id) for id in entry.voided if id in self.matches]
        self.set_aside += tuple(it for it in gone if it.played.games or it.done)
        tables = {id: it.table for it in gone if (id := it.id) in self.open}
        self.open = {id: None for id in self.open if id not in tables}
        for place, it in enumerate(entry.matches):
            table = tables.get(entry.voided[place]) if place < len(entry.voided) else None
            match = Match(**asdict(it), stage=entry.stage)
            self.matches[it.id] = match if self.kept_table(match) else replace(match, table=table)
            self.open[it.id] = None
            self.rounds.setdefault(it.round, Round(entry.stage, it.slot == PLAYOFF))
        if gone:
            used = {it.round for it in self.matches.values()}
            self.rounds = {number: it for number, it in self.rounds.items() if number in used}
        self.round = max(self.rounds, default=0)
        if gone:
            self.groups = {
                n: it for n, it in self.groups.items() if self.rounds and n <= self.stage
            }
        if latest := self.rounds.get(self.round):
            byes = latest.byes if entry.byes is None or self.round < before else entry.byes
            self.rounds[self.round] = latest._replace(
                byes=tuple(n for n in byes if n not in seated)
            )
        if self.round != before:
            self.clock = entries.Clocked(entry.at, FIRST)

    def _at_match(
        self, match: Match, entry: entries.Result | entries.Claim | entries.Moved
    ) -> None:
        busy = {self.matches[id].table: id for id in self.open if id != match.id}
        if isinstance(entry, entries.Moved):
            if other := busy.get(entry.table):
                self.matches[other] = replace(self.matches[other], table=match.table)
            match = replace(match, table=entry.table)
        elif isinstance(entry, entries.Claim):
            claims = tuple((dict(match.claims) | {entry.by: entry.played}).items())
            match = replace(match, claims=claims, reports=match.reports + 1)
        else:
            reports = match.reports + 1 if entry.by else 0
            match = match.told(entry.played)
            match = replace(match, sent_on=entry.sent_on, by=entry.by, claims=(), reports=reports)
            if match.done:
                self.open.pop(match.id, None)
            else:
                self.open[match.id] = None
                match = replace(match, table=None) if match.table in busy else match
        self.matches[match.id] = match

    def _seat(self) -> None:
        """Give each free table to a match that waits, and a kept table to its keeper's."""
        playing = [self.matches[id] for id in self.open]
        if not (waiting := [it for it in playing if it.table is None]):
            return
        busy, most = {it.table for it in playing}, self.settings.tables
        free = (n for n in (range(1, most + 1) if most else count(1)) if n not in busy)
        for match in sorted(waiting, key=lambda it: not self.kept_table(it)):
            table = self.kept_table(match) or next(free, None)
            if table and table not in busy:
                busy.add(table)
                self.matches[match.id] = replace(match, table=table)
