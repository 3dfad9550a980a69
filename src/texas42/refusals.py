"""Refusals that are about the table or the server, not the rules of the game."""

from collections.abc import Sequence

from msgspec import Struct

from texas42.rules import Texas42Error

__all__ = [
    "BusyError",
    "ChoiceNeededError",
    "ConflictError",
    "ForbiddenError",
    "NotFoundError",
    "Offer",
]


class NotFoundError(Texas42Error):
    """There is no such table, game or code."""


class ConflictError(Texas42Error):
    """Somebody else got there first."""


class Offer(Struct):
    """One way to go on. Send the request again with this as its `later`."""

    later: str
    label: str
    says: str


class ChoiceNeededError(ConflictError):
    """It would upset what has happened since, so the caller must say what to do about that."""

    def __init__(
        self, code: str, message: str, affects: Sequence[str] = (), choices: Sequence[Offer] = ()
    ) -> None:
        super().__init__(code, message)
        self.affects, self.choices = list(affects), list(choices)


class ForbiddenError(Texas42Error):
    """Only the host, or only a player at the table, may do that."""


class BusyError(Texas42Error):
    """A limit has been reached. It is worth trying again after `retry_after` seconds."""

    def __init__(self, code: str, message: str, retry_after: float = 1) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after
