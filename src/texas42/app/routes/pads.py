"""Score pads and the tally. Each belongs to the player who started it."""

from typing import Literal

from msgspec import Struct, field

from texas42 import pad, records
from texas42.app.pads import Pads
from texas42.app.parts import Call
from texas42.app.routing import Csv, File, Routes
from texas42.app.tournaments import match_pads
from texas42.pad.commands import PadChange
from texas42.pad.pages import ListedPad, PadView
from texas42.pad.standings import PadTally
from texas42.rules import Rules, Seat
from texas42.shapes import Names, RulesText, Version

route = Routes("score pads")


class NewPad(Struct):
    names: Names = field(default_factory=dict)
    rules: RulesText = "hall"
    shaker: Seat | None = None


class PadList(Struct):
    pads: list[ListedPad]


@route("POST", "/api/pads")
async def start_pad(call: Call, body: NewPad) -> PadView:
    started = await Pads(call).start(body.names, Rules.parse(body.rules), body.shaker)
    return await call.work(pad.view, started)


@route("GET", "/api/pads")
async def list_pads(call: Call) -> PadList:
    return PadList(await Pads(call).listed())


@route("GET", "/api/pads/{id}")
async def open_pad(call: Call, id: str, unless: Version | None = None) -> PadView | None:
    """The pad, unless it is still at that version."""
    if unless is not None and await Pads(call).is_at(id, unless):
        return None
    return await Pads(call).read(id, pad.view)


@route("POST", "/api/pads/{id}/changes")
async def change_pad(call: Call, id: str, body: PadChange) -> PadView:
    changed = await Pads(call).change(id, body)
    view = await call.work(pad.view, changed)
    view.sent = await match_pads.feed(call, changed)
    return view


@route("GET", "/api/pads/{id}/match")
async def match_news(call: Call, id: str) -> match_pads.MatchNews:
    """For a pad that was opened for a match: how that stands in its tournament."""
    return await match_pads.news(call, await Pads(call).read(id, lambda it: it))


@route("GET", "/api/pads/{id}/record")
async def pad_record(call: Call, id: str, game: int | None = None) -> File:
    """One game, counted from 1, as a record; by default the last that has a line."""
    text = await Pads(call).read(id, lambda found: records.write(pad.record_of(found, game)))
    return File(text.encode())


@route("GET", "/api/tally")
async def tally(call: Call) -> PadTally:
    return await call.work(pad.tally, await Pads(call).read_all(pad.figures))


@route("GET", "/api/tally.csv")
async def tally_csv(call: Call, of: Literal["standings", "hands"] = "standings") -> Csv:
    if of == "hands":
        content = await call.work(pad.hands_csv, await Pads(call).read_all(pad.hand_rows))
    else:
        content = await call.work(pad.tally_csv, await Pads(call).read_all(pad.figures))
    return Csv(content, f"42-{of}.csv")
