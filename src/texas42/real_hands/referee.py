"""Playing a draft through the rules, as far as it holds together."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from texas42.real_hands.drafts import HandDraft
from texas42.rules import (
    SEATS,
    Bidding,
    Deal,
    Declaring,
    Round,
    Rules,
    Seat,
    Texas42Error,
    winning_bids,
)

Part = Literal["bids", "bid", "trumps", "plays", "made"]


class DraftProblem(Struct, frozen=True):
    """The first thing in a draft that cannot have happened."""

    part: Part
    """The draft's field."""
    index: int
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Account:
    """A draft, up to its problem if it has one. There is no round until somebody shook or bid."""

    deal: Deal
    """What was entered, and the whole hands that follow from that and from the plays."""
    round: Round | None
    problem: DraftProblem | None = None


def referee(draft: HandDraft) -> Account:
    """Refuse hands that cannot have been dealt. Whatever else is wrong is the account's problem."""
    deal = Deal()
    for seat in SEATS:
        deal = deal.with_part(seat, set(draft.hands.get(seat, ())))
    round, problem = _follow(draft, deal)
    if round is None:
        return Account(deal.completed(), None, problem)
    round = round.opened()
    return Account(round.deal, round, problem)


def _follow(draft: HandDraft, deal: Deal) -> tuple[Round | None, DraftProblem | None]:
    rules = Rules.parse(draft.rules)
    round: Round | None = None
    part: Part = "bid"
    index = 0
    try:
        if draft.bidder:
            bid = draft.bid or _lowest_bid(draft.trumps, rules)
            round = Round.contracted(draft.bidder, bid, None, deal, rules, draft.shaker)
        elif draft.shaker:
            round = Round.shaken(draft.shaker, deal, rules)
        else:
            return None, None
        for part, index, name in _actions(draft):  # noqa: B007
            if part != "bids" and not _has_come_to(part, round):
                break
            if part == "trumps" and draft.bidder:
                round = Round.contracted(draft.bidder, bid, name, deal, rules, draft.shaker)
            else:
                round = round.act(name)
        else:
            if draft.made is not None and not isinstance(round.phase, Bidding):
                part, index = "made", 0
                points = draft.points.as_score() if draft.points else None
                round = round.reported(draft.made, points)
        if draft.thrown_in:
            part, index = "made", 0
            round = round.throw_in()
    except Texas42Error as error:
        return round, DraftProblem(part, index, error.code, error.message)
    return round, None


def _actions(draft: HandDraft) -> Iterator[tuple[Part, int, str]]:
    trumps = [draft.trumps] if draft.trumps else []
    bids = [] if draft.bidder else draft.bids
    parts: dict[Part, list[str]] = {"bids": bids, "trumps": trumps, "plays": draft.plays}
    return ((part, n, name) for part, names in parts.items() for n, name in enumerate(names))


def _has_come_to(part: Part, round: Round) -> bool:
    """What comes after a gap is not wrong. It waits until the gap is filled."""
    return not isinstance(round.phase, Bidding if part == "trumps" else Bidding | Declaring)


def _lowest_bid(trumps: str | None, rules: Rules) -> str:
    """A forgotten bid is taken to be the lowest at which these trumps may be named."""
    bids = winning_bids(rules)
    for bid in bids:
        with suppress(Texas42Error):
            Round.contracted(Seat.N, bid, trumps, rules=rules)
            return str(bid)
    return str(bids[0])
