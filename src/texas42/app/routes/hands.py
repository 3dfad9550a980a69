"""Hands from a real table. Nothing is stored: the page keeps its draft and asks about it."""

import base64
from typing import Annotated

from msgspec import Meta, Struct, field

from texas42 import real_hands, records
from texas42.app.parts import Call
from texas42.app.routing import Routes
from texas42.real_hands import HandDraft
from texas42.real_hands.answers import CheckedDraft, HandSteps, ReadHands
from texas42.rules import MalformedError, Seat

route = Routes("real hands")

LONGEST_RECORD = 40_000


class DraftToCheck(Struct):
    draft: HandDraft
    at: Annotated[int, Meta(ge=0)] | None = None


class DraftToStep(Struct):
    draft: HandDraft
    seat: Seat | None = None


class RecordText(Struct):
    text: Annotated[str, Meta(max_length=LONGEST_RECORD)]
    table: HandDraft = field(default_factory=HandDraft)
    up_to_fault: bool = False


class RecordFile(Struct):
    data: Annotated[str, Meta(extra_json_schema={"contentEncoding": "base64"})]

    def content(self) -> bytes:
        """msgspec's own base64 refuses the line breaks that the `base64` command puts in."""
        try:
            return base64.b64decode("".join(self.data.split()), validate=True)
        except ValueError:
            raise MalformedError("bad-request", 'The field "data" is not base64.') from None


class DecodedFile(Struct):
    text: str


@route("POST", "/api/hands/check")
async def check_hand(call: Call, body: DraftToCheck) -> CheckedDraft:
    return await call.work(real_hands.check, body.draft, body.at)


@route("POST", "/api/hands/steps")
async def step_through_hand(call: Call, body: DraftToStep) -> HandSteps:
    return await call.analyse(real_hands.steps, body.draft, body.seat)


@route("POST", "/api/hands/read")
async def read_record(call: Call, body: RecordText) -> ReadHands:
    return await call.analyse(real_hands.read, body.text, body.table, body.up_to_fault)


@route("POST", "/api/hands/decode")
async def decode_file(call: Call, body: RecordFile) -> DecodedFile:
    """A file's text, in whatever encoding it was saved, for the page to show and mend."""
    return DecodedFile(records.decode(body.content()))
