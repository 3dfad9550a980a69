"""A record told afresh, in words drawn by lot from those that players use."""

from texas42.rules import SEATS, Bid, Bidding, Declaration, Domino, Playing, Reported

NAMES = dict(zip(SEATS, ("Opal", "Mark", "Mary Lou", "Trey"), strict=True))

_ENDS = "blank", "ace", "deuce", "trey", "four", "five", "six"
_NTH = "first", "second", "third", "fourth", "fifth", "sixth", "seventh"
_SHAKER = "Shaker: {}", "{} shook.", "Dealt by {}", 'Shuffler: "{}"', "{} is the shaker"
_HAND = "{}: {}", "{} had {}.", "{}'s hand: {}", "{} held {}"
_FORGOTTEN = "", " ?", " x x", " and some others", " (don't remember the rest)"
_CONTRACT = "Contract: {who} {bid}", "{who} won the bid at {bid}", "Contract: {bid} by {who}"
_BID = "{} {}", "{} bid {}", '{} said "{}"'
_TRUMPS = "Trumps: {named}", "{who} called {named}.", 'Trumps: "{named}"', "Trumps were {named}"
_TRICK = "Play:", "Trick #{n}:", "{n}.", "{nth} trick:", "T{n}", "Play: {n})", "{n}:"
_PLAY = "{1}", "{0} {1}", "{1} ({0})", "{0} played the {1}", "{1} by {0}"
_TAKEN = "", "", " ({0} wins)", " - won by {0}", " ({1})", " = {1} points", " ({0} takes {1})"
_THROWN_IN = "Result: thrown in", "Misdeal!", "We threw it in.", "Result: redeal"
_DRESS = "{}", "{}", "- {}", "> {}", "**{}**", "\N{BULLET} {}"


def retold(record, rng):
    """Text that should read as the record does once its players are `NAMES`."""
    dress, lines = rng.choice(_DRESS), []
    for number, played in enumerate(record.rounds, 1):
        lines += [rng.choice(["", "---", f"Hand {number}"]), *_hand(played, rng)]
    names = ", ".join(f"{seat}={name}" for seat, name in NAMES.items())
    score = f"Score: NS {record.score.NS} EW {record.score.EW}"
    lines = [f"Names: {names}", f"Rules: {record.rules}", score, *lines]
    return "\n".join(line and dress.format(line) for line in lines)


def _hand(played, rng):
    def who(seat):
        return rng.choice([seat, seat.full_name, NAMES[seat], NAMES[seat].split()[0]])

    opening = played.opening
    if not isinstance(opening, Bidding):
        won = opening.contract if isinstance(opening, Playing) else opening
        bid = f"{won.bid} in {won.declaration}" if isinstance(opening, Playing) else won.bid
        yield rng.choice(_CONTRACT).format(who=who(won.bidder), bid=bid)
    if played.shaker:
        yield rng.choice(_SHAKER).format(who(played.shaker))
    for seat in SEATS:
        if hand := played.deal.placed(seat):
            held = rng.choice([" ", ", "]).join(_spelt(domino, rng) for domino in hand)
            more = rng.choice(_FORGOTTEN) if len(hand) < 6 else ""
            yield rng.choice(_HAND).format(who(seat), held + more)
    steps = [(before.turn, action) for before, action in played.steps()]
    if bids := [rng.choice(_BID).format(who(s), a) for s, a in steps if isinstance(a, Bid)]:
        yield "Bids: " + ", ".join(bids)
    for seat, named in steps:
        if isinstance(named, Declaration):
            yield rng.choice(_TRUMPS).format(who=who(seat), named=named)
    yield from _tricks(played, rng, who)
    if any(not isinstance(action, Bid | Declaration | Domino) for action in played.actions):
        yield "Play: lay-down"
    if isinstance(played.phase, Reported):
        result = played.result
        points = f" NS {result.points.NS} EW {result.points.EW}" if result.points else ""
        subject = rng.choice(["Result:", "They", who(result.bidder)])
        yield f"{subject} {'made it' if result.made else 'went set'}{points}"
    if played.thrown_in:
        yield rng.choice(_THROWN_IN)


def _tricks(played, rng, who):
    phase = played.phase.known if isinstance(played.phase, Reported) else played.phase
    tricks = [(trick.plays, trick) for trick in getattr(phase, "tricks", ())]
    for n, (plays, trick) in enumerate([*tricks, (getattr(phase, "trick", ()), None)], 1):
        if plays:
            form = rng.choice(_PLAY)
            # A player called Mark or Trey is only ever named before his domino.
            name = str if form.endswith(")") else who
            said = ", ".join(form.format(name(seat), _spelt(domino, rng)) for seat, domino in plays)
            taken = rng.choice(_TAKEN).format(who(trick.winner), trick.points) if trick else ""
            yield f"{rng.choice(_TRICK).format(n=n, nth=_NTH[n - 1])} {said}{taken}"


def _spelt(domino, rng):
    high, low = domino
    return rng.choice([f"{high}-{low}", f"{low}/{high}", f"{_ENDS[high]}-{_ENDS[low]}"])
