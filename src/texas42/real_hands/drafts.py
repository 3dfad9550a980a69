"""A hand as somebody remembers it: any part may be missing, and any part may be wrong."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct, field

from texas42.rules import (
    SEATS,
    Bid,
    Bidding,
    Declaration,
    Playing,
    Reported,
    Round,
    Score,
    Seat,
)
from texas42.shapes import Names, RulesText, Word

Words = Annotated[list[Word], Meta(max_length=32)]
Amount = Annotated[int, Meta(ge=0, le=9_999_999)]


class DraftScore(Struct, frozen=True):
    NS: Amount = 0
    EW: Amount = 0

    def as_score(self) -> Score:
        return Score(self.NS, self.EW)


class HandDraft(Struct, frozen=True):
    """Dominoes, bids and trumps go by their exact names.

    With a `bidder` the auction is forgotten and `bids` is not read; `bid` may be forgotten too.
    """

    rules: RulesText = "hall"
    names: Names = field(default_factory=dict)
    score: DraftScore = DraftScore()
    """The score of the game before this hand."""
    hands: dict[Seat, Words] = field(default_factory=dict)
    """As much of each hand, as it was dealt, as is remembered."""
    shaker: Seat | None = None
    bids: Words = field(default_factory=list)
    bidder: Seat | None = None
    bid: Word | None = None
    trumps: Word | None = None
    plays: Words = field(default_factory=list)
    made: bool | None = None
    """How it came out, where the plays do not show it."""
    points: DraftScore | None = None
    thrown_in: bool = False
    """It was given up after these plays, to be shaken again."""


def draft_of(round: Round, score: Score, names: dict[Seat, str]) -> HandDraft:
    """A hand from a record, in a form that can be added to and corrected."""
    opening, result = round.opening, round.result
    won = opening.contract if isinstance(opening, Playing) else opening
    named = [a for a in round.actions if isinstance(a, Declaration)]
    if isinstance(opening, Playing):
        named = [opening.contract.declaration]
    told = result if isinstance(round.phase, Reported) else None
    return HandDraft(
        rules=str(round.rules),
        names=names,
        score=DraftScore(*score),
        hands={seat: [str(domino) for domino in round.deal.placed(seat)] for seat in SEATS},
        shaker=round.shaker,
        bids=[str(action) for action in round.actions if isinstance(action, Bid)],
        bidder=None if isinstance(won, Bidding) else won.bidder,
        bid=None if isinstance(won, Bidding) else str(won.bid),
        trumps=str(named[0]) if named else None,
        plays=[str(a) for a in round.actions if not isinstance(a, Bid | Declaration)],
        made=told.made if told else None,
        points=DraftScore(*told.points) if told and told.points else None,
        thrown_in=round.thrown_in,
    )
