"""What a client sends, checked for shape, with a refusal that names the field."""

from __future__ import annotations

import json
import re
from typing import Any, TypeVar

import msgspec

from texas42.rules import MalformedError
from texas42.rules.errors import quoted

T = TypeVar("T")

_COMPLAINT = re.compile(r"(?P<what>.*?)(?: - at (?:`key` in )?`\$\.?(?P<where>.*)`)?", re.DOTALL)
_ABOUT_A_FIELD = re.compile(r"Object (?:missing required|contains unknown) field `(.*)`", re.DOTALL)
_WORDS = {
    r"Object missing": "is missing",
    r"Object contains unknown": "is not something that can be given here",
    r"Expected `\w+` of length >= 1$": "cannot be empty",
    r"Expected `str` of length <= (\d+)": r"can have at most \1 characters",
    r"Expected `str` of length >= (\d+)": r"must have at least \1 characters",
    r"Expected `\w+` of length <= (\d+)": r"can hold at most \1",
    r"Expected `\w+` of length >= (\d+)": r"must hold at least \1",
    r"Expected `\w+` <= (\S+?)(\.0)?$": r"can be at most \1",
    r"Expected `\w+` >= (\S+?)(\.0)?$": r"must be at least \1",
    r"Invalid (?:enum )?value '?(.{0,40}?)'?$": r'cannot be "\1"',
    r"(Number|Integer value) out of range": "is too large a number",
}
_KINDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


def decoded(decoder: msgspec.json.Decoder[T], body: bytes | str) -> T:
    """No body at all is an empty object."""
    try:
        text = body if isinstance(body, str) else body.decode(json.detect_encoding(body))
        return decoder.decode(text or "{}")
    except msgspec.ValidationError as error:
        raise _refusal(error) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise MalformedError("bad-request", "That is not JSON that can be read.") from None


def parameter(name: str, text: str | None, shape: Any) -> Any:
    """One part of a path or a query."""
    try:
        return text if shape is str and text else msgspec.convert(text, shape, strict=False)
    except msgspec.ValidationError as error:
        raise _refusal(error, name) from None


def _refusal(error: msgspec.ValidationError, place: str = "") -> MalformedError:
    found = _COMPLAINT.fullmatch(str(error))
    assert found is not None
    what, place = found["what"], (found["where"] or place).replace("[...]", "")
    if named := _ABOUT_A_FIELD.fullmatch(what):
        place = f"{place}.{named[1]}".lstrip(".")
    subject = quoted(place) if place else "what was sent"
    return MalformedError("bad-request", f"That will not do: {subject} {_in_words(what)}.")


def _in_words(complaint: str) -> str:
    """msgspec speaks to programmers, and a player may read this."""
    for pattern, words in _WORDS.items():
        if found := re.match(pattern, complaint):
            return found.expand(words)
    if wanted := re.match(r"Expected `(.*?)`(, got|$)", complaint):
        kinds = [_KINDS[kind] for kind in wanted[1].split(" | ") if kind in _KINDS]
        return f"must be {' or '.join(kinds) or 'left out'}"
    return "is not in a form that can be read"
