"""Those who have come lately, for entering again with a tap. One who stops coming drops off."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from texas42.tournament.storing import TournamentSummary

_LATELY = 20
_MOST = 300


class Regular(Struct):
    name: str
    times: int
    last_time: bool


class Regulars(Struct):
    """Those who come most are first."""

    players: list[Regular]
    teams: list[Regular]


def regulars(events: Sequence[TournamentSummary]) -> Regulars:
    latest = sorted((it for it in events if it.entrants), key=lambda it: -it.started)
    return Regulars(
        _counted(it for it in latest if it.settings.format == "mixer"),
        _counted(it for it in latest if it.settings.format != "mixer"),
    )


def _counted(events: Iterable[TournamentSummary]) -> list[Regular]:
    lists = [it.entrants for it in events][:_LATELY]
    spelt = {name.casefold(): name for names in reversed(lists) for name in names}
    times = Counter(name.casefold() for names in lists for name in names)
    ranked = sorted(times, key=lambda who: (-times[who], who))[:_MOST]
    return [Regular(spelt[who], times[who], spelt[who] in lists[0]) for who in ranked]
