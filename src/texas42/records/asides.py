"""What a teller says besides the hand: where he sat, and what he wants to know."""

from __future__ import annotations

import re

from texas42.records.notation import SEAT_NAMES
from texas42.rules import Seat

QUESTION_KEY = "X-Question"

_SAT = (
    r"(?:i(?: was| am|['\u2019]m)(?: sitting)?|i s[ai]t|sitting(?= \w+,? i\b))(?: in| at)? "
    r"(north|east|south|west)(?=[.,;]| and | i\b|[ \t\r]*$)"
)
_WHERE_I_SAT = re.compile(rf"(?aim)^\W{{0,8}}{_SAT}")
_LEAD_IN = re.compile(rf"(?ai){_SAT}[.,;]?(?: +and\b)? *")
_NO_SUBJECT = re.compile(r"(?ai)(?:had|held|bid|opened|passed|shook|dealt|won|got|led)\b")
_QUESTION = re.compile(
    r"(?:^|(?<=[.!] )|(?<=[.!]  ))(?:(?:(?:so|now|and|but),? )?"
    r"(?:what|which|how|why|who|should|would|could|did|was|is|do|can|any|thoughts)\b"
    r"(?:(?!\b(?:after|when|once|since)\b)[^.?!:]){0,200}+\?++ *+)++$",
    re.IGNORECASE,
)
_LONGEST = 4000


def tellers_seat(text: str) -> Seat | None:
    """The seat of "I", if lines start "I was South" and agree on it."""
    seats = {SEAT_NAMES[word.lower()] for word in _WHERE_I_SAT.findall(text)}
    return seats.pop() if len(seats) == 1 else None


def apart(said: str, teller: Seat | None) -> tuple[str, str]:
    """A line without its asides, and the question that ended it.

    A question that tells of a play, as "What now, after East led the 6-4?" does, is left in.
    """
    if (sat := _LEAD_IN.match(said)) and SEAT_NAMES[sat[1].lower()] is teller:
        said = said[sat.end() :]
        said = f"I {said}" if _NO_SUBJECT.match(said) else said
    asked = _QUESTION.search(said) if said.endswith("?") and len(said) < _LONGEST else None
    return (said[: asked.start()].strip(), asked[0]) if asked else (said, "")
