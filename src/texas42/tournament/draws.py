"""What is to be drawn next, and drawing it. The same log and seed always give the same draw."""

from __future__ import annotations

import random
import zlib
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from texas42.rules import IllegalError
from texas42.tournament import brackets, mixers, pairing
from texas42.tournament.entries import PLAYOFF, Drawn, Group, Lineups, Pairing, Which
from texas42.tournament.settings import LIVES, MOST_ENTRANTS
from texas42.tournament.standings import Table
from texas42.tournament.state import Tournament

Next = Literal["start", "round", "playoff", "stage"]
Status = Literal["entering", "playing", "over"]


class Meeting(NamedTuple):
    """A match that has no id yet."""

    group: int
    sides: Lineups
    best_of: int = 1
    slot: str = ""


def upcoming(t: Tournament) -> Next | None:
    """What the next draw would be, once the open matches are over."""
    if not t.rounds:
        return "start"
    if _more_rounds(t, t.stage):
        return "round"
    if t.settings.stages[t.stage] in LIVES:
        return None
    if "one-hand" in t.settings.order and any(it.hands_due for it in tables(t)):
        return "playoff"
    goes_on = len(t.settings.stages) > 1 and any(len(it.members) > 1 for it in qualified(t))
    return "stage" if goes_on else None


def status(t: Tournament) -> Status:
    if t.finished or not (t.open or upcoming(t)):
        return "over"
    return "playing" if t.rounds else "entering"


def hindrance(t: Tournament) -> IllegalError | None:
    """Why there can be no draw now."""
    if status(t) == "over":
        return IllegalError("tournament-over", "It is over. There is nothing more to draw.")
    if t.open:
        matches = (
            "One match still needs" if len(t.open) == 1 else f"{len(t.open)} matches still need"
        )
        return IllegalError("results-missing", f"{matches} a result.")
    if any(it.disputed for it in t.matches.values()):
        return IllegalError("disputed", "Two reports of a match disagree. Settle that first.")
    fewest = t.settings.fewest
    if len(t.present) < fewest and (not t.rounds or t.settings.format == "mixer"):
        return IllegalError(
            "too-few",
            f"It takes at least {fewest} {t.settings.who}, and the list has {len(t.present)}.",
        )
    return None


def draw(t: Tournament, at: float, id: str) -> Drawn:
    if refusal := hindrance(t):
        raise refusal
    step = upcoming(t)
    stage: Which = 1 if step == "stage" else t.stage
    if step == "playoff":
        due = [
            Meeting(n, it, 1, PLAYOFF)
            for n, table in enumerate(tables(t))
            for it in table.hands_due
        ]
        return Drawn(at, id, stage, numbered(t, due, t.round + 1))
    groups = first_groups(t) if step == "start" else qualified(t) if step == "stage" else None
    t = t.after([Drawn(at, id, stage, groups=groups)])
    meetings, byes = _bracket_round(t, stage) if is_fixed(t, stage) else paired(t, stage, t.present)
    if not meetings:
        raise IllegalError("too-few", "No division has two teams in it, so nobody can play.")
    return Drawn(at, id, stage, numbered(t, meetings, t.round + 1), (), groups, tuple(byes))


def numbered(t: Tournament, meetings: Iterable[Meeting], round: int) -> tuple[Pairing, ...]:
    """No id comes twice, even after an undo, so that a late report finds its own match or none."""
    return tuple(
        Pairing(f"{len(t.log)}-{n}-{zlib.crc32(str(it.sides).encode()) % 4096:x}", round, *it)
        for n, it in enumerate(meetings, 1)
    )


def is_fixed(t: Tournament, stage: int) -> bool:
    return t.settings.stages[stage] in LIVES and not t.settings.afresh


def tables(t: Tournament) -> list[Table]:
    return [Table(t, group) for group in range(len(t.groups[0]))]


def paired(t: Tournament, stage: int, free: Sequence[int]) -> tuple[list[Meeting], list[int]]:
    """Matches for those who are free, and who is left with a bye, where there is no bracket."""
    kind, settings = t.settings.stages[stage], t.settings
    chance = random.Random(f"{t.start.seed}/{t.round}/{len(t.open)}")
    meetings, byes = [], []
    for number, group in enumerate(t.groups[stage]):
        alive = _alive(t, stage, number)
        present = [n for n in alive if n in free]
        chance.shuffle(present)
        if kind == "mixer":
            free_tables = max(0, (settings.tables or MOST_ENTRANTS) - len(t.open))
            sides = mixers.mixer(t, present, free_tables, chance)
        elif kind in LIVES:
            sides = pairing.afresh(t, stage, number, present)
        else:
            sides = (pairing.swiss if kind == "swiss" else pairing.round_robin)(t, number, present)
        first = not t.rounds_in(stage) or (bool(t.open) and len(t.rounds_in(stage)) == 1)
        best_of = settings.games_in(stage, first=first, final=len(alive) == 2 <= len(group.members))
        meetings += [Meeting(number, it, best_of) for it in sides]
        if sides or (t.open and len(alive) > 1):
            byes += sorted(set(present).difference(*(a + b for a, b in sides)))
    return meetings, byes


def ready(t: Tournament, stage: int, deepest: int | None = None) -> list[Meeting]:
    """The slots of the stage's brackets whose teams are known: by default, the earliest such."""
    walks = [brackets.walk(t, stage, group) for group in range(len(t.groups[stage]))]
    due = [(group, spot) for group, spots in enumerate(walks) for spot in spots if spot.ready]
    deepest = deepest or min((spot.slot.depth for _, spot in due), default=0)
    meetings = []
    for group, (slot, (a, b), *_) in (it for it in due if it[1].slot.depth <= deepest):
        final = slot.part in ("final", "again") or slot is walks[group][-1].slot
        best_of = t.settings.games_in(stage, first=slot.depth == 1, final=final)
        meetings.append(Meeting(group, ((a,), (b,)), best_of, slot.key))
    return meetings


def depth_drawn(t: Tournament, stage: int) -> int:
    spots = (it for n in range(len(t.groups[stage])) for it in brackets.walk(t, stage, n))
    return max((spot.slot.depth for spot in spots if spot.match), default=1)


def qualified(t: Tournament) -> tuple[Group, ...]:
    """The second stage's brackets, as the first stage's standings now have them."""
    lists = [(group.name, it.qualifiers) for group, it in zip(t.groups[0], tables(t), strict=True)]
    pool_of = {n: pool for pool, (_, numbers) in enumerate(lists) for n in numbers}
    if t.settings.format == "pools":
        rows = zip_longest(*(numbers for _, numbers in lists))
        lists = [("", [n for row in rows for n in row if n is not None])]
    rank = {n: place for it in tables(t) for place, n in enumerate(it.qualifiers)}
    groups = []
    for name, numbers in lists:
        flights = brackets.flights(numbers, t.settings.bracket_size)
        for tier, members in enumerate(flights):
            if t.settings.format == "pools" and members:
                places = sorted({rank[n] for n in members})
                tiers = [[(n, pool_of[n]) for n in members if rank[n] == it] for it in places]
                members = brackets.kept_apart(tiers)
            own = f"Bracket {_letter(tier)}" if len(flights) > 1 else ""
            groups.append(Group(", ".join(filter(None, (name, own))), members, tier))
    return tuple(groups)


def _bracket_round(t: Tournament, stage: int) -> tuple[list[Meeting], list[int]]:
    seeds = [] if t.rounds_in(stage) else [n for it in t.groups[stage] for n in it.members]
    meetings = ready(t, stage)
    return meetings, sorted(set(seeds).difference(*(a + b for _, (a, b), *_ in meetings)))


def _alive(t: Tournament, stage: int, group: int) -> list[int]:
    members = t.still_in(t.groups[stage][group].members)
    if lives := LIVES.get(t.settings.stages[stage]):
        lost = pairing.losses(t.matches_in(stage, group))
        return [number for number in members if lost[number] < lives]
    return members


def _more_rounds(t: Tournament, stage: int) -> bool:
    kind, groups = t.settings.stages[stage], range(len(t.groups[stage]))
    if is_fixed(t, stage):
        return any(it.ready for group in groups for it in brackets.walk(t, stage, group))
    if kind == "round-robin":
        return any(pairing.owed(t, group) for group in groups)
    enough = kind == "mixer" or any(len(_alive(t, stage, group)) > 1 for group in groups)
    return enough and (kind in LIVES or len(t.rounds_in(0)) < pairing.rounds_planned(t))


def first_groups(t: Tournament) -> tuple[Group, ...]:
    """The divisions that entrants were given, or else ones dealt out back and forth."""
    settings = t.settings
    order = t.present if settings.seeding == "listed" else sorted(t.present, key=t.lot)
    given = {n: "" if settings.format == "mixer" else t.entrants[n].division for n in order}
    spelt = {name.casefold(): name for name in sorted(filter(None, given.values()))}
    word, many = (
        "Pool" if settings.format == "pools" else "Division",
        settings.groups_for(len(order)),
    )
    titles = list(spelt.values()) or [f"{word} {_letter(n)}" * (many > 1) for n in range(many)]
    groups = {it: [n for n in order if spelt.get(given[n].casefold()) == it] for it in titles}
    for dealt, number in enumerate(n for n in order if not given[n]):
        turn = titles[:: -1 if dealt // len(titles) % 2 else 1]
        groups[min(turn, key=lambda title: len(groups[title]))].append(number)
    return tuple(Group(title, tuple(members)) for title, members in groups.items())


def _letter(number: int) -> str:
    return chr(ord("A") + number % 26) + (str(number // 26 + 1) if number >= 26 else "")
