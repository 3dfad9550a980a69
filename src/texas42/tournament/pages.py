"""One version of a tournament as each sees it: the director, the board, a follower and a table."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from itertools import takewhile
from typing import Any

from msgspec.structs import asdict, replace

from texas42 import names
from texas42.refusals import NotFoundError
from texas42.scenes import Goal
from texas42.tournament import (
    changes,
    charts,
    draws,
    lists,
    reports,
    roster,
    sentences,
    standings,
    words,
)
from texas42.tournament.entries import PLAYOFF, Entrant, Played
from texas42.tournament.estimates import HallEstimate, estimate
from texas42.tournament.matches import Match
from texas42.tournament.pairing import rounds_planned
from texas42.tournament.settings import LIVES, MOST_ENTRANTS
from texas42.tournament.standings import Placed, Ranked, Record
from texas42.tournament.state import Tournament
from texas42.tournament.views import (
    HallBoard,
    HallClock,
    HallDispute,
    HallEntrant,
    HallFollower,
    HallGroup,
    HallHeading,
    HallLookAlike,
    HallMatch,
    HallOffers,
    HallStanding,
    HallTable,
    HallUndo,
    TournamentView,
)

_MOST_LOOK_ALIKES = 20


class Pages:
    """Each part is worked out when it is first asked for, and then serves everybody."""

    def __init__(self, t: Tournament, id: str = "", version: int = 0) -> None:
        self.t, self.id, self.version = t, id, version
        self._shown: dict[str, tuple[Match, HallMatch]] = {}

    def then(self, t: Tournament, version: int) -> Pages:
        """A later version. A result changes one match, so the thousands of others are kept."""
        later, was = Pages(t, self.id, version), self.t
        if (t.settings, t.entrants, t.groups) == (was.settings, was.entrants, was.groups):
            later._shown = self._shown.copy()
        return later

    def director(self, now: float) -> TournamentView:
        return replace(self._director, now=now)

    def board(self, now: float, every_round: bool = False) -> HallBoard:
        board = replace(self._board, now=now)
        return replace(board, matches=self.matches) if every_round else board

    def follower(self, number: int, now: float) -> HallFollower:
        if number not in self.t.entrants:
            raise NotFoundError("no-such-entrant", "That name is no longer on the list.")
        entrant = self._entrant(self.t.entrants[number])
        return HallFollower(
            **self._heading(now),
            entrant=entrant,
            standing=next((it for it in self.standings if it.name == entrant.name), None),
            matches=[self._match(it) for it in self.t.matches.values() if number in it.entrants],
        )

    def table(self, number: int, now: float) -> HallTable:
        earlier = [*map(self._match, reports.at_table(self.t, number))]
        match = earlier.pop() if earlier else None
        if match is None:
            says = "Nobody is playing at this table just now."
        elif any(it.disputed for it in (*earlier, match)):
            says = "Two reports from this table disagree. The director will settle it."
        else:
            says = "The result is in." if match.marks else "Send the score when a game is over."
        return HallTable(
            **self._heading(now),
            table=number,
            match=match,
            earlier=earlier,
            terms=self._estimate.terms,
            says=says,
        )

    @cached_property
    def status(self) -> draws.Status:
        return draws.status(self.t)

    @cached_property
    def matches(self) -> list[HallMatch]:
        return [*map(self._match, sorted(self.t.matches.values(), key=_by_table))]

    @cached_property
    def standings(self) -> list[HallStanding]:
        records = defaultdict[int, Record](Record)
        for placed, its in self._placed.values():
            for it in placed:
                records[it.number] += its[it.number]
        return [self._standing(it, records[it.number]) for it in self._overall]

    @cached_property
    def groups(self) -> list[HallGroup]:
        t, made = self.t, []
        for (stage, number), (placed, records) in self._placed.items():
            more = stage < len(t.settings.stages) - 1 and t.settings.going_on < len(placed)
            made.append(
                HallGroup(
                    name=t.groups[stage][number].name,
                    stage=stage,
                    standings=[self._standing(it, records[it.number]) for it in placed],
                    going_on=t.settings.going_on if more else None,
                    bracket=charts.chart(t, stage, number) if draws.is_fixed(t, stage) else [],
                )
            )
        return made

    @cached_property
    def heading(self) -> str:
        t = self.t
        if self.status == "entering":
            return "Taking entries"
        if self.status == "over":
            first = [t.name(it.number) for it in self._overall if it.place == 1]
            return f"Won by {', '.join(first)}" if t.rounds and len(first) <= 4 else "Finished"
        if t.rounds[t.round].playoff:
            return f"Round {t.round}: breaking ties"
        kind = t.settings.stages[t.stage]
        if kind in ("mixer", "swiss"):
            return f"Round {t.round} of {max(t.round, rounds_planned(t))}"
        titles = {sentences.match_title(t, it) for it in t.matches.values() if it.round == t.round}
        title = titles.pop() if len(titles) == 1 and kind in LIVES else ""
        return ": ".join(filter(None, (f"Round {t.round}", title)))

    @cached_property
    def _placed(self) -> dict[tuple[int, int], Ranked]:
        groups = ((stage, n) for stage, its in self.t.groups.items() for n in range(len(its)))
        return {group: standings.in_group(self.t, *group) for group in groups}

    @cached_property
    def _overall(self) -> list[Placed]:
        return standings.overall(self.t, self._placed)

    @cached_property
    def _estimate(self) -> HallEstimate:
        t = self.t
        groups = t.groups.get(0) or draws.first_groups(t)
        sizes = [size for it in groups if (size := len(t.still_in(it.members)))]
        return estimate(t.settings, len(t.present), sizes)

    def _heading(self, now: float) -> dict[str, Any]:
        t, settings = self.t, self.t.settings
        goal = Goal(t.rules.goal, "points" if t.rules.plays_for_points else "marks")
        about = (settings.title, settings.format, self.status, t.round, self.heading, goal)
        return asdict(HallHeading(self.id, self.version, now, *about, _clock(t)))

    @cached_property
    def _board(self) -> HallBoard:
        t = self.t
        present = (it for it in t.matches.values() if it.round == t.round or not it.done)
        return HallBoard(
            **self._heading(0),
            rules=t.settings.rules,
            terms=self._estimate.terms,
            rank_by=t.settings.rank_by,
            entrants=[*map(self._entrant, t.entrants.values())],
            matches=[*map(self._match, sorted(present, key=_by_table))],
            sitting_out=[*map(t.name, self._idle)],
            standings=self.standings,
            groups=self.groups,
        )

    @cached_property
    def _director(self) -> TournamentView:
        t = self.t
        return TournamentView(
            **asdict(self.board(0, every_round=True)),
            settings=t.settings,
            estimate=self._estimate,
            can=self._offers(),
            disputes=[_dispute(t, it) for it in t.matches.values() if it.disputed],
            look_alikes=_look_alikes(t),
            set_aside=[sentences.match_told(t, it) for it in t.set_aside],
            helpers=len(t.access.helpers),
            discarded=t.discarded,
            damaged=t.damaged + t.unfit,
        )

    @cached_property
    def _idle(self) -> list[int]:
        return roster.idle(self.t)

    @cached_property
    def _seats(self) -> dict[int, Match]:
        playing = (self.t.matches[id] for id in self.t.open)
        return {number: match for match in playing for number in match.entrants}

    def _offers(self) -> HallOffers:
        t, hindrance = self.t, draws.hindrance(self.t)
        last = [*takewhile(lambda it: it.id == t.changes[-1].id, reversed(t.changes))][::-1]
        unbegun = [n for n, match in self._seats.items() if not match.played.games]
        counted = t.settings.stages[t.stage] in ("mixer", "swiss") and t.rounds and not t.finished
        return HallOffers(
            draw=None if hindrance else _DRAWS[draws.upcoming(t)].format(t.round + 1),
            why_no_draw=hindrance.message if hindrance else None,
            undraw=bool(t.rounds),
            why_no_entry=roster.late_entry_bar(t),
            seat=bool(roster.seat_idle(t, 0, "")),
            swap=[*map(t.name, (*unbegun, *self._idle))] if unbegun else [],
            clock=changes.clock_offers(t),
            another_round=min(max(rounds_planned(t), t.round) + 1, MOST_ENTRANTS)
            if counted
            else None,
            finish=self.status == "playing",
            reopen=t.finished,
            undo=HallUndo(last[0].id, sentences.change_told(t, last)) if last else None,
            locked=changes.locked(t),
        )

    def _match(self, match: Match) -> HallMatch:
        was, shown = self._shown.get(match.id, (None, None))
        if shown is None or was is not match:
            shown = HallMatch(
                id=match.id,
                round=match.round,
                table=match.table,
                sides=self.t.side_names(match),
                marks=match.marks(self.t.rules.goal) if match.done else None,
                winner=match.winner,
                games=match.played.games,
                best_of=match.best_of,
                called=match.played.called,
                forfeit=match.played.forfeit,
                playoff=match.slot == PLAYOFF,
                disputed=match.disputed,
                title=sentences.match_title(self.t, match),
                says=sentences.result_told(self.t, match, match.played),
            )
            self._shown[match.id] = match, shown
        return shown

    def _standing(self, placed: Placed, record: Record) -> HallStanding:
        by, left = placed.decided_by, placed.number in self.t.left
        gone = "Left early" if self.t.settings.format == "mixer" else "Withdrew"
        notes = (f"On {words.TIE_BREAKS[by][0].lower()}" if by else "", gone * left)
        return HallStanding(
            name=self.t.name(placed.number),
            place=placed.place,
            won=record.won,
            lost=record.lost,
            drawn=record.drawn,
            byes=record.byes,
            marks_for=record.marks_for,
            marks_against=record.marks_against,
            average=round(record.marks_for / (record.played or 1), 2),
            decided_by=by,
            note=". ".join(filter(None, notes)),
            out=placed.out,
            withdrawn=left,
        )

    def _entrant(self, entrant: Entrant) -> HallEntrant:
        t, number = self.t, entrant.number
        match = self._seats.get(number)
        group = next((it.name for it in t.groups.get(0, ()) if number in it.members), "")
        return HallEntrant(
            number=number,
            name=entrant.name,
            players=() if t.settings.format == "mixer" else roster.players_of(entrant),
            division=group or entrant.division,
            keeps=entrant.keeps,
            withdrawn=number in t.left,
            match=match.id if match else None,
            table=match.table if match else None,
            says=sentences.seat_told(t, match, number) if match else self._unseated(number),
        )

    def _unseated(self, number: int) -> str:
        placed = next((it for it in self._overall if it.number == number), None)
        if number in self.t.left:
            return "No longer playing."
        if placed and self.t.rounds and self.status == "over":
            shared = sum(it.place == placed.place for it in self._overall) > 1
            return f"Finished {'equal ' * shared}{sentences.ordinal(placed.place)}."
        if placed and placed.out and number not in self._to_play_for_third:
            return "Out of the tournament."
        if number in self._idle:
            return "Sitting this round out."
        return f"Waiting for the {'next' if self.t.rounds else 'first'} draw."

    @cached_property
    def _to_play_for_third(self) -> set[int]:
        columns = (it for group in self.groups for it in group.bracket if it.part == "third")
        due = {
            name for it in columns if it.slots[0].state == "waiting" for name in it.slots[0].names
        }
        return {number for number, it in self.t.entrants.items() if it.name in due}


_DRAWS = {
    "start": "Draw the first round",
    "round": "Draw round {}",
    "playoff": "Draw the hands that break ties",
    "stage": "Draw the knockout",
    None: "",
}


def _look_alikes(t: Tournament) -> list[HallLookAlike]:
    alike = names.alike_among(tuple(map(t.name, t.present)))
    return [lists.twice(*it) for it in alike if {*it} not in t.distinct][:_MOST_LOOK_ALIKES]


def _by_table(match: Match) -> tuple[int, int]:
    return match.round, match.table or MOST_ENTRANTS + 1


def _clock(t: Tournament) -> HallClock | None:
    settings, clock = t.settings, t.clock
    if not changes.clock_offers(t):
        return None
    whole = 60.0 * settings.minutes if settings.minutes else None
    late = settings.forfeit_after
    return HallClock(
        state="ready" if clock.began is None else "running" if clock.left is None else "paused",
        seconds=whole if clock.left is None else clock.left,
        ends=clock.ends,
        forfeit_at=clock.began + 60 * late if late and clock.began is not None else None,
        at_call=sentences.at_call(settings) if whole else "",
    )


def _dispute(t: Tournament, match: Match) -> HallDispute:
    where = f" at table {match.table}" if match.table else ""
    told = ((sentences.result_told(t, match, it), it == Played()) for it in match.versions)
    versions = [said + ": no result" * blank for said, blank in told]
    return HallDispute(match.id, f"Reports of round {match.round}{where} disagree.", versions)
