"""The shapes in which a tournament is shown. Times are in seconds since 1970."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from texas42.scenes import Goal
from texas42.tournament.brackets import Part
from texas42.tournament.draws import Status
from texas42.tournament.estimates import HallEstimate
from texas42.tournament.settings import Format, HallSettings


class HallMatch(Struct, gc=False):
    id: str
    round: int
    table: int | None
    """Null while it waits for one."""
    sides: tuple[list[str], list[str]]
    marks: tuple[int, int] | None
    """Over all its games, as scored. Null until it is over."""
    winner: int | None
    """0 or 1. Null until it is over, and where it ended level or both forfeited."""
    games: tuple[tuple[int, int], ...]
    best_of: int
    called: bool
    forfeit: tuple[int, ...]
    playoff: bool
    """It is one hand, to break a tie, and counts for nothing else."""
    disputed: bool
    title: str
    says: str


class HallStanding(Struct, gc=False):
    name: str
    place: int
    won: int
    lost: int
    drawn: int
    byes: int
    """Or rounds sat out."""
    marks_for: int
    marks_against: int
    average: float
    """Marks a match."""
    decided_by: str | None
    """The tie-break that decided the place."""
    note: str
    """That, or whatever else there is to say of the place, in a few words."""
    out: bool
    withdrawn: bool


class HallSlot(Struct):
    """One box of a bracket. Each pair gives its upper line and then its lower."""

    key: str
    state: Literal["waiting", "playing", "played", "bye", "unneeded"]
    names: tuple[str | None, str | None]
    labels: tuple[str, str]
    """What to write on a line: the name, Bye, or where its team is to come from."""
    scores: tuple[str, str]
    winner: int | None
    match: str | None
    table: int | None
    winners_of: tuple[str | None, str | None]
    """The key of the slot whose winner comes to each line. Draw a line from it."""
    number: int | None
    """What labels call it, as in Loser of match 3. Null for a bye of the bracket's own."""


class HallColumn(Struct):
    part: Part
    title: str
    slots: list[HallSlot]


class HallGroup(Struct):
    """A pool, a division, a bracket, or everybody."""

    name: str
    stage: int
    standings: list[HallStanding]
    going_on: int | None
    """Rule a line under so many rows."""
    bracket: list[HallColumn]
    """Empty unless it has a fixed one."""


class HallEntrant(Struct):
    number: int
    """It stays the same when a name is mended."""
    name: str
    players: tuple[str, ...]
    division: str
    keeps: int | None
    withdrawn: bool
    match: str | None
    table: int | None
    says: str
    """Where to sit now, or why not."""


class HallClock(Struct):
    state: Literal["ready", "running", "paused"]
    seconds: float | None
    """What to show unless it is running. Null where rounds have no limit."""
    ends: float | None
    forfeit_at: float | None
    at_call: str
    """What to show once `ends` has passed."""


class HallHeading(Struct):
    id: str
    version: int
    now: float
    """The host's time at this answer. Count a clock down from it, and not from the device's."""
    title: str
    format: Format
    status: Status
    round: int
    heading: str
    """The round under way, or who won."""
    goal: Goal
    clock: HallClock | None


class HallBoard(HallHeading):
    """All that anybody may see."""

    rules: str
    terms: list[str]
    rank_by: str
    entrants: list[HallEntrant]
    matches: list[HallMatch]
    sitting_out: list[str]
    standings: list[HallStanding]
    groups: list[HallGroup]


class HallFollower(HallHeading):
    entrant: HallEntrant
    standing: HallStanding | None
    matches: list[HallMatch]


class HallTable(HallHeading):
    table: int
    match: HallMatch | None
    """The one to be played here now, or else the last of this round."""
    earlier: list[HallMatch]
    """Others of this round at this table, which it may still dispute."""
    terms: list[str]
    says: str


class HallUndo(Struct):
    target: str
    what: str


class HallDispute(Struct):
    match: str
    says: str
    versions: list[str]
    """The result as it stands, and then each report that differs."""


class HallLookAlike(Struct):
    names: tuple[str, str]
    says: str


class HallOffers(Struct):
    """What the director can do now."""

    draw: str | None
    """The button's words, if there can be a draw."""
    why_no_draw: str | None
    undraw: bool
    why_no_entry: str | None
    seat: bool
    """Enough are sitting out to try for another match."""
    swap: list[str]
    """Those who might change places."""
    clock: list[str]
    another_round: int | None
    """The `rounds` setting that would add one."""
    finish: bool
    reopen: bool
    undo: HallUndo | None
    locked: list[str]
    """The settings that can no longer change."""


class TournamentView(HallBoard):
    """The whole tournament, for its director."""

    settings: HallSettings
    estimate: HallEstimate
    can: HallOffers
    disputes: list[HallDispute]
    look_alikes: list[HallLookAlike]
    set_aside: list[str]
    """Games that were played, and then drawn again."""
    helpers: int
    discarded: bool
    damaged: int
    """How many entries of its log are lost."""
    yours: bool = True
    """False for a helper."""


class PlannedMatch(Struct):
    table: int | None
    sides: tuple[list[str], list[str]]
    title: str


class PlannedRound(Struct):
    round: int
    drawn: bool
    """If not, it is what will be drawn so long as nobody comes or goes."""
    matches: list[PlannedMatch]
    sitting_out: list[str]


class HallSchedule(Struct):
    rounds: list[PlannedRound]
