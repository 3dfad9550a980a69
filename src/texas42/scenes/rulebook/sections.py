"""The rules sheet: how 42 is played at one table, short enough for the two sides of a page."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from texas42.rules import Bid, BidKind, Declaration, Rules, Suit
from texas42.scenes.rulebook.figures import (
    AllFigure,
    DominoesFigure,
    SeatsFigure,
    count_figure,
    following_figure,
    hand_figure,
    suit_figure,
    trick_figure,
)
from texas42.scenes.rulebook.options import describe, game_length

_FOURS = Declaration.FOURS
_STROKES_IN_ALL = 7


class SheetText(Struct, tag_field="kind", tag="text"):
    text: str


SheetPart = SheetText | DominoesFigure | SeatsFigure | AllFigure


class SheetSection(Struct):
    title: str
    house_rule: bool
    body: list[SheetPart]


class RulesSheet(Struct):
    """`front` is how a hand is played; `back` is scoring, the house rules and first advice."""

    rules: str
    name: str
    summary: str
    front: list[SheetSection]
    back: list[SheetSection]


def sheet(rules: Rules) -> RulesSheet:
    described = describe(rules)
    return RulesSheet(
        rules=described.rules,
        name=described.name,
        summary=(
            "Two sides bid for the right to name trumps, then play seven tricks. "
            f"The first side to {game_length(rules)} wins."
        ),
        front=[_table(), _points(), _bidding(rules), _trumps(rules), _following(), _winning()],
        back=[
            _result(rules),
            _game(rules),
            *house_rules(rules),
            _laying_down(rules),
            _advice(),
            _lore(),
        ],
    )


def spells_all(rules: Rules) -> bool:
    return not rules.plays_for_points and rules.goal == _STROKES_IN_ALL


def _section(title: str, *parts: str | SheetPart) -> SheetSection:
    body = [SheetText(part) if isinstance(part, str) else part for part in parts]
    return SheetSection(title, house_rule=False, body=body)


def _table() -> SheetSection:
    return _section(
        "1. Shake and draw",
        "Four people play, with a double-six set of 28 dominoes. Your partner sits across. "
        "One player, the *shaker*, stirs the set face down, and everyone draws seven and keeps "
        "them hidden. Draw lots for the first shaker; after each hand the shake moves left.",
        SeatsFigure("Partners sit across. Turns go to the left."),
    )


def _points() -> SheetSection:
    return _section(
        "2. The 42 points",
        "Everyone plays one domino, and the best of the four wins them all: that is a *trick*. "
        "Each of the seven tricks is worth 1 point. Dominoes whose pips (spots) total five or ten "
        "are *count*, and add that many points to their trick.",
        count_figure(),
    )


def _bidding(rules: Rules) -> SheetSection:
    all_pass = (
        "If the first three pass, the shaker is *stuck*, and must bid at least 30."
        if rules.all_pass == "stuck"
        else "If all four pass, nobody scores and the next player shakes."
    )
    return _section(
        "3. Bid",
        "A *bid* is the points you promise your side will take. Starting on the shaker's left, "
        "each player has one turn to pass or bid higher than anyone before.",
        "Bids run from 30 to 41. Above those come *one mark* and *two marks*, which both promise "
        "all 42. Once two marks is bid, each raise is one mark more.",
        all_pass,
    )


def _trumps(rules: Rules) -> SheetSection:
    others = any(value != "no" for value in (rules.doubles, rules.follow_me, rules.sevens))
    more = " The house rules below give other choices." * (others or rules.nello == "yes")
    return _section(
        "4. Name trumps",
        "The dominoes that show one number make a *suit*: the double is highest, and the rest go "
        "by their other end. The high bidder names one suit, blanks to sixes, as *trumps*. "
        f"A trump beats every other domino, and belongs to no other suit.{more}",
        suit_figure(_FOURS, Suit.FOURS, "If fours are trumps, these are the seven."),
    )


def _following() -> SheetSection:
    return _section(
        "5. Lead and follow",
        "The bidder *leads*, playing any domino to start the first trick. A trump calls for "
        "trumps. Any other lead calls for the suit of its *higher* end.",
        "You must *follow* with that suit if you can, and *either* end will do. "
        "If you cannot, play anything: you need not trump.",
        following_figure(
            _FOURS,
            "6-5",
            "6-3 6-4 5-1",
            "Fours are trumps. The 6-5 calls for sixes, and the 6-4 is a trump, not a six.",
        ),
    )


def _winning() -> SheetSection:
    return _section(
        "6. Take the trick",
        "The highest trump wins. With no trump in the trick, the highest of the suit led wins. "
        "The winner leads next. Fours are trumps in both of these:",
        trick_figure(_FOURS, "3-1 6-3 6-6 3-2"),
        trick_figure(_FOURS, "5-5 5-0 4-0 5-3"),
    )


def _result(rules: Rules) -> SheetSection:
    made = (
        "Partners add their points together. If the bidders take at least their bid, it is "
        "*made*. If not, they are *set*: 13 points set a bid of 30."
    )
    if not rules.plays_for_points:
        return _section(
            "7. Made or set",
            made,
            "The side that wins the hand scores one *mark*, or as many as were bid. "
            "You may stop as soon as the hand is decided.",
        )
    return _section(
        "7. Made or set",
        made,
        "Play a bid of 30 to 41 to the last trick. Made: each side scores what it took. Set: the "
        "bidders score nothing, and the others what they took plus the bid. "
        "A mark bid gives its winner 42 a mark, and the loser nothing.",
    )


def _game(rules: Rules) -> SheetSection:
    text = f"The first side to {game_length(rules)} wins."
    if rules.plays_for_points:
        text += " If both get there on one hand, the side that won that hand wins."
    text += " The losers shake for the next game: whichever is next, going left."
    if not spells_all(rules):
        return _section("8. Win the game", text)
    caption = "Pencil one stroke for each mark. Seven spell ALL."
    return _section("8. Win the game", text, AllFigure(caption))


def house_rules(rules: Rules) -> list[SheetSection]:
    idle = describe(rules).idle
    writers = {
        "doubles": _doubles,
        "follow-me": _follow_me,
        "nello": _nello,
        "sevens": _sevens,
        "plunge": _plunge,
        "splash": _splash,
    }
    played = (o for o in writers if rules.options[o] != "no" and o not in idle)
    return [replace(writers[option](rules), house_rule=True) for option in played]


def _doubles(rules: Rules) -> SheetSection:
    return _section(
        "Doubles as trumps",
        "The bidder may name the doubles as trumps. They then leave their number suits.",
        suit_figure(Declaration.DOUBLES, Suit.DOUBLES, ""),
    )


def _follow_me(rules: Rules) -> SheetSection:
    text = "At any bid, the bidder may play with no trumps. The highest of the suit led wins"
    if rules.doubles_choice == "yes":
        text += ". The bidder says whether doubles are high, low or a suit of their own."
    else:
        text += ", and a double tops its suit."
    return _section("Follow-me", text)


def _nello(rules: Rules) -> SheetSection:
    who = "A stuck shaker who bids" if rules.nello == "stuck" else "Whoever wins with a bid of"
    doubles = "doubles are a suit of their own"
    if rules.doubles_choice == "yes":
        doubles += ", unless the bidder calls them high or low in their number suits"
    return _section(
        "Nel-O",
        f"{who} one mark or more may call Nel-O, lead, and try to *lose* all seven tricks. "
        f"The partner sits out. There are no trumps, and {doubles}.",
        trick_figure(Declaration.NELLO, "6-1 6-6 6-0", "The 6-6 is a double, not a six."),
    )


def _sevens(rules: Rules) -> SheetSection:
    return _section(
        "Sevens",
        "Whoever wins with a bid of one mark or more may call Sevens. Everyone, the leader too, "
        "must play the domino whose pips total nearest seven. The nearest wins, the first on a "
        "tie. The bidders need every trick.",
        trick_figure(Declaration.SEVENS, "5-3 6-1 4-3 4-1"),
    )


def _jump(kind: BidKind, rules: Rules) -> str:
    price = int(rules.options[kind])
    return (
        f"Holding {Bid(kind, price).doubles_needed} or more doubles, you may jump to "
        f"{Bid(kind, price).spoken}, or one mark over a bid already that high."
    )


def _partner_names(rules: Rules) -> str:
    leads = "leads" if rules.plunge_lead == "partner" else "you lead"
    return f"Your partner names trumps and {leads}. Your side needs every trick."


def _plunge(rules: Rules) -> SheetSection:
    return _section("Plunge", f"{_jump(BidKind.PLUNGE, rules)} {_partner_names(rules)}")


def _splash(rules: Rules) -> SheetSection:
    then = _partner_names(rules) if rules.plunge == "no" else "It is played like a Plunge."
    return _section("Splash", f"{_jump(BidKind.SPLASH, rules)} {then}")


def _laying_down(rules: Rules) -> SheetSection:
    barred = [
        named.spoken
        for named in (Declaration.NELLO, Declaration.SEVENS)
        if rules.options[named] != "no"
    ]
    never = f" Never in {' or '.join(barred)}." if barred else ""
    return _section(
        "Laying down",
        "On your lead, if every domino you hold is sure to win, show them and take the rest of "
        f"the tricks.{never}",
    )


def _advice() -> SheetSection:
    return _section(
        "Your first game",
        "Four trumps with the double is a good hand. Doubles help. Any other domino is an *off*, "
        "and may lose a trick with count on it.",
        hand_figure("4-4 6-4 5-4 4-2 6-6 3-3 2-1", Suit.FOURS, "A hand to bid on, in fours."),
        "As bidder, lead your top trumps first to draw out the others. When your partner is sure "
        "to win a trick, put count on it. When the other side is, keep your count.",
    )


def _lore() -> SheetSection:
    return _section(
        "Where it comes from",
        "The story goes that two boys in Parker County, Texas, made up 42 around 1887, "
        "because their Baptist families forbade cards but allowed dominoes.",
    )
