"""Everything that a person can do at a table. Solo, family and terminal play all come here."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Self

from texas42.records import Record
from texas42.rules import SEATS, Deal, Rules, Score, Seat, View
from texas42.store import Entry, Player, Store
from texas42.tables import moves, seating, views
from texas42.tables.errors import ForbiddenError, NotFoundError
from texas42.tables.hall import Hall
from texas42.tables.live import KIND, LiveTable
from texas42.tables.log import Draft
from texas42.tables.state import Json, Person, Table

CODE_SECONDS = 2 * 60 * 60
CODE_DIGITS = 9
ROOM = 20_000


class Tables:
    """The live games of one process. Use it as `async with Tables(store) as tables`.

    A method that changes a table returns once the change is on disk, with the caller's view
    as JSON, as it stood before any bot moved.
    """

    def __init__(
        self,
        store: Store,
        *,
        room: int = ROOM,
        caretaker: bool = True,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.store = store
        self.hall = Hall(store, clock, room)
        self._caretaker = caretaker
        self._clock = clock

    async def __aenter__(self) -> Self:
        self.hall.open(caretaker=self._caretaker)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.hall.close()

    async def create(self, host: Player, setup: seating.Setup) -> str:
        """Start a table, and give its id."""
        self.hall.check_room()
        draft = Draft(Table(""), self._clock())
        seating.open_table(draft, _person(host), setup)
        moves.settle(draft)
        entries, summary = [Entry(entry) for entry in draft.entries], views.summary(draft.table)
        row = await self.store.create_table(KIND, host.id, summary=summary, entries=entries)
        await self.hall.table(row.id)
        return row.id

    async def view(self, table_id: str, player: Player) -> bytes:
        return (await self._visit(table_id, player)).view(player.id)

    @asynccontextmanager
    async def following(
        self, table_id: str, player: Player
    ) -> AsyncIterator[tuple[LiveTable, asyncio.Event]]:
        """Be present at a table. The event is set now, and whenever there is a new view."""
        live, changed = await self._visit(table_id, player), asyncio.Event()
        changed.set()
        live.listeners.add(changed)
        live.presence.connected(player.id)
        self.hall.arrived(live)
        try:
            yield live, changed
        finally:
            live.listeners.discard(changed)
            live.presence.hung_up(player.id, self._clock())

    async def act(
        self, table_id: str, player_id: str, command: str, version: int, action: str
    ) -> LiveTable:
        """Do one action, unless this player has sent `command` here before."""
        live = await self.hall.table(table_id)
        await live.change(lambda d: moves.act(d, player_id, version, action), (player_id, command))
        live.presence.seen(player_id, self._clock())
        return live

    async def sit(self, table_id: str, player: Player, seat: Seat) -> bytes:
        return await self._do(table_id, player, lambda d: seating.sit(d, _person(player), seat))

    async def free(self, table_id: str, player: Player, seat: Seat) -> bytes:
        return await self._do(table_id, player, lambda d: seating.free(d, player.id, seat))

    async def seat_bot(self, table_id: str, player: Player, seat: Seat, level: str | None) -> bytes:
        return await self._do(
            table_id, player, lambda d: seating.seat_bot(d, player.id, seat, level)
        )

    async def cover(self, table_id: str, player: Player, seat: Seat) -> bytes:
        live = await self.hall.table(table_id)

        def decide(draft: Draft) -> None:
            seating.cover(draft, player.id, seat, seat in live.look_around().long_gone)

        return await self._do(table_id, player, decide)

    async def arrange(
        self, table_id: str, player: Player, rules: Rules | None, settings: Mapping[str, Any]
    ) -> bytes:
        return await self._do(
            table_id, player, lambda d: seating.arrange(d, player.id, rules, settings)
        )

    async def chat(self, table_id: str, player: Player, text: str) -> bytes:
        return await self._do(table_id, player, lambda d: seating.chat(d, _person(player), text))

    async def invite(self, table_id: str, player: Player) -> str:
        """A code that can be read aloud, and that stands for the table for a while."""
        table = await self.table(table_id)
        if player.id != table.host and not table.seat_of(player.id):
            raise ForbiddenError("not-seated", "Take a seat, and then you can invite others.")
        while True:
            code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
            if await self.store.put_code("table", code, table_id, CODE_SECONDS):
                return code

    async def invited_to(self, code: str) -> str | None:
        return await self.store.read_code("table", "".join(filter(str.isdigit, code)))

    async def games(self, player: Player) -> list[Json]:
        """A player's games, the latest first."""
        rows = await self.store.tables_of(player.id, KIND, limit=1000)
        games = (g for r in rows for g in views.listed_games(r.id, r.summary, r.updated, player.id))
        return sorted(games, key=lambda game: -game["updated"])

    async def table(self, table_id: str) -> Table:
        """A table as it stands, every hand included: not for sending to anybody."""
        return (await self.hall.table(table_id, fresh=True)).table

    async def seat_view(self, table_id: str, player: Player) -> View:
        """What the caller's seat knows of the hand in play."""
        table = await self.table(table_id)
        return moves.view_of(table, moves.seat_of(table, player.id))

    async def hint_view(self, table_id: str, player: Player, *, note: bool = True) -> View:
        """The same, where hints are allowed. With `note`, the hand is marked as hinted."""
        live = await self.hall.table(table_id, fresh=True)
        seating.check_hints(live.table)
        if note:
            await live.change(lambda draft: seating.note_hint(draft, player.id))
        return moves.view_of(live.table, moves.seat_of(live.table, player.id))

    async def record(self, table_id: str, player: Player, game: int | None = None) -> Record:
        """One of a table's games, from 1. A hand in play gives only the caller's dominoes."""
        return _record(await self.table(table_id), player.id, game)

    async def _visit(self, table_id: str, player: Player) -> LiveTable:
        live, person = await self.hall.table(table_id, fresh=True), _person(player)
        if seat := live.table.seat_of(player.id):
            live.presence.seen(player.id, self._clock())
            chair = live.table.chair(seat)
            if (chair.covered or chair.person != person) and not live.table.read_only:
                await live.change(lambda draft: seating.arrive(draft, person))
            self.hall.arrived(live)
        return live

    async def _do(self, table_id: str, player: Player, decide: Callable[[Draft], None]) -> bytes:
        live = await self._visit(table_id, player)
        live.presence.seen(player.id, self._clock())
        await live.change(decide)
        return live.view(player.id)


def _person(player: Player) -> Person:
    return Person(player.id, player.name or None)


def _record(table: Table, player: str, number: int | None) -> Record:
    if number is not None and not 1 <= number <= len(table.games):
        raise NotFoundError("no-such-game", "That game was not played at this table.")
    game = table.games[(number or 0) - 1]
    hands = list(game.hands)
    if game is table.game and (hand := table.in_play):
        seat = table.seat_of(player)
        own = Deal(tuple(hand.round.deal[s] if s is seat else None for s in SEATS))
        hands.append(replace(hand, round=replace(hand.round, deal=own)))
    names = views.names(game.chairs or table.chairs)
    return Record(
        hands[0].round.rules if hands else table.rules,
        tuple(hand.round for hand in hands),
        hands[0].score_before if hands else Score(),
        table.title,
        datetime.fromtimestamp(hands[0].at, UTC).astimezone().date().isoformat() if hands else None,
        {seat: name for seat in SEATS if (name := names[seat])},
    )
