"""What each person is sent. The part that is the same for everyone is built once."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import orjson

from texas42.rules import LAY_DOWN, SEATS, Playing, Rules, Seat
from texas42.tables import moves, seating
from texas42.tables.scene import private_scene, public_scene
from texas42.tables.state import Chair, Json, Table, TableGame


class Company(NamedTuple):
    """Who is about, as far as it shows."""

    away: frozenset[Seat] = frozenset()
    long_gone: frozenset[Seat] = frozenset()
    watchers: int = 0


class Views:
    """One table's views, in three parts, each of which is built only when it has changed."""

    def __init__(self, table: Table, company: Company, earlier: Views | None = None) -> None:
        self._table = table
        # Only what a part is built from can change it, so the hand is kept from this one.
        self._around = table._replace(hand=None, version=0, moved_at=0), company
        same = earlier is not None and earlier._around == self._around
        self._setting: bytes = earlier._setting if earlier and same else _setting(*self._around)
        self._shared = self._setting + b"," + _play(table)
        self._own: dict[str, bytes] = {}
        if earlier and same:
            unmoved = _bystanders(earlier._table, table)
            self._own = {player: own for player, own in earlier._own.items() if player in unmoved}

    def of(self, player: str, answers: str | int | None = None, *, keep: bool = False) -> bytes:
        """One person's view, as JSON. `keep` says that they are likely to be sent it again."""
        own = self._own.get(player) or _own(self._table, player)
        if keep:
            self._own[player] = own
        if answers is None:
            return b",".join((self._shared, own))
        return b",".join((self._shared, b'"answers":' + orjson.dumps(answers), own))


def _bystanders(before: Table, after: Table) -> list[str]:
    """If one domino has been played among people, the two who neither played it nor play next."""
    old, new = before.in_play, after.in_play
    if not (old and new and old.round.deal is new.round.deal and len(old.people) > 1):
        return []
    if not isinstance(old.round.phase, Playing) or old.round.actions != new.round.actions[:-1]:
        return []
    turns = old.round.turn, new.round.turn
    waiting = (chair for seat, chair in zip(SEATS, after.chairs, strict=True) if seat not in turns)
    return [chair.person.id for chair in waiting if chair.person]


def _setting(table: Table, company: Company) -> bytes:
    """The public fields that most moves leave as they were, without the closing brace."""
    game, request = table.game, table.request
    rules, options = _described(table.rules)
    before = table.games[-2] if len(table.games) > 1 else None
    view = {
        "id": table.id,
        "title": table.title,
        "purpose": table.purpose,
        "score": game.score._asdict(),
        "winner": game.winner,
        "rules": rules,
        "options": options,
        "settings": table.settings,
        "game_number": len(table.games),
        "history": game.history,
        "last_game": before and {"score": before.score._asdict(), "winner": before.winner},
        "seats": {str(seat): _seat(table, seat, company) for seat in SEATS},
        "solo": table.solo,
        "private": table.fixed is not None,
        "watchers": company.watchers,
        "take_back": request
        and {
            "seat": request.seat,
            "waiting_for": [s for s in SEATS if s in table.attended - request.allowed_by],
        },
        "chat": table.chat,
    }
    return orjson.dumps(view)[:-1]


def _play(table: Table) -> bytes:
    """The other public fields, without braces. No hand goes into them."""
    hand = table.hand
    view: Json = {"turn": None}
    if hand:
        view = public_scene(hand.round.phase, hand.score_before, hand.over)
    view.update(
        version=table.version,
        status=table.status,
        may_change_rules=seating.may_change_rules(table),
        hand_number=len(table.game.history) + (table.in_play is not None),
    )
    return orjson.dumps(view)[1:-1]


def _own(table: Table, player: str) -> bytes:
    """The rest of one person's view, without the opening brace."""
    seat, hand = table.seat_of(player), table.hand
    own: Json = {"seat": seat, "hand": [], "legal": []}
    if hand:
        own = private_scene(hand.round, seat, hand.over, _may_watch(table, seat))
    extras = moves.extras(table, seat) if seat and hand else []
    if own.get("can_lay_down"):
        extras.append(LAY_DOWN)
    if seat and moves.may_shake(table, seat):
        own["legal"] = [moves.SHAKE]
    own.update(
        extras=extras,
        next_seat=None if seat else table.claimed_by(player),
        host=player == table.host,
        may_chat=not (table.read_only or seating.why_no_chat(table, player)),
    )
    return orjson.dumps(own)[1:]


def summary(table: Table) -> Json:
    """What the list of games needs, kept beside the log so that listing replays nothing."""
    games = [_listed(table, game) for game in table.games]
    return {"title": table.title, "purpose": table.purpose, "solo": table.solo, "games": games}


def listed_games(table_id: str, kept: Json, updated: float, player: str) -> list[Json]:
    """A table's games that this player had a part in, the latest first."""
    listed = []
    for number, game in reversed(list(enumerate(kept["games"], 1))):
        seat = next((seat for seat, who in game["players"].items() if who == player), None)
        if kept["purpose"] or not (seat or player in game["others"]):
            continue
        shown = {key: value for key, value in game.items() if key not in ("players", "others")}
        table = {"id": table_id, "title": kept["title"], "solo": kept["solo"]}
        when = updated if number == len(kept["games"]) else game["updated"]
        listed.append(shown | table | {"game_number": number, "seat": seat, "updated": when})
    return listed


def names(chairs: tuple[Chair, ...]) -> dict[str, str | None]:
    return {
        seat.value: chair.person.name if chair.person else None
        for seat, chair in zip(SEATS, chairs, strict=True)
    }


def _listed(table: Table, game: TableGame) -> Json:
    chairs = game.chairs or table.chairs
    players = {s.value: c.person.id for s, c in zip(SEATS, chairs, strict=True) if c.person}
    others = {table.host}.union(*(hand.people for hand in game.hands))
    others.update(chair.heir.id for chair in chairs if chair.heir)
    last = game.hands[-1] if game.hands else None
    return {
        "status": "game-over" if game.winner else "playing" if table.deals else "waiting",
        "players": players,
        "others": sorted(others - set(players.values())),
        "names": names(chairs),
        "score": game.score._asdict(),
        "winner": game.winner,
        "hands": len(game.history),
        "rules": _described(last.round.rules if last else table.rules)[0],
        "updated": last.at if last else table.moved_at,
    }


def _seat(table: Table, seat: Seat, company: Company) -> Json:
    chair = table.chair(seat)
    person, dealt = chair.person, table.deals > 0 and not table.read_only
    return {
        "name": person and person.name,
        "bot": chair.bot,
        "person": person is not None,
        "open": chair.open,
        "next": chair.heir and {"name": chair.heir.name},
        "host": person is not None and person.id == table.host,
        "ready": seat in table.ready,
        "away": seat in company.away,
        "may_cover": seat in company.long_gone and chair.attended and dealt,
        "covered": chair.covered,
    }


def _may_watch(table: Table, seat: Seat | None) -> tuple[Seat, ...]:
    """Somebody sitting out a Nel-O hand, with only bots for company, may see the others' hands."""
    hand = table.hand
    if seat is None or hand is None or len(hand.people) > 1:
        return ()
    contract = getattr(hand.round.phase, "contract", None)
    return SEATS if contract and contract.sitting_out is seat and table.solo else ()


@lru_cache(maxsize=256)
def _described(rules: Rules) -> tuple[str, dict[str, str]]:
    return str(rules), rules.options
