"""The kinds of entry in a pad's log, exactly as they are stored.

What has been released is read for ever: add kinds and optional fields, and change none.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from texas42.pad.names import LONGEST_NAME
from texas42.rules import Rules, Seat, Side
from texas42.scenes import Sides

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
FourNames = Annotated[dict[Seat, Name], Meta(min_length=len(Seat))]
Finish = Literal["nothing", "hand", "game"]


class PadHand(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A hand as it was told, with `made` and `marks` as the rules had them.

    One that was `passed` or `thrown_in` has only its marks. `count`, `tricks` and `taken` are the
    bidders', and are there where points were counted.
    """

    passed: bool | UnsetType = UNSET
    thrown_in: bool | UnsetType = UNSET
    reneged: Side | UnsetType = UNSET
    bidder: Seat | UnsetType = UNSET
    bid: str | UnsetType = UNSET
    trumps: str | UnsetType | None = UNSET
    count: tuple[str, ...] | UnsetType = UNSET
    tricks: int | UnsetType = UNSET
    taken: int | UnsetType = UNSET
    made: bool | UnsetType = UNSET
    marks: Sides


class ForMatch(Struct, frozen=True, forbid_unknown_fields=True):
    """The match of a tournament that a pad is kept for. North and South are its first side."""

    tournament: str
    match: str
    says: str
    best_of: int
    finish: Finish | None
    """The rule at the call, where rounds are timed."""


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    at: Annotated[float, Meta(ge=0)]


class Start(Entry, frozen=True, tag="start"):
    names: FourNames
    rules: dict[str, str]
    shaker: Seat
    match: ForMatch | None = None

    @property
    def origin(self) -> Hashable:
        """What every copy of a pad has in common, on any host, and no other pad has."""
        return self.at, self.shaker, *sorted(self.names.items())

    def house_rules(self) -> Rules:
        return Rules.parse(" ".join(f"{option}={value}" for option, value in self.rules.items()))


class Later(Entry, frozen=True):
    """Any entry after the first. It has the id of the change that made it."""

    id: str


class Hand(Later, frozen=True, tag="hand"):
    """One that is entered after a win comes with a `NewGame` under the same id."""

    hand: PadHand


class Mend(Later, frozen=True, kw_only=True):
    rejoins: str | None = None
    """This has taken a win away, and gives the hands of the game so begun back to that one."""


class Correct(Mend, frozen=True, tag="correct"):
    line: str
    hand: PadHand


class Strike(Mend, frozen=True, tag="strike"):
    line: str


class Undo(Mend, frozen=True, tag="undo"):
    target: str


class NewGame(Later, frozen=True, tag="new-game"):
    shaker: Seat | None = None


class TimeCalled(Later, frozen=True, tag="time"):
    finish: Finish


class Shaker(Later, frozen=True, tag="shaker"):
    seat: Seat


class Rename(Later, frozen=True, tag="names"):
    names: FourNames
    origin: str | None = field(default=None, name="from")
    """The pad on which the names were first mended."""


class Discard(Later, frozen=True, tag="discard"):
    pass


class Damaged(Later, frozen=True, tag="gap"):
    """It stands for an entry that cannot be read, and is mended like a hand."""


StoredLater = (
    Hand | Correct | Strike | Undo | NewGame | TimeCalled | Shaker | Rename | Discard | Damaged
)
