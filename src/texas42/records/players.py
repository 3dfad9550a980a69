"""The words that stand for a seat in one record: its letter, its name, and its player's."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from texas42.records import notation, words
from texas42.records.errors import Heard
from texas42.records.notation import SEAT_NAMES
from texas42.records.text import fold
from texas42.rules import PASS, IllegalError, MalformedError, Seat
from texas42.rules.errors import quoted

_LONGEST_NAME = 200
_LINK = re.compile(
    r"(?:'s\b)?[ ,.:=)\]-]{0,4}"
    r"(?:(?:bids?|says|said|leads|led|plays|played|hand|ha[sd])\b[ :]{0,3})?"
)
_OWNS = re.compile("'s (?!hand)")
_BETWEEN = " ,;.:=()[]-"
_TELLER = ("me", "i", "myself")
_FROM_THE_TELLER = {
    **dict.fromkeys((*_TELLER, "my hand"), 0),
    **dict.fromkeys(("lho", "my lho"), 1),
    **dict.fromkeys(("partner", "my partner", "pard", "my pard"), 2),
    **dict.fromkeys(("rho", "my rho"), 3),
}
_ANOTHERS = r"(?:(?<=\bhis |\bher )|(?<=\btheir )|(?<='s ))(?:partner|pard|[lr]ho)\b"
_DOES = re.compile(
    rf" (?:{words.SHAKING}|{words.HOLDING}|{words.BIDDING}|{words.PLAYING}|{words.NAMING}"
    r"|wins|won|takes|took|went)\b"
)
_NEW_SUBJECT = re.compile(r"(?:\b(?:and|then)|[.!]) $")


class Players:
    def __init__(self, names: Mapping[Seat, str] | None = None, teller: Seat | None = None) -> None:
        """`teller` is the seat of "I", unless somebody is named "me"."""
        self._names = dict(names or {})
        self._seats: dict[str, list[Seat]] = {}
        for seat, name in self._names.items():
            if 0 < len(word := fold(name)) <= _LONGEST_NAME and not _starts_a_contract(word):
                self._seats.setdefault(word, []).append(seat)
        self._seats = _other_names(self._seats, teller) | self._seats
        self.teller = self._seats["myself"][0] if "myself" in self._seats else None
        self._seats |= {word: [seat] for word, seat in SEAT_NAMES.items()}
        known = "|".join(map(re.escape, sorted(self._seats, key=len, reverse=True)))
        self._word = re.compile(
            rf"(?<![^\W_])(?<!\w')(?!{_ANOTHERS})(?:{known})(?![^\W\d_])(?!(?<=\d)\d)"
        )
        self._also_said = {word for word in self._seats if _is_said_in_play(word)}

    def find(self, text: str) -> Seat | None:
        """The seat that the whole of this text stands for."""
        word = fold(text)
        word = word if word in self._seats else word.strip(" .,;'")
        return self._seat(word) if word in self._seats else None

    def seat(self, text: str) -> Seat:
        return self.find(text) or notation.seat(text)

    def only(self, text: str, talk: re.Pattern[str]) -> Seat | None:
        """The seat, if the text holds only small talk besides: "dealt by East (Vern)"."""
        if seat := self.find(text):
            return seat
        text = fold(text)
        seats = set(self.named_in(text))
        rest = words.without(talk, self._word.sub("x", text).replace("x's", "x"))
        return seats.pop() if len(seats) == 1 and not rest.strip(f"{_BETWEEN}'x") else None

    def are_in(self, text: str) -> bool:
        return bool(self._word.search(text))

    def named_in(self, text: str) -> list[Seat]:
        return [self._seat(word) for word in self._word.findall(text)]

    def masked(self, text: str) -> str:
        """Folded text with a run of @ over each person, so that one pattern fits any names."""

        def mask(found: re.Match[str]) -> str:
            return "@" * len(found[0]) if self._is_label(text, found) else found[0]

        return (
            self._word.sub(mask, text) if "@" not in text else self.masked(text.replace("@", "#"))
        )

    def apart(self, text: str) -> tuple[Seat | None, str]:
        """The first seat that this text names, wherever it does, and the rest, folded."""
        seat, rest = self.leading(text)
        if seat or not (found := next(self._labels(rest), None)):
            return seat, rest
        return self._seat(found[0]), f"{rest[: found.start()]},{_after_link(rest[found.end() :])}"

    def advice_on(self, word: str, for_a_seat: bool) -> str:
        """What to say of a word at fault that looks like somebody's name."""
        word, names = fold(word), {fold(name): name for name in self._names.values()}
        if word in self._seats:
            return ""
        if word in _FROM_THE_TELLER or word == "my":
            return 'Say first where you sat, as in "I was South".'
        if for_a_seat and not names and word.isalpha() and len(word) > 1:
            return 'To use names, give them seats, as in "Names: N=Ann, E=Bo".'
        close = get_close_matches(word[:_LONGEST_NAME], names, 1, 0.7)
        return f"Did you mean {quoted(names[close[0]])}?" if close else ""

    def leading(self, text: str) -> tuple[Seat | None, str]:
        """The seat that this text starts with, and the rest, folded."""
        text = fold(text)
        found = self._word.match(text)
        if not found or _OWNS.match(text, found.end()):
            return None, text
        rest = _after_link(text[found.end() :])
        begins_play = not rest or notation.leading_bids(rest) or notation.leading_plays(rest)
        if len(self._seats[found[0]]) > 1 and not begins_play:
            return None, text
        return self._seat(found[0]), rest

    def as_seats(self, text: str) -> str:
        """Folded text with a seat in place of each player's name, and a side for us and them."""
        if teller := self.teller:
            text = re.sub(r"\b(?:us|we)\b", teller.side.lower(), text)
            text = re.sub(r"\b(?:them|they)\b", teller.after(1).side.lower(), text)

        def spelt(found: re.Match[str]) -> str:
            return found[0] if found[0] in SEAT_NAMES else self._seat(found[0]).full_name.lower()

        return self._word.sub(spelt, text)

    def turns(
        self,
        text: str,
        reader: Callable[[str], object],
        talk: re.Pattern[str] = words.NO_TALK,
        heard: Heard = str,
    ) -> Iterator[tuple[Seat | None, str]]:
        """Bids or plays, cut wherever it is said whose they are: "W 1-1, N 3-1" or "1-1 (W)"."""
        text = fold(text)
        labels = list(self._labels(text))
        if not labels or notation.reads(reader, text):
            yield None, words.without(talk, text)
            return
        edges = [(0, 0), *(found.span() for found in labels), (len(text), 0)]
        cut = [text[end:start] for (_, end), (start, _) in pairwise(edges)]
        first, last = (_bare(piece, talk) for piece in (cut[0], cut[-1]))
        if last or not first:
            if first:
                yield None, first
            cut = [_after_link(piece) for piece in cut[1:]]
        for place, found in enumerate(labels):
            heard(found[0])
            seat = self._seat(found[0])
            ahead = (_bare(piece, talk) for piece in cut[place : place + len(Seat)])
            piece = next(ahead) or _shared_pass(next(filter(None, ahead), ""))
            if not piece:
                raise MalformedError(
                    "no-such-action", f"{seat.full_name} is named here with no bid or domino."
                )
            yield seat, piece

    def _labels(self, text: str) -> Iterator[re.Match[str]]:
        return (found for found in self._word.finditer(text) if self._is_label(text, found))

    def _is_label(self, text: str, found: re.Match[str]) -> bool:
        """Mark and Trey are people only where they head an item or do something: "Mark led"."""
        before, after = text[max(0, found.start() - 6) : found.start()], found.end()
        if found[0] == "i" and before.endswith("'"):
            return False  # June said "I pass".
        if found[0] not in self._also_said:
            return True
        if before[-2:].strip() in ("", ",", ";"):
            return text[after : after + 1] in (" ", ":")
        passes = _NEW_SUBJECT.search(before) and text.startswith(" passe", after)
        does = _DOES.match(text, after) and (_NEW_SUBJECT.search(before) or "(" in before[-1:])
        return bool(passes or does or before.endswith(("by ", "from ")))

    def _seat(self, word: str) -> Seat:
        seat, *others = self._seats[word]
        if others:
            raise MalformedError(
                "no-such-seat",
                f"{seat.full_name} and {others[0].full_name} are both called "
                f"{quoted(word.title())}. Give the seat instead.",
            )
        return seat


def check_turn(turn: Seat | None, said: Seat | None, doing: str) -> None:
    if turn and said and said is not turn:
        raise IllegalError(
            "not-your-turn", f"It is {turn.full_name}'s turn to {doing}, not {said.full_name}'s."
        )


def _other_names(named: dict[str, list[Seat]], teller: Seat | None) -> dict[str, list[Seat]]:
    """Names without their quotes, first names, and "I" and "partner" if the teller has a seat."""
    others: dict[str, list[Seat]] = {}
    for name, seats in named.items():
        teller = seats[0] if name in _TELLER and len(seats) == 1 else teller
        for short in {name.strip("'"), name.strip("'").partition(" ")[0]}:
            is_word = short == "and" or words.OF_BIDS.match(short) or _is_said_in_play(short)
            if len(short) > 1 and short[0].isalpha() and not is_word:
                others.setdefault(short, []).extend(seats)
    if teller:
        others |= {word: [teller.after(n)] for word, n in _FROM_THE_TELLER.items()}
    return others


def _bare(piece: str, talk: re.Pattern[str]) -> str:
    piece = words.without(talk, piece).strip(_BETWEEN)
    return "" if piece.strip(f"{_BETWEEN}'") in ("", "and") else piece


def _shared_pass(piece: str) -> str:
    """Several can pass in one breath: "Opal and Vern passed"."""
    return piece if notation.reads(notation.bid, piece) and notation.bid(piece) == PASS else ""


def _after_link(text: str) -> str:
    link = _LINK.match(text)
    return text[link.end() :] if link else text


@lru_cache(maxsize=256)
def _is_said_in_play(word: str) -> bool:
    readers = (notation.plays, notation.calls, notation.declaration)
    return any(notation.reads(reader, word) for reader in readers)


def _starts_a_contract(word: str) -> bool:
    seat, _, rest = word.partition(" ")
    return seat in SEAT_NAMES and notation.leading_bids(rest) > 0
