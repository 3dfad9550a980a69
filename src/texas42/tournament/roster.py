"""Comings and goings: entries, withdrawals, substitutes, and two who change places."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from texas42 import names
from texas42.rules import IllegalError, MalformedError
from texas42.tournament import brackets, commands, draws, entries, pairing
from texas42.tournament.commands import NewEntrant
from texas42.tournament.entries import MOST_NUMBERS, Drawn, Entered, Entrant, Later, Played
from texas42.tournament.matches import SIDES, Match
from texas42.tournament.settings import LIVES, LONGEST_NAME, MOST_ENTRANTS
from texas42.tournament.state import Tournament

_BETWEEN_PARTNERS = re.compile(r"\s+and\s+|[&/+]", re.IGNORECASE)


def entries_for(t: Tournament, change: commands.RosterChange, at: float, id: str) -> list[Later]:
    if isinstance(change, commands.EnterMore):
        return enter(t, change.entrants, at, id)
    if isinstance(change, commands.TellApart):
        one, other = (names.tidy(name)[:LONGEST_NAME] for name in change.names)
        return [entries.Distinct(at, id, (one, other))]
    who = t.named(change.entrant)
    match change:
        case commands.Withdraw():
            return _withdraw(t, who, change.after_match, at, id)
        case commands.ComeBack():
            return _come_back(t, who, at, id)
        case commands.Substitute():
            return _substitute(t, who, change, at, id)
        case commands.MendEntrant():
            return _mend(t, who, change, at, id)


def players_of(entrant: Entrant) -> tuple[str, ...]:
    """A team's people, as far as they are known."""
    parts = tuple(filter(None, map(str.strip, _BETWEEN_PARTNERS.split(entrant.name))))
    return entrant.players or (parts if len(parts) == 2 else ())


def people(t: Tournament, side: Sequence[int]) -> tuple[str, ...]:
    """The two who play for a side. A team with no players named lends them its own name."""
    if len(side) > 1:
        return tuple(map(t.name, side))
    team = t.entrants[side[0]]
    return (*players_of(team), team.name, team.name)[:2]


def late_entry_bar(t: Tournament) -> str | None:
    """Why nobody can come in now."""
    if len(t.present) >= MOST_ENTRANTS or len(t.entrants) >= MOST_NUMBERS:
        return _no_room(t).message
    if not t.rounds:
        return None
    if t.stage or (t.settings.format in LIVES and len(t.rounds) > 1):
        return "The knockout is under way, so it is too late to come in."
    return "It is over, so it is too late to come in." if draws.status(t) == "over" else None


def enter(t: Tournament, new: Sequence[str | NewEntrant], at: float, id: str) -> list[Later]:
    if not new:
        return []
    if bar := late_entry_bar(t):
        raise IllegalError("too-late", bar)
    first = max(t.entrants, default=-1) + 1
    if len(t.present) + len(new) > MOST_ENTRANTS or first + len(new) > MOST_NUMBERS:
        raise _no_room(t)
    given = (NewEntrant(it) if isinstance(it, str) else it for it in new)
    made = [
        Entrant(n, it.name, it.players, it.division, it.keeps) for n, it in enumerate(given, first)
    ]
    entered = _entered(t, made, at, id)
    return [entered, *_joined(t.after([entered]), entered.entrants, at, id)]


def swap(t: Tournament, change: commands.SwapPlaces, at: float, id: str) -> list[Later]:
    """Two change places in this round. One of them may be sitting out."""
    one, other = (t.named(name).number for name in change.entrants)
    matches = [t.open_match_of(one), t.open_match_of(other)]
    playing = [*dict.fromkeys(filter(None, matches))]
    free = [n for n, match in zip((one, other), matches, strict=True) if not match]
    if not playing or not set(free) <= set(idle(t)) or any(it.played.games for it in playing):
        raise IllegalError(
            "cannot-swap",
            "Both must be in a match that has not begun, or one sitting this round out.",
        )
    stage, turn = t.stage, {one: other, other: one}
    apart = not any({one, other} <= set(group.members) for group in t.groups[stage])
    first = len(t.rounds_in(stage)) == 1
    parts = {it.slot.rpartition("-")[0] or it.slot for it in playing}
    if (apart and not first) or len(parts) > 1 or entries.PLAYOFF in parts:
        raise IllegalError("cannot-swap", "They are in different parts of the draw.")
    groups = None
    if apart or (first and draws.is_fixed(t, stage)):
        groups = tuple(replace(it, members=_turned(it.members, turn)) for it in t.groups[stage])
    byes = _turned(t.rounds[t.round].byes, turn)
    seat = replace(_reseated(t, playing, turn, at, id), groups=groups, byes=byes)
    return [seat, *_to_kept_tables(t, seat)]


def idle(t: Tournament) -> list[int]:
    """Those who are sitting this round out, or have come since it was drawn."""
    if not t.open or t.rounds[t.round].playoff:
        return []
    busy = {
        n for it in t.matches.values() if it.round == t.round or not it.done for n in it.entrants
    }
    members = [n for group in t.groups[t.stage] for n in group.members]
    could = t.rounds[t.round].byes if t.settings.stages[t.stage] in LIVES else members
    return t.still_in(n for n in could if n not in busy)


def seat_idle(t: Tournament, at: float, id: str) -> list[Later]:
    """Nothing, where they make up no match."""
    free = idle(t)
    if len(free) < 2 * t.settings.side_size or draws.is_fixed(t, t.stage):
        return []
    meetings, _ = draws.paired(t, t.stage, free)
    return [Drawn(at, id, t.stage, draws.numbered(t, meetings, t.round))] if meetings else []


def _entered(t: Tournament, given: Iterable[Entrant], at: float, id: str) -> Entered:
    """New or changed entrants, tidied and checked against the rest."""
    made = tuple(
        replace(
            it,
            name=names.tidy(it.name),
            players=tuple(filter(None, map(names.tidy, it.players))),
            division=names.tidy(it.division),
        )
        for it in given
    )
    everyone = (t.entrants | {it.number: it for it in made}).values()
    for it in made:
        if not it.name:
            raise MalformedError("no-name", "Everybody who enters needs a name.")
        names.check_apart(it.players, LONGEST_NAME)
        names.check_apart([it.division], LONGEST_NAME)
        _check_kept(t, it, everyone)
    names.check_apart((it.name for it in everyone), LONGEST_NAME, t.settings.who)
    return Entered(at, id, made)


def _check_kept(t: Tournament, who: Entrant, everyone: Iterable[Entrant]) -> None:
    if not who.keeps:
        return
    if who.keeps > (t.settings.tables or MOST_ENTRANTS):
        raise IllegalError(
            "no-such-table", f"There is no table {who.keeps} for {who.name} to keep."
        )
    for rival in everyone:
        if rival.keeps == who.keeps and rival is not who and rival.number not in t.left:
            raise IllegalError(
                "table-kept", f"{rival.name} already keeps table {who.keeps}, so {who.name} cannot."
            )


def _no_room(t: Tournament) -> IllegalError:
    return IllegalError("too-many", f"There is room for {MOST_ENTRANTS} {t.settings.who} in all.")


def _joined(t: Tournament, late: Sequence[Entrant], at: float, id: str) -> list[Later]:
    """Latecomers join their division, or else the smallest. In a bracket each fills a bye."""
    if not t.rounds:
        return []
    groups, fixed = list(t.groups[0]), draws.is_fixed(t, 0)
    for entrant in late:
        asked = entrant.division.casefold()
        room = [it for it in groups if asked and it.name.casefold() == asked] or groups
        if fixed:
            room = [it for it in room if len(it.members) < brackets.size_for(len(it.members))]
        if not room:
            raise IllegalError(
                "bracket-full",
                f"The bracket has no bye for {entrant.name} to fill. Take the draw back first.",
            )
        group = min(room, key=lambda it: len(t.still_in(it.members)))
        groups[groups.index(group)] = replace(group, members=(*group.members, entrant.number))
    entry = Drawn(at, id, 0, groups=tuple(groups))
    if fixed:
        return [
            replace(entry, matches=draws.numbered(t, draws.ready(t.after([entry]), 0, 1), t.round))
        ]
    if t.settings.format in LIVES:
        return [replace(entry, byes=(*t.rounds[t.round].byes, *(it.number for it in late)))]
    return [entry]


def _withdraw(t: Tournament, who: Entrant, after_match: bool, at: float, id: str) -> list[Later]:
    """A team forfeits its match. At a club night someone sitting out takes the chair."""
    if who.number in t.left:
        return []
    left, match = entries.Left(at, id, who.number), t.open_match_of(who.number)
    if match is None or after_match:
        return [left]
    side = SIDES[who.number in match.sides[1]]
    if t.settings.format != "mixer" or match.played.games:
        return [left, entries.Result(at, id, match.id, Played(match.played.games, forfeit=(side,)))]
    if free := idle(t):
        [partner] = set(match.sides[side]) - {who.number}
        together = pairing.partnered(t.matches.values())
        newest = min(free, key=lambda number: together[number, partner])
        seat = _reseated(t, [match], {who.number: newest}, at, id)
        return [left, seat, *_to_kept_tables(t, seat)]
    byes = (*t.rounds[t.round].byes, *(n for n in match.entrants if n != who.number))
    return [left, Drawn(at, id, 0, voided=(match.id,), byes=byes)]


def _come_back(t: Tournament, who: Entrant, at: float, id: str) -> list[Later]:
    if who.number not in t.left:
        return []
    if len(t.present) >= MOST_ENTRANTS:
        raise _no_room(t)
    _check_kept(t, who, t.entrants.values())
    back = entries.Returned(at, id, who.number)
    after = t.after([back])
    drawn = not t.rounds or any(who.number in it.members for it in t.groups[t.stage])
    if not drawn:
        if bar := late_entry_bar(t):
            raise IllegalError("too-late", bar)
        return [back, *_joined(after, [who], at, id)]
    if t.rounds and t.settings.stages[t.stage] in LIVES:
        last = max((it.round for it in t.matches.values() if who.number in it.entrants), default=0)
        if last < t.round and who.number not in t.rounds[t.round].byes:
            raise IllegalError("too-late", f"The knockout has gone on without {who.name}.")
    return [back]


def _substitute(
    t: Tournament, who: Entrant, change: commands.Substitute, at: float, id: str
) -> list[Later]:
    """A team keeps its place and record. At a club night the score is each person's own."""
    if t.settings.format != "mixer":
        if change.player is None:
            return [_entered(t, [replace(who, name=change.name, players=())], at, id)]
        players, out = players_of(who), names.tidy(change.player).casefold()
        if out not in map(str.casefold, players):
            raise IllegalError("no-such-player", f"{who.name} have no player of that name.")
        players = tuple(change.name if it.casefold() == out else it for it in players)
        return [_entered(t, [replace(who, players=players)], at, id)]
    made: list[Later] = [] if who.number in t.left else [entries.Left(at, id, who.number)]
    known = names.tidy(change.name).casefold() in (it.name.casefold() for it in t.entrants.values())
    if known:
        new = t.named(change.name)
        if new is who or t.open_match_of(new.number):
            raise IllegalError("already-playing", f"{new.name} cannot fill that chair.")
        made += _come_back(t.after(made), new, at, id)
    else:
        made += enter(t.after(made), [change.name], at, id)
    after = t.after(made)
    if match := t.open_match_of(who.number):
        seat = _reseated(t, [match], {who.number: after.named(change.name).number}, at, id)
        kept = [entries.Result(at, id, seat.matches[0].id, match.played)] * bool(match.played.games)
        made += [seat, *kept, *_to_kept_tables(after, seat)]
    return made


def _mend(
    t: Tournament, who: Entrant, change: commands.MendEntrant, at: float, id: str
) -> list[Later]:
    parts = ("name", "players", "division", "keeps")
    mended = replace(who, **{it: new for it in parts if (new := getattr(change, it)) is not UNSET})
    if mended.division != who.division and t.rounds:
        raise IllegalError(
            "already-drawn", "The divisions are drawn. Swap two teams to change them."
        )
    made: list[Later] = [_entered(t, [mended], at, id)]
    match = t.open_match_of(who.number)
    if match and mended.keeps and mended.keeps not in (who.keeps, match.table):
        made.append(entries.Moved(at, id, match.id, mended.keeps))
    return made


def _reseated(
    t: Tournament, matches: Sequence[Match], turn: dict[int, int], at: float, id: str
) -> Drawn:
    """Each is a new match, so that a report of the old one cannot land on it."""
    meetings = (
        draws.Meeting(it.group, (_turned(a, turn), _turned(b, turn)), it.best_of, it.slot)
        for it in matches
        for a, b in [it.sides]
    )
    voided = tuple(it.id for it in matches)
    stage = SIDES[matches[0].stage]
    return Drawn(at, id, stage, draws.numbered(t, meetings, matches[0].round), voided)


def _to_kept_tables(t: Tournament, seat: Drawn) -> list[Later]:
    """One who keeps a table has come into a match. It goes there, and the match there makes way."""
    after = t.after([seat])
    held = {after.kept_table(it) for id in after.open if (it := after.matches[id]).table}
    return [
        entries.Moved(seat.at, seat.id, match.id, table)
        for match in (after.matches[it.id] for it in seat.matches)
        if (table := after.kept_table(match)) and table not in held
    ]


def _turned(numbers: Iterable[int], turn: dict[int, int]) -> tuple[int, ...]:
    return tuple(turn.get(number, number) for number in numbers)
