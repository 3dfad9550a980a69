"""A reason is advice with its facts set into it. The advice itself states nothing."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from texas42.coach.themes import Theme
from texas42.coach.words import spoken
from texas42.rules import Action, View


class Fact(ABC):
    """Something that is true of a view, however the unseen dominoes lie."""

    @abstractmethod
    def say(self, view: View) -> str:
        """The fact as a clause, spoken to the seat whose view it is."""


@dataclass(frozen=True, slots=True)
class Reason:
    theme: Theme | None
    """The rule of thumb behind it. None where there is only the search's word."""
    wording: str
    """Sentences with a `{}` for each part. Parts left over are facts that the advice implies."""
    parts: tuple[Fact | Action, ...]

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(part for part in self.parts if isinstance(part, Fact))

    def opening_with(self, words: str) -> Reason:
        return replace(self, wording=f"{words} {self.wording}")

    def echoes(self, earlier: Reason) -> bool:
        """The same rule of thumb, though perhaps of other dominoes."""
        return self.theme is earlier.theme and earlier.wording.endswith(self.wording)

    def after(self, earlier: Reason) -> Reason:
        """Without a premise that has just been given."""
        premise, conclusion = self.wording.partition(", so ")[::2]
        if premise != "{}" or self.parts[:1] != earlier.parts[:1]:
            return self
        return replace(self, wording=conclusion, parts=(*self.parts[1:], self.parts[0]))

    def say(self, view: View) -> str:
        text = self.wording.format(
            *(part.say(view) if isinstance(part, Fact) else spoken(part) for part in self.parts)
        )
        return re.sub(r"(^|\. )([a-z])", lambda found: found[1] + found[2].upper(), text)


def because(theme: Theme | None, wording: str, *parts: Fact | Action) -> Reason:
    return Reason(theme, wording, parts)


@dataclass(frozen=True, slots=True)
class Explanation:
    reasons: tuple[Reason, ...]
    """What a partner would say across the table."""
    concrete: bool
    """A rule of thumb accounts for most of what the choice gains."""
    working: tuple[Reason, ...] = ()
    """What lies behind that, for one who asks: a line each."""

    @property
    def theme(self) -> Theme | None:
        return self.reasons[0].theme

    def say(self, view: View) -> str:
        return " ".join(reason.say(view) for reason in self.reasons)

    def say_working(self, view: View) -> list[str]:
        return [reason.say(view) for reason in self.working]


Seen = TypeVar("Seen")
Choice = TypeVar("Choice", bound=Action)
Rule = Callable[[Seen, Choice, Choice], Reason | None]
"""A rule of thumb: why the first choice and not the second, or None if it has nothing to say."""
