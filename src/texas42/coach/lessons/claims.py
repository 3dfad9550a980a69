"""A lesson's sentences. `{fact: words}` shows just the words, and claims that they give the fact.

"{winner: North} takes {points: 11} points" reads "North takes 11 points", and is false in any
position where the rules say otherwise.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from texas42.coach.lessons.facts import Value, fact, ranking_of
from texas42.coach.words import counted, who
from texas42.rules import Bid, Seat, Suit, View

_CLAIM = re.compile(r"\{([^{}:]+): ([^{}]+)\}")


def plain(text: str) -> str:
    """As the learner reads it. Game words keep their [brackets], for the page to explain."""
    return _CLAIM.sub(r"\2", text)


def unclaimed(text: str) -> str:
    return _CLAIM.sub("", text)


def false_claims(text: str, view: View) -> Iterator[str]:
    for name, words in _CLAIM.findall(text):
        truth = fact(view, name)
        said = re.split(r",? and |,? or |, ", re.sub(r"[\[\]]|\b(the|an?) ", "", words.lower()))
        given = (any(each in _spellings(value, view) for each in said) for value in truth)
        if not (all(given) and len(said) == len(truth) if truth else said == ["nothing"]):
            yield f'"{words}" is given for {name}, which is {", ".join(map(str, truth))}.'


def _spellings(value: Value, view: View) -> set[str]:
    ways = {str(value)}
    if isinstance(value, Seat):
        ways = {value.full_name, who(view, value)}
    elif isinstance(value, Suit):
        ways |= {value.singular, *(("trump", "trumps") * (value is ranking_of(view).trump))}
    elif isinstance(value, Bid):
        ways.add(value.spoken)
    elif isinstance(value, int):
        ways.add(counted(value, "").split()[0])
    return {way.lower() for way in ways}
