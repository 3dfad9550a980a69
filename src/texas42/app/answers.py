"""What the app gives back, for any host to send: an answer, or a refusal and its status."""

from __future__ import annotations

import logging
import math
from typing import NamedTuple

import msgspec

from texas42.app.accounts import UnknownPlayerError
from texas42.app.routing import File
from texas42.app.store import StoreError
from texas42.records import RecordError
from texas42.refusals import (
    BusyError,
    ChoiceNeededError,
    ConflictError,
    ForbiddenError,
    NotFoundError,
    Offer,
)
from texas42.rules import Texas42Error

logger = logging.getLogger(__name__)

_JSON = ("content-type", "application/json")


class Answer(NamedTuple):
    status: int
    body: bytes = b""
    headers: tuple[tuple[str, str], ...] = ()


class Refusal(msgspec.Struct):
    """The body of every refusal. The code is stable, and the message can be shown to a player."""

    code: str
    message: str
    line: int | msgspec.UnsetType | None = msgspec.UNSET
    """The line of a record that is at fault."""
    affects: list[str] | msgspec.UnsetType = msgspec.UNSET
    choices: list[Offer] | msgspec.UnsetType = msgspec.UNSET
    word: str | msgspec.UnsetType = msgspec.UNSET
    """The word at fault on that line, as it was typed."""
    column: int | msgspec.UnsetType = msgspec.UNSET
    """Where the word starts, counting characters from 1."""


class StatusError(Texas42Error):
    """A refusal of the request itself, before any use case is reached."""

    def __init__(self, status: int, code: str, message: str, *headers: tuple[str, str]) -> None:
        super().__init__(code, message)
        self.status, self.headers = status, headers


_STATUSES = {
    UnknownPlayerError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    BusyError: 429,
}


def nothing_here() -> NotFoundError:
    return NotFoundError("not-found", "There is nothing at this address.")


def wrong_method(allowed: list[str]) -> StatusError:
    message = "This address does not take that kind of request."
    return StatusError(405, "wrong-method", message, ("allow", ", ".join(allowed)))


def too_large(message: str) -> StatusError:
    return StatusError(413, "too-large", message)


def given(value: object) -> Answer:
    if value is None:
        return Answer(204)
    if not isinstance(value, File):
        return Answer(200, msgspec.json.encode(value), (_JSON,))
    headers = [("content-type", f"{value.kind}; charset=utf-8")]
    if value.name:
        headers.append(("content-disposition", f'attachment; filename="{value.name}"'))
    return Answer(200, value.content, tuple(headers))


def refused(error: Exception) -> Answer:
    status, body = refusal(error)
    headers = [_JSON, *(error.headers if isinstance(error, StatusError) else ())]
    if status == 401:
        headers.append(("www-authenticate", "Bearer"))
    if status in (429, 503):
        seconds = error.retry_after if isinstance(error, BusyError) else 1
        headers.append(("retry-after", str(math.ceil(seconds))))
    return Answer(status, msgspec.json.encode(body), tuple(headers))


def refusal(error: Exception) -> tuple[int, Refusal]:
    if not isinstance(error, Texas42Error | StoreError):
        logger.error("A request failed.", exc_info=error)
        return 500, Refusal("server-fault", "Something went wrong here. Your games are safe.")
    status = next((n for kind, n in _STATUSES.items() if isinstance(error, kind)), 422)
    if isinstance(error, StatusError):
        status = error.status
    message = error.message.encode(errors="replace").decode()
    body = Refusal(error.code, message, getattr(error, "line", msgspec.UNSET))
    if isinstance(error, ChoiceNeededError):
        body.affects, body.choices = error.affects, error.choices
    if isinstance(error, RecordError) and error.word and error.column:
        body.word, body.column = error.word, error.column
    return 503 if isinstance(error, StoreError) else status, body
