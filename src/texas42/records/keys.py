"""The keys that start a record's lines, and what the value of each looks like."""

from __future__ import annotations

import re
from difflib import get_close_matches
from enum import Enum, auto
from itertools import islice

from texas42.records import notation, values, words
from texas42.records.names import read_names
from texas42.records.notation import SEAT_NAMES, leading_bids, leading_plays, reads
from texas42.records.players import Players
from texas42.records.text import LINE_BREAK, fold
from texas42.rules import HALL, PRESETS, SEATS, MalformedError, Seat, Side
from texas42.rules.errors import quoted


class Key(Enum):
    FORMAT = auto()
    TITLE = auto()
    DATE = auto()
    NAMES = auto()
    RULES = auto()
    SCORE = auto()
    SHAKER = auto()
    CONTRACT = auto()
    BIDS = auto()
    TRUMPS = auto()
    PLAY = auto()
    RESULT = auto()

    def __str__(self) -> str:
        return self.name.title()


_WORDS = {key.name.lower().removesuffix("s"): key for key in Key} | {
    "player": Key.NAMES,
    "house rule": Key.RULES,
    "shuffler": Key.SHAKER,
    "dealer": Key.SHAKER,
    "bidding": Key.BIDS,
    "auction": Key.BIDS,
    "trump suit": Key.TRUMPS,
    "trick": Key.PLAY,
}
KEYS = {word + ending: key for word, key in _WORDS.items() for ending in ("", "s")}
OPENERS = frozenset((Key.SHAKER, Key.CONTRACT))
HAND_KEYS = frozenset((*SEATS, *OPENERS, Key.BIDS, Key.TRUMPS, Key.PLAY, Key.RESULT))
COLON = re.compile("[:\N{FULLWIDTH COLON}]")

_SCORE = re.compile(r"[0-9]\b.{0,40}\b[0-9]|\b(?:n.?s|e.?w)\b.{0,3}[0-9]")
_ENOUGH = 400
"""How much of a value is looked at to tell what kind of thing it is."""


def is_extra_key(key: str) -> bool:
    breaks_the_line = "#" in key or COLON.search(key) or LINE_BREAK.search(key)
    return fold(key).startswith("x-") and not breaks_the_line


def close_key(written: str, likeness: float) -> Key | Seat | None:
    """The key that this is a slip for, if any."""
    known = KEYS | SEAT_NAMES
    close = get_close_matches(fold(written)[:40], known, 1, likeness)
    return known[close[0]] if close else None


def no_such_key(written: str) -> MalformedError:
    if meant := close_key(written, 0.65):
        advice = f"Did you mean {meant.full_name if isinstance(meant, Seat) else meant}?"
    else:
        advice = (
            f"The keys are {', '.join(map(str, Key))}, the four seats, the players' names, "
            "and any that start X-."
        )
    return MalformedError("no-such-key", f"There is no key called {quoted(written)}. {advice}")


def suits(key: Key | Seat, written: str, players: Players) -> bool:
    """Whether text was meant as this key's value, though it may hold a slip.

    This is what tells "Score NS 6 EW 5" and "West 6-4 5-5" from "Score to settle" and "West Texas".
    """
    text = fold(written[:_ENOUGH])
    match key:
        case Key.FORMAT:
            return text.isdigit()
        case Key.TITLE:
            return False
        case Key.DATE:
            return any(map(str.isdigit, text))
        case Key.NAMES:
            names = [name for _, name in read_names(written[:_ENOUGH]) or ()]
            return "=" in text or (
                bool(names) and ("," in text or not any(map(str.islower, names)))
            )
        case Key.RULES:
            first = re.split("[ ,;.]", text.replace("'", ""))[0]
            return "=" in text or bool(get_close_matches(first, PRESETS, 1, 0.8))
        case Key.SCORE:
            return bool(_SCORE.search(text))
        case Key.SHAKER:
            return players.find(text) is not None
        case Key.CONTRACT:
            seat, rest = players.leading(text)
            if seat and (leading_bids(rest) or reads(notation.declaration, rest)):
                return True
            return reads(notation.call, text.partition(" ")[2])
        case Key.BIDS:
            seat, rest = players.leading(text)
            return leading_bids(rest) > (not seat) or reads(notation.calls, text)
        case Key.TRUMPS:
            return reads(notation.declaration, text)
        case Key.RESULT:
            return values.is_thrown_in(text) or reads(
                lambda said: values.read_result(said, Side.NS, players), text
            )
        case _:
            return are_plays(text, players)


def is_whole(key: Key, text: str, players: Players) -> bool:
    """Whether all of this text is the key's value, whatever verbs are in it."""

    def read(said: str) -> None:
        if key is Key.CONTRACT:
            values.read_contract(said, HALL, players)
            return
        reader = notation.calls if key is Key.BIDS else notation.plays
        talk = words.OF_BIDS if key is Key.BIDS else words.OF_PLAYS
        for _, piece in players.turns(said, reader, talk):
            list(reader(piece))

    return key in (Key.CONTRACT, Key.BIDS, Key.PLAY) and reads(read, text)


def are_plays(text: str, players: Players, *, numbered: bool = False) -> bool:
    """Two dominoes or more at the start, or one and no more. A bare 42 is the game's name.

    After a trick's number there is less doubt, so there they may have small talk among them.
    """
    text = fold(text[:_ENOUGH])
    talk = words.OF_PLAYS if numbered else words.NO_TALK
    if leading_plays(text) > 1 or (reads(notation.plays, text) and not text.isdigit()):
        return True
    try:
        turns = list(islice(players.turns(text, notation.plays, talk), 2 if numbered else None))
    except MalformedError:
        return False
    whose, first = turns[0]
    if len(turns) > 1:
        return all(leading_plays(said) for _, said in turns[:2])
    return bool(whose) and are_plays(first, players)
