"""The parts of an answer that later releases are held to."""

from collections.abc import Iterable


def kept(answer: dict, fields: Iterable[str]) -> dict:
    """`games.score` is the `score` of each of the `games`."""
    return {field: _at(answer, field.split(".")) for field in fields}


def _at(value, keys: list[str]):
    if not keys:
        return value
    if isinstance(value, list):
        return [_at(each, keys) for each in value]
    return _at(value[keys[0]], keys[1:])


def within(saved, now) -> object:
    """`now`, less any field that has been added since `saved` was written."""
    if isinstance(saved, dict) and isinstance(now, dict):
        return {key: within(saved[key], now[key]) for key in saved if key in now}
    if isinstance(saved, list) and isinstance(now, list) and len(saved) == len(now):
        return list(map(within, saved, now))
    return now
