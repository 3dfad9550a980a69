"""One match: who has won it, what it counts for, and whether a result could be so."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from texas42.rules import IllegalError, Rules
from texas42.tournament.entries import PLAYOFF, Lineups, Played, Which
from texas42.tournament.settings import LIVES, HallSettings

SIDES: tuple[Which, Which] = (0, 1)
_MOST_FOR_A_HAND = {"marks": 10, "points": 420}
"""More than any house rules allow, since a table may bid more loosely than the settings say."""


class Match(Struct, frozen=True, gc=False):
    id: str
    round: int
    group: int
    sides: Lineups
    best_of: int
    slot: str
    stage: int
    table: int | None = None
    """None while it waits for one."""
    played: Played = Played()
    done: bool = False
    winner: Which | None = None
    sent_on: Which | None = None
    by: str | None = None
    claims: tuple[tuple[str, Played], ...] = ()
    reports: int = 0

    @property
    def entrants(self) -> tuple[int, ...]:
        return self.sides[0] + self.sides[1]

    @property
    def goes_on(self) -> Which | None:
        return self.winner if self.sent_on is None else self.sent_on

    @property
    def versions(self) -> list[Played]:
        """The result, and each report that says otherwise."""
        return [*dict.fromkeys((self.played, *(told for _, told in self.claims)))]

    @property
    def disputed(self) -> bool:
        return any(told != self.played for _, told in self.claims)

    def told(self, played: Played) -> Match:
        done, winner = outcome(played, self.best_of)
        return replace(self, played=played, done=done, winner=winner)

    def marks(self, goal: int, cap: bool = False) -> tuple[int, int]:
        """Over all its games. A forfeit is scored as the fewest games that win, each to nothing."""
        if self.played.forfeit:
            whole = goal * (self.best_of // 2 + 1)
            return whole * (self.winner == 0), whole * (self.winner == 1)
        first = second = 0
        for a, b in self.played.games:
            first, second = (
                first + (min(a, goal) if cap else a),
                second + (min(b, goal) if cap else b),
            )
        return first, second


def games_won(played: Played) -> tuple[int, int]:
    return sum(a > b for a, b in played.games), sum(b > a for a, b in played.games)


def outcome(played: Played, best_of: int) -> tuple[bool, Which | None]:
    """Whether the match is over, and who won. At the call it goes by games, and then by marks."""
    if played.forfeit:
        return True, next((side for side in SIDES if side not in played.forfeit), None)
    won = games_won(played)
    if not (played.called or max(won) > best_of // 2 or len(played.games) >= best_of):
        return False, None
    lead = won[0] - won[1] or sum(a - b for a, b in played.games)
    return True, None if lead == 0 else SIDES[lead < 0]


def may_end_level(match: Match, settings: HallSettings) -> bool:
    needs_winner = match.slot == PLAYOFF or settings.stages[match.stage] in LIVES
    return settings.level == "stands" and not needs_winner


def possible(played: Played, match: Match, settings: HallSettings, rules: Rules) -> Played:
    """The result as it is kept. In timed rounds, a game short of the goal was ended by the call."""
    if played.forfeit:
        if len(played.forfeit) > 1 and (match.slot or settings.stages[match.stage] in LIVES):
            raise IllegalError(
                "winner-needed",
                "One side must go on from this match. Withdraw both if neither came.",
            )
        return played
    if not played.games:
        return Played()
    goal, unit = rules.goal, "points" if rules.plays_for_points else "marks"
    short = match.slot != PLAYOFF and max(played.games[-1]) < goal
    timed = settings.minutes is not None and settings.at_call != "finish-game"
    for number, (a, b) in enumerate(played.games, 1):
        if outcome(Played(played.games[: number - 1]), match.best_of)[0]:
            raise IllegalError("too-many-games", f"The match was over before game {number}.")
        both_out = min(a, b) >= goal and (a == b or not rules.plays_for_points)
        if both_out or max(a, b) >= goal + _MOST_FOR_A_HAND[unit]:
            raise IllegalError(
                "impossible-score",
                f"A game ends when one side has {goal} {unit}, so it cannot end {a} to {b}.",
            )
        cut_short = number == len(played.games) and (played.called or timed)
        if max(a, b) < goal and not cut_short and match.slot != PLAYOFF:
            raise IllegalError(
                "game-not-over",
                f"At {a} to {b}, neither side has {goal} {unit}. If time was called, say so.",
            )
    decided = outcome(Played(played.games), match.best_of)[0]
    kept = Played(played.games, short or (played.called and not decided))
    if outcome(kept, match.best_of) == (True, None) and not may_end_level(match, settings):
        raise IllegalError("level", "The sides are level. Play one more hand to decide it.")
    return kept
