"""The rules of 42: frozen values and pure transitions, with the deal passed in."""

from texas42.rules.actions import LAY_DOWN, Action, parse_action
from texas42.rules.bids import PASS, Bid, BidKind, winning_bids
from texas42.rules.contracts import Contract, Play, Trick, winning_play
from texas42.rules.deals import Deal
from texas42.rules.declarations import Declaration
from texas42.rules.dominoes import DOMINOES, Domino, Hand
from texas42.rules.errors import IllegalError, MalformedError, Texas42Error
from texas42.rules.games import Game
from texas42.rules.options import FAMILY, HALL, OPTIONS, PRESETS, TOURNAMENT, Rules
from texas42.rules.phases import (
    Auction,
    Bidding,
    Declaring,
    Finished,
    PassedOut,
    Phase,
    Playing,
    Reported,
)
from texas42.rules.rankings import BySuit, Ranking, Suit, playable
from texas42.rules.rounds import Round
from texas42.rules.rulings import Ruling, explain_result, explain_trick
from texas42.rules.scoring import Result
from texas42.rules.seats import SEATS, Score, Seat, Side
from texas42.rules.view import View

__all__ = [
    "DOMINOES",
    "FAMILY",
    "HALL",
    "LAY_DOWN",
    "OPTIONS",
    "PASS",
    "PRESETS",
    "SEATS",
    "TOURNAMENT",
    "Action",
    "Auction",
    "Bid",
    "BidKind",
    "Bidding",
    "BySuit",
    "Contract",
    "Deal",
    "Declaration",
    "Declaring",
    "Domino",
    "Finished",
    "Game",
    "Hand",
    "IllegalError",
    "MalformedError",
    "PassedOut",
    "Phase",
    "Play",
    "Playing",
    "Ranking",
    "Reported",
    "Result",
    "Round",
    "Rules",
    "Ruling",
    "Score",
    "Seat",
    "Side",
    "Suit",
    "Texas42Error",
    "Trick",
    "View",
    "explain_result",
    "explain_trick",
    "parse_action",
    "playable",
    "winning_bids",
    "winning_play",
]
