"""The two ways to be refused: saying something that is not 42, or doing it at the wrong time."""

from typing import Any


class Texas42Error(Exception):
    """A refusal, with a stable `code` for programs and a `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.message), self.__dict__


class MalformedError(Texas42Error, ValueError):
    """The input names nothing in the game: a 9-5, a bid of 29, a hand of six."""


class IllegalError(Texas42Error):
    """The action exists, but the rules do not allow it now."""


def quoted(text: str) -> str:
    """Somebody's text made fit to stand in a message: short, and with nothing unprintable."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:40])
    return f'"{shown}..."' if len(text) > 40 else f'"{shown}"'
