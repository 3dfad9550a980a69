"""Playing a draft through the rules, as far as it holds together."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from texas42.rules import (
    SEATS,
    Action,
    Bidding,
    Deal,
    Declaring,
    Domino,
    Hand,
    IllegalError,
    MalformedError,
    Playing,
    Round,
    Rules,
    Seat,
    Texas42Error,
    parse_action,
    winning_bids,
)
from texas42.rules.dominoes import HAND_SIZE, as_hand
from texas42.rules.phases import plays_in
from texas42.tables.real_hands.drafts import Draft

Remembered = Mapping[Seat, Hand]


@dataclass(frozen=True, slots=True)
class Problem:
    """The first thing in a draft that cannot have happened."""

    part: str
    """The draft's field: "bids", "bid", "trumps", "plays" or "made"."""
    index: int
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Account:
    """A draft, up to its problem if it has one. There is no round until somebody shook or bid."""

    remembered: Remembered
    round: Round | None
    problem: Problem | None = None


def referee(draft: Draft) -> Account:
    """Refuse hands that cannot have been dealt. Whatever else is wrong is the account's problem."""
    remembered = _remembered(draft)
    account = _follow(draft, remembered, _whole_hands(remembered))
    if account.round is None:
        return account
    # The plays give away hands that nobody entered, and knowing those can only add to the check.
    plays = plays_in(account.round.phase)
    seen = {s: as_hand({*remembered[s], *(p.domino for p in plays if p.seat is s)}) for s in SEATS}
    deal = _whole_hands(seen)
    if deal == account.round.deal:
        return account
    fuller = _follow(draft, remembered, deal)
    same = fuller.round is not None and fuller.round.actions == account.round.actions
    return (
        replace(fuller, problem=account.problem)
        if same
        else replace(account, problem=fuller.problem)
    )


def act(round: Round, action: Action, remembered: Remembered) -> Round:
    """`Round.act`, also checked against hands that are only partly remembered."""
    after, phase = round.act(action), round.phase
    if not isinstance(action, Domino) or not isinstance(phase, Playing):
        return after
    seat, name = phase.turn, phase.turn.full_name
    for holder in SEATS:
        if holder is not seat and action in remembered[holder]:
            raise IllegalError(
                "not-in-hand", f"It is {name}'s turn, and the {action} is {holder.full_name}'s."
            )
    held = as_hand({*remembered[seat], action} - {play.domino for play in phase.plays})
    if len(held) > phase.holding(seat):
        left = ", ".join(str(domino) for domino in held if domino != action)
        raise IllegalError(
            "not-in-hand", f"All {name} can have left is {left}, so the {action} is not {name}'s."
        )
    phase.check(action, held, name)
    return after


def _remembered(draft: Draft) -> Remembered:
    hands: dict[Seat, Hand] = {}
    for seat in SEATS:
        hand = hands[seat] = as_hand({_domino(name) for name in draft.hands.get(seat, ())})
        if len(hand) > HAND_SIZE:
            Deal().with_hand(seat, hand)
        for other in SEATS[: seat.number]:
            if twice := set(hand) & set(hands[other]):
                raise MalformedError(
                    "dealt-twice",
                    f"The {max(twice)} cannot be both {other.full_name}'s and {seat.full_name}'s.",
                )
    return hands


def _domino(name: str) -> Domino:
    domino = parse_action(name)
    if not isinstance(domino, Domino):
        raise MalformedError("no-such-domino", f"{domino} is not a domino.")
    return domino


def _whole_hands(hands: Remembered) -> Deal:
    return Deal.of(
        {seat: hand for seat, hand in hands.items() if len(hand) == HAND_SIZE}
    ).completed()


def _follow(draft: Draft, remembered: Remembered, deal: Deal) -> Account:
    rules = Rules.parse(draft.rules)
    round: Round | None = None
    part, index = "bid", 0
    try:
        if draft.bidder:
            bid = draft.bid or _lowest_bid(draft.trumps, rules)
            round = Round.contracted(draft.bidder, bid, None, deal, rules, draft.shaker)
        elif draft.shaker:
            round = Round.shaken(draft.shaker, deal, rules)
        else:
            return Account(remembered, None)
        for part, index, name in _actions(draft):  # noqa: B007
            if part != "bids" and not _has_come_to(part, round):
                return Account(remembered, round)
            if part == "trumps" and draft.bidder:
                round = Round.contracted(draft.bidder, bid, name, deal, rules, draft.shaker)
            else:
                round = act(round, parse_action(name), remembered)
        if draft.made is not None and not isinstance(round.phase, Bidding):
            part, index = "made", 0
            round = round.reported(draft.made, draft.points)
    except Texas42Error as error:
        return Account(remembered, round, Problem(part, index, error.code, error.message))
    return Account(remembered, round)


def _actions(draft: Draft) -> Iterator[tuple[str, int, str]]:
    trumps = [draft.trumps] if draft.trumps else []
    parts = {"bids": [] if draft.bidder else draft.bids, "trumps": trumps, "plays": draft.plays}
    return ((part, n, name) for part, names in parts.items() for n, name in enumerate(names))


def _has_come_to(part: str, round: Round) -> bool:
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
