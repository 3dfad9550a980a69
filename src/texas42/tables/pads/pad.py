"""A score pad as its log adds up: four names, and game after game of lines.

The log only grows. Its first entry is `start`; after that come `hand`, `correct`, `strike`,
`new-game`, `shaker`, `names` and `discard`, and `undo`, which cancels any one of those by its id.
A hand is kept with its score, so a pad reads the same whatever later becomes of the rules.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from texas42.rules import Rules, Score, Seat, Side
from texas42.rules.scoring import game_winner, next_game_shaker

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Line:
    id: str
    at: float
    hand: Json
    shaker: Seat
    score: Score
    """The score of the game after this line."""
    counted: bool
    """False where a correction has left the game won before this hand was played."""
    corrected: bool

    @property
    def marks(self) -> Score:
        return Score(**self.hand["marks"])

    @property
    def winner(self) -> Side | None:
        """The side that won the hand."""
        if self.hand.get("passed"):
            return None
        bidders = Seat(self.hand["bidder"]).side
        return bidders if self.hand["made"] else bidders.other


@dataclass(slots=True)
class PadGame:
    lines: list[Line] = field(default_factory=list)
    score: Score = Score()
    winner: Side | None = None

    @property
    def counted(self) -> Iterator[Line]:
        return (line for line in self.lines if line.counted)


class Pad:
    """What a log comes to."""

    def __init__(self, id: str, log: Sequence[Json]) -> None:
        start = log[0]
        self.id = id
        self.version = len(log)
        self.seen = {entry["id"] for entry in log[1:]}
        self.rules = Rules.parse(" ".join(f"{o}={v}" for o, v in start["rules"].items()))
        self.started: float = start["at"]
        self.names: dict[str, str] = start["names"]
        self.shaker = Seat(start["shaker"])
        """Who shakes next, for this game or the one after it."""
        self.games = [PadGame()]
        self.discarded = False

        undone = {entry["target"] for entry in log if entry["type"] == "undo"}
        self.changes = [e for e in log[1:] if e["type"] != "undo" and e["id"] not in undone]
        """The entries that stand, oldest first."""
        mended = {e["line"]: e.get("hand") for e in self.changes if "line" in e}
        for entry in self.changes:
            self._apply(entry, mended)

    @property
    def game(self) -> PadGame:
        return self.games[-1]

    def line(self, id: str) -> Line | None:
        return next((line for game in self.games for line in game.lines if line.id == id), None)

    def side_name(self, side: Side) -> str:
        return " and ".join(self.names[seat] for seat in side.seats)

    def _apply(self, entry: Json, mended: dict[str, Json | None]) -> None:
        match entry["type"]:
            case "hand":
                if hand := mended.get(entry["id"], entry["hand"]):
                    self._add(entry, hand)
            case "new-game":
                if self.game.lines:
                    self.games.append(PadGame())
            case "shaker":
                self.shaker = Seat(entry["seat"])
            case "names":
                self.names = entry["names"]
            case "discard":
                self.discarded = True

    def _add(self, entry: Json, hand: Json) -> None:
        game = self.game
        counted = game.winner is None
        if counted:
            game.score = Score(*(game.score.of(side) + hand["marks"][side] for side in Side))
        corrected = hand != entry["hand"]
        line = Line(entry["id"], entry["at"], hand, self.shaker, game.score, counted, corrected)
        game.lines.append(line)
        if counted:
            game.winner = game_winner(self.rules, game.score, line.winner)
        self.shaker = (
            next_game_shaker(line.shaker, game.winner) if game.winner else line.shaker.left
        )
