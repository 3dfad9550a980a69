"""The changes that may be asked of a pad, as the page sends them."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct, field

from texas42.pad.entries import Finish
from texas42.rules import Seat, Side
from texas42.shapes import Names, Word

Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.:-]{1,64}$(?!\n)")]


class ToldHand(Struct):
    """Either `passed`, `thrown_in`, or `bidder`, `bid`, perhaps `trumps`, and how it came out.

    That is `made` or, where points are counted, the `count` and `tricks` that the bidders took.
    Or it is the side that `reneged`, and so lost the hand.
    """

    passed: bool = False
    thrown_in: bool = False
    reneged: Side | None = None
    bidder: Seat | None = None
    bid: Word | None = None
    trumps: Word | None = None
    made: bool | None = None
    count: Annotated[list[Word], Meta(max_length=5)] = field(default_factory=list)
    tricks: int | None = None


class _Change(Struct, kw_only=True):
    id: Id
    at: float | None = None


class WriteHand(_Change, tag="hand"):
    hand: ToldHand


class CorrectLine(_Change, tag="correct"):
    line: Id
    hand: ToldHand


class StrikeLine(_Change, tag="strike"):
    line: Id


class UndoChange(_Change, tag="undo"):
    target: Id


class BeginGame(_Change, tag="new-game"):
    pass


class CallTime(_Change, tag="time"):
    """Once what is to `finish` is written down, the side ahead wins. A level game goes on."""

    finish: Finish = "hand"


class MoveShake(_Change, tag="shaker"):
    seat: Seat


class MendNames(_Change, tag="names"):
    """With `everywhere` false, on this pad alone; with it true, even if the new name is known."""

    names: Names
    everywhere: bool | None = None


class DiscardPad(_Change, tag="discard"):
    pass


PadChange = (
    WriteHand | CorrectLine | StrikeLine | UndoChange
    | BeginGame | CallTime | MoveShake | MendNames | DiscardPad
)  # fmt: skip
