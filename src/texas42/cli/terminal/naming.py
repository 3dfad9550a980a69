"""Names put into the table's sentences. `scenes/sentences.py` says where they go."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from texas42.rules import Seat, Side

_HALVES = re.compile(r"\[(.*?)\|(.*?)\]")
_PLACE = re.compile(r"\{([NESW+]+)('s)?(?: (.*?)\|(.*?))?\}")


@dataclass(frozen=True)
class Reader:
    """Whom a sentence is for: somebody in a seat, or by default somebody looking on."""

    seat: Seat | None = None
    names: Mapping[Seat, str | None] = field(default_factory=dict)

    def who(self, seat: Seat) -> str:
        if seat is self.seat:
            return "You"
        if seat.partner is self.seat:
            return "Your partner"
        return self.names.get(seat) or seat.full_name

    def reads(self, sentence: str) -> str:
        """The names go in last and at once, so a name is never taken for a placeholder."""
        order = r"\2 \1" if self._sits_on(Side.EW) else r"\1 \2"
        return _PLACE.sub(self._filled, _HALVES.sub(order, sentence))

    def _sits_on(self, side: Side) -> bool:
        return self.seat is not None and self.seat.side is side

    def _filled(self, place: re.Match[str]) -> str:
        whom, owns, yours, theirs = place.groups()
        if "+" in whom or (len(whom) > 1 and not self.seat):
            side = Seat(whom[0]).side
            partners = " and ".join(map(self.who, side.seats))
            return "You and your partner" if self._sits_on(side) else partners
        if len(whom) > 1:
            return "We" if self._sits_on(Side(whom)) else "They"
        name, you = self.who(Seat(whom)), whom == self.seat
        if owns:
            return "Your" if you else f"{name}'s"
        return f"{name} {yours if you else theirs}" if yours else name
