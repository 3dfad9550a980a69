"""What a bid or a pass shows, of a player who keeps to the method and the conventions.

It rests on the auction and the house rules alone, so it may be told to anybody.
"""

from __future__ import annotations

from texas42.rules import PASS, SEATS, Auction, Bid, Declaration, Rules, Seat
from texas42.rules.bids import bids_over
from texas42.rules.declarations import refusal

_CHEAP, _HIGH = 31, 35


def shows(auction: Auction, rules: Rules, seat: Seat) -> str | None:
    """One sentence on this seat's bid or pass. None until it has spoken."""
    for place, (speaker, bid) in enumerate(auction.turns):
        if speaker is seat:
            before = Auction(auction.shaker, auction.bids[:place])
            return _pass(before, seat) if bid == PASS else _bid(before, rules, seat, bid)
    return None


def _pass(before: Auction, seat: Seat) -> str:
    if before.high_bidder is seat.partner:
        return "Passing a partner's bid shows little: even a good hand leaves it alone."
    if before.standing.height >= _HIGH:
        return f"Passing over {before.standing.spoken} shows little: few hands can bid more."
    if before.standing.height >= _CHEAP:
        return f"This hand was not worth more than {before.standing}, but may still be a fair one."
    return "A pass here seldom hides four trumps with the double, but may hide doubles and count."


def _bid(before: Auction, rules: Rules, seat: Seat, bid: Bid) -> str:
    stuck, least = before.is_stuck(rules), bids_over(before.standing, rules)[0]
    if bid.doubles_needed:
        doubles = "four" if bid.doubles_needed == 4 else "three"
        return f"A {bid.kind.title()} shows {doubles} doubles or more, and partner names trumps."
    if bid.in_marks:
        specials = [
            named.spoken
            for named in (Declaration.NELLO, Declaration.SEVENS)
            if not refusal(named, bid, rules, stuck)
        ]
        also = f", or a hand for {' or '.join(specials)}" * bool(specials)
        return f"A bid of {bid.spoken} shows high trumps and hardly an off{also}."
    if stuck:
        return "The shaker was stuck and had to bid, so this shows nothing."
    if before.high_bidder is seat.partner:
        return "Taking the bid from a partner shows a very strong hand, with long, high trumps."
    if bid.points > max(least.points, _CHEAP) and len(before.bids) < len(SEATS) - 1:
        return f"Jumping to {bid} shows a strong hand, and is meant to shut the other side out."
    if bid.points > _CHEAP:
        return (
            f"A bid of {bid} shows a good hand: usually the double trump, with length or doubles."
        )
    return f"A bid of {bid} shows a fair hand or better, usually with three trumps or more."
