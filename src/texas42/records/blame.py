"""Finding the word at fault in the text as it was typed, which the readers see only folded."""

from __future__ import annotations

import re

from texas42.records.errors import RecordError
from texas42.records.players import Players
from texas42.records.text import LINE_BREAK, fold
from texas42.rules.errors import quoted

_LINES_OF_A_VALUE = 12
_FARTHEST = 50_000
_LONGEST_WORD = 200
_MAY_BE_TALK = ("no-such-domino", "no-such-bid")
_CITED = re.compile(r'"(.+?)(?:\.\.\.)?"(?![^ .,:])')


def pinned(error: RecordError, text: str, players: Players) -> RecordError:
    """The same refusal, with its word, and on that word's line if a value ran over several."""
    if error.line is None:
        return error
    lines = LINE_BREAK.split(text)[error.line - 1 :][:_LINES_OF_A_VALUE]
    typed = "\n".join(lines)[:_FARTHEST]
    pieces = [" " if character.isspace() else fold(character) for character in typed]
    places = [place for place, piece in enumerate(pieces) for _ in piece]
    found = _last_heard(error, "".join(pieces), sum(map(len, pieces[: len(lines[0])])))
    if not found:
        return error
    start, end = places[found.start()], places[found.end() - 1] + 1
    word = typed[start:end].partition("\n")[0]
    cause = error.cause
    if not _find(fold(word)[:40], fold(cause), 0, whole=True) and quoted(word) not in cause:
        cause += f" The fault is at {quoted(word)}."
    advice = players.advice_on(word, error.code in ("no-such-seat", "no-such-contract"))
    if not advice and error.code in _MAY_BE_TALK and _is_talk(fold(word), cause):
        advice = "If this is only a remark, put a # before it."
    cause = f"{cause} {advice}".rstrip()
    refusal = RecordError(error.code, cause, error.line + typed.count("\n", 0, start))
    refusal.word, refusal.column = word, start - typed.rfind("\n", 0, start)
    return refusal


def _is_talk(word: str, cause: str) -> bool:
    return bool(re.fullmatch("[a-z'()]{2,}[.!?]*", word)) and "only one end" not in cause


def _last_heard(error: RecordError, folded: str, line_end: int) -> re.Match[str] | None:
    """Follow the words heard along the line. A message may cite a part of the last of them."""
    found, start, place = None, 0, 0
    for number, word in enumerate(map(fold, error.heard)):
        tries = [(begin, whole) for whole in (True, False) for begin in (place, start, 0)]
        found = next(filter(None, (_find(word, folded, *each) for each in tries)), None)
        if found and number:
            place = found.end()
        elif found:  # The line's whole value, in which the other words lie.
            start = place = found.start()
    start, end = found.span() if found else (0, line_end)
    cited = _CITED.search(error.cause)
    return (cited and _find(fold(cited[1]), folded[:end], start, whole=False)) or found


def _find(word: str, text: str, start: int, whole: bool) -> re.Match[str] | None:
    pattern = r"\s*+".join(map(re.escape, word[:_LONGEST_WORD].split()))
    if whole:
        pattern = rf"(?<![\w/|-]){pattern}(?!\w|[-/|]\w)"
    return re.compile(pattern).search(text, start) if word else None
