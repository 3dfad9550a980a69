"""Sitting at the table page in a browser, and playing there as a person would."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from tests.support.browser import PHONE, PLAIN_PREFS, Visitors, go, in_module
from tests.support.server import Client, Server

HANDS = """
N: 4-3 5-5 6-5 6-2 3-1 2-0 1-1
E: 4-1 5-0 6-3 5-3 2-2 1-0 0-0
S: 4-4 6-4 5-4 4-2 6-6 3-3 2-1
W: 4-0 3-2 6-1 6-0 5-2 5-1 3-0
"""
TO_BID = f"Shaker: W{HANDS}Bids: pass pass"
TO_LEAD = f"Shaker: W{HANDS}Bids: pass 30 31 pass\nTrumps: fours\n"
"""South, who is always the person, has bid 31 and leads."""
TO_FOLLOW = TO_LEAD + "Play: 4-4 4-0 4-3 4-1 2-1 5-2 6-2 2-2 6-3"
"""East has led the 6-3. South holds the 6-4, a trump, and must play the 6-6."""
TO_FINISH = TO_LEAD + "Play: 4-4 4-0 4-3 4-1 3-3 3-2 3-1 5-3 6-6 6-0 6-2 6-3 5-4 3-0 5-5 1-0"
"""South's side has 24 points, and leading the 6-4 makes the bid."""
TO_SIT_OUT = """Rules: family
Shaker: S
N: 0-0 1-0 2-0 3-0 2-1 3-1 1-1
E: 4-1 5-0 6-3 5-3 2-2 6-5 6-2
S: 4-4 6-4 5-4 4-2 6-6 3-3 4-3
W: 4-0 3-2 6-1 6-0 5-2 5-1 5-5
Bids: pass 1m pass"""
"""If South passes, North will play Nel-O."""

ONE_TAP = ".board:is([data-state=ready], [data-state=waiting]) .legal:not([data-action$=m])"
"""What can be done now, less the mark bids, which ask first."""

BOTS = dict.fromkeys("NEW", "beginner")


def new_table(player: Client, record: str, **setup: Any) -> str:
    """A table against bots that plays on from a record."""
    answer = player.post("/api/tables", json={"record": record, "seat": "S", "bots": BOTS, **setup})
    assert answer.status_code == 200, answer.text
    return answer.json()["id"]


_AS_NEW_PERSON = """({prefs}, token, chosen) => {
  localStorage.clear();
  localStorage.setItem("texas42.token", token);
  for (const [key, value] of Object.entries(chosen)) prefs.set(key, value);
}"""


def as_new_person(
    page: Page, path: str, token: str, size: tuple[int, int], prefs: dict[str, Any] | None
) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    in_module(page, "ui/prefs.js", _AS_NEW_PERSON, token, PLAIN_PREFS | (prefs or {}))
    go(page, path)


class Seated:
    """One person at one table, with a browser page and the same player's view of the server."""

    def __init__(self, page: Page, player: Client, table: str) -> None:
        self.page, self.player, self.table = page, player, table

    @classmethod
    def at(cls, visit: Visitors, server: Server, record: str, **visiting: Any) -> Seated:
        player = server.player(None)
        table = new_table(player, record)
        page = visit(f"/table/{table}", token=player.token, url=server.url, **visiting)
        page.wait_for_selector(".board:not([data-state=empty])")
        return cls(page, player, table)

    @classmethod
    def on(
        cls,
        page: Page,
        server: Server,
        record: str,
        *,
        size: tuple[int, int] = PHONE,
        prefs: dict[str, Any] | None = None,
    ) -> Seated:
        """A new person on a page that is already open, which is far quicker than opening one."""
        player = server.player(None)
        table = new_table(player, record)
        as_new_person(page, f"/table/{table}", player.token, size, prefs)
        page.wait_for_selector(".board:not([data-state=empty])")
        return cls(page, player, table)

    @property
    def view(self) -> dict[str, Any]:
        return self.player.get(f"/api/tables/{self.table}").json()

    @property
    def prompt(self) -> Locator:
        return self.page.locator(".prompt")

    @property
    def hand(self) -> list[str]:
        """The dominoes on the screen, left to right."""
        buttons = self.page.locator(".hand button")
        return buttons.evaluate_all("(all) => all.map((button) => button.dataset.action)")

    def control(self, action: str) -> Locator:
        return self.page.locator(f'.board [data-action="{action}"]')

    def tap(self, action: str) -> None:
        wait_for_turn(self.page)
        self.control(action).click()

    def settle(self) -> None:
        """Until the table has stopped moving, for good or to let a trick be read."""
        self.page.wait_for_selector(".board:not([data-state=sending], [data-state=showing])")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name)


def view_of(page: Page, server: Server) -> dict[str, Any]:
    """The server's view, for this page's player, of the table that the page shows."""
    token = page.evaluate("localStorage.getItem('texas42.token')")
    return server.client(token).get("/api/tables/" + page.url.rsplit("/", 1)[1]).json()


def wait_for_turn(page: Page) -> None:
    """Until there is something to do: a move, the next hand or a new game."""
    page.wait_for_function(
        """() => document.querySelector(
            ".board:is([data-state=ready], [data-state=waiting]) .legal") !== null""",
        polling=25,  # Left to itself it asks for a frame each time, and frames are costly.
    )


LAYOUT_FAULTS = Path(__file__).with_name("fit.js").read_text("utf-8").strip().removesuffix(";")


def layout_faults(page: Page) -> list[str]:
    """Parts of the table that are clipped, overprinted, out of reach or off the screen."""
    return page.evaluate(f"({LAYOUT_FAULTS})()")
