"""Real HTTP and WebSocket clients, kept thin because they share the machine with the server."""

import asyncio
from collections.abc import Callable

import httptools
import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

HOST = "127.0.0.1"


class Socket(asyncio.Protocol):
    """Greets with a token, and hands over each message."""

    def __init__(self, url: str, token: str, on_message: Callable[[bytes], None]) -> None:
        self._protocol = ClientProtocol(parse_uri(url))
        self._token = token
        self._on_message = on_message

    def connection_made(self, transport) -> None:
        self.transport = transport
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.send({"token": self._token})
            elif event.opcode is Opcode.TEXT:
                self._on_message(event.data)
        self._flush()

    def send(self, message: dict) -> None:
        self._protocol.send_text(msgspec.json.encode(message))
        self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data and not self.transport.is_closing():
                self.transport.write(data)


class Http(asyncio.Protocol):
    """One kept-alive connection, opened again when the server has closed it, as a browser's is."""

    def __init__(self, port: int, token: str) -> None:
        self._port = port
        self._headers = (
            f"Host: {HOST}:{port}\r\nOrigin: http://{HOST}:{port}\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
        )
        self._transport = None
        self._answer: asyncio.Future | None = None

    async def request(self, path: str, body: dict | None = None) -> bytes:
        """The body of a 200 or a 204. Anything else is an error."""
        try:
            return await self._exchange(path, body)
        except ConnectionResetError:  # It was closed for idleness just as we wrote.
            return await self._exchange(path, body)

    async def _exchange(self, path: str, body: dict | None) -> bytes:
        loop = asyncio.get_running_loop()
        if self._transport is None:
            await loop.create_connection(lambda: self, HOST, self._port)
        data = b"" if body is None else msgspec.json.encode(body)
        method = "GET" if body is None else "POST"
        head = f"{method} {path} HTTP/1.1\r\n{self._headers}Content-Length: {len(data)}\r\n\r\n"
        self._answer, self._parts = loop.create_future(), []
        self._transport.write(head.encode() + data)
        status = await self._answer
        answer = b"".join(self._parts)
        if status not in (200, 204):
            raise RuntimeError(f"{status} {answer[:200]!r}")
        return answer

    def close(self) -> None:
        if self._transport:
            self._transport.close()

    def connection_made(self, transport) -> None:
        self._transport, self._parser = transport, httptools.HttpResponseParser(self)

    def connection_lost(self, error) -> None:
        self._transport = None
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionResetError())

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, part: bytes) -> None:
        self._parts.append(part)

    def on_message_complete(self) -> None:
        if not self._answer.done():
            self._answer.set_result(self._parser.get_status_code())
