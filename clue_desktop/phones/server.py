"""Serves the page and carries messages, on a thread of its own. It knows nothing of games."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from threading import Thread

import msgspec
from aiohttp import WSMsgType, web

from clue_desktop.core.errors import ClueError
from clue_desktop.core.paths import ASSETS
from clue_desktop.phones.addresses import Address
from clue_desktop.phones.messages import FromPhone, Ping, Pong, ToPhone

USUAL_PORT = 1985
_PAGE = Path(__file__).with_name("page")
_ART = ASSETS / "art"
_DECODER = msgspec.json.Decoder(FromPhone)


class Line:
    """One phone's socket. Its methods may be called from any thread, and never wait."""

    def __init__(self, socket: web.WebSocketResponse, source: str) -> None:
        self.source = source
        self._socket, self._loop = socket, asyncio.get_running_loop()
        self._waiting: dict[object, Callable[[], ToPhone] | None] = {}
        self._wake = asyncio.Event()

    def send(self, message: ToPhone) -> None:
        self.show(object(), lambda: message)

    def show(self, slot: object, make: Callable[[], ToPhone] | None) -> None:
        """Send what `make` gives, off the caller's thread, unless the slot is filled anew first."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._put, slot, make)

    def close(self) -> None:
        """Hang up, after what is waiting."""
        self.show("close", None)

    def _put(self, slot: object, make: Callable[[], ToPhone] | None) -> None:
        self._waiting[slot] = make
        self._wake.set()

    async def write(self) -> None:
        while await self._wake.wait():
            self._wake.clear()
            while self._waiting:
                make = self._waiting.pop(next(iter(self._waiting)))
                if make is None:
                    await self._socket.close()
                    return
                try:
                    text = msgspec.json.encode(await asyncio.to_thread(make)).decode()
                except Exception:
                    logging.getLogger(__name__).exception("A phone's page could not be made")
                else:
                    await self._socket.send_str(text)


class Server:
    """Listens from when it is made until `stop`. The callbacks come on the server's thread.

    It takes the first of `ports` that is free, and raises `ClueError` with advice if none is.
    """

    def __init__(
        self,
        address: Address,
        ports: list[int],
        on_message: Callable[[Line, FromPhone], None],
        on_close: Callable[[Line], None],
    ) -> None:
        self.address, self.port = address, 0
        self._on_message, self._on_close = on_message, on_close
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        self._sockets: set[web.WebSocketResponse] = set()
        try:
            asyncio.run_coroutine_threadsafe(self._listen(ports), self._loop).result()
        except ClueError:
            self.stop()
            raise

    @property
    def host(self) -> str:
        return f"{self.address.shown}:{self.port}"

    def stop(self) -> None:
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result(5)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _listen(self, ports: list[int]) -> None:
        app = web.Application(middlewares=[self._guard])
        app.router.add_get("/", self._index)
        app.router.add_get("/ws", self._talk)
        app.router.add_get("/pictures", self._pictures)
        app.router.add_static("/page", _PAGE)
        app.router.add_static("/fonts", ASSETS / "fonts")
        for folder in ("cards", "board", "cast"):
            app.router.add_static(f"/art/{folder}", _ART / folder)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        for port in ports:
            try:
                await web.TCPSite(self._runner, self.address.bind, port).start()
            except OSError as error:
                cause = error.strerror
            else:
                self.port = self._runner.addresses[-1][1]
                return
        raise ClueError(f"Phones cannot be served at {self.address.bind} ({cause}).")

    async def _close(self) -> None:
        await self._runner.cleanup()

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        ours = f"http://{self.host}"
        if request.host != self.host or request.headers.get("Origin", ours) != ours:
            raise web.HTTPForbidden
        response = await handler(request)
        response.headers["Content-Security-Policy"] = (
            f"default-src 'self'; connect-src 'self' ws://{self.host}; frame-ancestors 'none'"
        )
        return response

    async def _index(self, request: web.Request) -> web.StreamResponse:
        return web.FileResponse(_PAGE / "index.html")

    async def _pictures(self, request: web.Request) -> web.StreamResponse:
        found = sorted((_ART / "cards").glob("*/*.png"))
        return web.json_response([path.relative_to(_ART).as_posix() for path in found])

    async def _talk(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(max_msg_size=16_384, heartbeat=10, compress=False)
        await socket.prepare(request)
        line = Line(socket, request.remote or "")
        writing = asyncio.create_task(line.write())
        try:
            async for received in socket:
                if received.type is not WSMsgType.TEXT:
                    break
                message = _DECODER.decode(received.data)
                if isinstance(message, Ping):
                    line.send(Pong())
                else:
                    self._on_message(line, message)
        except msgspec.DecodeError:
            pass
        finally:
            writing.cancel()
            self._on_close(line)
        return socket
