"""People's names as they are typed. Tallies know people by them, so no two may be the same."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from texas42.rules import MalformedError
from texas42.rules.errors import quoted

_JOINER = "\N{ZERO WIDTH JOINER}"


def tidy(name: str) -> str:
    """Tidying twice changes nothing more, so a name that is kept can be asked for again."""
    shown = "".join(c for c in name if c.isprintable() or c.isspace() or c == _JOINER)
    words = (word.strip(_JOINER) for word in shown.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def check_apart(names: Iterable[str], longest: int, who: str = "players") -> None:
    """Refuse a name that is too long, or that is another's but for its capitals."""
    taken = set()
    for name in names:
        if len(name) > longest:
            raise MalformedError(
                "name-too-long", f"{quoted(name)} is too long. A name has up to {longest} letters."
            )
        if name.casefold() in taken:
            raise MalformedError(
                "same-name",
                f"Two {who} are called {quoted(name)}. Add an initial, to tell them apart.",
            )
        taken.add(name.casefold())


@lru_cache(maxsize=32)
def alike_among(given: tuple[str, ...]) -> list[tuple[str, str]]:
    return [pair for pair in combinations(given, 2) if look_alike(*pair)]


def look_alike(one: str, other: str) -> bool:
    """Whether two names may be one, but for accents, order, an initial or a slip of one letter."""
    (a, a_numbers), (b, b_numbers) = _words(one), _words(other)
    if a_numbers != b_numbers or not (a and b):
        return False
    if sorted(a) == sorted(b) or "".join(a) == "".join(b):
        return True
    if len(a) != len(b):
        return False
    differ = [sorted(pair, key=len) for pair in zip(a, b, strict=True) if pair[0] != pair[1]]
    if len(differ) > 1:
        return False
    [(short, long)] = differ
    return (len(a) > 1 and len(short) == 1 and long[0] == short) or _one_slip(short, long)


@lru_cache(maxsize=2048)
def _words(name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    words = (word for word in re.findall(r"[^\W\d_]+", bare) if word not in ("and", "the"))
    return tuple(words), tuple(re.findall(r"\d+", bare))


def _one_slip(short: str, long: str) -> bool:
    """Short names that differ by a letter, like Jan and Dan, are nearly always two people."""
    if len(long) < 4 or len(long) - len(short) > 1 or short[0] != long[0]:
        return False
    at = next((n for n, c in enumerate(short) if c != long[n]), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    turned = short[:at] + short[at : at + 2][::-1] + short[at + 2 :]
    return turned == long or short[at + 1 :] == long[at + 1 :]
