"""A table is its log. This is what each kind of entry does to it.

Every entry has a `type` and a time, `at`. One that changes the game carries the new `version`.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from texas42.rules import (
    SEATS,
    Deal,
    Declaring,
    Finished,
    IllegalError,
    Playing,
    Round,
    Rules,
    Score,
    Seat,
    Side,
    Texas42Error,
)
from texas42.tables.state import (
    Chair,
    Json,
    Person,
    Request,
    Settings,
    Table,
    TableGame,
    TableHand,
)

CHAT_LINES = 20

logger = logging.getLogger(__name__)


class Draft:
    """The entries that one command will add, and the table as it will then stand."""

    def __init__(self, table: Table, now: float) -> None:
        self.table = table
        self.now = now
        self.entries: list[Json] = []
        self._next_version = table.version + 1

    def add(self, kind: str, **fields: Any) -> None:
        entry = {"type": kind, "at": round(self.now, 2), **fields}
        if kind not in _BESIDE_THE_GAME:
            entry["version"] = self._next_version
        self.table = _apply(self.table, entry)
        self.entries.append(entry)


def replayed(table: Table, entries: Iterable[Json]) -> Table:
    """The table after stored entries. If they no longer fit the rules, it becomes read-only."""
    for entry in entries:
        try:
            table = _apply(table, entry)
        except (Texas42Error, LookupError, TypeError, ValueError) as error:
            if not table.read_only:
                logger.warning("A saved game cannot be replayed, and is read-only: %r", error)
            table = _salvaged(table, entry)
    return table


def written_rules(rules: Rules) -> str:
    """Every option spelt out, so that no later default can change a stored game."""
    return " ".join(f"{option}={value}" for option, value in rules.options.items())


def written_deal(round: Round) -> Json:
    """What a `deal` entry needs to bring this round back, part played or not."""
    hands = {seat.value: " ".join(map(str, hand)) for seat, hand in round.deal.known.items()}
    fields: Json = {"shaker": round.shaker, "hands": hands}
    opening = round.opening
    if isinstance(opening, Declaring):
        fields["contract"] = [opening.bidder, str(opening.bid), None]
    elif isinstance(opening, Playing):
        won = opening.contract
        fields["contract"] = [won.bidder, str(won.bid), won.declaration]
    if round.actions:
        fields["actions"] = [str(action) for action in round.actions]
    return fields


def written_result(hand: TableHand) -> Json:
    """What a `result` entry stores of a hand that is over."""
    phase, result, game = hand.round.phase, hand.round.result, hand.game
    won = phase.contract if isinstance(phase, Playing | Finished) else None
    row = {
        "bidder": won and won.bidder,
        "bid": won and str(won.bid),
        "declaration": won and won.declaration,
        "made": result.made if result else None,
        "marks": (result.marks if result else Score())._asdict(),
    }
    return {"hand": row, "score": list(game.score), "winner": game.winner}


def _apply(table: Table, entry: Json) -> Table:
    changes = _EFFECTS[entry["type"]](table, entry)
    if "version" in entry:
        changes.update(version=entry["version"], moved_at=entry.get("at", table.moved_at))
    return table._replace(**changes)


def _salvaged(table: Table, entry: Json) -> Table:
    """Keep what needs no replaying: the version, and the results as they were stored."""
    table = table._replace(read_only=True, hand=None, request=None)
    kind = entry.get("type")
    if kind == "result":
        table = table._replace(games=_scored(table, entry))
    elif kind == "take-back" and entry.get("unscore"):
        table = table._replace(games=_unscored(table, entry))
    return table._replace(version=entry.get("version", table.version))


def _hand(table: Table) -> TableHand:
    if table.hand is None:
        raise IllegalError("no-deal", "The dominoes have not been shaken yet.")
    return table.hand


def _seated(table: Table, seat: str, chair: Chair) -> tuple[Chair, ...]:
    return tuple(chair if other == seat else table.chair(other) for other in SEATS)


def _open(table: Table, entry: Json) -> Json:
    bots = entry["bots"]
    return {
        "host": entry["host"],
        "title": entry["title"],
        "purpose": entry["purpose"],
        "fixed": entry["fixed"],
        "chairs": tuple(Chair(bot=bots.get(seat), open=seat not in bots) for seat in SEATS),
    }


def _rules(table: Table, entry: Json) -> Json:
    return {"rules": Rules.parse(entry["rules"])}


def _settings(table: Table, entry: Json) -> Json:
    settings = Settings(**entry["settings"])
    return {
        "settings": settings,
        "request": table.request if settings.take_backs else None,
        "moved_at": table.moved_at if settings.clock == table.settings.clock else entry["at"],
    }


def _sit(table: Table, entry: Json) -> Json:
    person, hand = Person(*entry["person"]), table.hand
    return {
        "chairs": _seated(table, entry["seat"], Chair(person, open=False)),
        "hand": hand and replace(hand, people=hand.people | {person.id}),
    }


def _claim(table: Table, entry: Json) -> Json:
    chair = replace(table.chair(Seat(entry["seat"])), heir=Person(*entry["person"]), open=False)
    return {"chairs": _seated(table, entry["seat"], chair)}


def _bot(table: Table, entry: Json) -> Json:
    """The seat has no person: it is a bot's, or empty, or a bot's until somebody takes it."""
    return {
        "chairs": _seated(table, entry["seat"], Chair(bot=entry["level"], open=entry["open"])),
        "ready": table.ready - {entry["seat"]},
        "request": None,
    }


def _cover(table: Table, entry: Json) -> Json:
    """A bot plays for the seat's person or, with no level, stops doing so."""
    chair = replace(table.chair(Seat(entry["seat"])), bot=entry["level"])
    asked = table.request and table.request.seat == entry["seat"]
    return {
        "chairs": _seated(table, entry["seat"], chair),
        "moved_at": entry["at"] if table.turn == entry["seat"] else table.moved_at,
        "request": None if asked else table.request,
    }


def _name(table: Table, entry: Json) -> Json:
    chair = replace(table.chair(Seat(entry["seat"])), person=Person(*entry["person"]))
    return {"chairs": _seated(table, entry["seat"], chair)}


def _deal(table: Table, entry: Json) -> Json:
    if table.read_only:
        raise IllegalError("read-only", "An earlier hand could not be replayed.")
    deal, shaker = Deal.of(entry["hands"]), Seat(entry["shaker"])
    if "contract" in entry:
        bidder, bid, named = entry["contract"]
        round = Round.contracted(bidder, bid, named, deal, table.rules, shaker)
    else:
        round = Round.shaken(shaker, deal, table.rules)
    for action in entry.get("actions", ()):
        round = round.act(action)
    score = Score(*entry["score"])
    players = tuple(chair.person.id if chair.person else None for chair in table.chairs)
    people = frozenset(player for player in players if player)
    hand = TableHand(round, score, players, people, entry["at"], entry["play_out"])
    games = (*table.games[:-1], replace(table.game, score=score))
    return {"hand": hand, "games": games, "deals": table.deals + 1, "ready": frozenset()}


def _move(table: Table, entry: Json) -> Json:
    hand, seat = _hand(table), Seat(entry["seat"])
    if table.turn is not seat:
        raise IllegalError("not-your-turn", f"It is not {seat.full_name}'s turn.")
    covered = hand.covered
    if "bot" in entry and hand.players[seat.number]:
        covered |= {seat}
    round, movers = hand.round.act(entry["action"]), (*hand.movers, seat)
    return {"hand": replace(hand, round=round, movers=movers, covered=covered), "request": None}


def _result(table: Table, entry: Json) -> Json:
    hand = _hand(table)
    if not hand.over or list(hand.game.score) != entry["score"]:
        raise IllegalError("wrong-result", "The hand no longer comes out as it did.")
    return {"games": _scored(table, entry, hand)}


def _scored(table: Table, entry: Json, *hand: TableHand) -> tuple[TableGame, ...]:
    game, winner = table.game, entry["winner"] and Side(entry["winner"])
    hands, history = (*game.hands, *hand), (*game.history, entry["hand"])
    return (*table.games[:-1], TableGame(Score(*entry["score"]), winner, hands, history))


def _unscored(table: Table, entry: Json) -> tuple[TableGame, ...]:
    history = table.game.history[:-1]
    game = TableGame(Score(*entry["unscore"]), None, table.game.hands[: len(history)], history)
    return (*table.games[:-1], game)


def _take_back(table: Table, entry: Json) -> Json:
    hand = _hand(table)
    round = [before for before, _ in hand.round.steps()][entry["keep"]]
    movers = hand.movers[: entry["keep"] - len(hand.round.actions)]
    took_back = hand.took_back | {Seat(entry["seat"])}
    return {
        "hand": replace(hand, round=round, movers=movers, took_back=took_back),
        "games": _unscored(table, entry) if entry.get("unscore") else table.games,
        "request": None,
    }


def _ask(table: Table, entry: Json) -> Json:
    seat = Seat(entry["seat"])
    return {"request": Request(seat, frozenset({seat}))}


def _allow(table: Table, entry: Json) -> Json:
    request = table.request
    return {"request": request and Request(request.seat, request.allowed_by | {entry["seat"]})}


def _refuse(table: Table, entry: Json) -> Json:
    return {"request": None}


def _ready(table: Table, entry: Json) -> Json:
    return {"ready": table.ready | {Seat(entry["seat"])}}


def _new_game(table: Table, entry: Json) -> Json:
    return {"games": (*table.games[:-1], replace(table.game, chairs=table.chairs), TableGame())}


def _hint(table: Table, entry: Json) -> Json:
    hand = _hand(table)
    return {"hand": replace(hand, hinted=hand.hinted | {Seat(entry["seat"])})}


def _restored(table: Table, entry: Json) -> Json:
    """A backup was put back. The entry only lifts the version past any that clients have seen."""
    return {}


def _chat(table: Table, entry: Json) -> Json:
    number = table.chat[-1]["number"] + 1 if table.chat else 1
    line = {"number": number, "seat": entry["seat"], "name": entry["name"], "text": entry["text"]}
    return {"chat": (*table.chat, line)[-CHAT_LINES:]}


_EFFECTS: dict[str, Callable[[Table, Json], Json]] = {
    "open": _open,
    "rules": _rules,
    "settings": _settings,
    "sit": _sit,
    "claim": _claim,
    "bot": _bot,
    "cover": _cover,
    "name": _name,
    "deal": _deal,
    "move": _move,
    "result": _result,
    "take-back": _take_back,
    "ask": _ask,
    "allow": _allow,
    "refuse": _refuse,
    "ready": _ready,
    "new-game": _new_game,
    "hint": _hint,
    "chat": _chat,
    "restored": _restored,
}
_BESIDE_THE_GAME = frozenset({"settings", "claim", "cover", "name", "hint", "chat"})
