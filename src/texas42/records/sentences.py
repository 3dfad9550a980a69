"""Lines told as sentences, in which a verb does for a key: "Vern shook, and Hank bid 32"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from texas42.records import words
from texas42.records.keys import KEYS, Key, suits
from texas42.records.players import Players
from texas42.rules import PRESETS, Seat

_CUES = {
    "RESULT": rf"{words.THROWING_IN}|passed out|(?:bid (?:was )?)?(?:made|makes?|set)",
    "CONTRACT": words.WINNING_THE_BID,
    "SHAKER": words.SHAKING,
    "HAND": rf"{words.HOLDING}|(?<=@'s )hand",
    "TRUMPS": rf"{words.NAMING}|are trumps",
    "BIDS": rf"{words.BIDDING}|pass(?:ed|es)?|(?<=@ )(?:says|said|went(?= [0-9]{{2}}\b))",
    "PLAY": rf"{words.PLAYING}|{words.TRICK_NAME}|(?<=@ )(?:wins|won|takes|took)|(?:won|taken) by",
}
_CUE = re.compile(
    rf"\b(?:(?P<key>{'|'.join(KEYS)}) ?:|(?:"
    + "|".join(f"(?P<{name}>{cue})" for name, cue in _CUES.items())
    + r")\b)"
)
_PHRASE = re.compile(
    r"(?:(?![,;!()]|(?<!\bno)\.|\s-+\s|\b(?:and|then|but)\b|(?<=[0-9sm])(?<!was) (?:made|set)\b).)+"
    r"|\s-+\s|\b(?:and|then|but)\b"
)
_GLUE = re.compile(r"[ -]*|and|then|but")
_GOES_ON = re.compile(r" ?(?:bid|opened|passed|called|named|led|played|had|held)\b(?! by|:)")
_ONLY_WHO = re.compile(r"[@ '&]+")
_AND_WHO = re.compile(r"(?:and|,|, and) @")
_NEXT_HAND = re.compile(r"hand ?#? ?[0-9]{1,3}(?![-/|:]?[0-9])[ :.)-]{0,3}")
_PRESET = "|".join(PRESETS)
_RULES = re.compile(
    r"(?:(?:(?:we (?:were playing|play(?:ed)?|used?)|playing) )?(?:under |by )?"
    rf"({_PRESET}) rules|(?:the )?rules (?:were|are) ({_PRESET}))(?:[.,;] ?|$)"
)
_LONGEST = 4000


class Clause(NamedTuple):
    key: Key | Seat
    value: str


FORGOTTEN_SHAKER = Clause(Key.SHAKER, "?")
"""All that "Hand 2" says: the dominoes were shaken again."""


def has_verb(text: str) -> bool:
    return bool(_CUE.search(text[:_LONGEST]))


def clauses(
    text: str, players: Players, key: Key | None = None, keyed: bool = False
) -> list[Clause]:
    """Folded text, cut wherever it turns to another key. Nothing if it does not start on one.

    `key` is what the line is about until a verb says otherwise. If the line is `keyed`, no verb
    in its first phrase does.
    """
    if not keyed and (rules := _RULES.match(text)):
        told = _cut(rest, players, None, keyed) if (rest := text[rules.end() :]) else []
        return [Clause(Key.RULES, rules[1] or rules[2]), *told] if told or not rest else []
    if not keyed and (heading := _NEXT_HAND.match(text)):
        rest = text[heading.end() :]
        told = _cut(rest, players, Key.BIDS, keyed) if rest else []
        return [FORGOTTEN_SHAKER, *told] if told or not rest else []
    return _cut(text, players, key, keyed) if has_verb(players.masked(text[:_LONGEST])) else []


def _cut(text: str, players: Players, key: Key | None, keyed: bool) -> list[Clause]:
    if len(text) > _LONGEST:
        return []
    masked = players.masked(text)
    told: list[tuple[Key | Seat, str, int, int]] = []
    who = ""
    for start, end in _phrases(masked):
        named = re.search("@+", masked[start:end])
        subject = f"{who} " if not named and _GOES_ON.match(masked, start) else ""
        who = text[start:end][named.start() : named.end()] if named else who
        cue = _CUE.search(masked, start, end) if told or not keyed else None
        about: Key | Seat | None = told[-1][0] if told else key
        if cue and cue["key"]:
            about = KEYS[cue["key"]]
            start = start if masked[start : cue.start()].strip() else cue.end()
        elif cue and cue["HAND"]:
            has_more = masked[start : cue.start()].removesuffix("'s ").strip("@ ")
            about, subject, start = None if has_more else players.find(who), "", cue.end()
        elif cue:
            about = Key[str(cue.lastgroup)]
        elif not about and suits(Key.CONTRACT, text[start:end], players):
            about = Key.BIDS
        if not about:
            return []
        if told and told[-1][0] is about and not (cue and cue["key"]):
            _, subject, start, _ = told.pop()
        told.append((about, subject, start, end))
    return [Clause(about, (subject + text[a:b]).strip()) for about, subject, a, b in told]


def _phrases(masked: str) -> Iterator[tuple[int, int]]:
    """From one stop or "and" to the next, but "Opal and Vern passed" is one."""
    start = None
    for phrase in _PHRASE.finditer(masked):
        if not _GLUE.fullmatch(phrase[0]):
            start = phrase.start() if start is None else start
            if not (_ONLY_WHO.fullmatch(phrase[0]) and _AND_WHO.match(masked, phrase.end())):
                yield start, phrase.end()
                start = None
