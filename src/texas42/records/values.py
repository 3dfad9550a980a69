"""The values that have several parts: names, a score, a contract, a result."""

from __future__ import annotations

import re
from typing import NamedTuple

from texas42.records import notation, words
from texas42.records.players import Players
from texas42.records.text import fold
from texas42.rules import Bid, Declaration, MalformedError, Rules, Score, Seat, Side
from texas42.rules.dominoes import ALL_POINTS
from texas42.rules.errors import quoted

_AND = r"(?: and |[-/&+ ]{0,3})"
_A_SIDE = (
    rf"(?:(?P<NS>n(?:orth)?{_AND}s(?:outh)?|south{_AND}north)"
    rf"|e(?:ast)?{_AND}w(?:est)?|west{_AND}east)"
)
_SIDE_DID = re.compile(rf"{_A_SIDE} ")
_SIDE = re.compile(
    rf"[ ,;(/-]{{0,4}}{_A_SIDE}[ :=]{{0,3}}(?P<amount>[0-9]{{1,9}})(?![0-9])"
    r"(?: marks?| points?)?[.)]{0,2}"
)
_SHAKER = re.compile(r"\b(?:shaker|shuffler|dealer)[ :=]{1,3}(.{1,200}?)[.)]{0,2}$")
_SUBJECT = r"(?:(?:we|they|he|she|it|(?:the )?(?:bid|hand)) )?(?:(?:was|were|got|went|goes) )?"
_OUTCOME = re.compile(
    rf"'?{_SUBJECT}(?:(?P<made>made|makes?)|set|{words.NOT_MAKING})"
    r"(?: (?:it|the bid|them|us|him|her))?\b['.!]{0,4}"
)
_WITH_POINTS = re.compile(r",? with ([0-9]{1,2}) points[.!]?")
_BARE_POINTS = re.compile(r"[ ,:(-]{0,4}([0-9]{1,2})(?: to | ?[-/:,] ?| )([0-9]{1,2})[.)]{0,2}")
_THROWN_IN = re.compile(
    rf"(?:{_SUBJECT}(?:an? )?(?:{words.THROWING_IN})(?:[-'.!,() ]|and\b)*+){{1,3}}"
)
_PASSED_OUT = re.compile(
    rf"{_SUBJECT}(?:passed out|(?:all|all four|every(?:one|body)) pass(?:ed)?)"
)


class Won(NamedTuple):
    """What a `Contract` line says."""

    bidder: Seat
    bid: Bid
    declaration: Declaration | None
    shaker: Seat | None


def read_score(text: str, players: Players) -> Score:
    sides = _by_side(fold(text).strip("'"), players)
    if sides is None:
        raise MalformedError(
            "no-such-score", f'{quoted(text)} is not a score. Write it as "NS 6 EW 5".'
        )
    return Score(sides.get(Side.NS, 0), sides.get(Side.EW, 0))


def write_score(score: Score) -> str:
    return f"NS {score.NS} EW {score.EW}"


def read_contract(text: str, rules: Rules, players: Players) -> Won:
    said = fold(text)
    shaker = _SHAKER.search(said)
    bidder, rest = players.apart(said[: shaker.start()] if shaker else said)
    rest = words.without(words.OF_BIDS, words.remembered(rest))
    if not bidder or not rest.strip(" ,"):
        first = text.strip().partition(" ")[0]
        nobody = not bidder and first[:1].isalpha() and not notation.leading_bids(first)
        cause = f"{quoted(first)} is nobody at this table, so this" if nobody else quoted(text)
        raise MalformedError(
            "no-such-contract",
            f'{cause} is not a contract. Give the seat, bid and trump: "N 31 fours".',
        )
    bid, declaration = notation.call(rest, rules)
    return Won(bidder, bid, declaration, players.seat(shaker[1]) if shaker else None)


def is_thrown_in(text: str) -> bool:
    return bool(_THROWN_IN.fullmatch(fold(text).strip("'")))


def is_passed_out(text: str) -> bool:
    return bool(_PASSED_OUT.fullmatch(fold(text).strip("'.!")))


def doer(text: str, players: Players) -> tuple[Side | None, str]:
    """The side that a result starts with, by its name, a player's or "we"; and the rest."""
    said = fold(text)
    if players.teller and said.startswith("we "):
        return players.teller.side, said.removeprefix("we ")
    if outcome := _OUTCOME.search(said):
        named = _SIDE_DID.fullmatch(players.as_seats(said[: outcome.start()]))
        if named:
            return Side.NS if named["NS"] else Side.EW, said[outcome.start() :]
    seat, rest = players.leading(said)
    return (seat.side, rest) if seat and not _OUTCOME.match(said) else (None, said)


def read_result(text: str, bidders: Side, players: Players) -> tuple[bool, Score | None]:
    """Made or set, and the points each side took. One side's points tell the other's."""
    said = fold(text)
    outcome = _OUTCOME.match(said)
    taken = said[outcome.end() :] if outcome else ""
    bare = _BARE_POINTS.fullmatch(taken)
    if bare and int(bare[1]) + int(bare[2]) == ALL_POINTS:
        sides: dict[Side, int] | None = {bidders: int(bare[1])}
    elif outcome and outcome["made"] and (took := _WITH_POINTS.fullmatch(taken)):
        sides = {bidders: int(took[1])}
    else:
        sides = _by_side(taken, players)
    if not outcome or sides is None:
        raise MalformedError(
            "no-such-result",
            f"{quoted(text)} is not a result. Write made, set or thrown in, or with the points "
            'each side took, "made NS 34 EW 8".',
        )
    rest = ALL_POINTS - sum(sides.values())
    points = Score(sides.get(Side.NS, rest), sides.get(Side.EW, rest)) if sides else None
    return bool(outcome["made"]), points


def _by_side(text: str, players: Players) -> dict[Side, int] | None:
    sides = _amounts(text)
    return _amounts(players.as_seats(text)) if sides is None else sides


def _amounts(text: str) -> dict[Side, int] | None:
    sides: dict[Side, int] = {}
    place = 0
    while place < len(text):
        found = _SIDE.match(text, place)
        if not found or (side := Side.NS if found["NS"] else Side.EW) in sides:
            return None
        sides[side], place = int(found["amount"]), found.end()
    return sides
