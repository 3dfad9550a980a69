"""A short cut for the one request that is nearly all of a busy server's work: an action.

Routing it and solving its dependencies cost more than making the move. So a well-formed action
from a known player is answered here, and any other goes on to the ordinary route to be refused.
"""

from __future__ import annotations

import re

from pydantic import ValidationError
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from texas42.web.bodies import Command
from texas42.web.deps import Site

_PATH = re.compile(r"/api/tables/([^/]+)/actions")


class Express:
    """It belongs inside `Guard`, which limits the request and turns errors into refusals."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PATH.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        token = self._known_token(scope) if path else None
        if not (path and token):
            await self._app(scope, receive, send)
            return
        message = await receive()
        if command := _whole_command(message):
            player = await self._site.player_id(token)
            live = await self._site.tables.act(
                path[1], player, str(command.id), command.version, command.action
            )
            await Response(live.view(player), media_type="application/json")(scope, receive, send)
        else:
            await self._app(scope, _starting_with(message, receive), send)

    def _known_token(self, scope: Scope) -> str | None:
        headers = dict(scope["headers"])
        scheme, _, token = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
        usual = scheme == "Bearer" and headers.get(b"content-type") == b"application/json"
        return token if usual and self._site.knows(token) else None


def _whole_command(message: Message) -> Command | None:
    if message.get("more_body"):
        return None
    try:
        return Command.model_validate_json(message.get("body", b""))
    except ValidationError:
        return None


def _starting_with(first: Message, receive: Receive) -> Receive:
    unread = [first]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
