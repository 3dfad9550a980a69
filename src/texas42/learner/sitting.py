"""One try at the Ready test, as it is kept. All that is asked follows from its seed."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

from texas42.shapes import Time, Word

_FEW = Meta(max_length=60)


class Sitting(Struct, frozen=True):
    seed: Annotated[int, Meta(ge=0)]
    began: Time
    answers: Annotated[list[bool], _FEW] = []
    """Whether each question was answered rightly."""
    moves: Annotated[list[Word], _FEW] = []
    """Everybody's, in the whole hand."""
    slips: Annotated[list[Word], _FEW] = []
    """The idea behind each kind of fault in bidding and playing it."""
    sums: Annotated[list[bool], _FEW] = []
    """Whether each question at its end was answered rightly."""

    @property
    def place(self) -> tuple[float, int]:
        """A later try is further on than an earlier, and so is the same try after an answer."""
        return self.began, len(self.answers) + len(self.moves) + len(self.slips) + len(self.sums)
