"""Which lines make one hand, and each hand played through the rules."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from texas42.records import auction, notation, tricks, values, words
from texas42.records.errors import Heard, RecordError, on_line
from texas42.records.keyed import Line, is_forgotten, lines_with
from texas42.records.keys import OPENERS, Key
from texas42.records.players import Players
from texas42.records.text import fold
from texas42.rules import (
    DOMINOES,
    SEATS,
    Bidding,
    Deal,
    Domino,
    Game,
    IllegalError,
    MalformedError,
    PassedOut,
    Round,
    Seat,
)
from texas42.rules.errors import quoted

_IN_TURN = frozenset((Key.BIDS, Key.PLAY))
_AFTER_THE_BIDS = frozenset((Key.PLAY, Key.RESULT))


def play_hands(game: Game, lines: Iterable[Line], players: Players) -> Iterator[Round]:
    """Each hand in turn. One that goes wrong is given as far as it holds, before its error."""
    hand: list[Line] = []
    seen: set[object] = set()
    gaps: dict[object, Line] = {}
    for line in lines:
        if hand and _starts_a_hand(line, hand, seen, game, players):
            game = yield from _play_hand(game, hand, players)
            hand, seen, gaps = [], set(), {}
        if is_forgotten(line):
            gaps.setdefault(line.key, line)
        else:
            if line.key in _IN_TURN and line.key in gaps and line.value:
                hand.append(gaps.pop(line.key))
            hand.append(line)
            seen.add(line.key)
    if hand:
        yield from _play_hand(game, hand, players)


def _starts_a_hand(
    line: Line, hand: list[Line], seen: set[object], game: Game, players: Players
) -> bool:
    """A further Shaker or Contract does; so do a seat's dominoes, or the bids, told afresh."""
    if line.key in SEATS:
        return line.key in seen and not seen <= {*SEATS, Key.SHAKER}
    if line.key is Key.SHAKER and is_forgotten(line):
        return not seen <= {*SEATS, *OPENERS}
    if line.key is Key.BIDS:
        bid_before = hand[-1].key is not Key.BIDS and not seen.isdisjoint((Key.BIDS, Key.CONTRACT))
        given_up = hand[-1].key is Key.RESULT and values.is_thrown_in(hand[-1].value)
        may_open = line.told or given_up or seen.isdisjoint(OPENERS)
        return may_open and bid_before and not seen.isdisjoint(_AFTER_THE_BIDS)
    if line.key not in OPENERS:
        return False
    opened = not seen.isdisjoint(OPENERS) or any(x.told for x in lines_with(Key.BIDS, hand))
    return line.key in seen or (opened and _past_the_bids(game, hand, players))


def _past_the_bids(game: Game, lines: list[Line], players: Players) -> bool:
    """Until then, a Shaker line and a Contract line tell of the same hand."""
    if lines_with(Key.PLAY, lines) or lines_with(Key.RESULT, lines):
        return True
    if not lines_with(Key.SHAKER, lines):
        return False
    played = _begin(game, lines, None, players).round
    assert played is not None
    return any(isinstance(now.phase, PassedOut) for now in auction.bid(played, lines, players))


def _play_hand(game: Game, lines: list[Line], players: Players) -> Generator[Round, None, Game]:
    """Within a hand, only lines with the same key keep an order."""
    lines = auction.with_opener(lines, players)
    contract = next((line for line in lines if line.key is Key.CONTRACT), None)
    won = None
    if contract:
        with on_line(contract.number, contract.value):
            won = values.read_contract(contract.value, game.rules, players)
    game = _begin(game, lines, won, players)
    played = game.round
    assert played is not None
    try:
        for step in auction.bid, auction.name_trumps, tricks.play, tricks.report:
            for now in step(played, lines, players):
                played = now
            if step is auction.bid and contract and won and isinstance(played.opening, Bidding):
                with on_line(contract.number, contract.value):
                    played = auction.agree(played, won)
    except RecordError:
        yield played
        raise
    yield played
    return replace(game, round=played)


def _begin(game: Game, lines: list[Line], won: values.Won | None, players: Players) -> Game:
    openers = [line for line in lines if line.key in OPENERS]
    if not openers:
        auction.check_words(lines, players)
        raise _no_opener(game, lines)
    deal, shaker = _deal(lines), won.shaker if won else None
    for line in openers:
        if line.key is Key.SHAKER:
            with on_line(line.number, line.value):
                named, shaker = shaker, players.only(line.value, words.OF_SHAKES)
                shaker = shaker or players.seat(line.value)
                if named not in (shaker, None):
                    raise MalformedError("given-twice", "The Contract line names another shaker.")
    opener = next(line for line in openers if line.key is Key.CONTRACT or not won)
    with on_line(opener.number, opener.value):
        if won and not (shaker and lines_with(Key.BIDS, lines)):
            bidder, bid, declaration, _ = won
            following = Round.contracted(bidder, bid, declaration, deal, game.rules, shaker)
        else:
            assert shaker is not None
            following = Round.shaken(shaker, deal, game.rules)
    with on_line(openers[0].number):
        return _follow(game, following)


def _follow(game: Game, following: Round) -> Game:
    try:
        return game.begin(following)
    except IllegalError as error:
        last = game.round
        again = last and last.shaker and last.shaker is following.shaker
        if not last or last.result or not (again or error.code == "hand-not-over"):
            raise
        raise IllegalError(
            error.code,
            f"{error.message} If the hand before was thrown in and shaken again, "
            'end it with "Result: thrown in".',
        ) from error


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
    for line in lines:
        if isinstance(seat := line.key, Seat):
            text = words.without(words.OF_HANDS, words.remembered(fold(line.value)))
            if text.strip(" ,-"):
                with on_line(line.number, line.value) as heard:
                    if line.told and (counted := words.COUNTS_A_SUIT.search(text)):
                        raise MalformedError(
                            "no-such-domino",
                            f"{quoted(counted[0])} could be a domino, or how many of a suit. "
                            "Name each domino, as in 5-1.",
                        )
                    deal = _dealt(deal, seat, text, heard)
    return deal


def _dealt(deal: Deal, seat: Seat, text: str, heard: Heard) -> Deal:
    if deal.placed(seat):
        raise MalformedError("given-twice", f"{seat.full_name}'s hand is given twice.")
    if text.isdigit() and notation.reads(notation.bid, text):
        raise MalformedError(
            "no-such-domino",
            f"This {text} could be a bid or a domino. Put a bid on a Bids line, "
            f"and write a domino as {text[0]}-{text[-1]}.",
        )
    try:
        return deal.with_part(seat, islice(notation.dominoes(text), len(DOMINOES) + 1))
    except MalformedError:  # Again, a domino at a time, to find the one at fault.
        held: list[Domino] = []
        for domino in notation.dominoes(text, heard):
            held.append(domino)
            deal.with_part(seat, held)
        raise
