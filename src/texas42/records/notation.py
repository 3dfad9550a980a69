"""How people write dominoes, bids, trumps and seats.

`34` is a bid or a domino, and `low` a contract or a rank, so each reader here is for one context.
No pattern here backtracks over more than a few words, so no text takes more than linear time.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from texas42.records.errors import Heard
from texas42.records.text import fold
from texas42.rules import (
    HALL,
    LAY_DOWN,
    PASS,
    SEATS,
    Action,
    Bid,
    Bidding,
    BidKind,
    Declaration,
    Declaring,
    Domino,
    MalformedError,
    Phase,
    Rules,
    Seat,
)
from texas42.rules.bids import bids_over
from texas42.rules.dominoes import ALL_POINTS
from texas42.rules.errors import quoted
from texas42.rules.rankings import SUITS

__all__ = [
    "Call",
    "action",
    "bid",
    "call",
    "calls",
    "declaration",
    "domino",
    "dominoes",
    "plays",
    "seat",
]

SEAT_NAMES = {name.lower(): seat for seat in SEATS for name in (seat.value, seat.full_name)}

_UNITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBERS = {word: n for n, word in enumerate(_UNITS)} | {
    "blank": 0,
    "ace": 1,
    "deuce": 2,
    "trey": 3,
}
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "eighty": 80}

_UNIT = "|".join(_UNITS[1:])
_END = "|".join(("[0-9]", *_NUMBERS))
_PLURAL = "(?:'?e?s)"
_STOP = r"(?![^\W_])"
_GAP = re.compile(r"(?:[ ,;.\[\](){}']|(?<![^ ])[-/|]{1,2}(?![^ ])|\band\b)*+")

_PLAY = re.compile(
    rf"""(?: (?P<lay_down> (?:lays?|laid)[- ]?down )
           | (?:double|dbl)[- ]?(?P<double>{_END}){_PLURAL}?
           | (?P<one>[0-9]{{1,3}})[-/:|](?P<other>[0-9]{{1,3}})
           | (?P<left>{_END})(?![ ](?:{_END})[-/:|](?:{_END}))
             [ ]?(?:--|[-/:|])?[ ]?(?P<right>{_END})
         ){_STOP}""",
    re.VERBOSE,
)
_LONE_END = re.compile(rf"(?:{_END})(?=[ ,;]|\.?$)")
_BID = re.compile(
    rf"""(?: (?P<pass> pass(?:ed|es)? | p )
           | (?P<doubles> plunge | crash | splash )
           | (?P<short> [0-9]{{1,3}} )[ ]?m
           | (?:(?P<marks> [12]?[0-9] | {_UNIT} )[- ]? | a[ ])? (?P<mark> marks? )
           | (?P<tens> {"|".join(_TENS)} )
             (?:[- ]?(?P<units>{_UNIT})\b(?:(?![- ]?mark)|(?<![ ]one)(?<![ ]two)(?=[ ]mark\b)))?
           | (?P<points> [0-9]{{2,4}} | [0-9](?![-/:|]|'s) )
         ){_STOP}""",
    re.VERBOSE,
)
_PRICE = re.compile(r"(?P<joined>[ ]?[-:(][ ]?|[ ](?:for|at)[ ])?[ ]?")
_BARE_PRICE = re.compile(rf"[1-9]{_STOP}")
_THEN = r"[- ,:;/()']{0,4}"
_DECLARATION = re.compile(
    rf"""(?: (?: (?P<nello> nel[- ]?l?[o0] | nillo | nil | nullo | low[- ]?boy | low
                          | no[- ]?catch[- ']{{0,2}}em )
               | (?P<follow_me> follow[- ]?me | no[- ]?trumps? | nt ) )
             (?:{_THEN}(?:with[ ])?(?P<doubles>doubles?)\b(?:[ ](?:are|as|in))?)?
             (?:{_THEN}(?: (?P<rank> high | low | inverted )
                         | (?P<suit> (?:a[ ])?(?:(?:separate|(?:their[ ])?own)[- ])?suit
                                     (?:[ ]of[ ]their[ ]own)? | separate ) )
                (?:[ ]doubles)? )?
           | (?P<trump> doubles? | {_END} )(?P<plural>{_PLURAL})?
             (?:[ ](?:are[ ]|as[ ])?trumps?)?
         ){_STOP}""",
    re.VERBOSE,
)

Thing = TypeVar("Thing")


class Call(NamedTuple):
    """A bid, with the trump that was said along with it, as in "34 in fours"."""

    bid: Bid
    declaration: Declaration | None = None


def action(text: str, phase: Phase) -> Action:
    """The one action that this text names at this point in a hand. It may yet be illegal."""
    if isinstance(phase, Bidding):
        return call(text, phase.rules, phase.auction.standing).bid
    if isinstance(phase, Declaring):
        return declaration(text)
    return _only(plays(text))


def seat(text: str) -> Seat:
    name = fold(text).strip(" .,;'")
    if name not in SEAT_NAMES:
        raise MalformedError(
            "no-such-seat", f"{quoted(text)} is not a seat. The seats are N, E, S and W."
        )
    return SEAT_NAMES[name]


def domino(text: str) -> Domino:
    return _only(dominoes(text))


def dominoes(text: str, heard: Heard = str) -> Iterator[Domino]:
    for play in plays(text, heard):
        if not isinstance(play, Domino):
            raise MalformedError("no-such-domino", f'"{play}" is not a domino.')
        yield play


def plays(text: str, heard: Heard = str) -> Iterator[Action]:
    """Dominoes in order, and `lay-down`."""
    text = fold(text)
    place = _skip(text, 0)
    while place < len(text):
        found = _PLAY.match(text, place)
        heard(word := found[0] if found else _word_at(text, place))
        if not found:
            lone = ": it has only one end" if _LONE_END.match(text, place) else ""
            advice = "Write one as 6-4 or six-four."
            if "?" in word:
                advice = "Give only what is remembered, and end the plays at the first that is not."
            raise MalformedError(
                "no-such-domino", f"{quoted(word)} is not a domino{lone}. {advice}"
            )
        yield _played(found.groups())
        place = _skip(text, found.end())


@lru_cache(maxsize=256)
def _played(parts: tuple[str | None, ...]) -> Action:
    ends = [_number(end) for end in parts[1:] if end]
    return Domino(ends[0], ends[-1]) if ends else LAY_DOWN


def leading_plays(text: str) -> int:
    """How many plays this text starts with, counting any that are in no set, such as a 9-5."""
    return _leading(_PLAY, text)


def starts_with_a_play(text: str) -> bool:
    text = fold(text)
    return bool(_PLAY.match(text, _skip(text, 0)))


def spotted(text: str) -> Iterator[str]:
    """The ends, high first, of whatever looks like a domino anywhere in this text."""
    for found in _PLAY.finditer(fold(text)):
        if ends := [_number(end) for end in found.groups()[1:] if end]:
            yield f"{max(ends)}-{min(ends)}"


def leading_bids(text: str) -> int:
    """How many bids this text starts with, whether or not they could be made."""
    return _leading(_BID, text)


def _leading(thing: re.Pattern[str], text: str) -> int:
    text, count = fold(text), 0
    place = _skip(text, 0)
    while found := thing.match(text, place):
        count, place = count + 1, _skip(text, found.end())
    return count


def reads(reader: Callable[[str], object], text: str) -> bool:
    """Whether a reader takes the whole of this text."""
    try:
        read = reader(text)
        if isinstance(read, Iterator):
            return sum(1 for _ in read) > 0
    except MalformedError:
        return False
    return True


def bid(text: str, rules: Rules = HALL, standing: Bid = PASS) -> Bid:
    return call(text, rules, standing).bid


def call(text: str, rules: Rules = HALL, standing: Bid = PASS) -> Call:
    """One bid, and whatever follows it as its trump."""
    text = fold(text)
    made, place = _bid_at(text, _skip(text, 0), bids_over(standing, rules), alone=True)
    rest = text[_skip(text, place) :]
    return Call(made, declaration(rest) if rest else None)


def calls(
    text: str, rules: Rules = HALL, standing: Bid = PASS, heard: Heard = str
) -> Iterator[Call]:
    """Bids in order. A Plunge or Splash with no price is at the price open over `standing`."""
    text = fold(text)
    place = _skip(text, 0)
    while place < len(text):
        found = _BID.match(text, place)
        heard(found[0] if found else _word_at(text, place))
        made, place = _bid_at(text, place, bids_over(standing, rules), alone=False)
        named, place = _trump_after(text, _skip(text, place), heard)
        yield Call(made, named)
        standing = standing if made == PASS else made


def declaration(text: str) -> Declaration:
    text = fold(text).strip(" .,;:'").removeprefix("in ")
    found = _DECLARATION.match(text)
    if found and _skip(text, found.end()) == len(text):
        return _declared(found)
    advice = "Name a suit from blanks to sixes, or doubles, follow-me, nello or sevens."
    if found and found["trump"] == "doubles":
        advice = 'To say how doubles rank, name the contract too: "nello, doubles high".'
    raise MalformedError("no-such-trump", f"{quoted(text)} is not a trump. {advice}")


def _bid_at(text: str, place: int, open_bids: tuple[Bid, ...], *, alone: bool) -> tuple[Bid, int]:
    """A bid and where it ends. Unless it is `alone`, the next words may be the next bid."""
    found = _BID.match(text, place)
    if not found:
        advice = "Write pass, a number from 30 to 41, or marks, as in 2m."
        if _DECLARATION.match(text, place) and not _PLAY.match(text, place):
            advice = 'Give the bid first, as in "31 fours" or "1m nello".'
        raise MalformedError(
            "no-such-bid", f"{quoted(_word_at(text, place))} is not a bid. {advice}"
        )
    if found["doubles"]:
        return _priced(text, found, open_bids, alone)
    plain = _plain_bid(found)
    after = _BID.match(text, found.end() + 1) if text.startswith(" ", found.end()) else None
    if plain.in_marks and after and after["doubles"] and (alone or plain not in open_bids):
        return Bid(_kind(after), plain.amount), after.end()  # "four-mark plunge"
    return plain, found.end()


def _plain_bid(found: re.Match[str]) -> Bid:
    if found["pass"]:
        return PASS
    if found["short"] or found["mark"]:
        return Bid(BidKind.MARKS, _number(found["short"] or found["marks"] or "1"))
    tens = _TENS.get(found["tens"], 0)
    points = tens + _number(found["units"] or found["points"] or "0")
    if points and points % ALL_POINTS == 0:
        return Bid(BidKind.MARKS, points // ALL_POINTS)
    return Bid(BidKind.POINTS, points)


def _priced(
    text: str, found: re.Match[str], open_bids: tuple[Bid, ...], alone: bool
) -> tuple[Bid, int]:
    """A Plunge or Splash and its price. In "plunge 5m", marks that top it are the next bid."""
    kind = _kind(found)
    price = next((offer.amount for offer in open_bids if offer.kind is kind), 1)
    link = _PRICE.match(text, found.end())
    assert link is not None
    after = _BID.match(text, link.end())
    if after and not (after["short"] or after["mark"]) and _BARE_PRICE.match(text, link.end()):
        return Bid(kind, int(after["points"])), after.end()
    said = _plain_bid(after) if after and not after["doubles"] else PASS
    if after and said.in_marks and (alone or link["joined"] or said.amount != price + 1):
        return Bid(kind, said.amount), after.end()
    return Bid(kind, price), found.end()


def _kind(found: re.Match[str]) -> BidKind:
    return BidKind.SPLASH if found["doubles"] == "splash" else BidKind.PLUNGE


def _trump_after(text: str, place: int, heard: Heard) -> tuple[Declaration | None, int]:
    """A trump said with a bid. Among bids, a bare number is a trump only after "in"."""
    said_in = text.startswith("in ", place)
    found = _DECLARATION.match(text, place + len("in ") * said_in)
    if found and (said_in or found["plural"] or not found["trump"]):
        return _declared(found), _skip(text, found.end())
    if said_in:
        heard(word := _word_at(text, place + len("in ")))
        declaration(word)
    return None, place


def _declared(found: re.Match[str]) -> Declaration:
    if trump := found["trump"]:
        if trump.startswith("double"):
            return Declaration.DOUBLES
        number = _number(trump)
        if number > 7:
            raise MalformedError("no-such-trump", f"There are no {number}s in a double-six set.")
        return Declaration.SEVENS if number == 7 else Declaration(SUITS[number])
    rank = found["rank"]
    if rank == "inverted":
        raise MalformedError(
            "no-such-trump",
            "Inverted doubles are not among the house rules. "
            "Doubles can be high, low or a suit of their own.",
        )
    if found["nello"]:
        return Declaration(f"nello-{rank}") if rank else Declaration.NELLO
    if rank == "low":
        return Declaration.FOLLOW_ME_LOW
    own_suit = not rank and (found["suit"] or found["doubles"])
    return Declaration.FOLLOW_ME_SUIT if own_suit else Declaration.FOLLOW_ME


def _number(word: str) -> int:
    return _NUMBERS[word] if word in _NUMBERS else int(word)


def _skip(text: str, place: int) -> int:
    gap = _GAP.match(text, place)
    return gap.end() if gap else place


def _word_at(text: str, place: int) -> str:
    """The word around a place, for a message."""
    start = max(text.rfind(" ", 0, place), text.rfind(",", 0, place)) + 1
    return re.split("[ ,]", text[max(start, place - 20) : place + 41])[0]


def _only(things: Iterator[Thing]) -> Thing:
    found = list(islice(things, 2))
    if len(found) != 1:
        raise MalformedError("no-such-domino", "Name one domino.")
    return found[0]
