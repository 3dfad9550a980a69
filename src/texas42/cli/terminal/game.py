"""The game at the prompt: tell what happened, ask, and send the answer to the table."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from texas42 import bots, coach
from texas42.app.store import UnavailableError
from texas42.cli.output import explain
from texas42.cli.terminal.narrating import Narrator
from texas42.cli.terminal.screen import Screen
from texas42.cli.terminal.sitting import Sitting
from texas42.cli.terminal.telling import Teller
from texas42.coach import Hint
from texas42.coach.partners import partner
from texas42.coach.showing import shows
from texas42.coach.words import named, percent, spoken
from texas42.records import notation, write
from texas42.records.text import fold
from texas42.refusals import ConflictError
from texas42.rules import LAY_DOWN, Bid, Bidding, MalformedError, Rules, Texas42Error
from texas42.scenes import rulebook
from texas42.table.moves import NEW_GAME, SHAKE, TAKE_BACK
from texas42.table.views import TableView

_PREAMBLE = re.compile(r"(?:i )?(?:(?:bid|play|lead|name|trumps?:?(?: are)?) )?(?:the )?")
_PROMPTS = {"bidding": "Your bid", "declaring": "Trumps", "playing": "Your play"}

COMMANDS = (
    ("hand", "your dominoes"),
    ("trumps", "the trumps, from the top down"),
    ("trick", "what is on the table, and who is winning it"),
    ("last", "the last trick"),
    ("bids", "who shook, what each player bid, and what it shows"),
    ("score", "the points in this hand, and the game"),
    ("count", "the trumps and count still out"),
    ("rules", "the rules at this table"),
    ("hint", "what the coach would do, and why"),
    ("why", "the working behind the hint, and each choice's chance"),
    ("partner", "how your partner plays"),
    ("back", "take back your last move"),
    ("lay down", "take the rest, when they are sure"),
    ("record", "this game's record; record FILE saves it"),
    ("help", "this list"),
    ("quit", "stop for now; the game is saved"),
)
_ALSO_CALLED = {
    **dict.fromkeys(("take back", "take-back", "takeback", "undo"), "back"),
    **dict.fromkeys(("exit", "q", "stop", "bye"), "quit"),
    **dict.fromkeys(("lay-down", "laydown"), "lay down"),
    "last trick": "last",
    "trump": "trumps",
    "chances": "why",
    "?": "help",
}


class TerminalGame:
    """One person at one table. Every move is saved before it is shown."""

    def __init__(self, sitting: Sitting, table_id: str, screen: Screen) -> None:
        self._sitting, self._id, self._screen = sitting, table_id, screen
        self._teller = Teller(screen, sitting.view(table_id))
        self._narrator = Narrator()
        self._meant_trump = ""
        """What was said with the bid, as in "34 in fours"."""

    def run(self, *, fresh: bool) -> None:
        """Play until the player quits. Ctrl-C and the end of input pass through as exceptions."""
        self._teller.table()
        self._screen.say('Type "help" for what you can type, or "hint" for advice.')
        self._narrator.catch_up(self._teller, from_the_shake=fresh)
        shown = None
        while self._teller.view.status != "read-only":
            view = self._teller.view
            if not view.legal and NEW_GAME not in view.extras:
                self._look(self._sitting.wait(self._id, view.version))
                continue
            if shown != view.version and view.phase != "over":
                self._teller.turn()
            shown = view.version
            if not self._answer(self._screen.ask(self._prompt())):
                return
        self._screen.say("This game can no longer be played on.")

    def _look(self, view: TableView, *, from_the_shake: bool = False) -> None:
        if not view.seat:
            raise MalformedError("not-seated", "You no longer have a seat at this table.")
        self._teller = replace(self._teller, view=view)
        self._narrator.catch_up(self._teller, from_the_shake=from_the_shake)

    def _default(self) -> str:
        """What Enter alone does, where only one thing makes sense."""
        view = self._teller.view
        if view.winner:
            return NEW_GAME
        if view.phase == "declaring" and self._meant_trump in view.legal:
            return self._meant_trump
        return view.legal[0] if view.stuck or len(view.legal) == 1 else ""

    def _prompt(self) -> str:
        view, default = self._teller.view, self._default()
        if view.phase == "over":
            return 'Enter for a new game, or "quit"' if view.winner else "Enter to shake"
        return _PROMPTS[view.phase] + f" (Enter for {default})" * bool(default)

    def _answer(self, typed: str) -> bool:
        """Act on one line. False once the player has had enough."""
        said = fold(typed).strip(" .!'")
        said = _ALSO_CALLED.get(said, said)
        if said == "quit" or (self._teller.view.winner and said in ("n", "no")):
            return False
        try:
            self._check_unchanged()
            if said.partition(" ")[0] == "record":
                self._record("".join(typed.split(maxsplit=1)[1:]).strip(" \"'"))
            else:
                self._commands().get(said, lambda: self._move(said))()
        except ConflictError:
            self._screen.say("The game has moved on in another window, so that was not done.")
            self._look(self._sitting.view(self._id))
        except (Texas42Error, UnavailableError) as refusal:
            self._screen.say(refusal.message, "bold")
        return True

    def _check_unchanged(self) -> None:
        if self._sitting.view(self._id).version != self._teller.view.version:
            raise ConflictError("stale-version", "The game has moved on.")

    def _commands(self) -> dict[str, Callable[[], None]]:
        teller = self._teller
        return {
            "hand": teller.hand,
            "trumps": teller.trumps,
            "trick": teller.trick,
            "last": teller.last_trick,
            "bids": self._bids,
            "score": self._score,
            "count": self._count,
            "rules": self._rules,
            "hint": self._hint,
            "why": self._why,
            "partner": self._partner,
            "back": self._take_back,
            "lay down": lambda: self._send(LAY_DOWN),
            "help": self._help,
        }

    def _move(self, said: str) -> None:
        view = self._teller.view
        if view.phase == "over":
            if said not in ("", "y", "yes", SHAKE, "next", "new", "new game", NEW_GAME):
                raise MalformedError("hand-over", 'This hand is over. Press Enter, or type "help".')
            self._send(self._default())
        elif said := _PREAMBLE.sub("", said, 1) or self._default():
            self._try(said)
        else:
            self._teller.say(self._teller.invitation())

    def _try(self, said: str) -> None:
        known = self._sitting.seat_view(self._id)
        try:
            action = notation.action(said, known.phase)
        except MalformedError as error:
            raise MalformedError(error.code, f'{error.message} Or type "help".') from error
        known.after(action)
        if isinstance(action, Bid) and isinstance(known.phase, Bidding):
            if action.in_marks and not self._sure(f"Bid {action.spoken}, on every trick?"):
                return
            call = notation.call(said, known.rules, known.phase.auction.standing)
            self._meant_trump = call.declaration or ""
        self._send(str(action))

    def _take_back(self) -> None:
        view = self._teller.view
        reopens = view.winner and TAKE_BACK in view.extras
        if not reopens or self._sure("That reopens this game, and removes its result. Take back?"):
            self._send(TAKE_BACK)

    def _sure(self, question: str) -> bool:
        if not self._screen.interactive:
            return True
        return fold(self._screen.ask(f"{question} (yes or no)")) in ("y", "yes")

    def _send(self, action: str) -> None:
        before = self._teller.view
        after = self._sitting.act(self._id, before.version, action)
        if action == TAKE_BACK:
            self._screen.say("The others are being asked." if after.take_back else "Taken back.")
        dealt = action in (SHAKE, NEW_GAME) and after.phase != "over"
        self._look(after, from_the_shake=dealt)

    def _score(self) -> None:
        self._teller.contract()
        self._teller.score()

    def _count(self) -> None:
        if not self._teller.view.settings.hints:
            raise MalformedError("no-hints", "This table plays without hints.")
        self._screen.say(" ".join(coach.track(self._sitting.seat_view(self._id)).says))

    def _bids(self) -> None:
        self._teller.bids()
        view = self._teller.view
        if view.settings.hints and view.phase != "over":
            known = self._sitting.seat_view(self._id)
            auction = known.phase.auction
            for seat, _ in auction.turns:
                if seat is not known.seat:
                    self._teller.say(f"{{{seat}}}: {shows(auction, known.rules, seat)}")

    def _advice(self) -> Hint:
        view = self._sitting.hint_view(self._id)
        if not bots.is_warm():
            self._screen.say("One moment. The first hint takes the longest.")
        return coach.hint(view)

    def _hint(self) -> None:
        hint = self._advice()
        self._screen.say(f"The coach suggests {named(hint.action)}. {hint.why}")
        self._screen.say('Type "why" for the working and the chances.')

    def _why(self) -> None:
        hint = self._advice()
        for line in hint.working or [hint.why]:
            self._screen.say(line)
        rows = []
        for option in hint.options:
            makes = "" if option.makes is None else f"{percent(option.makes)} to make it, "
            standing = f" ({said})" if (said := hint.standing(option.action)) else ""
            chances = f"{makes}{percent(option.chance)} to win the hand{standing}"
            rows.append((spoken(option.action), chances))
        self._screen.list(rows)

    def _partner(self) -> None:
        view = self._teller.view
        told = partner(view.seats[self._teller.seat.partner].bot, Rules.parse(view.rules))
        self._screen.say(told.about)
        for each in told.conventions:
            self._screen.say(f"{each.title}: {each.promise}")

    def _rules(self) -> None:
        described = rulebook.describe(Rules.parse(self._teller.view.rules))
        self._screen.say(f"{described.name}.", "bold")
        for rule in described.in_force:
            self._screen.say(f"{rule.title}: {rule.setting}. {rule.about}")

    def _record(self, file: str) -> None:
        text = write(self._sitting.record(self._id))
        if not file:
            self._screen.verbatim(text)
            return
        try:
            with Path(file).expanduser().open("x", encoding="utf-8") as saved:
                saved.write(text)
        except OSError as error:
            self._screen.say(f"The record was not saved. {explain(error)}")
        except (ValueError, RuntimeError):
            self._screen.say("The record was not saved. That cannot be the name of a file.")
        else:
            self._screen.say(f"The record is in {file}.")

    def _help(self) -> None:
        self._screen.say(
            "Type a bid (pass, 31, two marks), a trump (fours, treys) or a domino. "
            "A domino can be in figures or words, with either end first. Or type:"
        )
        self._screen.list(COMMANDS)
