"""A game: hand after hand, until one side reaches the goal."""

from __future__ import annotations

from dataclasses import dataclass, replace

from texas42.rules.actions import Action
from texas42.rules.deals import Deal
from texas42.rules.errors import IllegalError
from texas42.rules.options import HALL, Rules
from texas42.rules.rounds import Round
from texas42.rules.scoring import game_winner, next_game_shaker
from texas42.rules.seats import Score, Seat, Side
from texas42.rules.view import View


@dataclass(frozen=True, slots=True)
class Game:
    """The score and the hand in play. Earlier hands are a record's business."""

    rules: Rules = HALL
    score_before: Score = Score()
    """The score before the hand in play."""
    round: Round | None = None

    @property
    def score(self) -> Score:
        """The score, counting the hand in play as soon as it has a result."""
        result = self.round and self.round.result
        if not result:
            return self.score_before
        return self.score_before.plus(Side.NS, result.marks.NS).plus(Side.EW, result.marks.EW)

    @property
    def winner(self) -> Side | None:
        result = self.round and self.round.result
        return game_winner(self.rules, self.score, result.winner if result else None)

    @property
    def next_shaker(self) -> Seat | None:
        """Who shakes next, for this game or the one after it. None if the last is not known."""
        last = self.round and self.round.shaker
        if not last:
            return None
        if self.round and self.round.thrown_in:
            return last
        return next_game_shaker(last, self.winner) if self.winner else last.left

    def shake(self, deal: Deal, shaker: Seat | str | None = None) -> Game:
        """Start the next hand. Only the first needs its shaker named."""
        shaker = shaker or self.next_shaker
        if shaker is None:
            raise IllegalError("no-shaker", "Draw lots for the first shaker, and say who it is.")
        return self.begin(Round.shaken(shaker, deal, self.rules))

    def begin(self, following: Round) -> Game:
        """Move on to a hand, which may be part played already."""
        if self.winner:
            winners = " and ".join(seat.full_name for seat in self.winner.seats)
            raise IllegalError("game-over", f"The game is over: {winners} have won it.")
        if self.round and not self.round.settled:
            raise IllegalError(
                "hand-not-over", "The next hand cannot start until this one is played and scored."
            )
        due = self.next_shaker
        if due and self.round and self.round.thrown_in and following.shaker is not due:
            due = due.left  # At some tables a hand thrown in costs the shaker the shake.
        if due and following.shaker not in (due, None):
            raise IllegalError(
                "wrong-shaker", f"The shake passes to the left, so it is {due.full_name}'s shake."
            )
        return Game(self.rules, self.score, following)

    def act(self, action: Action | str) -> Game:
        return replace(self, round=self._dealt().act(action))

    def view(self, seat: Seat | str | None = None) -> View:
        """What a seat knows; by default, the seat to act."""
        return self._dealt().view(seat, self.score_before)

    def _dealt(self) -> Round:
        if self.round is None:
            raise IllegalError("no-deal", "The dominoes have not been shaken yet.")
        return self.round
