"""Results that come from a table's phone or a pad, and the keys that let a table send them.

The first report of a match is its result. One that says otherwise waits for the director.
"""

from __future__ import annotations

import hashlib
import hmac
from itertools import pairwise

from texas42.refusals import BusyError, ConflictError, ForbiddenError
from texas42.rules import IllegalError
from texas42.tournament import changes, sentences
from texas42.tournament.commands import TableReport
from texas42.tournament.entries import Access, Claim, Later, Played, Result
from texas42.tournament.matches import Match, possible
from texas42.tournament.state import Tournament

_MOST_REPORTS = 40
"""Of one match, so that one table cannot fill the log."""


def table_key(t: Tournament, table: int) -> str:
    return hmac.new(t.access.cards.encode(), b"%d" % table, "sha256").hexdigest()[:20]


def check_key(t: Tournament, table: int, key: str) -> None:
    if not (t.access.cards and hmac.compare_digest(table_key(t, table).encode(), key.encode())):
        raise ForbiddenError("wrong-card", "This card is no longer good. Ask the director.")


def cancelled_since(t: Tournament, at: float) -> bool:
    grants = pairwise(entry for entry in t.log if isinstance(entry, Access))
    return any(was.cards and not now.cards and now.at > at for was, now in grants)


def tables_needed(t: Tournament) -> list[int]:
    most = t.settings.tables or max(1, len(t.present) // (2 * t.settings.side_size))
    others = (*(it.keeps for it in t.entrants.values()), *(it.table for it in t.matches.values()))
    return sorted({*range(1, most + 1), *filter(None, others)})


def at_table(t: Tournament, table: int) -> list[Match]:
    """The table's matches of this round, with the one in play last."""
    present = (it for it in t.matches.values() if it.round == t.round or not it.done)
    return sorted((it for it in present if it.table == table), key=lambda it: not it.done)


def own_match(t: Tournament, table: int, id: str) -> Match:
    if match := next((it for it in at_table(t, table) if it.id == id), None):
        return match
    raise ConflictError(
        "not-this-match",
        f"That match is not being played at table {table} now. Give the director its result.",
    )


def from_table(t: Tournament, table: int, report: TableReport, now: float) -> list[Later]:
    check_key(t, table, report.key)
    id, played = f"table {table}/{report.id}", Played(report.games, report.called)
    known = t.matches.get(report.match)
    in_already = known and known.table == table and known.played.games == report.games
    if id in t.seen or (known and in_already and known not in at_table(t, table)):
        return []
    by = _unknowable(f"{table}/{report.phone or id}")
    return _reported(t, own_match(t, table, report.match), played, by, now, id)


def from_pad(t: Tournament, match_id: str, pad: str, played: Played, now: float) -> list[Later]:
    """A pad reports whenever what it says of its match has changed."""
    by, match = _unknowable(pad), t.match(match_id)
    told = (it for it in reversed(t.log) if isinstance(it, Result | Claim) and it.by == by)
    if next((it.played for it in told), Played()) == possible(played, match, t.settings, t.rules):
        return []
    return _reported(t, match, played, by, now, f"{by}/{len(t.log)}")


def pad_told(t: Tournament, match_id: str, played: Played) -> str:
    """What the director has, beside what the pad says. Nothing while neither has a score."""
    if t.discarded or not (match := t.matches.get(match_id)):
        return "This match is no longer in the draw. Ask the director."
    if match.disputed:
        return "Two reports of this match disagree. The director will settle it."
    try:
        kept = possible(played, match, t.settings, t.rules)
    except IllegalError as refusal:
        return f"The director does not have this score. {refusal.message}"
    if match.played == Played():
        return "The director does not have this score. Hand it in." if played.games else ""
    told = sentences.result_told(t, match, match.played)
    return f"The director has {'it' if kept == match.played else 'another result'}: {told}."


def _reported(
    t: Tournament, match: Match, told: Played, by: str, at: float, id: str
) -> list[Later]:
    changes.check_room(t)
    if t.discarded or t.finished:
        raise ConflictError("tournament-over", "The director has ended this. Nothing was changed.")
    if match.reports >= _MOST_REPORTS:
        raise BusyError(
            "too-many-reports", "That is enough reports of one match. See the director."
        )
    played, so_far = possible(told, match, t.settings, t.rules), match.played.games
    own = match.by == by and all(other == by for other, _ in match.claims)
    goes_further = not (match.done or match.disputed) and played.games[: len(so_far)] == so_far
    drawn_from = (
        match.sent_on is not None or match.stage < t.stage or (match.done and match.round < t.round)
    )
    if (own or (goes_further and played != match.played)) and not drawn_from:
        return [Result(at, id, match.id, played, by)]
    behind = not match.told(played).done and so_far[: len(played.games)] == played.games
    return [Claim(at, id, match.id, match.played if behind and match.by != by else played, by)]


def _unknowable(source: str) -> str:
    """The log is saved to files, which hold no pad's or phone's id."""
    return hashlib.sha256(source.encode()).hexdigest()[:12]
