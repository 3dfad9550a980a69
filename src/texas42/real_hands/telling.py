"""A draft as a page shows it: what holds, what may be entered next, and each step as a scene."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from texas42 import records
from texas42.real_hands.answers import (
    CheckedDraft,
    HandStep,
    HandSteps,
    NextCall,
    NextPlay,
    OnlookerScene,
    ReadHand,
    ReadHands,
    SeatName,
    SpokenAction,
)
from texas42.real_hands.drafts import HandDraft, draft_of
from texas42.real_hands.referee import Account, referee
from texas42.rules import (
    DOMINOES,
    LAY_DOWN,
    SEATS,
    Action,
    Bid,
    Bidding,
    Declaration,
    Declaring,
    Domino,
    Playing,
    Round,
    Rules,
    Score,
    Seat,
    Texas42Error,
    winning_bids,
)
from texas42.scenes import public_scene, scene


def read(text: str, table: HandDraft, up_to_fault: bool = False) -> ReadHands:
    """Each hand of a record as a draft. What the text leaves out is as it is at the `table`.

    With `up_to_fault`, a record that goes wrong gives the hand at that point, as far as it holds.
    """
    at = records.Record(Rules.parse(table.rules), score=table.score.as_score(), names=table.names)
    try:
        record, kept = records.parse(text, at), slice(None)
    except records.RecordError as error:
        if not (up_to_fault and error.so_far):
            raise
        record, kept = error.so_far, slice(-1, None)
    if not record.rounds:
        raise records.RecordError(
            "no-hand", "There is no hand in this yet. A hand starts with a Shaker or Contract line."
        )
    hands = []
    for game in record.games():
        assert game.round is not None
        draft = draft_of(game.round, game.score_before, dict(record.names))
        hands.append(ReadHand(_contract_said(game.round), draft))
    return ReadHands(record.title, hands[kept], record.unseated, records.write(record))


def check(draft: HandDraft, at: int | None = None) -> CheckedDraft:
    """How far a draft holds, and what may be played after its first `at` plays, or all of them."""
    account = referee(draft)
    round, rules = account.round, Rules.parse(draft.rules)
    before = referee(replace(draft, plays=draft.plays[:at], made=None, thrown_in=False))
    return CheckedDraft(
        problem=account.problem,
        record=_record(draft, round) if round else None,
        hands={seat: [str(d) for d in account.deal.placed(seat)] for seat in SEATS},
        scene=public_scene(round.phase, draft.score.as_score(), round.settled) if round else None,
        contracts=_spoken(winning_bids(rules)),
        bidding=_choices(before) if round and isinstance(round.phase, Bidding) else None,
        declaring=_declaring(draft),
        playing=_playing(before),
    )


def steps(draft: HandDraft, seat: Seat | None = None) -> HandSteps:
    """The hand before anything was done and after each action, with every known hand face up."""
    round = referee(draft).round
    if round is None:
        return HandSteps(None, [])
    seat = seat or _best_seat(round)
    names = {s: SeatName(draft.names.get(s, s.full_name)) for s in SEATS}

    def step(now: Round, done: Action | None) -> HandStep:
        over = now is round and round.settled
        seen = scene(now, seat, score=draft.score.as_score(), over=over, show=SEATS)
        shown = OnlookerScene(**asdict(seen), seats=names, onlooker=True)
        return HandStep(str(done) if done else None, _record(draft, now), shown)

    stood = [before for before, _action in round.steps()] + [round]
    return HandSteps(seat, list(map(step, stood, (None, *round.actions))))


def _record(draft: HandDraft, round: Round) -> str:
    score = draft.score.as_score()
    return records.write(records.Record(round.rules, (round,), score, names=draft.names))


def _contract_said(round: Round) -> str:
    if round.thrown_in:
        return "Thrown in"
    told = public_scene(round.phase, Score(), round.settled)
    if not told.bidder:
        return "Passed out" if round.settled else "Nobody has bid"
    said = f"{told.bidder.full_name} bid {told.bid_spoken}"
    if told.declaration:
        said += f" in {told.declaration_spoken}"
    return said + (f", {'made' if round.result.made else 'set'}" if round.result else "")


def _best_seat(round: Round) -> Seat:
    """Sit at the bottom of the table where a hand is known, South by choice."""
    return next((s for s in (Seat.S, *SEATS) if round.deal[s]), Seat.S)


def _spoken(actions: Iterable[Bid | Declaration]) -> list[SpokenAction]:
    return [SpokenAction(str(action), action.spoken) for action in actions]


def _refusal(account: Account, action: Action) -> str | None:
    assert account.round is not None
    try:
        account.round.act(action)
    except Texas42Error as error:
        return error.message
    return None


def _choices(account: Account) -> NextCall:
    """The bids or trumps open to the seat to act. An unknown hand may hold any doubles unplaced."""
    assert account.round is not None
    phase = account.round.phase
    assert isinstance(phase, Bidding | Declaring)
    open_now = [action for action in phase.legal(DOMINOES) if not _refusal(account, action)]
    return NextCall(phase.turn, _spoken(open_now))


def _declaring(draft: HandDraft) -> NextCall | None:
    """The trumps that may be named. Where the bid is forgotten, any that the table plays."""
    bid = draft.bid or ("1m" if draft.bidder else None)
    won = referee(replace(draft, bid=bid, trumps=None, plays=[], made=None, thrown_in=False))
    return _choices(won) if won.round and isinstance(won.round.phase, Declaring) else None


def _playing(account: Account) -> NextPlay | None:
    """Whose play it is, and for each domino that cannot be that play, why not."""
    phase = account.round and account.round.phase
    if not isinstance(phase, Playing):
        return None
    refusals: dict[Domino, str | None] = {d: _refusal(account, d) for d in DOMINOES}
    return NextPlay(
        seat=phase.turn,
        index=len(phase.plays),
        leads=not phase.trick,
        played=[str(play.domino) for play in phase.plays],
        barred={str(domino): why for domino, why in refusals.items() if why},
        can_lay_down=_refusal(account, LAY_DOWN) is None,
    )
