"""A hand's bids, and its trump, as they were told. Each step yields the round as it then stands."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from texas42.records import notation, values, words
from texas42.records.errors import Heard, on_line
from texas42.records.keyed import Line, check_no_gap, lines_with
from texas42.records.keys import Key
from texas42.records.players import Players, check_turn
from texas42.records.text import fold
from texas42.rules import (
    PASS,
    SEATS,
    Bid,
    Bidding,
    Declaration,
    Declaring,
    IllegalError,
    MalformedError,
    Playing,
    Round,
    Seat,
)

_THE_REST = re.compile(
    r"\b(?:(?:we|they) )?(?:all|every(?:one|body)|(?:the )?(?:rest|others?))"
    r"(?P<besides> else)?(?: of us| others| three| four)? pass(?:ed|es)?\b"
    r"(?:[ .!']*+$|[.!](?= [^\W\d]))"
)
_PASSES = re.compile(r"(?:^|(?<=, |[0-9]{2})|(?<=and|hen)) ?\b(two|three|four|[2-4]) passes\b")
_LONGEST = 400
_LIST_NUMBER = re.compile(r"(?<!\S)\(?[1-4][.)](?= )")


def with_opener(lines: list[Line], players: Players) -> list[Line]:
    """Bids that say whose they are can do for a Shaker or Contract line.

    All four show who shook. One alone is the contract, if the hand went on from there.
    """
    bids, contracts = lines_with(Key.BIDS, lines), lines_with(Key.CONTRACT, lines)
    others = [line for line in lines if line.key not in (Key.BIDS, Key.CONTRACT)]
    if contracts:
        bidder = len(bids) == 1 and players.only(contracts[0].value, words.OF_BIDS)
        told = bidder and Line(bids[0].number, Key.CONTRACT, f"{bidder} {bids[0].value}")
        return [told, *others] if told else lines
    turns: list[tuple[Seat | None, str]] = []
    with suppress(MalformedError):
        every = (turn for line in bids for turn in _turns(line, players))
        turns = list(islice(every, len(SEATS) + 1))
    if not turns or not (first := turns[0][0]):
        return lines
    shaken = bool(lines_with(Key.SHAKER, lines))
    if len(turns) == len(SEATS) and not shaken:
        return [Line(bids[0].number, Key.SHAKER, first.after(-1)), *lines]
    if len(turns) > 1 or not notation.reads(notation.call, turns[0][1]):
        return lines
    went_on = any(
        line.key in (Key.TRUMPS, Key.PLAY, Key.RESULT) and not values.is_thrown_in(line.value)
        for line in lines
    )
    rest_passed, (bid, named) = any(map(_rest_passed, bids)), notation.call(turns[0][1])
    won = went_on and not rest_passed if shaken else went_on or rest_passed or named
    told = Line(bids[0].number, Key.CONTRACT, _said(bids[0]))
    return [told, *others] if won and bid != PASS else lines


def bid(played: Round, lines: list[Line], players: Players) -> Iterator[Round]:
    """The auction, and then the trump that was said with the winning bid, if one was."""
    named: tuple[int, Declaration] | None = None
    bids = lines_with(Key.BIDS, lines)
    rest = next(filter(None, map(_rest_passed, bids)), None)
    for line in bids:
        with on_line(line.number, line.value) as heard:
            check_no_gap(line)
            for seat, text in _turns(line, players, heard):
                if rest and rest["besides"] and not seat:
                    raise MalformedError(
                        "no-such-seat", 'Say who bid, as in "N 31, everyone else passed".'
                    )
                while rest and seat and seat not in dict(played.phase.auction.turns):
                    if _bidding(played).turn is seat:
                        break
                    yield (played := played.act(PASS))
                if seat and notation.leading_bids(text):
                    check_turn(_bidding(played).turn, seat, "bid")
                standing = played.phase.auction.standing
                calls = notation.calls(text, played.rules, standing, heard)
                for number, (made, declaration) in enumerate(calls):
                    if line.told and seat and number and made != PASS:
                        raise MalformedError(
                            "no-such-seat", f"Each player bids once. Say who bid {made.spoken}."
                        )
                    yield (played := _call(played, made, declaration))
                    if declaration or made != PASS:
                        named = (line.number, declaration) if declaration else None
            while _rest_passed(line) and isinstance(played.phase, Bidding):
                yield (played := _call(played, PASS, None))
    if named and isinstance(played.phase, Declaring):
        with on_line(named[0]):
            yield played.act(named[1])


def check_words(lines: list[Line], players: Players) -> None:
    """Refuse a word that is no bid, in bids that cannot be played for want of a shaker."""
    for line in lines_with(Key.BIDS, lines)[: len(SEATS)]:
        with on_line(line.number, line.value) as heard:
            for _, text in _turns(line, players, heard):
                list(notation.calls(text, heard=heard))


def agree(played: Round, won: values.Won) -> Round:
    """Hold a Contract line to the bids. Whoever had yet to speak after the winner has passed."""
    auction = played.phase.auction
    if (auction.high_bidder, auction.standing) != (won.bidder, won.bid):
        high = auction.high_bidder
        shown = f"{high.full_name} bidding {auction.standing.spoken}" if high else "only passes"
        raise IllegalError(
            "wrong-contract",
            f"This line has {won.bidder.full_name} winning with {won.bid.spoken}, "
            f"but the bids show {shown}.",
        )
    while isinstance(played.phase, Bidding):
        played = played.act(PASS)
    return _named(played, won.declaration) if won.declaration else played


def name_trumps(played: Round, lines: list[Line], players: Players) -> Iterator[Round]:
    for line in lines_with(Key.TRUMPS, lines):
        with on_line(line.number):
            under_way(played)
        with on_line(line.number, line.value):
            seat, said = None, line.value
            if not notation.reads(notation.declaration, said):
                seat, said = players.apart(said)
                said = words.without(words.OF_TRUMPS, said)
            if isinstance(played.phase, Declaring):
                check_turn(played.turn, seat, "name trumps")
            yield (played := _named(played, notation.declaration(said)))


def under_way(played: Round) -> Round:
    if isinstance(played.phase, Bidding):
        raise IllegalError(
            "wrong-phase",
            f"The bidding is not over: it takes four bids, passes included, and there are "
            f"{len(played.actions)}.",
        )
    return played


def _rest_passed(line: Line) -> re.Match[str] | None:
    return _THE_REST.search(fold(line.value)[-_LONGEST:])


def _said(line: Line) -> str:
    """The bids one by one, without a list's numbers or "everyone else passed"."""
    text = fold(line.value)
    if rest := _rest_passed(line):
        text = text.replace(rest[0], ",", 1)
    text = _PASSES.sub(lambda found: " pass" * (words.number_in(found[1]) or 0), text)
    return _LIST_NUMBER.sub(",", text) if _LIST_NUMBER.match(text) else text


def _turns(line: Line, players: Players, heard: Heard = str) -> Iterator[tuple[Seat | None, str]]:
    if (said := _said(line)).strip(" ,") or not _rest_passed(line):
        yield from players.turns(said, notation.calls, words.OF_BIDS, heard)


def _call(played: Round, made: Bid, declaration: Declaration | None) -> Round:
    phase = _bidding(played)
    played = played.act(phase.legal(())[0] if made == PASS and phase.stuck else made)
    if declaration and made == PASS and not isinstance(played.phase, Declaring):
        raise MalformedError(
            "no-such-bid", f'A pass names no trump. Give the bid first, as in "1m {declaration}".'
        )
    return played


def _bidding(played: Round) -> Bidding:
    if isinstance(played.phase, Bidding):
        return played.phase
    if isinstance(played.opening, Bidding):
        raise IllegalError("wrong-phase", "Each player bids once, and this is a fifth bid.")
    raise IllegalError(
        "wrong-phase", "A Contract line stands in for the bids. To give them, use a Shaker line."
    )


def _named(played: Round, declaration: Declaration) -> Round:
    if not isinstance(played.phase, Playing):
        return under_way(played).act(declaration)
    named = played.phase.contract.declaration
    if declaration is not named:
        raise MalformedError(
            "given-twice", f"This line names {declaration}, but {named} was named already."
        )
    return played
