"""Keeping a score pad through the HTTP API."""

import itertools

NAMES = {"N": "Ann", "E": "Bo", "S": "Cy", "W": "Di"}
_ids = itertools.count()


class Keeper:
    """One pad, kept by a `Guest`. North shakes first."""

    def __init__(self, guest, rules="hall", names=NAMES):
        self.guest = guest
        answer = guest.post("/api/pads", rules=rules, names=names, shaker="N").raise_for_status()
        self.path = f"/api/pads/{answer.json()['id']}"

    def send(self, type, **details):
        change = {"id": f"change-{next(_ids)}", "type": type} | details
        return self.guest.post(f"{self.path}/changes", **change)

    def change(self, type, **details):
        answer = self.send(type, **details)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def write(self, *hands):
        """Each hand as "N 31 made"."""
        for hand in hands:
            pad = self.change("hand", hand=told(hand))
        return pad

    def view(self):
        return self.guest.get(self.path).raise_for_status().json()


def told(hand):
    bidder, bid, outcome = hand.split()
    return {"bidder": bidder, "bid": bid, "made": outcome == "made"}
