"""A season's ladder: each person's club nights added up. People are known by name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from msgspec import Struct

from texas42 import names
from texas42.tournament import standings, words
from texas42.tournament.settings import Measure
from texas42.tournament.standings import Record
from texas42.tournament.state import Tournament
from texas42.tournament.views import HallLookAlike


class Night(NamedTuple):
    """All that the ladder needs of one."""

    origin: Hashable
    at: float
    rank_by: Measure
    records: dict[str, Record]


class LadderRow(Struct):
    name: str
    place: int
    nights: int
    won: int
    lost: int
    drawn: int
    marks_for: int
    marks_against: int
    average: float


class Ladder(Struct):
    season: str
    seasons: list[str]
    """All that there are, the latest first. Nights given no season are in the one named ""."""
    nights: int
    rank_by: Measure
    says: str
    rows: list[LadderRow]
    look_alikes: list[HallLookAlike]


def night(t: Tournament) -> Night:
    records = standings.records(t, t.matches.values(), None)
    played = {t.name(number): record for number, record in records.items() if record.played}
    return Night(t.start.origin, t.start.at, t.settings.rank_by, played)


def ladder(season: str, seasons: list[str], nights: Sequence[Night]) -> Ladder:
    """It ranks as the latest night does. Of two copies of a night, the fuller counts."""
    by_length = sorted(nights, key=lambda it: sum(each.played for each in it.records.values()))
    once = sorted({it.origin: it for it in by_length if it.records}.values(), key=lambda it: it.at)
    spelt, totals, came = {}, dict[str, Counter[str]](), dict[str, set[Hashable]]()
    for each in once:
        for name, record in each.records.items():
            spelt[who := name.casefold()] = name
            came.setdefault(who, set()).add(each.origin)
            totals.setdefault(who, Counter()).update({it: getattr(record, it) for it in _COUNTS})
    rank_by = once[-1].rank_by if once else "wins"

    def average(who: str) -> float:
        return totals[who]["marks_for"] / sum(totals[who][it] for it in _COUNTS[:3])

    def measure(who: str) -> tuple[float, int]:
        won, _, drawn, scored, given = map(totals[who].__getitem__, _COUNTS)
        first = {"wins": won + drawn / 2, "marks": scored, "average": average(who)}
        return first[rank_by], scored - given

    rows: list[LadderRow] = []
    for level in standings.parted(sorted(totals), measure):
        place = len(rows) + 1
        for who in level:
            won, lost, drawn, scored, given = map(totals[who].__getitem__, _COUNTS)
            mean = round(average(who), 2)
            rows.append(
                LadderRow(spelt[who], place, len(came[who]), won, lost, drawn, scored, given, mean)
            )
    alike = [
        HallLookAlike((a, b), f"Are {a} and {b} one person? If so, mend the name on its night.")
        for a, b in names.alike_among(tuple(spelt.values()))
        if not came[a.casefold()] & came[b.casefold()]
    ]
    says = f"Places go by {words.MEASURES[rank_by][0].lower()}, then marks for and against."
    return Ladder(season, seasons, len(once), rank_by, says, rows, alike)


_COUNTS = ("won", "lost", "drawn", "marks_for", "marks_against")
