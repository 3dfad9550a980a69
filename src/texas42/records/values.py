"""The values that have several parts: names, a score, a contract, a result."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from texas42.records import notation
from texas42.records.notation import SEAT_NAMES
from texas42.records.text import fold, protect, restore
from texas42.rules import SEATS, Bid, Declaration, MalformedError, Rules, Score, Seat, Side
from texas42.rules.dominoes import ALL_POINTS
from texas42.rules.errors import quoted

_SEAT = "north|east|south|west|[nesw]"
_NAME_BREAK = re.compile(rf"[,;]|\s(?=(?:{_SEAT}) ?[=:])", re.IGNORECASE | re.ASCII)
_LABELLED = re.compile(rf"({_SEAT})(?: ?[=:]|\s)(.*)", re.IGNORECASE | re.ASCII | re.DOTALL)
_SIDE = re.compile(
    r"[ ,;(/-]{0,4}(?:(?P<NS>n(?:orth)?(?: and |[-/&+ ]{0,3})s(?:outh)?)"
    r"|e(?:ast)?(?: and |[-/&+ ]{0,3})w(?:est)?)[ :=]{0,3}(?P<amount>[0-9]{1,9})(?![0-9])"
    r"(?: marks?| points?)?[.)]{0,2}"
)
_BIDDER = re.compile(rf"({_SEAT})\b[ ,:]{{0,3}}(?:bids? )?")
_SHAKER = re.compile(rf"\bshaker[ :=]{{1,3}}({_SEAT})[.)]{{0,2}}$")
_OUTCOME = re.compile(r"'?(made(?: it)?|makes?|(?:went )?set)\b['.!]{0,2}")


class Won(NamedTuple):
    """What a `Contract` line says."""

    bidder: Seat
    bid: Bid
    declaration: Declaration | None
    shaker: Seat | None


def read_names(text: str) -> dict[Seat, str] | None:
    """Names with their seats, or four in the order N, E, S, W. None if the seats are not clear."""
    words = text.split(maxsplit=8)
    if len(words) == 8 and sorted(SEAT_NAMES.get(w.lower(), "") for w in words[::2]) == sorted(
        SEATS
    ):
        pairs = zip(words[::2], words[1::2], strict=True)
        return {SEAT_NAMES[seat.lower()]: name.rstrip(",;") for seat, name in pairs}
    parts = [part.strip() for part in _NAME_BREAK.split(text, 12) if part.strip()]
    labelled = filter(None, map(_LABELLED.fullmatch, parts))
    names = {SEAT_NAMES[found[1].lower()]: restore(found[2].strip()) for found in labelled}
    if len(names) == len(parts):
        return names
    in_order = words if len(parts) == 1 else parts
    return dict(zip(SEATS, in_order, strict=True)) if len(in_order) == len(SEATS) else None


def write_names(names: Mapping[Seat, str]) -> str:
    return ", ".join(f"{seat}={protect(names[seat], ',;=:')}" for seat in SEATS if seat in names)


def read_score(text: str) -> Score:
    sides = _by_side(fold(text))
    if sides is None:
        raise MalformedError(
            "no-such-score", f'{quoted(text)} is not a score. Write it as "NS 6 EW 5".'
        )
    return Score(sides.get(Side.NS, 0), sides.get(Side.EW, 0))


def write_score(score: Score) -> str:
    return f"NS {score.NS} EW {score.EW}"


def read_contract(text: str, rules: Rules) -> Won:
    said = fold(text)
    shaker = _SHAKER.search(said)
    bidder = _BIDDER.match(said)
    rest = said[bidder.end() : shaker.start() if shaker else None] if bidder else ""
    if not bidder or not rest:
        raise MalformedError(
            "no-such-contract",
            f'{quoted(text)} is not a contract. Give the seat, bid and trump: "N 31 fours".',
        )
    bid, declaration = notation.call(rest, rules)
    return Won(SEAT_NAMES[bidder[1]], bid, declaration, SEAT_NAMES[shaker[1]] if shaker else None)


def read_result(text: str) -> tuple[bool, Score | None]:
    """Made or set, and the points each side took. One side's points tell the other's."""
    said = fold(text)
    outcome = _OUTCOME.match(said)
    sides = _by_side(said[outcome.end() :]) if outcome else None
    if not outcome or sides is None:
        raise MalformedError(
            "no-such-result",
            f"{quoted(text)} is not a result. Write made or set, or with the points each side "
            'took, "made NS 34 EW 8".',
        )
    rest = ALL_POINTS - sum(sides.values())
    points = Score(sides.get(Side.NS, rest), sides.get(Side.EW, rest)) if sides else None
    return not outcome[1].endswith("set"), points


def _by_side(text: str) -> dict[Side, int] | None:
    sides: dict[Side, int] = {}
    place = 0
    while place < len(text):
        found = _SIDE.match(text, place)
        if not found or (side := Side.NS if found["NS"] else Side.EW) in sides:
            return None
        sides[side], place = int(found["amount"]), found.end()
    return sides
