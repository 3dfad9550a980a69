"""What a seat may send, and what follows: moves, shaking, take-backs and the next game."""

from __future__ import annotations

from texas42.records import notation
from texas42.rules import (
    DOMINOES,
    Action,
    IllegalError,
    MalformedError,
    Phase,
    Playing,
    Round,
    Score,
    Seat,
    View,
    parse_action,
)
from texas42.tables import dealing
from texas42.tables.errors import ConflictError
from texas42.tables.log import Draft, written_deal, written_result
from texas42.tables.state import Table, TableHand

SHAKE = "shake"
NEW_GAME = "new-game"
TAKE_BACK = "take-back"
ALLOW = "allow-take-back"
REFUSE = "refuse-take-back"

_DOMINOES = {str(domino): domino for domino in DOMINOES}


def act(draft: Draft, player: str, version: int, action: str) -> None:
    """One person's action, in answer to the view that had this version."""
    table = draft.table
    seat = seat_of(table, player)
    if version != table.version:
        raise ConflictError("stale-version", "The game has moved on. Look at the table again.")
    if table.chair(seat).covered:
        draft.add("cover", seat=seat, level=None)
    command = "-".join(action.lower().split())
    if command not in _COMMANDS:
        _move(draft, seat, action)
    elif refusal := _refusal(draft.table, seat, command):
        raise refusal
    else:
        _COMMANDS[command](draft, seat)


def bot_move(draft: Draft, view: View, action: Action, level: str) -> None:
    draft.add("move", seat=view.seat, action=str(action), bot=level)


def seat_of(table: Table, player: str) -> Seat:
    seat = table.seat_of(player)
    if seat is None:
        raise IllegalError("not-seated", "You are watching this table. Take a seat to play.")
    return seat


def view_of(table: Table, seat: Seat) -> View:
    """What a seat knows of the hand in play."""
    hand = _in_play(table)
    return hand.round.view(seat, hand.score_before)


def may_shake(table: Table, seat: Seat) -> bool:
    return table.status == "hand-over" and seat not in table.ready


def extras(table: Table, seat: Seat) -> list[str]:
    """What a seat may send besides its moves, laying down aside."""
    offers = [NEW_GAME] if table.status == "game-over" and not table.purpose else []
    if request := table.request:
        if seat is request.seat:
            return [REFUSE]
        return [] if seat in request.allowed_by else [ALLOW, REFUSE]
    return offers if _why_no_take_back(table, seat) else [TAKE_BACK, *offers]


def settle(draft: Draft) -> None:
    """Add whatever follows by itself: an agreed take-back, a hand's result, the next deal."""
    table = draft.table
    if table.request and table.attended <= table.request.allowed_by:
        _undo(draft, table.request.seat)
    elif table.hand and table.hand.over and draft.entries[-1]["type"] == "move":
        draft.add("result", **written_result(table.hand))
        for seat in Seat:
            if heir := table.chair(seat).heir:
                draft.add("sit", seat=seat, person=list(heir))
    elif _deal_is_due(table):
        deal(draft, dealing.next_round(table), table.game.score)


def deal(draft: Draft, round: Round, score: Score) -> None:
    play_out = draft.table.settings.play_out or round.settled
    draft.add("deal", **written_deal(round), score=list(score), play_out=play_out)


def _deal_is_due(table: Table) -> bool:
    if table.status == "waiting":
        return bool(table.attended) and all(chair.person or chair.bot for chair in table.chairs)
    return table.status == "hand-over" and bool(table.attended) and table.attended <= table.ready


def _in_play(table: Table) -> TableHand:
    if hand := table.in_play:
        return hand
    if table.status == "waiting":
        raise IllegalError("no-deal", "The dominoes are shaken once all four seats are taken.")
    if table.status == "game-over":
        raise IllegalError("game-over", "The game is over. You can start a new one at this table.")
    raise IllegalError("hand-over", "This hand is over. It is time to shake for the next.")


def _move(draft: Draft, seat: Seat, action: str) -> None:
    named = _named(action, _in_play(draft.table).round.phase)
    try:
        draft.add("move", seat=seat, action=str(named))
    except IllegalError as refusal:
        # Say it in the mover's own terms, and from what the mover knows.
        raise view_of(draft.table, seat).refusal(named) or refusal from None


def _named(text: str, phase: Phase) -> Action:
    """The moment decides whether "30" is a bid or the trey-blank. A move out of place is known."""
    if isinstance(phase, Playing) and text in _DOMINOES:
        return _DOMINOES[text]
    try:
        return notation.action(text, phase)
    except MalformedError as unread:
        try:
            return parse_action(text)
        except MalformedError:
            raise unread from None


def _refusal(table: Table, seat: Seat, action: str) -> IllegalError | None:
    if action == SHAKE:
        return None if may_shake(table, seat) else IllegalError("no-shake", _NO_SHAKE[table.status])
    if action in extras(table, seat):
        return None
    if action == NEW_GAME and table.purpose:
        return IllegalError("practice-table", "This table is for practice, and has no next game.")
    if action == NEW_GAME:
        return IllegalError("game-not-over", "A new game starts here once this one is won.")
    if action == TAKE_BACK:
        why = _why_no_take_back(table, seat) or "A take-back is already being asked."
        return IllegalError("no-take-back", why)
    return IllegalError("nothing-asked", "No take-back is waiting for your answer.")


def _why_no_take_back(table: Table, seat: Seat) -> str | None:
    hand = table.hand
    if not table.settings.take_backs:
        return "This table plays without take-backs."
    if hand and hand.over and (len(hand.people) > 1 or table.ready or not table.game.hands):
        return "The hands have been shown, so it is too late to take a move back."
    if hand and hand.round.rules != table.rules:
        return "The rules have been changed since that hand, so its moves stand."
    person = table.chair(seat).person
    if not (hand and person and hand.seat_of(person.id) is seat and seat in hand.movers):
        return "You have made no move in this hand to take back."
    return None


def _shake(draft: Draft, seat: Seat) -> None:
    draft.add("ready", seat=seat)


def _new_game(draft: Draft, seat: Seat) -> None:
    draft.add("new-game", seat=seat)
    _shake(draft, seat)


def _take_back(draft: Draft, seat: Seat) -> None:
    if draft.table.attended == {seat}:
        _undo(draft, seat)
    else:
        draft.add("ask", seat=seat)


def _undo(draft: Draft, seat: Seat) -> None:
    hand = draft.table.hand
    assert hand is not None
    keep = len(hand.round.actions) - 1 - hand.movers[::-1].index(seat)
    draft.add("take-back", seat=seat, keep=keep, unscore=hand.over and list(hand.score_before))


def _allow(draft: Draft, seat: Seat) -> None:
    draft.add("allow", seat=seat)


def _refuse(draft: Draft, seat: Seat) -> None:
    draft.add("refuse", seat=seat)


_COMMANDS = {
    SHAKE: _shake,
    NEW_GAME: _new_game,
    TAKE_BACK: _take_back,
    ALLOW: _allow,
    REFUSE: _refuse,
}
_NO_SHAKE = {
    "waiting": "The dominoes are shaken once all four seats are taken.",
    "playing": "This hand is not over yet.",
    "hand-over": "You are ready. The shake is waiting for the others.",
    "game-over": "The game is over. You can start a new one at this table.",
}
