"""Which game to sit down to: one in progress, or a new one."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from datetime import datetime

from texas42.app import house_rules
from texas42.app.store import Store
from texas42.cli.terminal.screen import Screen
from texas42.cli.terminal.sitting import Sitting
from texas42.rules import HALL, MalformedError, Rules, Seat, Side
from texas42.scenes.rulebook import rules_in_words
from texas42.scenes.sentences import counted
from texas42.table import Settings, Setup, usual_bots
from texas42.table.listing import ListedGame
from texas42.table.views import TableView

SEAT = Seat.S


@dataclass(frozen=True)
class Wishes:
    """What the command line asked for. None is no preference."""

    rules: Rules | None = None
    partner: str | None = None
    opponents: str | None = None
    play_out: bool = False
    seed: int | None = None

    def levels(self, seat: Seat) -> dict[Seat, str]:
        asked = {seat.partner: self.partner} | dict.fromkeys(seat.side.other.seats, self.opponents)
        return {other: level.lower() for other, level in asked.items() if level}

    def met_by(self, view: TableView) -> bool:
        levels = self.levels(view.seat or SEAT)
        return (
            self.seed is None
            and (self.rules is None or str(self.rules) == view.rules)
            and (not self.play_out or view.settings.play_out)
            and all(view.seats[seat].level == level for seat, level in levels.items())
        )


def in_progress(sitting: Sitting) -> list[ListedGame]:
    """The player's unfinished games against bots, the latest first, and then copies played on."""
    games = (g for g in sitting.games() if g.solo and g.seat and g.status == "playing")
    return sorted((game for game in games if not game.read_only), key=lambda game: game.played_on)


def list_games(sitting: Sitting, screen: Screen) -> None:
    games = in_progress(sitting)
    if not games:
        screen.say("You have no game in progress. Start one with: texas42 play")
        return
    screen.list((str(number), _described(game)) for number, game in enumerate(games, 1))
    screen.say("Go on with one by its number: texas42 play --game 1")


def numbered(sitting: Sitting, number: int) -> str:
    games = in_progress(sitting)
    if number > len(games):
        raise MalformedError(
            "no-such-game",
            f"There is no game {number}: you have {counted(len(games), 'game')} in progress.",
        )
    return games[number - 1].id


def to_resume(sitting: Sitting, wishes: Wishes) -> str | None:
    """The latest game in progress that is as the player asked."""
    views = (sitting.view(game.id) for game in in_progress(sitting))
    return next((v.id for v in views if wishes.met_by(v)), None)


def start(store: Store, sitting: Sitting, wishes: Wishes) -> str:
    """A new game; unless others are asked for, under the house rules chosen in the browser."""
    rules = wishes.rules or asyncio.run(house_rules.remembered(store, sitting.player.id)) or HALL
    bots = usual_bots(SEAT) | wishes.levels(SEAT)
    settings = Settings(play_out=wishes.play_out)
    return sitting.start(Setup(rules, bots, SEAT, settings, seed=wishes.seed))


def _described(game: ListedGame) -> str:
    ours, theirs = game.score["NS"], game.score["EW"]
    if game.seat and game.seat.side is Side.EW:
        ours, theirs = theirs, ours
    rules = rules_in_words(Rules.parse(game.rules))
    when = datetime.fromtimestamp(game.updated).strftime("%d %b %Y, %H:%M")
    return f"{when}: your side {ours}, the other side {theirs}; {rules}"
