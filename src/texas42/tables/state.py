"""A table as it stands: who sits where, the games so far and the hand in play. All frozen."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from texas42.rules import HALL, SEATS, Game, Round, Rules, Score, Seat, Side

Json = dict[str, Any]


class Person(NamedTuple):
    id: str
    name: str | None


@dataclass(frozen=True, slots=True)
class Settings:
    """What the host decides, house rules aside."""

    play_out: bool = False
    hints: bool = True
    take_backs: bool = True
    chat: Literal["always", "between-hands"] = "always"
    grace: int = 45
    clock: int = 0


@dataclass(frozen=True, slots=True)
class Chair:
    """Who has one seat."""

    person: Person | None = None
    bot: str | None = None
    """The level playing here: for good, for a person who is away, or until somebody comes."""
    open: bool = True
    heir: Person | None = None
    """Somebody who has claimed the seat, and gets it when the hand is over."""

    @property
    def covered(self) -> bool:
        return self.person is not None and self.bot is not None

    @property
    def attended(self) -> bool:
        """A person is playing here."""
        return self.person is not None and self.bot is None


@dataclass(frozen=True, slots=True)
class TableHand:
    """One deal at a table, and who had a part in it."""

    round: Round
    score_before: Score
    players: tuple[str | None, ...]
    """Who was dealt each hand, N to W; None for a bot."""
    people: frozenset[str]
    """Everyone who has had a seat since the deal."""
    at: float
    play_out: bool = False
    movers: tuple[Seat, ...] = ()
    """Who made each move at this table. A hand taken up part played has earlier actions too."""
    hinted: frozenset[Seat] = frozenset()
    took_back: frozenset[Seat] = frozenset()
    covered: frozenset[Seat] = frozenset()
    """People's seats in which a bot made a move."""
    over: bool = field(init=False)

    def __post_init__(self) -> None:
        over = self.round.turn is None or (self.round.settled and not self.play_out)
        object.__setattr__(self, "over", over)

    @property
    def game(self) -> Game:
        return Game(self.round.rules, self.score_before, self.round)

    @property
    def helped(self) -> frozenset[Seat]:
        """The seats whose play was not all their person's own. A take-back helps all four."""
        return frozenset(SEATS) if self.took_back else self.hinted | self.covered

    def seat_of(self, player: str) -> Seat | None:
        return SEATS[self.players.index(player)] if player in self.players else None


@dataclass(frozen=True, slots=True)
class TableGame:
    """One game at a table, as far as its hands are over."""

    score: Score = field(default_factory=Score)
    winner: Side | None = None
    hands: tuple[TableHand, ...] = ()
    history: tuple[Json, ...] = ()
    """Each hand's result as it was stored, which outlasts any change to the rules' code."""
    chairs: tuple[Chair, ...] | None = None
    """Who sat where at the end, once the table has gone on to another game."""


class FinishedHand(NamedTuple):
    """A hand that one player was dealt, and where to find it. Games and hands count from 1."""

    table_id: str
    game_number: int
    hand_number: int
    seat: Seat
    hand: TableHand
    chosen: bool
    """The deal was chosen or seeded, not shaken."""


class Request(NamedTuple):
    """A take-back that awaits consent."""

    seat: Seat
    allowed_by: frozenset[Seat]


class Table(NamedTuple):
    id: str
    host: str = ""
    title: str | None = None
    purpose: str | None = None
    """What a practice table is for. Such a table is not listed among a player's games."""
    fixed: Json | None = None
    """Chosen deals or a seed. A table that has them is the host's alone."""
    rules: Rules = HALL
    settings: Settings = Settings()
    chairs: tuple[Chair, ...] = (Chair(),) * 4
    games: tuple[TableGame, ...] = (TableGame(),)
    hand: TableHand | None = None
    deals: int = 0
    version: int = 0
    moved_at: float = 0.0
    ready: frozenset[Seat] = frozenset()
    request: Request | None = None
    chat: tuple[Json, ...] = ()
    read_only: bool = False

    @property
    def game(self) -> TableGame:
        return self.games[-1]

    @property
    def in_play(self) -> TableHand | None:
        """The hand, unless it is over."""
        return None if self.read_only or self.hand is None or self.hand.over else self.hand

    @property
    def turn(self) -> Seat | None:
        hand = self.in_play
        return hand.round.turn if hand else None

    @property
    def status(self) -> str:
        if self.read_only:
            return "read-only"
        if self.hand is None:
            return "waiting"
        if not self.hand.over:
            return "playing"
        return "game-over" if self.game.winner else "hand-over"

    @property
    def attended(self) -> frozenset[Seat]:
        """The seats that people are playing, whom the next deal waits for."""
        return frozenset(s for s, chair in zip(SEATS, self.chairs, strict=True) if chair.attended)

    @property
    def solo(self) -> bool:
        people = sum(chair.person is not None for chair in self.chairs)
        return people == 1 and not any(chair.open or chair.heir for chair in self.chairs)

    @property
    def bot_to_move(self) -> str | None:
        """The level whose turn it is. Bots hold still while a take-back is being asked."""
        turn = self.turn
        return self.chair(turn).bot if turn and not self.request else None

    def chair(self, seat: Seat) -> Chair:
        return self.chairs[seat.number]

    def seat_of(self, player: str) -> Seat | None:
        for number, chair in enumerate(self.chairs):
            if chair.person and chair.person.id == player:
                return SEATS[number]
        return None

    def claimed_by(self, player: str) -> Seat | None:
        for seat, chair in zip(SEATS, self.chairs, strict=True):
            if chair.heir and chair.heir.id == player:
                return seat
        return None

    def finished_hands(self, player: str) -> list[FinishedHand]:
        return [
            FinishedHand(self.id, game_number, number, seat, hand, self.fixed is not None)
            for game_number, game in enumerate(self.games, 1)
            for number, hand in enumerate(game.hands, 1)
            if (seat := hand.seat_of(player))
        ]
