"""For browser tests of the coach: a position whose answer follows from the rules alone."""

from tests.support.browser import axe, scrolls, small_targets
from tests.support.server import wait_for

TO_TRUMP = """\
Shaker: W
N: 4-3 6-2 6-5 3-1 1-1 5-2 6-1
E: 4-1 2-0 5-0 6-3 5-3 1-0 0-0
S: 4-4 6-4 5-4 4-2 6-6 3-3 2-1
W: 4-0 2-2 5-5 3-2 6-0 5-1 3-0
Bids: pass 30 31 pass
Trumps: fours
Play: 4-4 4-0 4-3 4-1
Play: 2-1 2-2 6-2 2-0
Play: 5-5 6-5 5-0"""
"""South plays last to a trick worth 16. Any trump makes the bid, and a double loses it."""

TRUMPS = ("6-4", "5-4", "4-2")
THROWN_AWAY = f"{TO_TRUMP} 3-3"

LAST_HAND = f"Score: NS 5 EW 6\nShaker: S\nContract: E 30 ones\nResult: set\n\n{TO_TRUMP}"
"""The second of two hands, at six marks each."""


def play_out(player, table, choose=lambda legal: legal[0]):
    """Play the hand on the table to its end over HTTP, while the others' moves come from bots."""
    path = f"/api/tables/{table}"

    def turn_or_end():
        view = player.get(path).json()
        return view if view["legal"] or view["phase"] == "over" else None

    while (view := wait_for(turn_or_end, "a turn"))["phase"] != "over":
        move = {"id": view["version"], "version": view["version"], "action": choose(view["legal"])}
        player.post(f"{path}/actions", json=move).raise_for_status()


def press(page, label):
    page.get_by_role("button", name=label, exact=True).first.click()


def tap(page, action):
    page.locator(f'.board[data-state=ready] [data-action="{action}"]').click()


def advice(page):
    return page.locator(".advice")


def notes(page):
    """What the coach has written on dominoes and keys."""
    noted = page.locator("[data-note]")
    return dict(noted.evaluate_all("(all) => all.map((b) => [b.dataset.action, b.dataset.note])"))


def faults(page):
    """Whatever keeps anyone from using the page as it stands."""
    return axe(page) + small_targets(page) + ["It scrolls sideways."] * scrolls(page)[0]
