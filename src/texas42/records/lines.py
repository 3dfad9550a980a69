"""A record's lines, each read in the light of the one above. Nothing said is dropped."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from texas42.records import asides, notation, words
from texas42.records.errors import RecordError
from texas42.records.keyed import FIRST_WORD, Line, by_itself, line_of
from texas42.records.keys import COLON, HAND_KEYS, Key, are_plays, is_whole, suits
from texas42.records.names import read_names
from texas42.records.players import Players
from texas42.records.sentences import clauses, has_verb
from texas42.records.text import LINE_BREAK, fold
from texas42.records.titles import RUN, heads_a_hand, is_title, title
from texas42.rules import MalformedError, Seat, Texas42Error
from texas42.rules.dominoes import HAND_SIZE
from texas42.rules.errors import quoted

_END_OF_FILE = "\x1a"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
_DASHED = re.compile(r"\b[0-6][-/|:][0-6]\b")
_SEAT = "(?ai:north|east|south|west|[nesw])"
_SEATED = re.compile(rf"(?<!\w){_SEAT} ?[=:][ \t]*[^\W\d_]")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_NAME = re.compile(r"me|[^\W\d_a-z][^\W\d_]+(?:[-' .]{1,2}[^\W\d_a-z][^\W\d_]*\.?){0,3}")
_COLUMNS = re.compile(r"[| ]*+(?:trick[| ]++)?(?:@++[| ]*+){4}")
_WIDEST_HEADING = 200
_ONE_VALUE = (Key.RULES, Key.SCORE, Key.SHAKER, Key.CONTRACT, Key.TRUMPS, Key.RESULT)


def lines_of(text: str, players: Players) -> Iterator[Line]:
    """Every line that says something. A line that is not understood is an error."""
    for line in _joined(_lines(text, players)):
        if isinstance(line, RecordError):
            raise line
        yield line


def name_lines(text: str) -> Iterator[Line]:
    """The Names lines, which are read first since any other line may use the names."""
    if re.search("name|player", text, re.IGNORECASE) or _SEATED.search(text) or not text.isascii():
        for line in _joined(_lines(text, Players(), explain=False)):
            if isinstance(line, Line) and line.key is Key.NAMES:
                yield line


class _Below(NamedTuple):
    """More of the value of the line above."""

    line: Line


_Read = Line | _Below | RecordError


def _joined(lines: Iterator[_Read]) -> Iterator[Line | RecordError]:
    """Each line, made one with whatever of its value stands below it."""
    held: Line | None = None
    more: list[str] = []
    for line in (*lines, None):
        if isinstance(line, _Below) and held:
            held = held if more or held.value else held._replace(number=line.line.number)
            more.append(line.line.value)
            continue
        if held:
            gap = ", " if held.key is Key.NAMES else " "
            yield held._replace(value=gap.join(more)) if more else held
        held, more = line if isinstance(line, Line) else None, []
        if isinstance(line, RecordError):
            yield line


def _lines(text: str, players: Players, *, explain: bool = True) -> Iterator[_Read]:
    text = _COLOUR_CODE.sub("", text.rstrip(_END_OF_FILE))
    above: Line | None = None
    for number, whole in enumerate(LINE_BREAK.split(text), 1):
        try:
            typed, said, line = by_itself(number, whole, players)
            if not said or not (said.isascii() or fold(said)):
                continue
            said, line, asked = _without_asides(number, said, line, players)
            read, now = _placed(above, number, said, line, text, players) if said else ([], above)
            if not read and (said or not above):
                first = above is None
                kept = title(number, typed, text, players, first=first) if explain else None
                read, asked = [now := kept or Line(number, "", said)], []
            yield from (*read, *asked)
            above = asked[0] if asked else now
        except Texas42Error as error:
            if explain:
                yield RecordError(error.code, error.message, number)
                return


def _placed(
    above: Line | None, number: int, said: str, line: Line | None, text: str, players: Players
) -> tuple[Sequence[Line | _Below], Line | None]:
    """All that a line says, if it is understood, and the line that the next will stand under."""
    if above and above.key in HAND_KEYS and not COLON.search(said):
        _check_no_columns(said, players)
    if not above and line and heads_a_hand(line, said, text):
        return [], None
    told = _told(above, number, said, line, players)
    if not above and told and is_title(told[0], said, text, players):
        told = []
    below = _under(above, number, said, line, players) if above and not told else None
    if isinstance(below, _Below):
        return [below], above
    if read := [below] if below else told:
        if above and above.trick and not above.value and read[0].key is Key.PLAY:
            read[0], above = read[0]._replace(trick=above.trick), above._replace(trick="")
        goes_on = above and all(each.key is above.key for each in told)
        return read, above if goes_on else read[-1]
    if _seats_people(above, said):
        read = [Line(number, Key.NAMES, said)]
    elif line and (above or line.value or COLON.search(said)):
        if isinstance(line.key, Seat) and not COLON.search(said):
            _check_is_hand(line, said)
        read = _cut(line, players)
    return read, read[-1] if read else above


def _without_asides(
    number: int, said: str, line: Line | None, players: Players
) -> tuple[str, Line | None, list[Line]]:
    """What a line says of the hand, how that reads by itself, and any question that ended it."""
    stated, question = asides.apart(said, players.teller)
    if stated == said or (line and line.key not in HAND_KEYS):
        return said, line, []
    _, stated, line = by_itself(number, stated, players)
    return stated, line, [Line(number, asides.QUESTION_KEY, question)] if question else []


def _told(
    above: Line | None, number: int, said: str, line: Line | None, players: Players
) -> list[Line]:
    """The line as a sentence, unless it has a key or is the value that the line above awaits."""
    if line and above and above.key in (Key.SHAKER, *Seat) and _is_a_bid(line):
        return [Line(number, Key.BIDS, said)]
    if line and (COLON.search(said) or not isinstance(line.key, Seat) or _is_a_hand(line, said)):
        return []
    going_on = above.key if above and above.key in (Key.BIDS, Key.PLAY) else None
    awaits = above and above.key not in (going_on, Key.TITLE, Key.DATE) and not above.value
    if above and awaits and not (above.key is Key.NAMES and has_verb(said)):
        return []
    _, _, text, trick, _ = line_of(number, Key.PLAY, said)
    told = clauses(fold(text), players, Key.PLAY if trick else going_on)
    if trick and told and told[-1].key is Key.RESULT:
        scored = clauses(fold(text), players)  # "1. N 31 made" numbers a hand, and not a trick.
        told = scored if scored and is_whole(Key.CONTRACT, scored[0].value, players) else told
    return [
        Line(number, key, value, "" if place else trick, told=not trick or key is not Key.PLAY)
        for place, (key, value) in enumerate(told)
    ]


def _is_a_bid(line: Line) -> bool:
    """As "West: pass" is. "West: 31" could be a domino."""
    may_be = isinstance(line.key, Seat) and not notation.starts_with_a_play(line.value)
    return may_be and notation.reads(notation.call, line.value)


def _is_a_hand(line: Line, said: str) -> bool:
    is_list = (
        notation.reads(notation.dominoes, line.value) and notation.leading_plays(line.value) > 1
    )
    return is_list and not re.search(r"\ble(?:d|ads)\b", fold(said))


def _seats_people(above: Line | None, said: str) -> bool:
    """Above the first hand, "North: Opal" and "N=Opal, E=Vern" need no Names key."""
    if not _SEATED.match(said) or (above and above.key in HAND_KEYS):
        return False
    names = [_ACCENT.sub("", name) for _, name in read_names(said) or ()]
    return bool(names) and all(
        _NAME.fullmatch(name) and words.remembered(fold(name)) and not notation.leading_plays(name)
        for name in names
    )


def _cut(line: Line, players: Players) -> list[Line]:
    """A line that runs on to another key: "Contract: S 32 fives, made"."""
    key = line.key
    if not isinstance(key, Key) or key not in HAND_KEYS:
        return [line]
    told = clauses(fold(line.value), players, key, keyed=True)
    if len(told) < 2 or is_whole(key, line.value, players):
        return [line]
    return [Line(line.number, *each, "" if n else line.trick) for n, each in enumerate(told)]


def _under(
    above: Line, number: int, said: str, line: Line | None, players: Players
) -> Line | _Below | None:
    """The line as more of the one above, if it is that. `line` is how it reads by itself."""
    if line and not isinstance(line.key, Seat):
        return None
    more = line_of(number, Key.PLAY, said)
    if line and above.key is Key.PLAY:
        return more if _is_play(above, line, said, players) else None
    if above.key is Key.BIDS and suits(Key.BIDS, said, players):
        calls = line is None or len(list(players.turns(said, notation.calls))) > 1
        if calls or (line and notation.reads(notation.call, line.value)):
            return Line(number, Key.BIDS, said)
    may_be_plays = not line and (above.key is Key.PLAY or more.trick)
    if may_be_plays and are_plays(more.value, players, numbered=bool(more.trick)):
        return more
    if above.value:
        return None
    if above.key is Key.NAMES:
        is_hand = notation.leading_plays(line.value if line else said.partition(":")[2]) > 1
        is_name = not (
            is_hand or FIRST_WORD.match(said) or RUN.search(said) or _DASHED.search(said)
        )
        return _Below(Line(number, above.key, said.rstrip(",;"))) if is_name else None
    if line is None and above.key in (Key.PLAY, Key.BIDS):
        return line_of(number, above.key, said)
    if line is None and (isinstance(above.key, Seat) or above.key in _ONE_VALUE):
        return _Below(Line(number, above.key, said))
    return None


def _is_play(above: Line, line: Line, said: str, players: Players) -> bool:
    """Among the plays, "N 4-4" says who played a domino, and is not North's hand."""
    dominoes = notation.leading_plays(line.value)
    if not dominoes or dominoes >= HAND_SIZE:
        return False
    if len(list(players.turns(said, notation.plays))) > 1:
        return True
    labelled = above.value and COLON.search(said)
    if labelled and dominoes > 1:
        return False
    if labelled or dominoes > 1:
        raise _play_or_hand(said)
    return True


def _check_no_columns(said: str, players: Players) -> None:
    if len(said) < _WIDEST_HEADING and _COLUMNS.fullmatch(players.masked(fold(said))):
        raise MalformedError(
            "no-key",
            "Columns by seat do not show the order of play. Give each trick from its lead on, "
            'as in "Trick 1: S 5-5, W 5-2, N 5-0, E 5-4".',
        )


def _check_is_hand(line: Line, said: str) -> None:
    if notation.reads(notation.domino, line.value):
        raise _play_or_hand(said)


def _play_or_hand(said: str) -> MalformedError:
    return MalformedError(
        "no-key",
        f"{quoted(said)} could be a play or part of a hand. Start plays with Play:, "
        'and put a hand above them, as in "N: 6-4".',
    )
