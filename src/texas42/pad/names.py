"""The four names on a pad. The tally knows people by them, so no two may be alike."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import count

from texas42.names import check_apart, tidy
from texas42.rules import SEATS, Seat

LONGEST_NAME = 24


def seat_names(given: Mapping[Seat, str]) -> dict[Seat, str]:
    """Names tidied, with the seat's own name for any left blank."""
    names = {seat: tidy(given.get(seat, "")) or seat.full_name for seat in SEATS}
    check_apart(names.values(), LONGEST_NAME)
    return names


def fitted(given: Sequence[str]) -> dict[Seat, str]:
    """Four names from elsewhere, clockwise from North, cut to fit and numbered if they clash."""
    cut = [name[:LONGEST_NAME].strip() for name in given]
    folded = [name.casefold() for name in cut]
    names: list[str] = []
    for name in cut:
        numbered = (f"{name[: LONGEST_NAME - 2].strip()} {n}" for n in count(1))
        taken = {*folded, *map(str.casefold, names)}
        clashes = folded.count(name.casefold()) > 1
        names.append(next(it for it in numbered if it.casefold() not in taken) if clashes else name)
    return dict(zip(SEATS, names, strict=True))


def respelt(before: Mapping[Seat, str], after: Mapping[Seat, str]) -> dict[str, str]:
    """The new spellings, by the old name casefolded. Changing seats respells nobody."""
    were, are = ({name.casefold() for name in names.values()} for names in (before, after))
    return {
        old.casefold(): new
        for seat in SEATS
        if (old := before[seat]) != (new := after[seat])
        and seat.full_name not in (old, new)
        and (
            old.casefold() == new.casefold()
            or not (old.casefold() in are or new.casefold() in were)
        )
    }


def mended_elsewhere(
    spellings: Mapping[str, str], others: Mapping[str, Mapping[Seat, str]], sure: bool
) -> dict[str, dict[Seat, str]]:
    """The names of each other pad that has one of these people on it, by the pad's id.

    Two who have sat at one pad are two people. So are two who each have a pad of their own,
    unless the keeper is `sure`.
    """
    fours = [{name.casefold() for name in names.values()} for names in others.values()]
    same = {
        old: new
        for old, new in spellings.items()
        if old == new.casefold()
        or not any(new.casefold() in four and (old in four or not sure) for four in fours)
    }
    mended = {
        id: {seat: same.get(name.casefold(), name) for seat, name in names.items()}
        for id, names in others.items()
    }
    return {id: names for id, names in mended.items() if names != others[id]}
