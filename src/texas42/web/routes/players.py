"""The server itself, players, and moving a player to another device."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from texas42 import bots
from texas42.tables import seating
from texas42.tables.errors import NotFoundError
from texas42.web.bodies import Code
from texas42.web.deps import Caller, TheSite, TheStore
from texas42.web.guard import address_of
from texas42.web.links import Link, link_to

MOVE_SECONDS = 600

router = APIRouter(tags=["players"])


class Name(BaseModel):
    name: str | None

    def tidied(self) -> str:
        return "" if self.name is None else seating.tidy(self.name, seating.NAME_LENGTH, "A name")


class NewPlayer(Name):
    token: str


@router.get("/healthz")
async def health(store: TheStore) -> dict[str, str]:
    await store.ping()
    return {"status": "ok", "app": "texas42"}


@router.get("/api/about")
async def about(site: TheSite) -> dict[str, Any]:
    lengths = {"name_length": seating.NAME_LENGTH, "chat_length": seating.CHAT_LENGTH}
    limits = site.limits._asdict() | lengths
    return {"levels": bots.LEVELS, "phrases": seating.PHRASES, "limits": limits}


@router.post("/api/players")
async def new_player(body: Name, site: TheSite, request: Request) -> NewPlayer:
    site.meters.new_players.spend(address_of(request.scope))
    player, token = await site.store.create_player(body.tidied())
    return NewPlayer(name=player.name or None, token=token)


@router.get("/api/players/me")
async def me(player: Caller) -> Name:
    return Name(name=player.name or None)


@router.put("/api/players/me")
async def rename(body: Name, player: Caller, store: TheStore) -> Name:
    name = body.tidied()
    await store.rename_player(player.id, name)
    return Name(name=name or None)


@router.post("/api/moves")
async def offer_move(player: Caller, site: TheSite, request: Request) -> Link:
    site.meters.codes.spend(player.id)
    code = await site.store.create_move_code(player.id, MOVE_SECONDS)
    return link_to(request, f"/move#{code}", MOVE_SECONDS)


@router.post("/api/moves/arrive")
async def arrive(body: Code, store: TheStore) -> NewPlayer:
    found = await store.redeem_move_code(body.code)
    if found is None:
        raise NotFoundError(
            "no-such-code", "That link has been used or has expired. Make a new one and try again."
        )
    return NewPlayer(name=found[0].name or None, token=found[1])
