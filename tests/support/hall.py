"""Running a tournament by calling the package, or through the HTTP API."""

import msgspec
import pytest

from tests.support.changes import Changer, change_body
from tests.support.pads import as_json
from texas42.rules import Texas42Error
from texas42.tournament import changes, words
from texas42.tournament.commands import NewTournament, TournamentChange
from texas42.tournament.pages import Pages

_CHANGES = msgspec.json.Decoder(TournamentChange)


def teams(number):
    return [f"T{n}" for n in range(1, number + 1)]


def preset(id):
    return as_json(next(it.settings for it in words.PRESETS if it.id == id))


def names(match):
    return [name for side in match["sides"] for name in side]


def favourite(match):
    """The lower number wins, by more the further apart they are."""
    a, b = (int(side[0][1:]) for side in match["sides"])
    lost = max(0, 7 - abs(a - b))
    return [7, lost] if a < b else [lost, 7]


class _Directing:
    def matches(self):
        return self.view()["matches"]

    def status(self):
        return self.view()["status"]

    def open(self):
        return [match for match in self.matches() if match["marks"] is None]

    def draw(self):
        self.change("draw")
        return self.open()

    def result(self, match, *marks, **more):
        return self.change("result", match=match["id"], marks=marks, **more)

    def play_round(self, marks=favourite):
        matches = self.open() or self.draw()
        for match in matches:
            games = [marks(match)] * (match["best_of"] // 2 + 1)
            self.change("result", match=match["id"], games=games, later="keep")
        return matches

    def play_out(self, marks=favourite):
        while self.status() != "over":
            self.play_round(marks)
        return self.view()

    def match_of(self, name):
        return [match for match in self.matches() if name in names(match)][-1]

    def standings(self, field="place"):
        return {row["name"]: row[field] for row in self.view()["standings"]}

    def undo(self):
        return self.change("undo", target=self.view()["can"]["undo"]["target"])


class Clipboard(_Directing):
    """One tournament with no server, shown as its JSON would be. Seeds are as listed."""

    def __init__(self, format, entrants, seed=1, **settings):
        entrants = teams(entrants) if isinstance(entrants, int) else entrants
        asked = {"format": format, "entrants": entrants, "seeding": "listed"} | settings
        self.now = 1000
        self.pages = Pages(changes.start(msgspec.convert(asked, NewTournament), seed, self.now))

    @property
    def t(self):
        return self.pages.t

    def change(self, type, **details):
        change = _CHANGES.decode(msgspec.json.encode(change_body(type, details)))
        self.add(changes.entries_for(self.t, change, self.now))

    def add(self, entries):
        self.pages = self.pages.then(self.t.after(entries), 0)

    def refused(self, type, **details):
        with pytest.raises(Texas42Error) as refusal:
            self.change(type, **details)
        return refusal.value

    def view(self):
        return as_json(self.pages.director(self.now))

    def matches(self):
        return as_json(self.pages.matches)

    def status(self):
        return self.pages.status


class Director(Changer, _Directing):
    """One tournament, run by a `Guest`."""

    def __init__(self, guest, format=None, entrants=0, id=None, **settings):
        entrants = teams(entrants) if isinstance(entrants, int) else entrants
        asked = {"format": format, "entrants": entrants, "seeding": "listed"} | settings
        self.guest = guest
        self.id = id or guest.post("/api/tournaments", **asked).raise_for_status().json()["id"]
        self.path = f"/api/tournaments/{self.id}"

    def keys(self):
        cards = self.guest.post(f"{self.path}/cards").raise_for_status().json()["tables"]
        return {card["table"]: card["link"].partition("#")[2] for card in cards}
