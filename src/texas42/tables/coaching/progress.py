"""A player's progress, gathered from their tables and kept, so that no hand is reviewed twice.

The document has, for each table, the version last looked at, how many hands were left out, and a
line for each hand that counts. A line gets its `mistakes` when the hand is reviewed.
"""

from __future__ import annotations

from texas42.coach import progress
from texas42.store import Player
from texas42.tables.coaching import daily, puzzles
from texas42.tables.live import KIND
from texas42.tables.scene import Json
from texas42.tables.service import Tables
from texas42.tables.state import FinishedHand, Table

_DOCUMENT = "progress"
_SERIES = 500


async def gathered(tables: Tables, player: Player) -> Json:
    """The document, brought up to date with every table that has changed."""
    kept = await tables.store.document(player.id, _DOCUMENT)
    changed = {}
    for row in await tables.store.tables_of(player.id, KIND, limit=1000):
        if kept.get(row.id, {}).get("version") != row.version:
            changed[row.id] = _entry(await tables.table(row.id), player.id, row.version)

    def merged(old: Json) -> Json:
        return old | {id: _with_reviews(entry, old.get(id)) for id, entry in changed.items()}

    return await tables.store.update_document(player.id, _DOCUMENT, merged) if changed else kept


async def next_to_review(tables: Tables, player: Player, kept: Json) -> FinishedHand | None:
    """The latest hand that is still waiting."""
    waiting = [line for line in _lines(kept) if "mistakes" not in line]
    if not waiting:
        return None
    table = await tables.table(waiting[-1]["table"])
    hands = table.finished_hands(player.id)
    place = _place(waiting[-1])
    return next((h for h in hands if (h.game_number, h.hand_number, h.hand.at) == place), None)


async def note(
    tables: Tables, player: Player, hand: FinishedHand, found: progress.Mistakes
) -> Json:
    reviewed = {"hands": [_line(hand) | {"mistakes": found}]}

    def noted(old: Json) -> Json:
        return old | {hand.table_id: _with_reviews(old[hand.table_id], reviewed)}

    return await tables.store.update_document(player.id, _DOCUMENT, noted)


async def report(tables: Tables, player: Player, kept: Json) -> Json:
    lines = _lines(kept)
    reviewed = [line for line in lines if "mistakes" in line]
    bids = [line["won"] for line in lines if line["bidder"]]
    series = [
        {key: line[key] for key in ("when", "table", "game", "hand")}
        | {"lost": progress.lost(line["mistakes"]), "mistakes": len(line["mistakes"])}
        for line in reviewed[-_SERIES:]
    ]
    return {
        "hands": len(lines),
        "won": sum(line["won"] for line in lines),
        "left_out": sum(entry["left_out"] for entry in kept.values()),
        "bids": {"taken": len(bids), "made": sum(bids)},
        "waiting": len(lines) - len(reviewed),
        "series": series,
        **progress.summary([line["mistakes"] for line in reviewed]),
        "puzzles": (await puzzles.learner_of(tables.store, player.id)).summary(),
    }


def _entry(table: Table, player: str, version: int) -> Json:
    hands = [hand for hand in table.finished_hands(player) if hand.hand.round.result]
    counted = [
        _line(hand)
        for hand in hands
        if hand.seat not in hand.hand.helped and (not hand.chosen or table.purpose == daily.PURPOSE)
    ]
    return {"version": version, "left_out": len(hands) - len(counted), "hands": counted}


def _line(finished: FinishedHand) -> Json:
    result = finished.hand.round.result
    assert result is not None
    return {
        "table": finished.table_id,
        "game": finished.game_number,
        "hand": finished.hand_number,
        "when": finished.hand.at,
        "won": result.winner is finished.seat.side,
        "bidder": result.bidder is finished.seat,
    }


def _with_reviews(entry: Json, earlier: Json | None) -> Json:
    """The entry, keeping whatever reviews an earlier one had of the same hands."""
    done = {_place(line): line for line in (earlier or {}).get("hands", ()) if "mistakes" in line}
    return entry | {"hands": [done.get(_place(line), line) for line in entry["hands"]]}


def _place(line: Json) -> tuple[int, int, float]:
    return line["game"], line["hand"], line["when"]


def _lines(kept: Json) -> list[Json]:
    lines = (line for entry in kept.values() for line in entry["hands"])
    return sorted(lines, key=lambda line: line["when"])
