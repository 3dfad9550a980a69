"""A pad as it is shown, as it is listed, and as a record."""

from __future__ import annotations

from datetime import UTC, datetime
from itertools import pairwise

from msgspec import UNSET, Struct
from msgspec.structs import asdict

from texas42.pad import entries
from texas42.pad.changes import nearly_full
from texas42.pad.entries import Finish, ForMatch, PadHand
from texas42.pad.lines import LineChoices, as_round, line_choices
from texas42.pad.pad import Line, Pad, PadGame
from texas42.records import Record
from texas42.refusals import NotFoundError
from texas42.rules import SEATS, Seat, Side
from texas42.scenes import Goal, Sides
from texas42.scenes.rulebook import rules_name
from texas42.scenes.sentences import contract_spoken

_INCOMPLETE = "An entry of this game is damaged on the pad, so a hand may be missing or wrong."
_UNDOS_AT_HAND = 50
_UNDO: dict[type[entries.Later], str] = {
    entries.Correct: "the correction",
    entries.Strike: "taking a line off",
    entries.NewGame: "starting a new game",
    entries.TimeCalled: "calling time",
    entries.Shaker: "the change of shaker",
    entries.Rename: "the change of names",
    entries.Discard: "throwing the pad away",
}
_CALLS: dict[Finish, tuple[str, str]] = {
    "hand": ("Finish this hand first", "Time is called. Finish this hand."),
    "nothing": ("Stop now", "Time is up, and the score is level. One more hand can decide it."),
    "game": ("Finish this game first", "Time is called. Finish this game, and start no other."),
}


class PadSummary(Struct, kw_only=True):
    """Enough for a list of pads. It is stored beside the log."""

    names: dict[Seat, str]
    sides: dict[Side, str]
    rules: str
    rules_name: str
    started: float
    game: int
    score: Sides
    winner: Side | None
    games_won: Sides
    discarded: bool
    damaged: int
    match: ForMatch | None = None


class ListedPad(PadSummary, kw_only=True):
    id: str
    updated: float


class PadLine(Struct):
    id: str
    hand: PadHand
    said: str
    shaker: Seat
    score: Sides
    counted: bool
    corrected: bool


class PadGap(Struct):
    """A damaged entry, and how many of its game's lines come before it."""

    id: str
    after: int


class PadGameView(Struct):
    score: Sides
    winner: Side | None
    lines: list[PadLine]
    damaged: list[PadGap]
    called: str | None
    """What to say under the score, once time has been called."""


class PadCall(Struct):
    finish: Finish
    label: str


class PadUndo(Struct):
    """A change that stands, and what undoing it would undo."""

    target: str
    what: str


class PadView(PadSummary, kw_only=True):
    """The whole pad, with all that may be written on it next."""

    id: str
    version: int
    goal: Goal
    shaker: Seat
    full: bool
    games: list[PadGameView]
    undo: PadUndo | None
    earlier: list[PadUndo]
    """What would be undone after `undo`, in turn, for a page that has lost its connection."""
    choices: LineChoices
    calls: list[PadCall]
    """The ways in which time can be called now, the usual one first."""
    match_over: bool
    sent: str | None = None
    """After a change to a match's pad, what its tournament made of that."""


def summary(pad: Pad) -> PadSummary:
    winners = [game.winner for game in pad.games]
    return PadSummary(
        names=pad.names,
        sides={side: pad.side_name(side) for side in Side},
        rules=str(pad.rules),
        rules_name=rules_name(pad.rules),
        started=pad.start.at,
        game=len(pad.games),
        score=Sides(*pad.game.score),
        winner=pad.game.winner,
        games_won=Sides(*map(winners.count, Side)),
        discarded=pad.discarded,
        damaged=len(pad.gaps),
        match=pad.start.match,
    )


def view(pad: Pad) -> PadView:
    undoable, match = _undoable(pad), pad.start.match
    over = bool(match and pad.as_match(match.best_of).over)
    return PadView(
        **asdict(summary(pad)),
        id=pad.id,
        version=pad.version,
        goal=Goal(pad.rules.goal, "points" if pad.rules.plays_for_points else "marks"),
        shaker=pad.shaker,
        full=nearly_full(pad),
        games=[_game(pad, game) for game in pad.games],
        undo=next(iter(undoable), None),
        earlier=undoable[1:],
        choices=line_choices(pad.rules),
        calls=[] if over else _calls(pad),
        match_over=over,
    )


def record_of(pad: Pad, number: int | None = None) -> Record:
    """One game, counted from 1; by default the last that has a line in it."""
    played = {n: game for n, game in enumerate(pad.games, 1) if game.lines}
    number = max(played, default=1) if number is None else number
    if number not in played:
        raise NotFoundError("no-such-game", "Nothing has been written down for that game.")
    lines = played[number].counted
    if all(
        b.shaker is (a.shaker if a.hand.thrown_in else a.shaker.left) for a, b in pairwise(lines)
    ):
        rounds = [as_round(line.hand, line.shaker, pad.rules) for line in lines]
    else:  # A record's shake always passes left, so where this one did not it goes unsaid.
        rounds = [as_round(line.hand, None, pad.rules) for line in lines if line.hand.bidder]
    return Record(
        pad.rules,
        tuple(rounds),
        title=" against ".join(map(pad.side_name, Side)),
        date=datetime.fromtimestamp(lines[0].at, UTC).date().isoformat(),
        names={seat: pad.names[seat] for seat in SEATS},
        remarks={0: _INCOMPLETE} if played[number].gaps else {},
    )


def _game(pad: Pad, game: PadGame) -> PadGameView:
    lines = [_line(pad, line) for line in game.lines]
    gaps = [PadGap(gap.id, gap.after) for gap in game.gaps]
    called = game.called and ("Time was called." if game.winner else _CALLS[game.called][1])
    return PadGameView(Sides(*game.score), game.winner, lines, gaps, called)


def _calls(pad: Pad) -> list[PadCall]:
    """Whatever a match's rule is, the call may come between hands."""
    match = pad.start.match
    if pad.game.called or (pad.game.winner and not match):
        return []
    if pad.game.winner:
        return [PadCall("nothing", "End the match here")]
    usual = match.finish if match and match.finish else "hand"
    ways: tuple[Finish, ...] = (usual, "nothing") if usual == "hand" else (usual,)
    return [PadCall(finish, _CALLS[finish][0]) for finish in ways]


def _line(pad: Pad, line: Line) -> PadLine:
    said, score = _said(pad, line.hand), Sides(*line.score)
    return PadLine(line.id, line.hand, said, line.shaker, score, line.counted, line.corrected)


def _said(pad: Pad, hand: PadHand) -> str:
    if not hand.bidder or not hand.bid:
        return "Thrown in, and shaken again" if hand.thrown_in else "All four passed"
    contract = contract_spoken(hand.bid, hand.trumps or None)
    if hand.reneged:
        return f"{pad.names[hand.bidder]} bid {contract}, and {pad.side_name(hand.reneged)} reneged"
    taken = "" if hand.taken is UNSET else f" with {hand.taken}"
    return f"{pad.names[hand.bidder]} bid {contract}, {'made' if hand.made else 'set'}{taken}"


def _undoable(pad: Pad) -> list[PadUndo]:
    """The latest changes, newest first. A hand that began a game is one change, of two entries."""
    changes = {entry.id: entry for entry in pad.changes[-_UNDOS_AT_HAND:]}
    return [
        PadUndo(
            id, _said(pad, entry.hand) if isinstance(entry, entries.Hand) else _UNDO[type(entry)]
        )
        for id, entry in reversed(changes.items())
    ]
