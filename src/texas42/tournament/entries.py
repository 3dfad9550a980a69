"""The kinds of entry in a tournament's log, exactly as they are stored.

What has been released is read for ever: add kinds and optional fields, and change none.
An entry says what was decided, never how to decide it, so no later version draws a round again.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from texas42.shapes import Time
from texas42.tournament.settings import LONGEST_NAME, Count, HallSettings

MOST_NUMBERS = 256
"""Entrants in all, with those who have left."""
PLAYOFF = "playoff"

Number = Annotated[int, Meta(ge=0, lt=MOST_NUMBERS)]
Numbers = Annotated[tuple[Number, ...], Meta(max_length=MOST_NUMBERS)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Mark = Annotated[int, Meta(ge=0, le=9_999_999)]
Games = Annotated[tuple[tuple[Mark, Mark], ...], Meta(max_length=5)]
Which = Literal[0, 1]
"""One of a match's two sides."""
Lineup = Annotated[tuple[Number, ...], Meta(min_length=1, max_length=2)]
Lineups = tuple[Lineup, Lineup]


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Entrant(_Part, frozen=True):
    number: Number
    name: Name
    players: Annotated[tuple[Name, ...], Meta(max_length=2)] = ()
    division: Name = ""
    keeps: Count | None = None


class Group(_Part, frozen=True):
    """Those who play each other in one stage. A bracket's members are in the order of seeding."""

    name: Annotated[str, Meta(max_length=200)]
    members: Numbers
    tier: int = 0
    """Every place in a bracket of a lower tier comes after those of a higher."""


class Pairing(_Part, frozen=True):
    id: str
    round: Annotated[int, Meta(ge=1, le=100_000)]
    group: Number
    sides: Lineups
    best_of: Annotated[int, Meta(ge=1, le=5)] = 1
    slot: str = ""
    """Its place in a bracket, or `PLAYOFF` for one hand that breaks a tie."""


class Played(_Part, frozen=True):
    """As much of a match as has been told."""

    games: Games = ()
    called: bool = False
    forfeit: Annotated[tuple[Which, ...], Meta(max_length=2)] = ()


class Entry(_Part, frozen=True):
    at: Time


class Start(Entry, frozen=True, tag="start"):
    settings: HallSettings
    seed: int

    @property
    def origin(self) -> Hashable:
        """What every copy of a tournament has in common, on any host, and no other has."""
        return self.at, self.seed, self.settings.title


class Later(Entry, frozen=True):
    """The entries of one change share its id, and are undone together."""

    id: str


class Entered(Later, frozen=True, tag="enter"):
    """New entrants, or known ones as they now are."""

    entrants: tuple[Entrant, ...]


class Left(Later, frozen=True, tag="withdraw"):
    entrant: Number


class Returned(Later, frozen=True, tag="return"):
    entrant: Number


class Distinct(Later, frozen=True, tag="distinct"):
    names: tuple[Name, Name]


class Drawn(Later, frozen=True, tag="draw"):
    """A round's draw, or a change to what was drawn."""

    stage: Which
    matches: tuple[Pairing, ...] = ()
    voided: tuple[str, ...] = ()
    groups: tuple[Group, ...] | None = None
    byes: Numbers | None = None
    """Those of the latest round."""


class Result(Later, frozen=True, tag="result"):
    match: str
    played: Played
    by: str = ""
    """The phone or pad that reported it. Empty for the director."""
    sent_on: Which | None = None
    """The side that went on, where the director let that stand against the result."""


class Claim(Later, frozen=True, tag="claim"):
    """A report that did not become the result. It may agree with it or not."""

    match: str
    played: Played
    by: str


class Moved(Later, frozen=True, tag="move"):
    match: str
    table: Count


class Clocked(Later, frozen=True, tag="clock"):
    began: Time | None = None
    ends: Time | None = None
    left: Time | None = None
    """Seconds, while it is stopped."""


class Reset(Later, frozen=True, tag="settings"):
    settings: HallSettings


class Finished(Later, frozen=True, tag="finish"):
    over: bool


class Discarded(Later, frozen=True, tag="discard"):
    pass


class Undone(Later, frozen=True, tag="undo"):
    target: str


class Access(Later, frozen=True, tag="access"):
    """Who may do what on this server from now on. It is never undone, or saved to a file."""

    cards: str = ""
    invitation: str = ""
    helpers: tuple[str, ...] = ()


SavedLater = (
    Entered | Left | Returned | Distinct | Drawn | Result | Claim | Moved | Clocked | Reset
    | Finished | Discarded | Undone
)  # fmt: skip
