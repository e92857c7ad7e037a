"""Serves the page and carries messages, on a thread of its own. It knows nothing of games."""

import asyncio
import errno
import logging
import socket
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Thread

import msgspec
from aiohttp import WSMsgType, web
from aiohttp.http import HttpProcessingError

from clue_desktop.core.errors import ClueError
from clue_desktop.phones.addresses import Address
from clue_desktop.phones.allowance import Allowance
from clue_desktop.phones.line import Line, decode
from clue_desktop.phones.messages import FromPhone, Ping, Pong, Request
from clue_desktop.phones.site import Site

USUAL_PORT = 1985
MOST_CONNECTIONS = 160
"""Well under the 256 open files that macOS allows a program."""
LONGEST_MESSAGE = 65_536
MESSAGE_BURST, MESSAGE_RATE = 100, 30
"""For each phone. What comes faster is held back, never dropped."""
REQUEST_BURST, REQUEST_RATE = 1200, 100
"""For each address, likewise. Loading the page takes about 70."""
HEARTBEAT = 10.0
"""A socket that has been silent so long is pinged, and has half as long again to answer."""
_IDLE = 20
_SOCKET_COST = 10
_PONG = msgspec.json.encode(Pong()).decode()

_Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

_log = logging.getLogger(__name__)
# Whatever else on the network knocks at the port is no fault of ours.
_log.addFilter(lambda it: not (it.exc_info and isinstance(it.exc_info[1], HttpProcessingError)))


class Server:
    """Listens from when it is made until `stop`. The callbacks are run through `post`.

    It takes the first of `ports` that is free, and raises `ClueError` with advice if none is.
    """

    def __init__(
        self,
        address: Address,
        ports: Sequence[int],
        post: Callable[[Callable[[], object]], None],
        on_message: Callable[[Line, FromPhone | Request], None],
        on_close: Callable[[Line], None],
    ) -> None:
        door = _bind(address, ports)
        self.address, self.port = address, door.getsockname()[1]
        self.host = f"{address.shown}:{self.port}"
        self._post, self._on_message, self._on_close = post, on_message, on_close
        self._site = Site(self.host)
        self._requests = Allowance(REQUEST_BURST, REQUEST_RATE)
        self._messages = Allowance(MESSAGE_BURST, MESSAGE_RATE)
        # A thread for each line that needs one, so that a slow answer holds up no other phone.
        self._makers = ThreadPoolExecutor(MOST_CONNECTIONS, "phone")
        self._lines: dict[asyncio.Transport, Line] = {}
        self._stopped: Future[None] = Future()
        self._thread = Thread(
            target=lambda: asyncio.run(self._serve(door)), name="phones", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        """Cut every connection, waiting for no phone."""
        self._stopped.set_result(None)
        self._thread.join(timeout=5)
        self._makers.shutdown(wait=False, cancel_futures=True)

    async def _serve(self, door: socket.socket) -> None:
        connections = _Connections(self._handle, self._lines)
        loop = asyncio.get_running_loop()
        server = await loop.create_server(connections, sock=door)
        await asyncio.wrap_future(self._stopped)
        # asyncio leaves open a connection that it has accepted just as its server closes.
        with suppress(NotImplementedError):  # On Windows.
            loop.remove_reader(door)
        await asyncio.sleep(0)
        server.close()
        connections.cut_all()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        talks = request.path == "/ws"
        await asyncio.sleep(self._requests.spend(request.remote, _SOCKET_COST if talks else 1))
        ours = f"http://{self.host}"
        # Host stops a site that points its own name at us. Origin stops one that calls us by ours.
        origins = request.headers.getall("Origin", [] if talks else [ours])
        response: web.StreamResponse
        if request.headers.getall("Host", []) != [self.host] or origins != [ours]:
            response = web.Response(status=403, text="Use the address that is on the TV.")
        elif request.method not in ("GET", "HEAD"):
            response = web.Response(status=405, headers={"Allow": "GET, HEAD"})
        elif talks:
            return await self._talk(request)
        else:
            response = await self._site.answer(request.path)
        response.headers.update(self._site.headers)
        return response

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        talk = web.WebSocketResponse(
            timeout=1,
            autoping=False,  # Pings count against the rate too.
            heartbeat=HEARTBEAT,
            compress=False,
            max_msg_size=LONGEST_MESSAGE,
        )
        talk.headers.update(self._site.headers)
        if (transport := request.transport) is None or not talk.can_prepare(request):
            return web.Response(status=400, headers=self._site.headers)
        line = self._lines[transport] = Line(request.remote or "", transport.abort)
        writing = asyncio.create_task(line.write(talk, self._makers))
        try:
            with suppress(ConnectionError):
                await talk.prepare(request)
                await self._read(talk, line)
                if line.closed:  # Its last words may be on their way still.
                    await asyncio.wait([writing], timeout=HEARTBEAT)
        finally:
            writing.cancel()
            transport.abort()  # Closing would wait for a phone that may never read again.
            del self._lines[transport]
            self._post(partial(self._on_close, line))
        return talk

    async def _read(self, talk: web.WebSocketResponse, line: Line) -> None:
        async for frame in talk:
            await asyncio.sleep(self._messages.spend(line.owner or line.source))
            if frame.type is WSMsgType.PING:
                await talk.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                message = decode(frame.data) if frame.type is WSMsgType.TEXT else None
                if message is None or line.closed:
                    return
                if isinstance(message, Ping):
                    await talk.send_str(_PONG)
                else:
                    await self._hand_over(line, message)

    async def _hand_over(self, line: Line, message: FromPhone | Request) -> None:
        """A line has one message with the program at a time, so none can bury it in work."""
        dealt_with: Future[None] = Future()
        dealt_with.set_running_or_notify_cancel()

        def deliver() -> None:
            try:
                if not (line.closed or self._stopped.done()):
                    self._on_message(line, message)
            finally:
                dealt_with.set_result(None)

        self._post(deliver)
        await asyncio.wrap_future(dealt_with)


class _Connections(web.Server):
    """When there are too many, the address that has most loses its oldest. No known phone does."""

    def __init__(self, handle: _Handler, lines: dict[asyncio.Transport, Line]) -> None:
        super().__init__(
            handle,
            logger=_log,
            access_log=None,
            keepalive_timeout=_IDLE,
            max_headers=40,
            lingering_time=0,
            auto_decompress=False,
        )
        self._lines = lines
        self._open: dict[web.RequestHandler, asyncio.Transport] = {}
        self._shut = False

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._open[handler] = transport
        if self._shut:  # Not at once: aiohttp has yet to start its handler.
            asyncio.get_running_loop().call_soon(transport.abort)
        elif len(self._open) > MOST_CONNECTIONS:
            self._open.pop(self._least_wanted()).abort()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._open.pop(handler, None)

    def cut_all(self) -> None:
        self._shut = True
        for transport in self._open.values():
            transport.abort()

    def _least_wanted(self) -> web.RequestHandler:
        known = {each for each, line in self._lines.items() if line.owner and not line.closed}
        sources = {
            handler: (transport.get_extra_info("peername") or [""])[0]
            for handler, transport in self._open.items()
            if transport not in known
        }
        counts = Counter(sources.values())
        return max(sources, key=lambda handler: counts[sources[handler]])


def _bind(address: Address, ports: Sequence[int]) -> socket.socket:
    for port in ports:
        try:
            return socket.create_server((address.bind, port))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise ClueError(
                    f"This computer no longer has the address {address.bind}. "
                    "Check its Wi-Fi or cable, or choose another network."
                ) from None
            # Windows reports a port that it has reserved as forbidden.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise ClueError(
                    f"Phones cannot be served at {address.bind}: {error.strerror}."
                ) from None
    raise ClueError(
        f"Port {ports[0]} is in use or forbidden, and no spare one is free. Close any other copy "
        "of Clue Desktop, or let it through this computer's firewall, and try again."
    )
