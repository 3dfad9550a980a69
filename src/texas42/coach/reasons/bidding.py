"""Why this bid or pass: by the method, or else by one of its exceptions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from texas42.bots import Assessment
from texas42.coach import method
from texas42.coach.judging import Loss
from texas42.coach.method import THIRTY, Reckoning
from texas42.coach.reasons import bid_exceptions, holding, search_facts
from texas42.coach.reasons import bid_facts as fact
from texas42.coach.reasons.reason import Explanation, Reason, because
from texas42.coach.themes import SPECIAL, Theme
from texas42.rules import PASS, Bid, View


def explain(view: View, found: Assessment, best: Bid, rivals: Sequence[Loss]) -> Explanation:
    """The rivals are the nearest to the best first."""
    seen, taught, option = method.reckon(view), method.taught(view), found.option(best)
    working = holding.added_up(seen)
    if best in taught:
        rival = rivals[0].action
        assert isinstance(rival, Bid)
        reasons = by_the_method(view, seen, best, rival if len(rivals) == 1 else None)
    else:
        reasons = bid_exceptions.explain(view, seen, option)
        if reasons and reasons[0].theme in SPECIAL:
            working = []
    concrete = bool(reasons)
    if not concrete:
        searched = search_facts.Searched(option, found.option(taught[0]))
        reasons = [because(None, "The method misjudges this hand: {}.", searched)]
    auction = view.phase.auction
    if auction.high_bidder is view.seat.partner and best not in (PASS, *taught):
        partners = fact.Standing(view.seat.partner, auction.standing)
        reasons.append(because(reasons[0].theme, "It is worth going over {}.", partners))
    if option.makes is not None:
        wording = "If {} wins the auction, you make it {}."
        working.append(because(None, wording, best, fact.Makes(option)))
    if best.marks > 1 and not any(fact.Stake(best) in reason.facts for reason in reasons):
        reasons.append(because(reasons[0].theme, "{}.", fact.Stake(best)))
    return Explanation(tuple(reasons), concrete, tuple(working))


def by_the_method(view: View, seen: Reckoning, bid: Bid, instead: Bid | None) -> list[Reason]:
    """For a bid that the method allows: why it, and not `instead`; or not any other."""
    reasons = _passing(view, seen) if bid == PASS else _bidding(view, seen, bid, instead)
    return [replace(reason, theme=theme_of(view, bid, instead)) for reason in reasons]


def theme_of(view: View, bid: Bid, instead: Bid | None = None) -> Theme:
    bidder = view.phase.auction.high_bidder
    if bidder is view.seat.partner:
        return Theme.ANSWERING_PARTNER
    if bid.in_marks or (bid != PASS and instead and instead.in_marks):
        return Theme.MARK_BIDS
    return Theme.JUDGING_A_HAND if bidder or bid == PASS else Theme.OPENING


def _passing(view: View, seen: Reckoning) -> list[Reason]:
    auction, count = view.phase.auction, seen.count
    weak, strong = holding.weaknesses(count), holding.strengths(count)
    if auction.high_bidder is None:
        return [weak, because(None, "That is not enough to open on, so pass."), *_keeping(view)]
    standing = fact.Standing(auction.high_bidder, auction.standing)
    if auction.high_bidder is view.seat.partner:
        if method.most_for(count.total):
            wording = "But it takes far more to go over {}. Pass: a good hand will help to make it."
            return [strong, because(None, wording, standing)]
        return [because(None, "Pass, and let {} stand.", standing), *_help(view)]
    if seen.most:
        wording = "That is {}, but not enough to top {}. Pass."
        return [strong, because(None, wording, fact.GoodFor(seen.most), standing)]
    return [weak, because(None, "That is not enough to top {}, so pass.", standing)]


def _keeping(view: View) -> list[Reason]:
    many = sum(domino.is_double for domino in view.hand) >= bid_exceptions.DOUBLES_TO_SET
    return [because(None, "Your doubles will help, whoever bids.")] * many


def _help(view: View) -> list[Reason]:
    if doubles := sum(domino.is_double for domino in view.hand):
        return [because(None, "{}, which should help to make it.", fact.HoldsDoubles(doubles))]
    if any(domino.points for domino in view.hand):
        return [because(None, "You can help by putting your count on your partner's tricks.")]
    return [because(None, "It takes a very strong hand to go over a partner.")]


def _bidding(view: View, seen: Reckoning, bid: Bid, instead: Bid | None) -> list[Reason]:
    auction, count = view.phase.auction, seen.count
    hand = holding.strengths(count)
    over = auction.high_bidder and fact.Standing(auction.high_bidder, auction.standing)
    if count.is_solid and bid.marks > 1:
        if over and over.seat is view.seat.partner:
            return [hand, because(None, "That should take every trick, so raise {}.", over)]
        return [hand, because(None, "That should take every trick, so bid {}.", bid)]
    if PASS not in view.legal:
        verdict = because(None, "{}.", fact.Stuck())
        return [verdict, *([hand] if seen.most else []), _height(view, seen, bid, instead)]
    only_late = method.most_for(count.total) < method.least_bid(view).points and not count.is_solid
    enough = "Bidding late, that is just enough" if only_late else "That is enough"
    if not over:
        verdict = because(None, f"{enough} to open on.")
    elif over.seat is view.seat.partner:
        verdict = because(None, "That is strong enough to go over {}.", over)
    else:
        verdict = because(None, f"{enough} to top {{}}.", over)
    if instead == PASS:
        return [hand, verdict]
    return [hand, verdict, _height(view, seen, bid, instead)]


def _height(view: View, seen: Reckoning, bid: Bid, instead: Bid | None) -> Reason:
    """Why no higher; or for an opening bid, why no lower."""
    for_more_marks = instead.marks > bid.marks if instead else seen.count.is_solid
    if for_more_marks and method.wins_game(view, bid):
        return because(None, "{}, so risk no more.", fact.WinsTheGame(bid))
    if instead and instead.in_marks and seen.count.offs:
        offs = fact.Offs(seen.count.named, len(seen.count.offs))
        return because(None, "But {} needs every trick, and you have {}.", instead, offs)
    if instead and seen.most and instead.points > seen.most:
        return because(None, "It is only {}, so {} is too high.", fact.GoodFor(seen.most), instead)
    if bid.in_marks:
        return because(None, "It takes {}, and so every trick.", bid)
    if bid != method.least_bid(view) and instead in (None, THIRTY):
        return because(None, "Bid {}: it is harder to top, and {}.", bid, fact.RoomForATen(bid))
    return because(None, "Bid just {}: more is only harder to make.", bid)
