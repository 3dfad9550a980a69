"""A table's view put into words and pictures, for the one who sits there."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from texas42.cli.terminal.naming import Reader
from texas42.cli.terminal.phrases import choices, listed
from texas42.cli.terminal.pictures import Tile, marks_drawn
from texas42.cli.terminal.screen import Screen
from texas42.rules import SEATS, Seat, Side
from texas42.scenes import BidEvent, Goal, PlayEvent, TrickEvent
from texas42.table.views import TableView

_SPELLS_ALL = Goal(7, "marks")

E = TypeVar("E")


@dataclass(frozen=True)
class Teller:
    """Tells one view. It holds no rules: all it says is in the view."""

    screen: Screen
    view: TableView

    @property
    def seat(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.seat.side, self.seat.side.other

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.seat, {seat: chair.name for seat, chair in self.view.seats.items()})

    def say(self, sentence: str, style: str = "") -> None:
        """A sentence with placeholders. People's text does not belong in it."""
        self.screen.say(self._reader.reads(sentence), style)

    def events(self, kind: type[E]) -> list[E]:
        return [event for event in self.view.events if isinstance(event, kind)]

    def table(self) -> None:
        seats, me = self.view.seats, self.seat
        partner, left, right = (
            f"{seat.full_name} ({seats[seat].name or seats[seat].bot or 'a person'})"
            for seat in (me.partner, me.left, me.partner.left)
        )
        self.screen.say(f"You are {me.full_name}, and your partner is {partner}.")
        self.screen.say(f"{left} plays after you, and {right} before you.")

    def hand(self) -> None:
        view = self.view
        playing = view.phase == "playing"
        if self.screen.plain or not view.hand:
            notes = ((name, ", ".join(self._notes(name, "points"))) for name in view.sorted)
            held = (f"{name} ({note})" if note else name for name, note in notes)
            self.screen.say(f"Your hand: {listed(held)}.")
        self.screen.draw(
            [
                Tile(name, (name, *self._notes(name, "pts")), playing and name in view.barred)
                for name in view.sorted
            ]
        )

    def _notes(self, domino: str, unit: str) -> list[str]:
        count = self.view.count.get(domino)
        return ["trump"] * (domino in self.view.trumps) + [f"{count} {unit}"] * bool(count)

    def bids(self) -> None:
        who, shaker = self._reader.who, self.view.shaker
        said = [f"{who(bid.seat)}: {bid.spoken}." for bid in self.events(BidEvent)]
        shook = f"{who(shaker)} shook. " if shaker else ""
        self.screen.say(shook + (" ".join(said) or "Nobody has bid yet."))

    def contract(self) -> None:
        view = self.view
        if view.says.contract:
            self.say(view.says.contract)
        if needs := view.needs:
            taken = (
                f"{{{side}}} have {view.taken.of(side)}"
                + ("." if view.decided else f" and need {needs.of(side)} more.")
                for side in self.sides
            )
            self.say(" ".join(taken))

    def trumps(self) -> None:
        view = self.view
        if view.trumps:
            self.say(f"{view.says.trumps}. From the top down: {listed(view.trumps)}.")
        elif view.declaration:
            self.say(f"The game is {view.declaration_spoken}, so there are no trumps.")
        else:
            self.say("Trumps have not been named yet.")

    def on_table(self) -> list[PlayEvent]:
        """The plays of the trick in progress."""
        gathered = max((trick.n for trick in self.events(TrickEvent)), default=0)
        return [play for play in self.events(PlayEvent) if play.n > gathered]

    def trick(self) -> None:
        plays = self.on_table()
        if not plays:
            self.say("No domino has been led to this trick yet.")
            return
        winning = plays[-1].winning
        self._show_plays([(play.seat, play.action) for play in plays], winning, "winning")
        led = self.view.prompt.more if self.view.prompt else ""
        self.say(f"{led} {{{winning} are|is}} winning.".lstrip())

    def last_trick(self) -> None:
        if tricks := self.events(TrickEvent):
            self.gathered(tricks[-1], repeat=True)
        else:
            self.say("No trick has been taken yet in this hand.")

    def gathered(self, trick: TrickEvent, *, repeat: bool = False) -> None:
        if repeat or not self.screen.plain:
            self._show_plays([(play.seat, play.domino) for play in trick.plays], trick.seat, "wins")
        self.say(" ".join(filter(None, (trick.says, trick.why, trick.house_rule))), "bold")

    def _show_plays(self, plays: list[tuple[Seat, str]], best: Seat | None, word: str) -> None:
        who = self._reader.who
        if self.screen.plain:
            self.screen.say(" ".join(f"{who(seat)}: {name}." for seat, name in plays))
        label = {s: "Partner" if s is self.seat.partner else who(s)[:13] for s, _ in plays}
        tiles = [
            Tile(name, (label[s], f"{name} {word}" if s is best else name)) for s, name in plays
        ]
        self.screen.draw(tiles, sideways=True)

    def other_hands(self) -> None:
        who, shown = self._reader.who, self.view.shown
        self.screen.list(
            (who(seat), ", ".join(shown[seat].dealt)) for seat in SEATS if seat in shown
        )

    def score(self, *, drawn: bool = True) -> None:
        view = self.view
        if drawn and not self.screen.plain and view.goal == _SPELLS_ALL:
            pairs = zip(*(marks_drawn(view.score.of(side)) for side in self.sides), strict=True)
            for label, (left, right) in zip(
                (("", ""), ("", ""), ("We", "They")), pairs, strict=True
            ):
                self.screen.verbatim(f"  {label[0]:<2}  {left}     {label[1]:<4}  {right}".rstrip())
        self.say((view.says.ending or view.says).score)

    def turn(self) -> None:
        """All that the player needs in order to act."""
        view = self.view
        self.screen.say()
        self.contract()
        if self.on_table() and not self.screen.plain:
            self.trick()
        self.hand()
        self.say(self.invitation(), "bold")
        if view.can_lay_down and len(view.hand) > 1:
            self.say('The rest of the tricks are sure to be yours. You may type "lay down".')

    def invitation(self) -> str:
        """How things stand, and what may be typed."""
        view, legal = self.view, self.view.legal
        stands = view.prompt.more if view.prompt else ""
        if view.phase == "declaring":
            return f"{stands} Name trumps: {choices(view.choices[name].spoken for name in legal)}."
        if view.phase == "bidding":
            return f"{stands} You may say {choices(view.choices[bid].spoken for bid in legal)}."
        if len(legal) == 1:
            return f"You can only play the {legal[0]}."
        verb = "play" if self.on_table() else "lead"
        open_to_me = [name for name in view.sorted if name in legal]
        return f"You may {verb} {choices(open_to_me) if view.barred else 'any domino'}."
