"""The rules said aloud: why a trick went where it did, and why a bid was made or set."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from texas42.rules.contracts import Contract, Play, winning_play
from texas42.rules.declarations import Declaration
from texas42.rules.rankings import BySuit, Doubles, Suit
from texas42.rules.scoring import Result


@dataclass(frozen=True, slots=True)
class Ruling:
    why: str
    house_rule: str | None = None
    """The house rule that decided the trick, where ordinary suits would have ruled otherwise."""


_DOUBLES_RULES = {
    Doubles.LOW: "doubles are the lowest of their suits",
    Doubles.OWN_SUIT: "doubles are a suit of their own",
}


def explain_trick(plays: Sequence[Play], declaration: Declaration) -> Ruling:
    ranking = declaration.ranking
    winner = winning_play(plays, ranking).domino
    if not isinstance(ranking, BySuit):
        strengths = [ranking.strength(play.domino, winner) for play in plays]
        tied = strengths.count(max(strengths)) > 1
        return Ruling(
            f"The {winner} is nearest seven{', and was played first' * tied}.",
            "In Sevens, the domino nearest seven pips wins.",
        )
    led = ranking.suit_led_by(plays[0].domino)
    suit = ranking.suit_led_by(winner) if ranking.is_trump(winner) else led
    alone = sum(suit in ranking.suits_of(play.domino) for play in plays) == 1
    kind = "trump" if suit is ranking.trump else suit.singular
    why = f"The {winner} is the {'only' if alone else 'highest'} {kind} played"
    why += "." if suit is ranking.trump else f", and {led} were led."
    if ranking.doubles is Doubles.HIGH or winning_play(plays, BySuit()).domino == winner:
        return Ruling(why)
    if ranking.trump is Suit.DOUBLES:
        return Ruling(why, "Doubles are trumps, so they leave their number suits.")
    return Ruling(why, f"In {declaration.spoken}, {_DOUBLES_RULES[ranking.doubles]}.")


def explain_result(contract: Contract, result: Result) -> str:
    """Why the bid was made or set, in words that suit any seat."""
    if result.points is None:
        return f"The bid of {contract.bid.spoken} was {'made' if result.made else 'set'}."
    if contract.declaration.terms.loses_every_trick:
        did = "lost all seven" if result.made else "took one"
        return f"In Nel-O the bidder must lose every trick, and {did}."
    if contract.bid.in_marks:
        did = "took all seven" if result.made else "lost one"
        return f"A bid of {contract.bid.spoken} needs every trick, and the bidders {did}."
    taken = result.points.of(result.winner)
    when = f" after trick {len(result.trick_winners)}" if result.trick_winners else ""
    if result.made:
        return f"The bidders needed {contract.bid.points} points and had {taken}{when}."
    return (
        f"It takes {contract.points_to_win(result.winner)} points to set a bid of {contract.bid}, "
        f"and the other side had {taken}{when}."
    )
