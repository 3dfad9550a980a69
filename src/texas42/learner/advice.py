"""A hint, a word of caution before a move as a player sends it, and what the bids show."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from texas42 import coach
from texas42.coach.hints import Advice, assess
from texas42.coach.showing import shows
from texas42.records import notation
from texas42.rules import Deal, Round, Rules, Seat, View
from texas42.rules.phases import acting


class SecondThought(Struct):
    """Unless `warn` is true, the other two are null."""

    warn: bool
    message: str | None
    hint: Advice | None


class BidShown(Struct):
    seat: Seat
    action: str
    spoken: str
    shows: str | None


class BidsShown(Struct):
    bids: list[BidShown]


def bids_shown(rules: Rules, shaker: Seat, bids: Sequence[str]) -> BidsShown:
    played = Round.shaken(shaker, Deal(), rules)
    for bid in bids:
        played = played.act(notation.action(bid, acting(played.phase)))
    auction = played.phase.auction
    return BidsShown(
        [BidShown(s, str(bid), bid.spoken, shows(auction, rules, s)) for s, bid in auction.turns]
    )


def hint(view: View) -> Advice:
    return coach.hint(view).told()


def warning(view: View, action: str | None) -> SecondThought:
    """With no action it only thinks ahead."""
    if action is None:
        if len(view.legal) > 1:
            assess(view)
    elif caution := coach.warning(view, notation.action(action, acting(view.phase))):
        return SecondThought(True, caution.message, caution.hint.told())
    return SecondThought(False, None, None)
