"""Checking what is asked of a pad, and turning it into entries for its log."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from texas42.pad import commands, entries
from texas42.pad.commands import PadChange
from texas42.pad.lines import scored
from texas42.pad.names import mended_elsewhere, respelt, seat_names
from texas42.pad.pad import Pad
from texas42.rules import IllegalError, Rules, Seat

MAX_ENTRIES = 2000
"""From here on no game is begun. The one in play is finished, and any can be put right."""
_TO_FINISH = 2000
"""So many more, which no real game needs, and only undo is taken."""
_AN_EVENING = 200


def start(names: Mapping[Seat, str], rules: Rules, shaker: Seat, now: float) -> entries.Start:
    return entries.Start(now, seat_names(names), rules.options, shaker)


def entries_for(
    pad: Pad, change: PadChange, now: float, origin: str | None = None
) -> list[entries.Later]:
    """What to add to the log. A change whose id is there already adds nothing.

    `origin` is the pad on which the change was asked for, if that is another.
    """
    if change.id in pad.seen:
        return []
    after_a_win = isinstance(change, commands.WriteHand) and pad.game.winner is not None
    begins = after_a_win or isinstance(change, commands.BeginGame)
    if pad.length >= MAX_ENTRIES + (0 if begins else _TO_FINISH):
        if not isinstance(change, commands.UndoChange):
            raise IllegalError("pad-full", "This pad is full. Start a new one; the tally runs on.")
        if all(entry.id != change.target for entry in pad.changes):
            return []
    # An entry that waited for the connection belongs to the evening on which it was made.
    at = min(max(change.at or now, pad.start.at), now)
    entry = _entry(pad, change, at, origin or pad.id)
    if after_a_win:
        return [entries.NewGame(at, change.id, pad.shaker), entry]
    if isinstance(entry, entries.Mend) and pad.begun_by_a_hand and not pad.split:
        after = pad.after([entry])
        if after.split and after.game.begun_by == pad.game.begun_by:
            return [replace(entry, rejoins=pad.game.begun_by)]
    return [entry]


def nearly_full(pad: Pad) -> bool:
    """Time to go on with another pad, while this one has room for an evening kept offline."""
    return pad.length >= MAX_ENTRIES - _AN_EVENING


def respellings(
    pad: Pad, change: commands.MendNames, others: Mapping[str, Mapping[Seat, str]]
) -> dict[str, PadChange]:
    """What mending names here asks of the keeper's other pads, given each one's names by its id."""
    if change.everywhere is False or not change.names:
        return {}
    spellings = respelt(pad.names, seat_names(change.names))
    mended = mended_elsewhere(spellings, others, sure=bool(change.everywhere))
    return {id: replace(change, names=names) for id, names in mended.items()}


def _entry(pad: Pad, change: PadChange, at: float, origin: str) -> entries.Later:
    id = change.id
    match change:
        case commands.WriteHand():
            return entries.Hand(at, id, scored(change.hand, pad.rules))
        case commands.CorrectLine():
            return entries.Correct(at, id, _line(pad, change.line), scored(change.hand, pad.rules))
        case commands.StrikeLine():
            return entries.Strike(at, id, _line(pad, change.line))
        case commands.UndoChange():
            return entries.Undo(at, id, change.target)
        case commands.BeginGame():
            return entries.NewGame(at, id, pad.shaker)
        case commands.CallTime():
            if pad.game.called:
                raise IllegalError("time-called", "Time has already been called on this game.")
            return entries.TimeCalled(at, id, change.finish)
        case commands.MoveShake():
            return entries.Shaker(at, id, change.seat)
        case commands.MendNames():
            return entries.Rename(at, id, seat_names(change.names), origin)
        case commands.DiscardPad():
            return entries.Discard(at, id)


def _line(pad: Pad, id: str) -> str:
    if not pad.has_line(id):
        raise IllegalError("no-such-line", "That line is no longer on the pad.")
    return id
