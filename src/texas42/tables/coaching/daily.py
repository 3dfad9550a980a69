"""One player's deals of the day: a table for each, made when it is first asked for."""

from __future__ import annotations

from datetime import UTC, date, datetime, timedelta

from texas42.coach import daily
from texas42.rules import SEATS, IllegalError
from texas42.store import Player
from texas42.tables.scene import Json
from texas42.tables.seating import Setup
from texas42.tables.service import Tables
from texas42.tables.state import Settings, TableHand

PURPOSE = "daily"
_DOCUMENT, _FINISHED = "daily", "daily-finished"
_FIRST_DAY = date(2000, 1, 1)


def checked(day: date | None) -> date:
    """The player's own date, so long as it has begun somewhere on earth."""
    now = datetime.now(UTC)
    if day is not None and not _FIRST_DAY <= day <= (now + timedelta(hours=14)).date():
        raise IllegalError("no-such-day", f"There is no deal for {day.isoformat()} today.")
    return day or now.astimezone().date()


async def start(tables: Tables, player: Player, day: date) -> None:
    """Make the day's table, unless there is one: a deal is played once."""
    if day.isoformat() in await tables.store.document(player.id, _DOCUMENT):
        return
    dealt = daily.deal_for(day)
    setup = Setup(
        rules=daily.RULES,
        bots={seat: daily.COMPANY for seat in SEATS if seat is not daily.SEAT},
        seat=daily.SEAT,
        settings=Settings(take_backs=False),
        title="The deal of the day",
        purpose=PURPOSE,
        deals=[dealt.deal],
        shaker=dealt.shaker,
    )
    made = {day.isoformat(): await tables.create(player, setup)}
    await tables.store.update_document(player.id, _DOCUMENT, lambda old: made | old)


async def standing(tables: Tables, player: Player, day: date) -> tuple[Json, TableHand | None]:
    """Where the player is with a day's deal, and the hand if it is over."""
    played = await tables.store.document(player.id, _DOCUMENT)
    table_id = played.get(day.isoformat())
    hands = (await tables.table(table_id)).games[0].hands if table_id else ()
    answer = {
        "day": day.isoformat(),
        "seat": daily.SEAT,
        "status": "done" if hands else "playing" if table_id else "new",
        "table": table_id,
        "streak": await _streak(tables, player, played, day),
    }
    return answer | dict.fromkeys(("you", "champion", "says")), hands[0] if hands else None


async def _streak(tables: Tables, player: Player, started: Json, day: date) -> int:
    """Only finished deals count. Each is noted once, so that its table need not be read again."""
    noted = await tables.store.document(player.id, _FINISHED)
    longest = daily.streak(map(date.fromisoformat, started), day)
    days = {(day - timedelta(days=back)).isoformat() for back in range(longest + 1)}
    unsure = days & started.keys() - noted.keys()
    finished = {one: True for one in unsure if (await tables.table(started[one])).games[0].hands}
    if finished:
        await tables.store.update_document(player.id, _FINISHED, lambda old: old | finished)
    return daily.streak(map(date.fromisoformat, noted | finished), day)


def compared(hand: TableHand, day: date) -> Json:
    """The first call for a day plays the champion's hand, which takes a second or so."""
    you = daily.outcome(hand.round, "you") | {"helped": daily.SEAT in hand.helped}
    champion = daily.outcome(daily.champions_hand(day), "the champion")
    return {"you": you, "champion": champion, "says": daily.comparison(you["won"], champion["won"])}
