"""The running tally over a player's pads, by player and by partnership.

Each pad is first boiled down to its `figures`, so that only one need be open at a time.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import asdict

from texas42.pad import twins
from texas42.pad.pad import Pad, PadGame
from texas42.pad.pages import PadSummary, summary
from texas42.rules import SEATS, Score, Seat, Side

EVENING_GAP = 6 * 3600
"""An evening is a run of games with no break this long, so it may go on past midnight."""


class TallyRow(Struct):
    """A player or a partnership. A game left unfinished counts only for its hands."""

    name: str
    games: int
    games_won: int
    marks_won: int
    marks_lost: int
    points_won: int
    points_lost: int
    bids_made: int
    bids_set: int


class TallyPeriod(Struct):
    first: float | None = field(name="from")
    last: float | None = field(name="to")
    games: int
    hands: int
    players: list[TallyRow]
    partnerships: list[TallyRow]


class DamagedPad(PadSummary, kw_only=True):
    id: str


class PadTally(Struct):
    """The standings for the latest evening and for all time, and the pads with entries missing."""

    evening: TallyPeriod
    all_time: TallyPeriod
    damaged: list[DamagedPad]


class _Game(Struct, gc=False):
    """There may be tens of thousands, which the garbage collector need not look through."""

    pad: PadSummary
    for_points: bool
    began: float
    taken_up: float
    ended: float
    hands: int
    winner: Side | None
    score: Score
    bids_made: tuple[int, ...]
    """By the seat's number."""
    bids_set: tuple[int, ...]


class Figures(NamedTuple):
    """All that the tally needs of one pad."""

    id: str
    summary: PadSummary
    games: list[tuple[twins.Trail, _Game]]
    damaged_at: list[float]


def figures(pad: Pad) -> Figures:
    about = summary(pad)
    games = [(twins.trail(pad, game), _game(pad, about, game)) for game in pad.games if game.lines]
    return Figures(pad.id, about, games, [gap.at for gap in pad.gaps])


def tally(pads: Sequence[Figures]) -> PadTally:
    games = twins.once(game for pad in pads for game in pad.games)
    played = sorted(games, key=lambda game: game.ended)
    return PadTally(
        evening=_period(_last_evening(played)),
        all_time=_period(played),
        damaged=[DamagedPad(**asdict(pad.summary), id=pad.id) for pad in pads if pad.damaged_at],
    )


def _game(pad: Pad, about: PadSummary, game: PadGame) -> _Game:
    counted = game.counted
    bids = [(line.hand.bidder, line.hand.made) for line in counted]
    return _Game(
        pad=about,
        for_points=pad.rules.plays_for_points,
        began=game.lines[0].at,
        taken_up=_last_taken_up(game),
        ended=game.lines[-1].at,
        hands=len(counted),
        winner=game.winner,
        score=game.score,
        bids_made=tuple(bids.count((seat, True)) for seat in SEATS),
        bids_set=tuple(bids.count((seat, False)) for seat in SEATS),
    )


def _last_taken_up(game: PadGame) -> float:
    """When a game began, or was taken up again after being left overnight."""
    times = sorted(line.at for line in game.lines)
    breaks = (b for a, b in pairwise(times) if b - a >= EVENING_GAP)
    return max(breaks, default=times[0])


def _last_evening(played: list[_Game]) -> list[_Game]:
    evening: list[_Game] = []
    began = float("inf")
    for game in reversed(played):
        if evening and began - game.ended >= EVENING_GAP:
            break
        evening.append(game)
        began = min(began, game.taken_up)
    return evening[::-1]


def _period(played: list[_Game]) -> TallyPeriod:
    by_pad: dict[int, list[_Game]] = {}
    for game in reversed(played):
        by_pad.setdefault(id(game.pad), []).append(game)
    pads = by_pad.values()
    return TallyPeriod(
        first=min((game.began for game in played), default=None),
        last=max((game.ended for game in played), default=None),
        games=sum(game.winner is not None for game in played),
        hands=sum(game.hands for game in played),
        players=_ranked(pads, [(seat,) for seat in SEATS]),
        partnerships=_ranked(pads, [side.seats for side in Side]),
    )


def _ranked(pads: Iterable[list[_Game]], groups: list[tuple[Seat, ...]]) -> list[TallyRow]:
    """People are known by name, wherever they sat. The latest pad, first here, spells it."""
    totals: dict[tuple[str, ...], tuple[str, Counter[str]]] = {}
    for games in pads:
        for seats in groups:
            names = sorted((games[0].pad.names[seat] for seat in seats), key=str.casefold)
            who = tuple(map(str.casefold, names))
            _name, total = totals.setdefault(who, (" and ".join(names), Counter()))
            total.update(_counted(games, seats))
    columns = TallyRow.__struct_fields__[1:]
    return sorted(
        (TallyRow(name, *(total[column] for column in columns)) for name, total in totals.values()),
        key=lambda s: (-s.games_won, -s.marks_won, -s.points_won, -s.bids_made, s.name.casefold()),
    )


def _counted(games: list[_Game], seats: tuple[Seat, ...]) -> dict[str, int]:
    """What one pad's games come to for those in `seats`."""
    side, numbers = seats[0].side, [seat.number for seat in seats]
    unit = "points" if games[0].for_points else "marks"
    score = Score(sum(game.score.NS for game in games), sum(game.score.EW for game in games))
    return {
        "games": sum(game.winner is not None for game in games),
        "games_won": sum(game.winner is side for game in games),
        f"{unit}_won": score.of(side),
        f"{unit}_lost": score.of(side.other),
        "bids_made": sum(game.bids_made[n] for n in numbers for game in games),
        "bids_set": sum(game.bids_set[n] for n in numbers for game in games),
    }
