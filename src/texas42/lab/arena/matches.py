"""One mirrored pair: the same deals, played twice, with the two sides changing seats."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count
from random import Random
from typing import NamedTuple

from texas42.lab.arena.entries import Entry, Partnership
from texas42.lab.deals import forced_thirty, shaken
from texas42.lab.players import Player
from texas42.lab.versions import Version
from texas42.records import Record, write
from texas42.rules import HALL, SEATS, Bidding, Game, Round, Rules, Score, Seat, Side, Texas42Error

_MOST_PASSED_OUT = 200


class Format(StrEnum):
    FORCED = "forced-30"
    AUCTION = "auction"
    GAMES = "games"


@dataclass(frozen=True, slots=True)
class Match:
    a: Partnership
    b: Partnership
    format: Format = Format.FORCED
    rules: Rules = HALL
    seed: int = 0
    calibration: bool = False
    """Keep the chances that the players state."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(dict.fromkeys((*self.a, *self.b)))

    @property
    def settings(self) -> dict[str, str | int]:
        """All that decides how a pair comes out."""
        return {
            "a": str(self.a),
            "b": str(self.b),
            "format": str(self.format),
            "rules": str(self.rules),
            "seed": self.seed,
            "with_chances": self.calibration,
        }


@dataclass(slots=True)
class Pair:
    """What came of one pair. Each list of two is for A and then B."""

    number: int
    wins: list[int] = field(default_factory=lambda: [0, 0])
    """Hands or games, as the format goes."""
    marks: list[int] = field(default_factory=lambda: [0, 0])
    bids: list[int] = field(default_factory=lambda: [0, 0])
    made: list[int] = field(default_factory=lambda: [0, 0])
    times: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    """By player, each real choice's milliseconds on the clock and on the processor."""
    chances: dict[str, list[tuple[bool, float, bool]]] = field(default_factory=dict)
    """By player: whether in the auction, the chance stated, and whether it came true."""
    records: list[str] = field(default_factory=list)
    """The two halves as text: A sitting North and South, and then East and West."""
    versions: dict[str, Version] = field(default_factory=dict)
    """By player, where the match has a checkpoint."""


class _Stated(NamedTuple):
    name: str
    side: Side
    in_auction: bool
    chance: float


def play_pair(match: Match, players: Mapping[Entry, Player], number: int) -> Pair:
    pair = Pair(number)
    for side_of_a in Side:
        _Table(match, players, pair, side_of_a).play()
    return pair


class _Table:
    """One half of a pair. All its luck comes from the seed and the pair's number alone."""

    def __init__(
        self, match: Match, players: Mapping[Entry, Player], pair: Pair, side_of_a: Side
    ) -> None:
        self._match, self._players, self._pair = match, players, pair
        self._sides = side_of_a, side_of_a.other
        self._seated: dict[Seat, Entry] = {}
        self._rounds: list[Round] = []
        for side, partnership in zip(self._sides, (match.a, match.b), strict=True):
            seats = self._luck("seats", side).sample(side.seats, 2)
            self._seated.update(zip(seats, partnership, strict=True))

    def play(self) -> None:
        if self._match.format is Format.GAMES:
            winner = self._play_game()
        else:
            result = self._play_hand(self._only_hand(), Score(), 0).result
            winner = result.winner if result else None
        if winner:
            self._pair.wins[self._sides.index(winner)] += 1
        self._pair.records.append(write(self._record()))

    def _record(self) -> Record:
        match = self._match
        title = f"Pair {self._pair.number} of seed {match.seed}, with A sitting {self._sides[0]}"
        names = {seat: str(entry) for seat, entry in self._seated.items()}
        return Record(match.rules, tuple(self._rounds), title=title, names=names)

    def _luck(self, *purpose: str | int) -> Random:
        return Random(" ".join(map(str, (self._match.seed, self._pair.number, *purpose))))

    def _only_hand(self) -> Round:
        luck = self._luck("deals")
        if self._match.format is Format.FORCED:
            return forced_thirty(luck, self._match.rules)
        return Round.shaken(luck.choice(SEATS), shaken(luck), self._match.rules)

    def _play_game(self) -> Side | None:
        luck, game, last_played = self._luck("deals"), Game(self._match.rules), 0
        for number in count():
            game = game.shake(shaken(luck), game.next_shaker or luck.choice(SEATS))
            assert game.round
            played = self._play_hand(game.round, game.score_before, number)
            game = Game(game.rules, game.score_before, played)
            last_played = number if played.result else last_played
            if game.winner or number - last_played >= _MOST_PASSED_OUT:
                break
        if not game.winner:
            raise Texas42Error(
                "nobody-bids",
                f"Nobody bid in {_MOST_PASSED_OUT} hands running, so the game cannot end.",
            )
        return game.winner

    def _play_hand(self, played: Round, score: Score, number: int) -> Round:
        """Play until the hand is decided. Nobody is asked where there is only one thing to do."""
        luck, stated = self._luck("players", number), []
        while not played.settled:
            view, seed = played.view(score=score), luck.getrandbits(31)
            if len(legal := view.legal) == 1:
                played = played.act(legal[0])
                continue
            entry = self._seated[view.seat]
            clock, processor = time.perf_counter(), time.process_time()
            action, chance = self._players[entry](view, seed)
            spent = time.perf_counter() - clock, time.process_time() - processor
            times = self._pair.times.setdefault(str(entry), [])
            times.append((round(1000 * spent[0], 3), round(1000 * spent[1], 3)))
            if chance is not None and self._match.calibration:
                in_auction = isinstance(view.phase, Bidding)
                stated.append(_Stated(str(entry), view.seat.side, in_auction, float(chance)))
            played = played.act(action)
        self._rounds.append(played)
        self._note(played, stated)
        return played

    def _note(self, played: Round, stated: list[_Stated]) -> None:
        """After the auction a chance is kept as the bid's; before, as that of the mover's side."""
        if not (result := played.result):
            return
        pair, bidders = self._pair, result.bidder.side
        pair.bids[self._sides.index(bidders)] += 1
        pair.made[self._sides.index(bidders)] += result.made
        for place, side in enumerate(self._sides):
            pair.marks[place] += result.marks.of(side)
        for name, side, in_auction, chance in stated:
            about = side if in_auction else bidders
            kept = round(chance if about is side else 1 - chance, 4)
            pair.chances.setdefault(name, []).append((in_auction, kept, result.winner is about))
