"""The tally and the hands behind it as CSV, in which nothing can run as a formula."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import astuple

from texas42.pad import twins
from texas42.pad.entries import PadHand
from texas42.pad.pad import Line, Pad
from texas42.pad.standings import Figures, TallyRow, tally
from texas42.rules import Side
from texas42.sheets import MARK, Row, as_csv, when

_DAMAGED = "damaged entry"
_GAME = "\x1f"
"""It holds the place of a game's number. No name has one."""
_TALLY_COLUMNS = ("period", "kind", *(c.replace("_", " ") for c in TallyRow.__struct_fields__))
_HAND_COLUMNS = (
    *("time (UTC)", "game", "rules", "first side", "second side", "shaker", "bidder", "bid"),
    *("trumps", "result", "points taken", "first side scored", "second side scored"),
    *("first side total", "second side total"),
)


class HandRows(NamedTuple):
    """One pad's part of the spreadsheet of hands. Games are numbered when all pads are in."""

    games: list[tuple[twins.Trail, tuple[float, bytes]]]
    """When each was last written on, and its rows."""
    damaged: bytes


def tally_csv(pads: Sequence[Figures]) -> bytes:
    totals = tally(pads)
    rows = [
        (title, kind, *astuple(row))
        for title, period in (("evening", totals.evening), ("all time", totals.all_time))
        for kind, ranked in (("player", period.players), ("partnership", period.partnerships))
        for row in ranked
    ]
    damaged = [
        ("all time", _DAMAGED, f"{' against '.join(pad.summary.sides.values())}, {when(at)} UTC")
        for pad in pads
        for at in pad.damaged_at
    ]
    return MARK + as_csv([_TALLY_COLUMNS, *rows, *damaged], _TALLY_COLUMNS)


def hand_rows(pad: Pad) -> HandRows:
    table = (str(pad.rules), *map(pad.side_name, Side))

    def row(line: Line) -> Row:
        hand, shaker = line.hand, pad.names[line.shaker]
        scores = (hand.marks.NS, hand.marks.EW, *line.score)
        return (when(line.at), _GAME, *table, shaker, *_told(pad, hand), *scores)

    games = [
        (twins.trail(pad, game), (game.lines[-1].at, as_csv(map(row, game.counted), _HAND_COLUMNS)))
        for game in pad.games
        if game.lines
    ]
    damaged = [(when(gap.at), "", *table, "", "", "", "", _DAMAGED) for gap in pad.gaps]
    return HandRows(games, as_csv(damaged, _HAND_COLUMNS))


def hands_csv(pads: Sequence[HandRows]) -> bytes:
    games = sorted(twins.once(game for pad in pads for game in pad.games), key=lambda it: it[0])
    numbered = (rows.replace(_GAME.encode(), b"%d" % n) for n, (_, rows) in enumerate(games, 1))
    heading = as_csv([_HAND_COLUMNS], _HAND_COLUMNS)
    return b"".join([MARK, heading, *numbered, *(pad.damaged for pad in pads)])


def _told(pad: Pad, hand: PadHand) -> Row:
    if not hand.bidder:
        return ("", "", "", "thrown in" if hand.thrown_in else "passed out", "")
    result, taken = "made" if hand.made else "set", "" if hand.taken is UNSET else hand.taken
    result += " on a renege" * bool(hand.reneged)
    return (pad.names[hand.bidder], hand.bid or "", hand.trumps or "", result, taken)
