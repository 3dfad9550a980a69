"""A first line with no key, which is a title only if it can be nothing else."""

from __future__ import annotations

import re

from texas42.records import notation, values, words
from texas42.records.keyed import FIRST_WORD, KEY_WORD, Line, line_of
from texas42.records.keys import (
    COLON,
    HAND_KEYS,
    KEYS,
    OPENERS,
    Key,
    are_plays,
    close_key,
    is_whole,
    no_such_key,
    suits,
)
from texas42.records.players import Players
from texas42.records.sentences import FORGOTTEN_SHAKER, Clause
from texas42.records.text import fold
from texas42.rules import MalformedError, Seat
from texas42.rules.errors import quoted

_TIME = re.compile(r"\b[0-9]{1,2}:[0-5][0-9]\b")
RUN = re.compile(r"\b(?:[0-6][-/|:][0-6]\b[][ ,;]{0,4}){3}|\b(?:[0-6]{2}\b[ ,;]{0,4}){4}")
_TELLS = re.compile(r"\b(?:bid(?: at| of)? (?:3[0-9]|4[01])|led(?: the)? [0-6][-/][0-6])\b")
_LED = re.compile(r"@ led\b")
_A_GAME = 20_000
_STARTS_A_LINE = re.compile(
    rf"(?m)(?:^|(?<=[\r\v\x85\u2028\u2029]))[^\w\r\n#]{{0,40}}+(?ai:({KEY_WORD}))\b"
)


def title(number: int, said: str, text: str, players: Players, *, first: bool) -> Line:
    """A line with no key can only be a title: the first line, and nothing like a play or score."""
    head, *value = COLON.split(_TIME.sub("", said) if first else said, 1)
    if value and not are_plays(said, players):
        raise no_such_key(head.strip())
    word, _, rest = said.partition(" ")
    meant = None if FIRST_WORD.match(said) else close_key(word, 0.75)
    if meant and suits(meant, rest, players):
        raise no_such_key(word)
    is_score = notation.reads(lambda text: values.read_score(text, players), said)
    plays = line_of(number, Key.PLAY, said).value
    is_plays = notation.reads(notation.plays, plays) and notation.leading_plays(plays) > 1
    if first and _TELLS.search(fold(said)) and OPENERS.isdisjoint(_keys_below(said, text)):
        raise MalformedError(
            "no-key",
            f'{quoted(said)} is not understood. Say who did each thing, as in "North bid 31 in '
            'fours and led the 4-4", or start it with Title: if it is the title.',
        )
    if first and not (is_score or is_plays or RUN.search(fold(said))):
        return Line(number, "", said)
    example = "Score: NS 6 EW 5" if is_score else "Play: 6-4"
    otherwise = "with Title: if it is the title" if first else "with # to make it a comment"
    raise MalformedError(
        "no-key",
        f'{quoted(said)} has no key. Start each line with one and a colon, as in "{example}", '
        f"or {otherwise}.",
    )


def is_title(first: Line, said: str, text: str, players: Players) -> bool:
    """ "South bid 32 and went set" is a title, if it stands over a hand that can do without it."""
    if COLON.search(_TIME.sub("", said)):
        return False
    if isinstance(first.key, Seat):
        held = words.without(words.OF_HANDS, first.value)
        is_one = notation.reads(notation.domino, held) and not _is_repeated(said, text)
        return notation.leading_plays(held) < 2 and not is_one
    if first.key is Key.PLAY and _LED.search(players.masked(fold(said))):
        return not is_whole(Key.PLAY, fold(said), players) or _is_repeated(said, text)
    keys = _keys_below(said, text)
    if first.key is Key.RULES:
        return Key.RULES in keys
    if (
        first.key is Key.BIDS
        and notation.leading_bids(words.without(words.OF_BIDS, first.value)) > 3
    ):
        return Key.BIDS in keys
    if first.key is Key.SHAKER and players.only(first.value, words.OF_SHAKES):
        return Key.SHAKER in keys and _opens_itself(said, text)
    opens = first.key in (Key.BIDS, Key.CONTRACT) and players.apart(first.value)[0]
    if opens or Clause(Key.SHAKER, first.value) == FORGOTTEN_SHAKER:
        return not OPENERS.isdisjoint(keys)
    return True


def heads_a_hand(first: Line, said: str, text: str) -> bool:
    """ "Bid 34 in fours" has a key, but is a title over a hand that gives its own bids."""
    if COLON.search(said):
        return False
    if first.key is Key.SHAKER:
        again = {Key.SHAKER}
    elif first.key is Key.BIDS and notation.reads(notation.call, first.value):
        again = {Key.BIDS, Key.CONTRACT}
    else:
        return False
    return _opens_itself(said, text) and not again.isdisjoint(_keys_below(said, text))


def _opens_itself(said: str, text: str) -> bool:
    """Otherwise a Shaker line below belongs to the second hand."""
    of_hands = (key for key in _keys_below(said, text) if key in HAND_KEYS)
    return next(of_hands, None) in OPENERS


def _below(said: str, text: str) -> str:
    return text[max(text.find(said), 0) + len(said) :]


def _keys_below(said: str, text: str) -> list[Key]:
    return [KEYS[word.lower()] for word in _STARTS_A_LINE.findall(_below(said, text))]


def _is_repeated(said: str, text: str) -> bool:
    return set(notation.spotted(said)) <= set(notation.spotted(_below(said, text)[:_A_GAME]))
