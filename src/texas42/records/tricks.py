"""A hand's plays and its result, as they were told. Whatever is said beside a play is checked."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from texas42.records import notation, values, words
from texas42.records.auction import under_way
from texas42.records.errors import Heard, on_line
from texas42.records.keyed import Line, check_no_gap, lines_with
from texas42.records.keys import Key
from texas42.records.players import Players, check_turn
from texas42.records.text import fold
from texas42.rules import (
    PASS,
    Bidding,
    Declaring,
    Finished,
    IllegalError,
    MalformedError,
    PassedOut,
    Playing,
    Reported,
    Round,
    Score,
    Seat,
    Side,
    Texas42Error,
)

_NOTE = re.compile(
    rf"(?P<number>\b(?:{words.TRICK_NAME})\b(?: ?[:.)-])?|#[0-9]{{1,2}}[.):]?(?=\s)"
    r"|(?:(?<=[-/|:][0-6] )|(?<=[-/|:][0-6][,;.] ))\(?[1-7][.)](?= .))"
    r"|(?:won|taken) by @+|(?<!@)@++ (?:wins|won|takes|took)(?: it| (?:the|that) trick| that)?"
    r"(?: (?P<points>[0-9]{1,2})(?: points?|(?=[ .)]*$)))?"
)
_TALLY = re.compile(
    r"(?:(?<=[-/|:][0-6]|[a-z]{2})|(?:(?<=@\))|(?P<unclear>(?<=\b[0-6]{2})|(?<=@)))(?= ?[(=]))"
    r"(?:[ ,]{0,2}(?P<sign>[(=]|- ) ?|,? )(?:(?:(?P<who>@++)|(?P<side>ns|ew))[ ,:]{0,2})?"
    r"(?:(?P<points>[0-9]{1,2})(?P<unit> ?(?:points?|pts?))?)?[). ]{0,3}$"
)
_LED = re.compile(r"\b(?:led|leads?)(?::| with)? (?:the |my |his |her )?(?=(.{3,14}))")
_SETS_THEM = re.compile(r"set (?:it|the bid|them|us|him|her)\b")
_A_VERB = re.compile(rf"\b(?:{words.PLAYING})\b")


def play(played: Round, lines: list[Line], players: Players) -> Iterator[Round]:
    for line in lines_with(Key.PLAY, lines):
        with on_line(line.number):
            if isinstance(under_way(played).phase, Declaring):
                raise IllegalError(
                    "wrong-phase", "The plays cannot start until a Trumps line names trumps."
                )
        text = fold(line.value)
        notes = list(_NOTE.finditer(players.masked(text)))
        edges = [(0, 0), *(note.span() for note in notes), (len(text), 0)]
        between = [text[end:start] for (_, end), (start, _) in pairwise(edges)]
        with on_line(line.number, line.trick.removeprefix("trick ")):
            _check_number(played, line.trick, between[0])
        with on_line(line.number, line.value) as heard:
            check_no_gap(line)
            one_each = line.told and bool(_A_VERB.search(text))
            for note, plays in zip((None, *notes), between, strict=True):
                if note:
                    heard(said := text[note.start() : note.end()])
                    if note["number"]:
                        _check_number(played, said, plays)
                    else:
                        _check_taken(played, players.named_in(said)[0], note["points"])
                for now in _tallied(played, plays, players, heard, one_each):
                    yield (played := now)


def report(played: Round, lines: list[Line], players: Players) -> Iterator[Round]:
    for line in lines_with(Key.RESULT, lines):
        with on_line(line.number, line.value):
            if values.is_thrown_in(line.value):
                played = played.throw_in()
            elif values.is_passed_out(line.value):
                played = _passed_out(played)
            else:
                played = _reported(played, line.value, players)
            yield played


def _tallied(
    played: Round, said: str, players: Players, heard: Heard, one_each: bool
) -> Iterator[Round]:
    """Plays that may end with who took the trick and for what: "(16)", "= 16", "(S, 16)".

    A bare 16 could be the 6-1, and a bare seat the player of a domino. Each is a tally if true.
    """
    masked = players.masked(said)
    tally = _TALLY.search(masked)
    if tally and (tally["points"] or (tally["who"] and "@" not in masked[: tally.start()])):
        plays, note = said[: tally.start()], said[tally.start() :]
        seat = players.named_in(note)[0] if tally["who"] else None
        taker = Side(tally["side"].upper()) if tally["side"] else seat
        is_set_off = tally["sign"] and tally["points"] and tally["unclear"] is None
        is_tally = bool(is_set_off or tally["unit"] or tally["side"])
        with suppress(Texas42Error):
            *_, after = played, *_plays(played, plays, players, str, one_each)
            _check_taken(after, taker, tally["points"])
            is_tally = is_tally or after is not played
        if is_tally:
            for now in _plays(played, plays, players, heard, one_each):
                yield (played := now)
            heard(note.strip(" ,=-."))
            _check_taken(played, taker, tally["points"])
            return
    yield from _plays(played, said, players, heard, one_each)


def _plays(
    played: Round, said: str, players: Players, heard: Heard, one_each: bool
) -> Iterator[Round]:
    """In "Hank led the 5-5 and the 3-3", the second could be his next lead or the next play."""
    leads = {next(notation.spotted(after), None) for after in _LED.findall(said)}
    for seat, text in players.turns(said, notation.plays, words.OF_PLAYS, heard):
        if seat and notation.starts_with_a_play(text):  # Or else the word is at fault.
            check_turn(played.turn, seat, "play")
        for number, action in enumerate(notation.plays(text, heard)):
            begun = _in_mid_trick(played) if leads or one_each else None
            if begun and str(action) in leads:
                raise _unfinished(begun)
            if one_each and (number if seat else begun):
                raise MalformedError(
                    "no-such-seat",
                    f"Say who played the {action}, or give the plays in order after Play:.",
                )
            yield (played := played.act(action))


def _check_number(played: Round, label: str, plays: str) -> None:
    """Tricks may be numbered, or single plays. A gap would give dominoes to the wrong seats."""
    phase = played.phase
    if not label or not isinstance(phase, Playing):
        return
    trick, number = len(phase.tricks) + 1, words.number_in(label)
    is_one = not re.search("[a-z]", label) and len(list(islice(notation.spotted(plays), 2))) < 2
    if (is_one and number == len(phase.plays) + 1) or number == trick:
        return
    if number is None and not phase.trick:
        return
    if phase.trick and number in (None, trick + 1):
        raise _unfinished(phase)
    raise IllegalError(
        "wrong-trick", f"This is numbered {number}, but the plays so far come to trick {trick}."
    )


def _in_mid_trick(played: Round) -> Playing | None:
    return played.phase if isinstance(played.phase, Playing) and played.phase.trick else None


def _unfinished(phase: Playing) -> IllegalError:
    return IllegalError(
        "wrong-trick",
        f"Trick {len(phase.tricks) + 1} is not finished: it has {len(phase.trick)} of its "
        f"{len(phase.contract.players)} dominoes.",
    )


def _check_taken(played: Round, taker: Seat | Side | None, points: str | None) -> None:
    """Some give only the count in a trick, without the point for the trick itself."""
    phase = played.phase
    if not isinstance(phase, Playing | Finished) or not phase.tricks or _in_mid_trick(played):
        raise IllegalError("wrong-trick", "Nobody has taken this trick: it lacks a domino.")
    trick = phase.tricks[-1]
    adds_up = int(points or trick.points) in (trick.points, trick.points - 1)
    if taker not in (trick.winner, trick.winner.side, None) or not adds_up:
        raise IllegalError(
            "wrong-trick",
            f"{trick.winner.full_name} takes trick {len(phase.tricks)}, for {trick.points}.",
        )


def _passed_out(played: Round) -> Round:
    while isinstance(played.phase, Bidding):
        played = played.act(PASS)
    if not isinstance(played.phase, PassedOut):
        raise IllegalError("wrong-result", "Somebody bid, so the hand was not passed out.")
    return played


def _reported(played: Round, text: str, players: Players) -> Round:
    bidders = _bidders(played)
    side, said = values.doer(text, players)
    made, points = values.read_result(said if side else text, bidders, players)
    under_way(played)
    if side and (side is bidders) == bool(_SETS_THEM.match(said)):
        did = "won" if side is bidders else "did not win"
        both = " and ".join(seat.full_name for seat in Seat if seat.side is side)
        raise IllegalError("wrong-result", f"{both} {did} the bid.")
    counted = played.phase.points if isinstance(played.phase, Playing | Finished) else Score()
    as_decided = played.result and played.result.points
    is_short = points and any(0 <= told < took for told, took in zip(points, counted, strict=True))
    if is_short and points != as_decided:
        raise IllegalError(
            "wrong-result", f"The plays show that the sides took {values.write_score(counted)}."
        )
    try:
        return played.reported(made, points)
    except IllegalError as error:
        if error.code != "points-needed":
            raise
        raise IllegalError(
            error.code, f'{error.message} Write them as in "Result: made NS 34 EW 8".'
        ) from error


def _bidders(played: Round) -> Side:
    phase = played.phase.known if isinstance(played.phase, Reported) else played.phase
    if isinstance(phase, Playing | Finished):
        return phase.contract.side
    return phase.bidder.side if isinstance(phase, Declaring) else Side.NS
