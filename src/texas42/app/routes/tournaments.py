"""Club nights and tournaments: all that one device can do by itself."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from texas42 import pad, records
from texas42.app.parts import Call
from texas42.app.routing import Csv, Routes
from texas42.app.tournaments import match_pads
from texas42.app.tournaments.service import Tournaments
from texas42.pad.pages import PadView
from texas42.rules import MalformedError
from texas42.shapes import Version
from texas42.tournament import changes, ladder, lists, schedules, settings, spreadsheets, words
from texas42.tournament.commands import NewTournament, TournamentChange
from texas42.tournament.draws import Status
from texas42.tournament.estimates import HallEstimate, estimate
from texas42.tournament.ladder import Ladder
from texas42.tournament.pages import Pages
from texas42.tournament.regulars import Regulars, regulars
from texas42.tournament.settings import MOST_ENTRANTS, Format, HallSettings, Label
from texas42.tournament.views import HallBoard, HallFollower, HallSchedule, TournamentView

route = Routes("tournaments")


class ListedTournament(Struct):
    id: str
    title: str
    format: Format
    status: Status
    round: int
    entrants: int
    season: str
    started: float
    updated: float
    yours: bool
    settings: HallSettings
    """For running another like it."""


class TournamentList(Struct):
    tournaments: list[ListedTournament]


class ToEstimate(Struct):
    settings: HallSettings
    entrants: Annotated[int, Meta(ge=0, le=MOST_ENTRANTS)]


class ListToRead(Struct):
    """Pasted `text`, or a file's `data` in base64."""

    format: Format
    text: str = ""
    data: bytes = b""
    columns: Annotated[list[lists.Use], Meta(max_length=100)] | None = None


@route("GET", "/api/tournaments/choices", token=False)
async def tournament_choices(call: Call) -> words.HallChoices:
    return words.CHOICES


@route("POST", "/api/tournaments/estimate", token=False)
async def estimate_tournament(call: Call, body: ToEstimate) -> HallEstimate:
    return await call.work(estimate, settings.checked(body.settings), body.entrants)


@route("POST", "/api/tournaments", cost="new-table")
async def start_tournament(call: Call, body: NewTournament) -> TournamentView:
    return await for_director(call, await Tournaments(call).start(body), call.player_id)


@route("GET", "/api/tournaments")
async def list_tournaments(call: Call) -> TournamentList:
    return TournamentList(
        [
            ListedTournament(
                id=row.id,
                title=it.settings.title,
                format=it.settings.format,
                status=it.status,
                round=it.round,
                entrants=len(it.entrants),
                season=it.settings.season,
                started=it.started,
                updated=row.updated,
                yours=row.owner == call.player_id,
                settings=it.settings,
            )
            for row, it in await Tournaments(call).listed()
        ]
    )


@route("GET", "/api/tournaments/{id}")
async def open_tournament(
    call: Call, id: str, unless: Version | None = None
) -> TournamentView | None:
    """The tournament, unless it is still at that version."""
    pages, owner = await Tournaments(call).directed(id)
    return None if pages.version == unless else await for_director(call, pages, owner)


@route("POST", "/api/tournaments/{id}/changes")
async def change_tournament(call: Call, id: str, body: TournamentChange) -> TournamentView:
    tournaments = Tournaments(call)
    _, owner = await tournaments.directed(id)
    changes.check_allowed(body, owner == call.player_id)
    pages = await tournaments.change(id, lambda t, now: changes.entries_for(t, body, now))
    return await for_director(call, pages, owner)


@route("POST", "/api/tournaments/{id}/matches/{match}/pad", cost="new-table")
async def match_pad(call: Call, id: str, match: str) -> PadView:
    """The caller's pad for a match, started if need be."""
    pages, _ = await Tournaments(call).directed(id)
    return await call.work(pad.view, await match_pads.pad_for(call, pages, pages.t.match(match)))


@route("GET", "/api/tournaments/{id}/board", token=False)
async def tournament_board(
    call: Call, id: str, unless: Version | None = None, rounds: Literal["this", "all"] = "this"
) -> HallBoard | None:
    pages = await Tournaments(call).shown(id)
    if pages.version == unless:
        return None
    return await call.work(pages.board, call.app.clock(), rounds == "all")


@route("GET", "/api/tournaments/{id}/entrants/{number}", token=False)
async def follow_entrant(
    call: Call, id: str, number: int, unless: Version | None = None
) -> HallFollower | None:
    pages = await Tournaments(call).shown(id)
    return (
        None
        if pages.version == unless
        else await call.work(pages.follower, number, call.app.clock())
    )


@route("GET", "/api/tournaments/{id}/schedule")
async def tournament_schedule(call: Call, id: str) -> HallSchedule:
    pages, _ = await Tournaments(call).directed(id)
    return await call.work(schedules.schedule, pages.t)


@route("GET", "/api/tournaments/{id}/results.csv")
async def tournament_csv(
    call: Call, id: str, of: Literal["standings", "matches"] = "standings"
) -> Csv:
    pages, _ = await Tournaments(call).directed(id)
    sheet = spreadsheets.standings_csv if of == "standings" else spreadsheets.matches_csv
    return Csv(await call.work(sheet, pages), f"42-tournament-{of}.csv")


@route("GET", "/api/entrants")
async def list_regulars(call: Call) -> Regulars:
    return regulars([about for _, about in await Tournaments(call).listed()])


@route("POST", "/api/entrants/read")
async def read_entrants(call: Call, body: ListToRead) -> lists.ReadList:
    """Nothing is stored."""
    known, teams = await list_regulars(call), body.format != "mixer"
    names = [it.name for it in (known.teams if teams else known.players)]
    text = await call.work(_text, body.data) if body.data else body.text
    return await call.work(lists.read, text, teams, body.columns, names)


@route("GET", "/api/ladder")
async def season_ladder(call: Call, season: Label | None = None) -> Ladder:
    """By default, the season of the latest club night."""
    tournaments = Tournaments(call)
    mixers = [it for it in await tournaments.listed() if it[1].settings.format == "mixer"]
    mixers.sort(key=lambda it: -it[1].started)
    spelt: dict[str, str] = {}
    for _, about in mixers:
        spelt.setdefault(about.settings.season.casefold(), about.settings.season)
    wanted = next(iter(spelt), "") if season is None else season.casefold()
    nights = [
        await call.work(ladder.night, (await tournaments.open(row.id)).pages.t)
        for row, about in mixers
        if about.settings.season.casefold() == wanted
    ]
    return await call.work(
        ladder.ladder, spelt.get(wanted, season or ""), [*spelt.values()], nights
    )


@route("GET", "/api/ladder.csv")
async def ladder_csv(call: Call, season: Label | None = None) -> Csv:
    return Csv(spreadsheets.ladder_csv(await season_ladder(call, season)), "42-ladder.csv")


async def for_director(call: Call, pages: Pages, owner: str) -> TournamentView:
    view = await call.work(pages.director, call.app.clock())
    view.yours = owner == call.player_id
    return view


def _text(data: bytes) -> str:
    try:
        return records.decode(data)
    except records.RecordError:
        raise MalformedError(
            "not-a-list", "That file is not plain text. In the spreadsheet, save it as CSV."
        ) from None
