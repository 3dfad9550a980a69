"""A record told in words: the deal, the bids, who won each trick and why, and the score."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from texas42.cli.output import harmless
from texas42.cli.terminal.naming import Reader
from texas42.cli.terminal.phrases import choices
from texas42.records import Record
from texas42.rules import (
    SEATS,
    Bid,
    Bidding,
    Declaration,
    Declaring,
    Game,
    Playing,
    Reported,
    Round,
    Score,
    Side,
)
from texas42.rules.dominoes import HAND_SIZE
from texas42.scenes import (
    Event,
    LayDownEvent,
    PlayEvent,
    Sides,
    TrickEvent,
    public_scene,
    sentences,
)
from texas42.scenes.rulebook import rules_in_words


def tell(record: Record) -> str:
    reader = Reader(names={seat: harmless(name) for seat, name in record.names.items()})
    lines = list(_headings(record, reader))
    for number, game in enumerate(record.games(), 1):
        assert game.round is not None
        shook = f" {reader.who(game.round.shaker)} shook." if game.round.shaker else ""
        lines += ["", f"Hand {number}.{shook}", *(f"  {line}" for line in _hand(game, reader))]
    return "\n".join([*lines, "", *_standing(record.game, reader)])


def _headings(record: Record, reader: Reader) -> Iterator[str]:
    yield from (harmless(text) for text in (record.title, record.date) if text)
    named = [f"{seat.full_name} {record.names[seat]}" for seat in SEATS if record.names.get(seat)]
    if named:
        yield harmless(f"Players: {', '.join(named)}")
    yield from (harmless(f"Players, seats not given: {names}") for names in record.unseated)
    yield rules_in_words(record.rules)
    if any(record.score):
        yield f"Score so far: {_score(record.score, reader)}"


def _hand(game: Game, reader: Reader) -> Iterator[str]:
    played = game.round
    assert played is not None
    width = max(len(reader.who(seat)) for seat in SEATS) + 1
    for seat in SEATS:
        if hand := played.deal.placed(seat):
            more = "" if played.deal[seat] else f" and {HAND_SIZE - len(hand)} not known"
            yield f"{reader.who(seat):<{width}} {' '.join(map(str, hand))}{more}"
    phase = played.phase.known if isinstance(played.phase, Reported) else played.phase
    if turns := phase.auction.turns:
        stuck = " (stuck)" * (len(turns) == len(SEATS) and phase.auction.is_stuck(phase.rules))
        bids = ", ".join(f"{reader.who(seat)} {bid.spoken}" for seat, bid in turns)
        yield f"Bids: {bids}{stuck}."
    scene = public_scene(played.phase, game.score_before, played.settled)
    if scene.says.contract:
        yield reader.reads(scene.says.contract)
    elif isinstance(phase, Declaring):
        yield reader.reads(sentences.won_the_bid(phase))
    if scene.sitting_out:
        yield reader.reads(sentences.sits_out(scene.sitting_out))
    yield from _play(scene.events, reader)
    if ending := scene.says.ending:
        yield reader.reads(f"{ending.head} {ending.more}")
        if scene.result:
            yield f"Score: {_score(game.score, reader)}."


def _play(events: Sequence[Event], reader: Reader) -> Iterator[str]:
    """A row for each trick."""
    number, row = 1, []
    for event in events:
        if isinstance(event, PlayEvent):
            row.append(f"{reader.names.get(event.seat) or event.seat} {event.action}")
        elif isinstance(event, TrickEvent):
            takes = f"{reader.who(event.seat)} takes {event.points} ({_score(event.taken, reader)})"
            yield f"{number}. {'  '.join(row)}   {takes}"
            yield from (f"   {sentence}" for sentence in (event.why, event.house_rule) if sentence)
            number, row = number + 1, []
        elif isinstance(event, LayDownEvent):
            yield f"{reader.reads(event.says)} ({_score(event.taken, reader)})"
    if row:
        yield f"{number}. {'  '.join(row)}"


def _standing(game: Game, reader: Reader) -> Iterator[str]:
    if game.winner:
        yield reader.reads(sentences.wins(game.winner))
    elif game.round is None:
        yield "No hand has been dealt."
    elif not game.round.settled:
        yield _to_act(game.round, reader)
    else:
        shaker = game.next_shaker
        yield f"{reader.who(shaker)} shakes next." if shaker else "The game goes on."


def _to_act(played: Round, reader: Reader) -> str:
    assert played.turn is not None
    doing = {Bidding: "bid", Declaring: "name trumps", Playing: "play"}[type(played.phase)]
    legal = [
        each.spoken if isinstance(each, Bid | Declaration) else each for each in played.legal or ()
    ]
    open_to_them = f": {choices(legal)}" if legal else ""
    return f"{reader.who(played.turn)} is to {doing}{open_to_them}."


def _score(score: Score | Sides, reader: Reader) -> str:
    """The sides go by their letters only while nobody has a name, as the plays do."""
    ns, ew = (reader.reads(f"{{{side}}}") if any(reader.names.values()) else side for side in Side)
    return f"{ns} {score.NS}, {ew} {score.EW}"
