"""Drills on the rules and on reading the table. Each takes a position only if it holds the trap."""

from __future__ import annotations

import random

from texas42.coach.lessons.explaining import capital, lead_said, pile_said, points_said, trick_said
from texas42.coach.lessons.facts import fact, ranking_of, trick_of, tricks_of
from texas42.coach.lessons.steps import LEARNER, Step
from texas42.coach.words import counted, listed, points
from texas42.rules import SEATS, Bidding, Domino, Playing, Round, Suit, View
from texas42.rules.dominoes import ALL_POINTS, HAND_SIZE
from texas42.rules.rankings import SUITS

_GOOD_TRUMPS = 4


def suit_led(position: Round) -> Step | None:
    phase = position.phase
    if not isinstance(phase, Playing) or len(phase.trick) != 1 or not phase.lead:
        return None
    lead, view = phase.lead, position.view(LEARNER)
    if lead.is_double or phase.trick[0].seat is LEARNER:
        return None
    return Step(
        f"{_trumps(view)} {phase.trick[0].seat.full_name} leads the {lead}. Which suit is that?",
        position,
        ask="led",
        options=(SUITS[lead.low], SUITS[lead.high]),
        done=lead_said(view, lead),
    )


def either_end(position: Round) -> Step | None:
    """Something in the hand follows with its lower end."""
    view, lead = position.view(LEARNER), _lead_to_follow(position)
    if lead is None or ranking_of(view).is_trump(lead):
        return None
    hidden = [d for d in view.hand if d in view.legal and d.low == lead.high < d.high]
    if not hidden:
        return None
    suit = SUITS[lead.high]
    return _may_play(position, f"Either end follows, so the {hidden[0]} is a {suit.singular}.")


def only_a_trump(position: Round) -> Step | None:
    """A domino shows a number that was led, and cannot follow because one of the two is a trump."""
    view, lead = position.view(LEARNER), _lead_to_follow(position)
    if lead is None:
        return None
    ranking = ranking_of(view)
    decoys = [d for d in view.hand if d not in view.legal and lead.high in d]
    if not decoys:
        return None
    trump = lead if ranking.is_trump(lead) else decoys[0]
    return _may_play(position, f"The {trump} is a trump, and not a {SUITS[lead.high].singular}.")


def trick_winner(position: Round) -> Step | None:
    """The domino with most pips does not win."""
    if not _trick_just_ended(position):
        return None
    view = position.view(LEARNER)
    if max(trick_of(view), key=lambda play: play.domino.pips).seat in fact(view, "winner"):
        return None
    leader, lead = trick_of(view)[0]
    who = "You" if leader is LEARNER else leader.full_name
    return Step(
        f"{_trumps(view)} {who} led the {lead}. Who takes the trick?",
        position,
        ask="winner",
        options=tuple(LEARNER.after(turns) for turns in range(len(SEATS))),
        done=trick_said(view),
    )


def trick_points(position: Round) -> Step | None:
    if not _trick_just_ended(position):
        return None
    view = position.view(LEARNER)
    if fact(view, "points") not in [(6,), (11,), (16,), (21,)]:
        return None
    return Step(
        "How many points is this trick worth?",
        position,
        ask="points",
        options=("1", "6", "11", "16", "21"),
        done=points_said(view),
        hide=("count",),
    )


def adding_up(position: Round) -> Step | None:
    """A pile of several tricks, with count in more than one place."""
    if not _trick_just_ended(position):
        return None
    view = position.view(LEARNER)
    tricks = tricks_of(view, "we")
    count = [domino for trick in tricks for domino in trick.dominoes if domino.points]
    return pile_question(position, "we") if len(tricks) > 2 and len(count) > 1 else None


def pile_question(position: Round, whose: str) -> Step:
    """The wrong totals are those of overlooking count, or of miscounting the tricks."""
    tricks = tricks_of(position.view(LEARNER), whose)
    total = sum(trick.points for trick in tricks)
    slips = {total + by for by in (-10, -6, -5, -4, -1, 1, 4, 5, 6, 10, -len(tricks))}
    wrong = sorted(slips.intersection(range(1, ALL_POINTS + 1)) - {total})
    others = random.Random(str(tricks)).sample(wrong, 4)
    return Step(
        f"This is {'your' if whose == 'we' else 'the other'} side's [pile]. "
        "Tap how many points it holds.",
        position,
        ask=f"taken {whose}",
        options=tuple(map(str, sorted([total, *others]))),
        done=pile_said(tricks),
        picture="pile" if whose == "we" else "their-pile",
        hide=("count", "points"),
    )


def good_hand(position: Round) -> Step | None:
    view = position.view(LEARNER)
    if not isinstance(view.phase, Bidding) or position.turn is not LEARNER:
        return None
    suit, *rivals = fact(view, "longest")
    held = fact(view, f"mine {suit}")
    assert isinstance(suit, Suit)
    if rivals or len(held) < _GOOD_TRUMPS or Domino(suit.number, suit.number) not in held:
        return None
    by_length = sorted(SUITS[:-1], key=lambda each: -len(fact(view, f"mine {each}")))
    return Step(
        "Four trumps with the double is a good hand. Which suit gives you that?",
        position,
        ask="longest",
        options=tuple(sorted(by_length[:4], key=SUITS.index)),
        done=f"You hold the {listed(held)}.",
    )


def to_set(position: Round) -> Step | None:
    phase = position.phase
    if not isinstance(phase, Playing) or phase.trick or phase.contract.side is LEARNER.side:
        return None
    bid, taken = phase.contract.bid, phase.points.of(LEARNER.side)
    goal = phase.contract.points_to_win(LEARNER.side)
    if goal is None or bid.in_marks or (phase.tricks and not taken):
        return None
    needed, spare = goal - taken, ALL_POINTS - bid.points
    so_far = f", and you have {taken}" if taken else ""
    lowest = max(1, needed - 1 - len(phase.tricks) % 2)
    return Step(
        f"{phase.contract.bidder.full_name} bid {bid}, and your side has {points(taken)}. "
        "How many more will [set] the bid?",
        position,
        ask="needs we",
        options=tuple(str(lowest + more) for more in range(4)),
        done=f"They can spare {spare}, so {goal} sets them{so_far}.",
        wrong={"else": f"They can spare {spare} of the 42. Your side needs one more than that."},
        hide=("needs",),
    )


def offs(position: Round) -> Step | None:
    phase, view = position.phase, position.view(LEARNER)
    if not isinstance(phase, Playing) or phase.plays or phase.turn is not LEARNER:
        return None
    if not (found := fact(view, "offs")):
        return None
    return Step(
        f"You won the bid. {_trumps(view)} Tap each of your [offs].",
        position,
        ask="offs",
        done=f"With {counted(len(found), 'off')}, expect to lose the lead "
        f"{'once' if len(found) == 1 else 'more than once'}.",
    )


def walkers(position: Round) -> Step | None:
    view = position.view(LEARNER)
    if not _trick_just_ended(position) or len(view.hand) < 3:
        return None
    found = fact(view, "walkers")
    if not 0 < len(found) < len(view.hand):
        return None
    return Step(
        f"{_trumps(view)} Look at what has been played, and tap each [walker] in your hand.",
        position,
        ask="walkers",
        picture="played",
        done=f"Only a trump can beat a lead of the {listed(found, 'or')} now.",
    )


def trumps_out(position: Round) -> Step | None:
    view = position.view(LEARNER)
    if not _trick_just_ended(position) or len(view.hand) < 4:
        return None
    out, mine = fact(view, "out trumps"), len(fact(view, "mine trumps"))
    if len(out) > 4:
        return None
    gone = counted(HAND_SIZE - len(out) - mine, "has", "have")
    left = f"That leaves the {listed(out)}." if out else "That is all seven."
    return Step(
        f"{_trumps(view)} How many do the other three players still hold?",
        position,
        ask="many out trumps",
        picture="played",
        options=("0", "1", "2", "3", "4"),
        done=f"{capital(gone)} been played, and you hold {mine or 'none'}. {left}",
        wrong={"else": "There are seven trumps. Take away yours, and those that have been played."},
    )


def _trumps(view: View) -> str:
    return f"{capital(str(ranking_of(view).trump))} are trumps."


def _trick_just_ended(position: Round) -> bool:
    phase = position.phase
    return isinstance(phase, Playing) and bool(phase.tricks) and not phase.trick


def _lead_to_follow(position: Round) -> Domino | None:
    """The lead, if it is the learner's turn and some dominoes are barred."""
    phase, view = position.phase, position.view(LEARNER)
    if not isinstance(phase, Playing) or not 0 < len(view.legal) < len(view.hand):
        return None
    return phase.lead if len(view.hand) > 3 else None


def _may_play(position: Round, done: str) -> Step:
    view = position.view(LEARNER)
    leader, lead = trick_of(view)[0]
    return Step(
        f"{_trumps(view)} {leader.full_name} led the {lead}. Tap each domino you may play.",
        position,
        ask="legal",
        done=done,
        hide=("led",),
    )
