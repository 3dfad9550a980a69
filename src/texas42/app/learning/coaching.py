"""The coach at a table: warnings during a hand, and its review afterwards."""

from __future__ import annotations

from dataclasses import replace

from texas42.app.parts import Call
from texas42.learner import advice, reviews
from texas42.learner.advice import SecondThought
from texas42.learner.reviews import Outline
from texas42.refusals import NotFoundError
from texas42.table import recording
from texas42.table.state import Table


async def warning(call: Call, table_id: str, action: str | None) -> SecondThought:
    """One that is given counts as a hint."""
    view = await call.app.tables.hint_view(table_id, call.player_id, note=False)
    answer = await call.analyse(advice.warning, view, action)
    if answer.warn:
        await call.app.tables.hint_view(table_id, call.player_id)
    return answer


async def review(call: Call, table_id: str, game: int | None, hand: int | None) -> Outline:
    table, game = await call.app.tables.look_back(table_id, call.player_id, game)
    return await call.analyse(_outline, table, call.player_id, game, hand)


def _outline(table: Table, player: str, game: int, number: int | None) -> Outline:
    """Only hands that are over: a table's record may end with the hand in play."""
    record, played = recording.record(table, player, game), table.games[game - 1]
    hands, people = played.hands, table.people
    if played.lost and (number or len(played.history) or 1) > len(hands):
        raise NotFoundError("no-such-hand", "That hand is damaged, or cannot be replayed.")
    if (number or 1) > len(hands):
        raise NotFoundError("no-such-hand", "A hand can be reviewed once it is over.")
    players = hands[(number or 0) - 1].players
    finished = replace(
        record,
        rounds=tuple(hand.round for hand in hands),
        names=recording.names(people, players),
        remarks={},
    )
    lineups = [people.named(hand.players) for hand in hands]
    yours = [people.seat_in(hand.players, player) for hand in hands]
    return reviews.outline_at_table(finished, number, yours, lineups)
