"""A match's pairs summed up, as data and in words."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from texas42.lab.arena.entries import Entry
from texas42.lab.arena.intervals import Estimate, mean_over_pairs, share_over_pairs
from texas42.lab.arena.matches import Format, Match, Pair
from texas42.rules import Rules
from texas42.rules.dominoes import ALL_POINTS

Summary = dict[str, Any]

_PLAYED = {
    Format.FORCED: "deals, each played twice, forced to 30",
    Format.AUCTION: "deals, each bid and played twice",
    Format.GAMES: "pairs of mirrored games",
}
_CHANCES_OF = {"making": "that the bid is made", "auction": "in the auction, of winning the hand"}


def summarise(match: Match, pairs: Sequence[Pair]) -> Summary:
    """What `texas42 arena --json` prints. Rates and edges are in percentage points."""
    edge = mean_over_pairs([50 * (pair.wins[0] - pair.wins[1]) for pair in pairs], 100)
    mark = ALL_POINTS if match.rules.plays_for_points else 1
    marks = mean_over_pairs([(pair.marks[0] - pair.marks[1]) / 2 for pair in pairs], mark)
    summary: Summary = {
        **match.settings,
        "pairs": len(pairs),
        "edge": round(edge.value, 2),
        "margin": round(edge.margin, 2),
        "interval": _interval(edge, -100, 100),
        "win_rate": round(50 + edge.value / 2, 2),
        "win_rate_interval": _interval(Estimate(50 + edge.value / 2, edge.margin / 2), 0, 100),
        "marks": round(marks.value, 3),
        "marks_margin": round(marks.margin, 3),
        **{
            key: [sum(getattr(pair, key)[side] for pair in pairs) for side in (0, 1)]
            for key in ("wins", "bids", "made")
        },
        "think_ms": {str(entry): _think_times(entry, pairs) for entry in match.entries},
    }
    if match.calibration:
        summary["calibration"] = {
            name: {"making": _tenths(name, pairs, False), "auction": _tenths(name, pairs, True)}
            for name in map(str, match.entries)
            if any(name in pair.chances for pair in pairs)
        }
    return summary


def describe(summary: Summary) -> str:
    parts = _result(summary), _sides(summary), _thinking(summary), *_calibration(summary)
    return "\n\n".join("\n".join(lines) for lines in parts)


def _interval(estimate: Estimate, least: float, most: float) -> list[float]:
    value, margin = estimate
    return [round(max(least, value - margin), 2), round(min(most, value + margin), 2)]


def _think_times(entry: Entry, pairs: Sequence[Pair]) -> Summary:
    times = [spent for pair in pairs for spent in pair.times.get(str(entry), ())]
    if not times:
        return {"decisions": 0}
    clock, processor = zip(*times, strict=True)
    on_processor = None if entry.is_outside else _spread(processor)
    return {"decisions": len(times), **_spread(clock), "cpu": on_processor}


def _spread(times: Sequence[float]) -> dict[str, float]:
    ordered = sorted(times)
    shares = {"median": 0.5, "p99": 0.99, "max": 1}
    marks = {name: ordered[math.ceil(share * len(ordered)) - 1] for name, share in shares.items()}
    return {"mean": round(fmean(ordered), 3), **marks}


def _tenths(name: str, pairs: Sequence[Pair], auction: bool) -> list[Summary]:
    stated: dict[int, list[float]] = defaultdict(list)
    outcomes: dict[int, dict[int, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for pair in pairs:
        for in_auction, chance, came_true in pair.chances.get(name, ()):
            if in_auction == auction:
                tenth = min(9, int(10 * chance))
                stated[tenth].append(chance)
                outcomes[tenth][pair.number].append(came_true)
    rows = []
    for tenth in sorted(stated):
        share = share_over_pairs([(len(true), sum(true)) for true in outcomes[tenth].values()])
        rows.append(
            {
                "from": 10 * tenth,
                "to": 10 * tenth + 10,
                "decisions": len(stated[tenth]),
                "stated": round(100 * fmean(stated[tenth]), 1),
                "happened": round(100 * share.value, 1),
                "margin": round(100 * share.margin, 1),
            }
        )
    return rows


def _result(summary: Summary) -> Iterator[str]:
    yield f"A: {summary['a']}"
    yield f"B: {summary['b']}"
    played = _PLAYED[summary["format"]]
    yield f"{summary['pairs']:,} {played}; rules {summary['rules']}; seed {summary['seed']}."
    yield ""
    low, high = summary["interval"]
    yield (
        f"Edge of A over B: {summary['edge']:+.1f} ± {summary['margin']:.1f} points "
        f"(95% interval {low:+.1f} to {high:+.1f})."
    )
    if summary["format"] == Format.GAMES:
        least, most = summary["win_rate_interval"]
        yield f"A won {summary['win_rate']:.1f}% of the games ({least:.1f}% to {most:.1f}%)."
    if summary["format"] != Format.FORCED:
        unit = "Points" if Rules.parse(summary["rules"]).plays_for_points else "Marks"
        each = "game" if summary["format"] == Format.GAMES else "hand"
        marks = f"{summary['marks']:+.2f} ± {summary['marks_margin']:.2f}"
        yield f"{unit} a {each}, A less B: {marks}."
    if low > 0 or high < 0:
        yield f"{'A' if low > 0 else 'B'} is ahead, beyond the interval."
    else:
        yield "The interval includes zero: this match does not tell them apart."


def _sides(summary: Summary) -> Iterator[str]:
    yield f"Side {'won':>8} {'bids':>8} {'made':>8}"
    for side, won, bids, made in zip(
        "AB", summary["wins"], summary["bids"], summary["made"], strict=True
    ):
        yield f"{side:4} {won:8,} {bids:8,} {f'{made / bids:.1%}' if bids else '-':>8}"


def _thinking(summary: Summary) -> Iterator[str]:
    columns = "mean", "median", "p99", "max"
    yield f"Think time, ms{''.join(f'{column:>9}' for column in columns)}"
    for name, times in summary["think_ms"].items():
        if times["decisions"]:
            figures = "".join(f" {times[column]:8.2f}" for column in columns)
            yield f"{times['decisions']:>6,} choices{figures}  {name}"


def _calibration(summary: Summary) -> Iterator[list[str]]:
    if summary.get("calibration") == {}:
        yield ["None of these players states its chances."]
    for name, tables in summary.get("calibration", {}).items():
        for about, rows in tables.items():
            if rows:
                heading = f"{'Tenth':>8} {'choices':>8} {'stated':>7} {'happened':>9}"
                yield [f"Chances stated by {name}, {_CHANCES_OF[about]}", heading, *map(_row, rows)]


def _row(row: Summary) -> str:
    tenth = f"{row['from']}-{row['to']}%"
    figures = f"{row['stated']:6.1f}% {row['happened']:8.1f}% ± {row['margin']:.1f}"
    return f"{tenth:>8} {row['decisions']:8,} {figures}"
