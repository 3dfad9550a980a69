"""A score pad as its log adds up: four names, and game after game of lines.

The log only grows: an undo cancels an entry by its id. A hand is kept with its score, so a pad
reads the same whatever later becomes of the rules.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from texas42.pad.entries import (
    Correct,
    Damaged,
    Discard,
    Finish,
    Hand,
    Later,
    Mend,
    NewGame,
    PadHand,
    Rename,
    Shaker,
    Start,
    Strike,
    TimeCalled,
    Undo,
)
from texas42.rules import Rules, Score, Seat, Side
from texas42.rules.scoring import game_winner, next_game_shaker


class Line(NamedTuple):
    id: str
    at: float
    hand: PadHand
    shaker: Seat
    score: Score
    """The score of the game after this line."""
    counted: bool
    """False where a correction has left the game won before this hand was played."""
    corrected: bool


class Gap(NamedTuple):
    """A damaged entry, and how many of its game's lines come before it."""

    id: str
    at: float
    after: int


@dataclass(slots=True)
class PadGame:
    shaker: Seat
    """Who shakes next, for this game or the one after it."""
    begun_by: str | None = None
    """The id of the change that began it."""
    lines: list[Line] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    score: Score = Score()
    winner: Side | None = None
    called: Finish | None = None
    """What is still to be finished, once time has been called."""

    @property
    def counted(self) -> list[Line]:
        return [line for line in self.lines if line.counted]

    def add(self, entry: Later, hand: PadHand, rules: Rules) -> None:
        counted = self.winner is None
        if counted:
            self.score = Score(self.score.NS + hand.marks.NS, self.score.EW + hand.marks.EW)
            self.winner = game_winner(rules, self.score, _winner(hand))
        corrected = not isinstance(entry, Hand) or hand != entry.hand
        line = Line(entry.id, entry.at, hand, self.shaker, self.score, counted, corrected)
        self.lines.append(line)
        if not hand.thrown_in:
            self.shaker = line.shaker.left
            self.call("nothing" if self.called == "hand" else self.called)

    def call(self, finish: Finish | None) -> None:
        self.called = finish
        if finish == "nothing" and not self.winner and self.score.NS != self.score.EW:
            self.winner = max(Side, key=self.score.of)
        if self.winner:
            self.shaker = next_game_shaker(self.lines[-1].shaker, self.winner)


def _winner(hand: PadHand) -> Side | None:
    if not hand.bidder:
        return None
    return hand.bidder.side if hand.made else hand.bidder.side.other


class MatchSoFar(NamedTuple):
    scores: list[tuple[int, int]]
    """Of the games that are over."""
    called: bool
    over: bool


class _Sheet(NamedTuple):
    """One game's entries. Its first shaker is settled when it begins, and stays so."""

    shaker: Seat
    begun_by: str | None
    entries: list[Later]


class Pad:
    """What a log comes to."""

    def __init__(
        self, id: str, start: Start, log: Sequence[Later] = (), version: int | None = None
    ) -> None:
        self.id = id
        self.start = start
        self.log = log
        self.length = 1 + len(log)
        self.version = self.length if version is None else version
        self.seen = {entry.id for entry in log}
        self.rules = start.house_rules()
        self.names = start.names
        self.discarded = False

        undone = {entry.target for entry in log if isinstance(entry, Undo)}
        standing = [entry for entry in log if entry.id not in undone]
        self.changes = [entry for entry in standing if type(entry) not in (Undo, Damaged)]
        """The entries that can be undone, oldest first."""
        self._mended: dict[str, PadHand | None] = {}
        self._sheets = [_Sheet(start.shaker, None, [])]
        for entry in standing:
            self._apply(entry)
        *earlier, last = map(self._added_up, self._sheets)
        self.games = [*(game for game in earlier if game.lines or game.gaps), last]

    def after(self, entries: Sequence[Later]) -> Pad:
        return Pad(self.id, self.start, [*self.log, *entries], self.version + len(entries))

    @property
    def game(self) -> PadGame:
        return self.games[-1]

    @property
    def shaker(self) -> Seat:
        return self.game.shaker

    @property
    def gaps(self) -> list[Gap]:
        return [gap for game in self.games for gap in game.gaps]

    @property
    def begun_by_a_hand(self) -> bool:
        """The game in play began with a hand entered after a win, and not on purpose."""
        id = self.game.begun_by
        return any(entry.id == id and isinstance(entry, Hand) for entry in self.log)

    @property
    def split(self) -> bool:
        """It began so, and there is no such win."""
        no_win = len(self.games) > 1 and not any(game.winner for game in self.games[-2:])
        return no_win and self.begun_by_a_hand

    def as_match(self, best_of: int) -> MatchSoFar:
        """Games played once the match is over are no part of it."""
        scores: list[tuple[int, int]] = []
        winners, called = [], False
        for game in self.games:
            stopped = game.called == "nothing" or bool(game.called and game.winner)
            if game.winner or (stopped and game.lines):
                most = max(game.score.of(game.winner) - 1, 0) if game.winner else game.score.NS
                # In a points game the winners may have fewer, and a match goes by the score.
                ns, ew = (
                    n if side is game.winner else min(n, most)
                    for side, n in zip(Side, game.score, strict=True)
                )
                scores.append((ns, ew))
                winners.append(game.winner)
            called = called or (stopped and bool(scores))
            if len(scores) == best_of or max(map(winners.count, Side)) > best_of // 2:
                return MatchSoFar(scores, called, None not in winners)
        return MatchSoFar(scores, called, called and self.game.winner is not None)

    def has_line(self, id: str) -> bool:
        return any(line.id == id for game in self.games for line in game.lines) or any(
            gap.id == id for gap in self.gaps
        )

    def side_name(self, side: Side) -> str:
        return " and ".join(self.names[seat] for seat in side.seats)

    def mended_on(self, id: str) -> str | None:
        """Where the change of names with this id was first made, if it stands on this pad."""
        found = (entry for entry in self.changes if isinstance(entry, Rename) and entry.id == id)
        return next((entry.origin or self.id for entry in found), None)

    def _apply(self, entry: Later) -> None:
        match entry:
            case Hand() | Shaker() | TimeCalled():
                self._sheets[-1].entries.append(entry)
            case Damaged():
                game = self._added_up(self._sheets[-1])
                if game.winner:  # It may have begun the next game.
                    self._begin(entry, game.shaker)
                self._sheets[-1].entries.append(entry)
            case Correct():
                self._mended[entry.line] = entry.hand
            case Strike():
                self._mended[entry.line] = None
            case NewGame():
                self._begin(entry, entry.shaker or self._added_up(self._sheets[-1]).shaker)
            case Rename():
                self.names = entry.names
            case Discard():
                self.discarded = True
        if isinstance(entry, Mend) and entry.rejoins and entry.rejoins == self._sheets[-1].begun_by:
            self._rejoin()

    def _begin(self, entry: Later, shaker: Seat) -> None:
        self._sheets.append(_Sheet(shaker, entry.id, []))

    def _rejoin(self) -> None:
        """Enter the last game's hands again, as if the game before had been right all along."""
        entries = self._sheets.pop().entries
        game = self._added_up(self._sheets[-1])
        for entry in entries:
            if game.winner and self._hand(entry):
                self._begin(entry, game.shaker)
                game = PadGame(game.shaker)
            self._sheets[-1].entries.append(entry)
            self._enter(game, entry)

    def _added_up(self, sheet: _Sheet) -> PadGame:
        game = PadGame(sheet.shaker, sheet.begun_by)
        for entry in sheet.entries:
            self._enter(game, entry)
        return game

    def _enter(self, game: PadGame, entry: Later) -> None:
        if isinstance(entry, Shaker):
            game.shaker = entry.seat
        elif isinstance(entry, TimeCalled):
            game.call(entry.finish)
        elif hand := self._hand(entry):
            game.add(entry, hand, self.rules)
        elif entry.id not in self._mended:
            game.gaps.append(Gap(entry.id, entry.at, len(game.lines)))

    def _hand(self, entry: Later) -> PadHand | None:
        return self._mended.get(entry.id, entry.hand if isinstance(entry, Hand) else None)
