"""Where the game is shown and moves are typed: with pictures, or in plain words alone."""

from __future__ import annotations

import re
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module

from rich.console import Console
from rich.text import Text

from texas42.cli.output import harmless
from texas42.cli.terminal.pictures import Tile, can_draw, row_of

_ENDS = ("blank", "one", "two", "three", "four", "five", "six")
_DOMINO = re.compile(r"\b([0-6])-([0-6])\b")
_WIDEST = 88


class Screen:
    """A transcript that only ever grows, so that scrollback and screen readers both keep up.

    When `plain`, it has no pictures, colour or line breaks, and dominoes are spelt out, since a
    screen reader takes 6-4 for a sum or a date.
    """

    def __init__(self, *, plain: bool, pace: float | None) -> None:
        self.plain = plain
        self.interactive = sys.stdin.isatty()
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._pace = pace if pace is not None else 0.7 * (self._console.is_terminal and not plain)
        if self.interactive and not plain:
            with suppress(ImportError):
                import_module("readline")  # Gives `input` arrow keys and history.

    def say(self, words: str = "", style: str = "") -> None:
        words = harmless(words)
        if self.plain:
            print(_DOMINO.sub(_spoken, words), flush=True)
        else:
            lines = Text(words, style).wrap(self._console, min(self._console.width, _WIDEST))
            for line in lines:
                line.rstrip()
                self._console.print(line)

    def list(self, rows: Iterable[tuple[str, str]]) -> None:
        """Pairs such as a command and what it does, in two columns."""
        rows = tuple(rows)
        width = max(len(label) for label, _ in rows)
        for label, words in rows:
            if self.plain:
                self.say(f"{label}: {words}")
            else:
                self.verbatim(f"  {harmless(label):<{width}}  {harmless(words)}")

    def verbatim(self, text: str) -> None:
        print(text, flush=True)

    def draw(self, tiles: Sequence[Tile], *, sideways: bool = False) -> None:
        if tiles and not self.plain:
            in_ascii = not can_draw(self._console.encoding)
            for line in row_of(tiles, self._console.width, sideways=sideways, in_ascii=in_ascii):
                self._console.print(line, soft_wrap=True)

    def pause(self, beats: float = 1) -> None:
        time.sleep(self._pace * beats)

    def ask(self, prompt: str) -> str:
        """One typed line. Raises `EOFError` at the end of input."""
        typed = input(f"{_DOMINO.sub(_spoken, prompt)}: " if self.plain else f"{prompt}> ")
        if not self.interactive:
            print(harmless(typed[:_WIDEST]))
        return typed


def _spoken(domino: re.Match[str]) -> str:
    high, low = (_ENDS[int(end)] for end in domino.groups())
    return f"double {high}" if high == low else f"{high}-{low}"
