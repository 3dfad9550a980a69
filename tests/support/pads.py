"""Keeping a score pad by calling the package, or through the HTTP API."""

import msgspec
import pytest

from tests.support.changes import Changer, change_body
from texas42 import pad as pads
from texas42.pad.commands import PadChange
from texas42.rules import Rules, Seat, Texas42Error

NAMES = {"N": "Ann", "E": "Bo", "S": "Cy", "W": "Di"}


class _Writer:
    def write(self, *hands):
        """Each hand as "N 31 made"."""
        for hand in hands:
            pad = self.change("hand", hand=told(hand))
        return pad


class Pencil(_Writer):
    """One pad with no server, shown as its JSON would be. North shakes first."""

    def __init__(self, rules="hall", names=NAMES, now=0):
        self.now = now
        self.pad = pads.Pad("pad", pads.start(names, Rules.parse(str(rules)), Seat.N, now))

    def change(self, type, **details):
        change = msgspec.convert(change_body(type, details), PadChange)
        self.pad = self.pad.after(pads.entries_for(self.pad, change, self.now))
        return self.view()

    def refused(self, type, **details):
        with pytest.raises(Texas42Error) as refusal:
            self.change(type, **details)
        return refusal.value.code

    def view(self):
        return as_json(pads.view(self.pad))


class Keeper(Changer, _Writer):
    """One pad, kept by a `Guest`. North shakes first."""

    def __init__(self, guest, rules="hall", names=NAMES):
        self.guest = guest
        answer = guest.post("/api/pads", rules=rules, names=names, shaker="N").raise_for_status()
        self.path = f"/api/pads/{answer.json()['id']}"


def as_json(answer):
    return msgspec.json.decode(msgspec.json.encode(answer))


def told(hand):
    bidder, bid, outcome = hand.split()
    return {"bidder": bidder, "bid": bid, "made": outcome == "made"}
