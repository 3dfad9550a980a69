"""The changes that may be asked of a tournament, as the page sends them."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from texas42.tournament.entries import Games, Mark, Which
from texas42.tournament.settings import MOST_ENTRANTS, Count, HallSettings

Id = Annotated[str, Meta(min_length=1, max_length=200)]
Typed = Annotated[str, Meta(max_length=200)]
Players = Annotated[tuple[Typed, ...], Meta(max_length=2)]
Decision = Literal["keep", "redraw"]


class NewEntrant(Struct, frozen=True, omit_defaults=True):
    name: Typed
    players: Players = ()
    """A team's two people, for its pads. Left out, they are read from a name like Ann & Bo."""
    division: Typed = ""
    """Or pool."""
    keeps: Count | None = None
    """The table of someone who cannot move about."""


NewEntrants = Annotated[tuple[Typed | NewEntrant, ...], Meta(max_length=MOST_ENTRANTS)]


class NewTournament(HallSettings, frozen=True, kw_only=True):
    entrants: NewEntrants = ()
    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None


class _Change(Struct, kw_only=True):
    id: Id | int


class _Weighty(_Change, kw_only=True):
    later: Decision | None = None
    """The director's answer, once a 409 has said what this affects."""


class DrawRound(_Change, tag="draw"):
    pass


class UndrawRound(_Weighty, tag="undraw"):
    """Take the latest round's draw back."""


class SeatTheIdle(_Change, tag="seat"):
    """Add matches to this round, for those who are sitting out or have just come."""


class EnterResult(_Weighty, tag="result"):
    """One game's `marks`, or all the `games`. Sent for a match that has a result, it corrects it.

    In a match of several games, `marks` are those of the next, unless `game` says which.
    """

    match: Id
    marks: tuple[Mark, Mark] | None = None
    game: Annotated[int, Meta(ge=1, le=5)] | None = None
    games: Games | None = None
    called: bool = False
    """Time ended the match."""


class ForfeitMatch(_Weighty, tag="forfeit"):
    match: Id
    side: Which | Literal["both"]


class ClearResult(_Weighty, tag="clear"):
    match: Id


class SettleDispute(_Weighty, tag="settle"):
    """Take one of a dispute's `versions`, counted from 0."""

    match: Id
    version: Annotated[int, Meta(ge=0)]


class UndoLast(_Weighty, tag="undo"):
    """The latest change, or any result that still stands."""

    target: Id | int


class EnterMore(_Change, tag="enter"):
    entrants: NewEntrants


class Withdraw(_Change, tag="withdraw"):
    entrant: Typed
    after_match: bool = False
    """The match in play is finished first."""


class ComeBack(_Change, tag="return"):
    entrant: Typed


class Substitute(_Change, tag="substitute"):
    """`name` plays for a club night's `entrant`, for a team's `player`, or for the whole team."""

    entrant: Typed
    name: Typed
    player: Typed | None = None


class MendEntrant(_Change, tag="entrant"):
    entrant: Typed
    name: Typed | UnsetType = UNSET
    players: Players | UnsetType = UNSET
    division: Typed | UnsetType = UNSET
    keeps: Count | UnsetType | None = UNSET


class TellApart(_Change, tag="distinct"):
    names: tuple[Typed, Typed]


class SwapPlaces(_Change, tag="swap"):
    entrants: tuple[Typed, Typed]


class MoveMatch(_Change, tag="move"):
    match: Id
    table: Count


class WorkClock(_Change, tag="clock"):
    do: Literal["start", "pause", "resume", "add", "reset"]
    minutes: Annotated[int, Meta(ge=1, le=600)] = 5
    """For `add`."""


class ChangeSettings(_Weighty, tag="settings"):
    settings: HallSettings


class FinishEarly(_Change, tag="finish"):
    pass


class Reopen(_Change, tag="reopen"):
    pass


class DiscardTournament(_Change, tag="discard"):
    pass


RosterChange = EnterMore | Withdraw | ComeBack | Substitute | MendEntrant | TellApart
ResultChange = EnterResult | ForfeitMatch | ClearResult | SettleDispute
TournamentChange = (
    DrawRound | UndrawRound | SeatTheIdle | SwapPlaces | MoveMatch | ResultChange | RosterChange
    | UndoLast | WorkClock | ChangeSettings | FinishEarly | Reopen | DiscardTournament
)  # fmt: skip


class TableReport(Struct):
    """All the games of a match so far, from a phone at its table."""

    id: Id
    key: Typed
    match: Id
    games: Annotated[tuple[tuple[Mark, Mark], ...], Meta(min_length=1, max_length=5)]
    called: bool = False
    phone: Id | None = None
    """The same with each report from one phone, which may then put its own slip right."""
