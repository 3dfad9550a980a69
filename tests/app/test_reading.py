"""A request of the wrong shape is refused in words that a player could be shown."""

from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta, Struct

from texas42.app import reading
from texas42.rules import MalformedError, Seat
from texas42.shapes import Names, Time


class Asked(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=1, pattern="^[a-z]*$")]
    names: Names | None = None
    at: Time = 0
    points: Annotated[int, Meta(ge=0, le=42)] | None = None
    bids: Annotated[list[str], Meta(max_length=1)] | None = None
    chat: Literal["always"] = "always"
    shaker: Seat = Seat.N


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({"names": {"N": "x" * 201}}, '"names" can have at most 200 characters'),
        ({"points": 43}, '"points" can be at most 42'),
        ({"at": -1}, '"at" must be at least 0'),
        ({"points": "many"}, '"points" must be a whole number'),
        ({"bids": ["30", "31"]}, '"bids" can hold at most 1'),
        ({"chat": "never"}, '"chat" cannot be "never"'),
        ({"shaker": "Q"}, '"shaker" cannot be "Q"'),
        ({"id": ""}, '"id" cannot be empty'),
        ({"id": "?"}, '"id" is not in a form that can be read'),
        ({"id": msgspec.UNSET}, '"id" is missing'),
        ({"colour": 1}, '"colour" is not something that can be given here'),
    ],
)
def test_a_refusal_names_the_field_and_what_it_takes(sent, why):
    body = {name: value for name, value in ({"id": "a"} | sent).items() if value != msgspec.UNSET}
    with pytest.raises(MalformedError) as refused:
        reading.decoded(msgspec.json.Decoder(Asked), msgspec.json.encode(body))
    assert refused.value.code == "bad-request"
    assert refused.value.message == f"That will not do: {why}."
