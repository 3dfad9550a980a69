"""The lines of one hand, played through the rules so that each fault is laid at its line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from texas42.records import notation, values
from texas42.records.errors import RecordError, on_line
from texas42.records.lines import Key, Line
from texas42.records.text import fold
from texas42.rules import (
    DOMINOES,
    PASS,
    SEATS,
    Bidding,
    Deal,
    Declaration,
    Declaring,
    Finished,
    Game,
    IllegalError,
    MalformedError,
    Playing,
    Round,
    Score,
    Seat,
)

_OPENERS = (Key.SHAKER, Key.CONTRACT)
HAND_KEYS = frozenset((*SEATS, *_OPENERS, Key.BIDS, Key.TRUMPS, Key.PLAY, Key.RESULT))

_LEFT_OUT = ("", "?", "-", "unknown")


def split_hands(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """A further Shaker or Contract starts a hand; so does a seat listed afresh after the bids."""
    hand: list[Line] = []
    seen: set[object] = set()
    for line in lines:
        reopens = line.key in _OPENERS and not seen.isdisjoint(_OPENERS)
        redealt = line.key in SEATS and line.key in seen and not seen <= {*SEATS, Key.SHAKER}
        if reopens or redealt:
            yield hand
            hand, seen = [], set()
        hand.append(line)
        seen.add(line.key)
    if hand:
        yield hand


def play_hand(game: Game, lines: list[Line]) -> Game:
    """The game after one more hand. Within the hand, only lines with the same key keep an order."""
    game = _begin(game, lines)
    assert game.round is not None
    played = _bid(game.round, _with(Key.BIDS, lines))
    for key, step in ((Key.TRUMPS, _name_trumps), (Key.PLAY, _play), (Key.RESULT, _report)):
        for line in _with(key, lines):
            with on_line(line.number):
                played = step(played, line.value)
    return replace(game, round=played)


def _with(key: Key, lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.key is key and line.value]


def _begin(game: Game, lines: list[Line]) -> Game:
    opener = next((line for line in lines if line.key in _OPENERS), None)
    if opener is None:
        raise _no_opener(game, lines)
    deal = _deal(lines)
    with on_line(opener.number):
        if opener.key is Key.SHAKER:
            return game.shake(deal, notation.seat(opener.value))
        bidder, bid, declaration, shaker = values.read_contract(opener.value, game.rules)
        if game.round and not game.round.actions and isinstance(game.round.phase, Bidding):
            raise IllegalError(
                "hand-not-over",
                "A Contract line starts a new hand, and the one before has not been bid. Leave "
                'out the Shaker line, or write "Contract: N 31 fours, shaker W".',
            )
        return game.begin(Round.contracted(bidder, bid, declaration, deal, game.rules, shaker))


def _no_opener(game: Game, lines: list[Line]) -> RecordError:
    first = lines[0]
    if game.round and isinstance(first.key, Seat):
        return RecordError(
            "given-twice",
            f"{first.key.full_name}'s hand is given twice. "
            "If this is the next hand, start it with a Shaker or Contract line.",
            first.number,
        )
    needs_it = next((line for line in lines if line.key not in SEATS), first)
    _deal(lines)
    return RecordError(
        "no-shaker",
        'This hand needs a Shaker line, as in "Shaker: W", or a Contract line, as in '
        '"Contract: N 31 fours".',
        needs_it.number,
    )


def _deal(lines: list[Line]) -> Deal:
    deal = Deal()
    for number, seat, text in lines:
        if isinstance(seat, Seat) and fold(text) not in _LEFT_OUT:
            with on_line(number):
                if deal[seat] is not None:
                    raise MalformedError("given-twice", f"{seat.full_name}'s hand is given twice.")
                deal = deal.with_hand(seat, islice(notation.dominoes(text), len(DOMINOES) + 1))
    return deal


def _bid(played: Round, lines: list[Line]) -> Round:
    """The auction, and then the trump that was said with the winning bid, if one was."""
    named: tuple[int, Declaration] | None = None
    for line in lines:
        with on_line(line.number):
            standing = played.phase.auction.standing
            for bid, declaration in notation.calls(line.value, played.rules, standing):
                phase = _bidding(played)
                played = played.act(phase.legal(())[0] if bid == PASS and phase.stuck else bid)
                if declaration and bid == PASS and not isinstance(played.phase, Declaring):
                    raise MalformedError(
                        "no-such-bid",
                        f'A pass names no trump. Give the bid first, as in "1m {declaration}".',
                    )
                if declaration or bid != PASS:
                    named = (line.number, declaration) if declaration else None
    if named and isinstance(played.phase, Declaring):
        with on_line(named[0]):
            return played.act(named[1])
    return played


def _bidding(played: Round) -> Bidding:
    if isinstance(played.phase, Bidding):
        return played.phase
    if isinstance(played.opening, Bidding):
        raise IllegalError("wrong-phase", "Each player bids once, and this is a fifth bid.")
    raise IllegalError(
        "wrong-phase", "A Contract line stands in for the bids. To give them, use a Shaker line."
    )


def _name_trumps(played: Round, text: str) -> Round:
    declaration = notation.declaration(text)
    if not isinstance(played.phase, Playing):
        return _under_way(played).act(declaration)
    named = played.phase.contract.declaration
    if declaration is not named:
        raise MalformedError(
            "given-twice", f"This line names {declaration}, but {named} was named already."
        )
    return played


def _play(played: Round, text: str) -> Round:
    if isinstance(played.phase, Declaring):
        raise IllegalError(
            "wrong-phase", "The plays cannot start until a Trumps line names trumps."
        )
    for action in notation.plays(text):
        played = _under_way(played).act(action)
    return played


def _under_way(played: Round) -> Round:
    if isinstance(played.phase, Bidding):
        raise IllegalError(
            "wrong-phase",
            f"The bidding is not over: it takes four bids, passes included, and there are "
            f"{len(played.actions)}.",
        )
    return played


def _report(played: Round, text: str) -> Round:
    made, points = values.read_result(text)
    counted = played.phase.points if isinstance(played.phase, Playing | Finished) else Score()
    as_decided = played.result and played.result.points
    if points and points != as_decided and (points.NS < counted.NS or points.EW < counted.EW):
        raise IllegalError(
            "wrong-result", f"The plays show that the sides took {values.write_score(counted)}."
        )
    try:
        return _under_way(played).reported(made, points)
    except IllegalError as error:
        if error.code != "points-needed":
            raise
        raise IllegalError(
            error.code, f'{error.message} Write them as in "Result: made NS 34 EW 8".'
        ) from error
