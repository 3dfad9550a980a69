"""The four hands as they were drawn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from texas42.rules.actions import as_action
from texas42.rules.dominoes import DOMINOES, HAND_SIZE, Domino, Hand, as_hand
from texas42.rules.errors import MalformedError
from texas42.rules.seats import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Deal:
    """Seven dominoes for each seat, N to W; None for a hand that is not known."""

    hands: tuple[Hand | None, ...] = (None, None, None, None)

    def __post_init__(self) -> None:
        holders: dict[Domino, Seat] = {}
        for seat, hand in self.known.items():
            for domino in hand:
                if domino in holders:
                    both = dict.fromkeys((holders[domino].full_name, seat.full_name))
                    raise MalformedError(
                        "dealt-twice", f"The {domino} is dealt twice, to {' and '.join(both)}."
                    )
                holders[domino] = seat
            if len(hand) != HAND_SIZE:
                raise MalformedError(
                    "wrong-hand-size",
                    f"Everyone draws seven dominoes, and {seat.full_name} has {len(hand)}.",
                )

    @classmethod
    def of(
        cls, hands: Mapping[Seat, Iterable[Domino | str]] | Mapping[str, Iterable[Domino | str]]
    ) -> Deal:
        """From hands by seat, such as `{"N": ["6-4", ...]}` or `{"N": "6-4 ..."}`."""
        deal = cls()
        for seat, dominoes in hands.items():
            if seat not in SEATS:
                raise MalformedError("no-such-seat", "The seats are N, E, S and W.")
            deal = deal.with_hand(Seat(seat), dominoes)
        return deal

    @classmethod
    def drawn_from(cls, shaken: Sequence[Domino]) -> Deal:
        """North draws the first seven of a shuffled set, East the next, and so on."""
        return cls(tuple(as_hand(shaken[s.number * HAND_SIZE :][:HAND_SIZE]) for s in SEATS))

    def __getitem__(self, seat: Seat) -> Hand | None:
        return self.hands[seat.number]

    @property
    def known(self) -> dict[Seat, Hand]:
        pairs = zip(SEATS, self.hands, strict=True)
        return {seat: hand for seat, hand in pairs if hand is not None}

    @property
    def unplaced(self) -> Hand:
        """The dominoes that are in no known hand."""
        return as_hand(set(DOMINOES).difference(*self.known.values()))

    def with_hand(self, seat: Seat, dominoes: Iterable[Domino | str]) -> Deal:
        hand = as_hand(map(_domino, dominoes.split() if isinstance(dominoes, str) else dominoes))
        return Deal(tuple(hand if other is seat else self[other] for other in SEATS))

    def completed(self) -> Deal:
        """Where just one hand is left out, it can only be the seven that remain."""
        missing = [seat for seat in SEATS if self[seat] is None]
        return self.with_hand(missing[0], self.unplaced) if len(missing) == 1 else self


def _domino(name: Domino | str) -> Domino:
    domino = as_action(name)
    if not isinstance(domino, Domino):
        raise MalformedError("no-such-domino", f"A hand holds dominoes, and {domino} is not one.")
    return domino
