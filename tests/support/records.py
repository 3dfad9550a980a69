"""A sample record, and random games written down with as much or as little as one remembers."""

from dataclasses import replace

from tests.support.play import random_action, random_deal
from texas42.records import Record
from texas42.rules import LAY_DOWN, SEATS, Deal, Declaring, Game, Playing, Round, Score

DEAL = """\
N: 6-1 5-2 4-0 3-2 2-0 1-1 0-0
E: 6-5 6-2 5-1 4-4 4-2 3-1 2-1
S: 6-6 5-5 5-4 5-3 5-0 3-3 4-1
W: 6-4 6-3 6-0 4-3 3-0 2-2 1-0
"""

SAMPLE = f"""\
Rules: hall
Shaker: N
{DEAL}\
Bids: 30 32 pass pass
Trumps: fives
Play: 5-5 1-0 5-2 5-1
Play: 5-0 3-0 0-0 6-5
Play: 4-4 4-1 4-3 4-0
Play: 6-2 6-6 6-0 6-1
Play: 3-3 6-3 3-2 3-1
Play: 5-4 6-4 2-0 2-1
Play: 5-3 2-2 1-1 4-2
"""
"""South bids 32 in fives and is set on the third trick. `Bids` is line 7."""


def random_record(rng, rules, hands=4, in_part=False):
    """A game that may stop anywhere, with hands, auctions and plays forgotten here and there.

    With `in_part`, some hands are only partly known, and some are thrown in.
    """
    start = Score(*(rng.randrange(rules.goal) for _ in range(2))) if rng.random() < 0.3 else Score()
    game, rounds = Game(rules, start), []
    while len(rounds) < hands and not game.winner and (not rounds or rounds[-1].settled):
        shaker = game.next_shaker or rng.choice(SEATS)
        played = _random_round(rng, Round.shaken(shaker, random_deal(rng), rules))
        known = {seat: hand for seat, hand in played.deal.known.items() if rng.random() < 0.7}
        played = replace(played, deal=Deal.of(known))
        rounds.append(_in_part(rng, played) if in_part else played)
        game = game.begin(rounds[-1])
    return Record(rules, tuple(rounds), start)


def _in_part(rng, played):
    deal = Deal()
    for seat, hand in played.deal.known.items():
        whole = LAY_DOWN in played.actions or rng.random() < 0.5
        deal = deal.with_part(seat, hand if whole else rng.sample(hand, rng.randrange(1, 7)))
    played = replace(played, deal=deal)
    return played.throw_in() if not played.settled and rng.random() < 0.5 else played


def _random_round(rng, played):
    while played.turn and rng.random() > (0.3 if played.settled else 0.01):
        phase = played.phase
        if isinstance(phase, Declaring) and played.actions and rng.random() < 0.3:
            named = rng.choice([None, rng.choice(played.legal)])
            shaker = rng.choice([None, played.shaker])
            played = Round.contracted(
                phase.bidder, phase.bid, named, played.deal, played.rules, shaker
            )
        elif isinstance(phase, Declaring | Playing) and not played.result and rng.random() < 0.03:
            return _told(rng, played)
        elif played.view().can_lay_down:
            played = played.act(LAY_DOWN)
        else:
            played = played.act(random_action(played.legal, rng))
    return played


def _told(rng, played):
    phase = played.phase
    won = phase.contract if isinstance(phase, Playing) else phase
    if won.bid.in_marks or not (played.rules.plays_for_points or rng.random() < 0.5):
        return played.reported(rng.random() < 0.5)
    so_far = phase.points if isinstance(phase, Playing) else Score()
    north_south = rng.randint(so_far.NS, 42 - so_far.EW)
    points = Score(north_south, 42 - north_south)
    return played.reported(points.of(won.bidder.side) >= won.bid.points, points)
