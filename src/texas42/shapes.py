"""How much of what people type is taken in. What it means is checked further in."""

from typing import Annotated

from msgspec import Meta

from texas42.rules import Seat

RulesText = Annotated[str, Meta(max_length=400, examples=["hall", "family sevens=no"])]
Version = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=20)]
Names = dict[Seat, Annotated[str, Meta(max_length=200)]]

LAST_TIME = 2**33
Time = Annotated[float, Meta(ge=0, le=LAST_TIME)]
"""Seconds since 1970, in a year that a calendar can show."""
