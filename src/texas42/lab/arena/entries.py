"""Who is in a match: levels, baselines, functions and commands, alone or as partners."""

from __future__ import annotations

import math
import random
import re
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import NamedTuple

from texas42 import bots
from texas42.lab import versions
from texas42.lab.arena import functions
from texas42.lab.arena.functions import FunctionPlayer
from texas42.lab.arena.outside import OutsidePlayer, command_words, starting
from texas42.lab.baselines import sampler
from texas42.lab.players import Choice, Player
from texas42.rules import MalformedError, View
from texas42.rules.errors import quoted

BASELINES = ("random", "sampler")
MOST_EFFORT = 100

_STATES_CHANCES = "champion"


def built_in() -> tuple[str, ...]:
    return (*bots.LEVELS, *BASELINES)


@dataclass(frozen=True, slots=True)
class Entry:
    """A level or a baseline, with its effort if that is not 1, or else a function or a command."""

    name: str
    effort: float = 1.0

    @classmethod
    def parse(cls, text: str) -> Entry:
        """Read `champion`, `champion@0.5`, `my_bot:choose` or `python my_bot.py`."""
        name, at, effort = text.strip().partition("@")
        if name in built_in():
            return cls(name, _effort(effort) if at else 1.0)
        entry = cls(text.strip())
        if entry.is_function:
            FunctionPlayer(entry.name)
        else:
            command_words(text, built_in())
        return entry

    @property
    def is_function(self) -> bool:
        return bool(re.fullmatch(functions.NAME, self.name))

    @property
    def is_outside(self) -> bool:
        return self.name not in built_in() and not self.is_function

    def version(self, player: Player) -> versions.Version:
        """What this entry's player, just started, is made of."""
        if isinstance(player, FunctionPlayer):
            return player.version()
        if isinstance(player, OutsidePlayer):
            return versions.of_command(command_words(self.name)) | player.stated
        return versions.of_built_in(self.name)

    def start(self, stack: ExitStack, timeout: float, with_chances: bool) -> Player:
        """The player, warmed up. `stack` ends any process that it needs."""
        if self.is_outside:
            with starting:
                player = stack.enter_context(closing(OutsidePlayer(self.name, timeout)))
            return player.greeted()
        if self.is_function:
            return FunctionPlayer(self.name)
        if self.name == "random":
            return lambda view, seed: Choice(random.Random(seed).choice(view.legal))
        if self.name == "sampler":
            sampler.warm_up()
            return lambda view, seed: sampler.choose(view, seed, self.effort)
        if self.name != bots.LEVELS[0]:
            bots.warm_up()
        if with_chances and self.name == _STATES_CHANCES:
            return self._assessed
        return lambda view, seed: Choice(
            bots.choose_strictly(view, self.name, seed=seed, effort=self.effort)
        )

    def _assessed(self, view: View, seed: int) -> Choice:
        """What a hint would say, and the chance that it would state."""
        assessment = bots.assess(view, effort=self.effort)
        chances = {option.action: option.chance for option in assessment.options}
        return Choice(assessment.best, chances[assessment.best])

    def __str__(self) -> str:
        return self.name if self.effort == 1 else f"{self.name}@{self.effort:g}"


class Partnership(NamedTuple):
    first: Entry
    second: Entry

    @classmethod
    def parse(cls, text: str, partner: str | None = None) -> Partnership:
        """One player for both seats, or two joined by a plus: `champion+beginner`."""
        names = [*_split(text), *([] if partner is None else [partner])]
        if len(names) > 2:
            raise MalformedError(
                "too-many-partners", f"A side has two seats, and {quoted(text)} would need more."
            )
        return cls(Entry.parse(names[0]), Entry.parse(names[-1]))

    def __str__(self) -> str:
        return str(self.first) if self.first == self.second else f"{self.first} + {self.second}"


def _split(text: str) -> list[str]:
    """A command may have a plus of its own, so one joins only with spaces or beside a name."""
    name = rf"(?:{'|'.join(built_in())})(?:@[^+]*)?|{functions.NAME}"
    if joined := (
        re.fullmatch(r"(.*?) \+ (.*)", text)
        or re.fullmatch(rf"({name})\+(.*)", text)
        or re.fullmatch(rf"(.*)\+({name})", text)
    ):
        return [*_split(joined[1]), *_split(joined[2])]
    return [text]


def _effort(text: str) -> float:
    try:
        effort = float(text)
    except ValueError:
        effort = math.nan
    if not 0 < effort <= MOST_EFFORT:
        raise MalformedError(
            "no-such-effort",
            f"An effort is a number over 0 and up to {MOST_EFFORT}, not {quoted(text)}.",
        )
    return effort
