"""One phone's WebSocket: what it sends is decoded, and what it is sent waits in a short queue."""

import asyncio
import json
import logging
from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from contextlib import suppress

import msgspec
from aiohttp import web

from clue_desktop.phones.messages import FromPhone, Request, ToPhone

MOST_WAITING = 64
"""A phone that lets more messages pile up is cut off. It gets the whole state when it returns."""

_DECODER: msgspec.json.Decoder[FromPhone] = msgspec.json.Decoder(FromPhone)

_Parcel = ToPhone | Callable[[], ToPhone] | None
"""A message, the means of making one, or the order to hang up."""


class _Numbered(msgspec.Struct):
    id: int


def decode(text: str) -> FromPhone | Request | None:
    """A phone's message, or None for nonsense.

    A faulty request comes back as a bare `Request`, to be refused by its number: a phone sends
    again whatever is not answered, so hanging up would go on for ever.
    """
    try:
        # A text box can cut an emoji in half, which must not cost the whole note.
        mended = json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace")
        with suppress(msgspec.ValidationError):
            return _DECODER.decode(mended)
        return msgspec.convert({"type": "request", "id": _number(mended)}, Request)
    except (ValueError, RecursionError):
        return None


def _number(message: bytes) -> int:
    return msgspec.json.decode(message, type=_Numbered).id


class Line:
    """But for `write`, its methods may be called from any thread, and never wait."""

    def __init__(self, source: str, cut: Callable[[], None]) -> None:
        self.source = source
        """The phone's network address."""
        self.owner: Hashable | None = None
        """Set once the phone is known. It then has a rate of its own, and is never crowded out."""
        self.closed = False
        """Nothing more that comes on it counts."""
        self._cut, self._loop = cut, asyncio.get_running_loop()
        self._waiting: dict[object, _Parcel] = {}
        self._wake = asyncio.Event()

    def send(self, message: ToPhone) -> None:
        self._post(object(), message)

    def show(self, slot: str, make: Callable[[], ToPhone]) -> None:
        """Send what `make` gives, off the caller's thread, unless the slot is filled anew first."""
        self._post(slot, make)

    def close(self) -> None:
        """Hang up, after what is waiting."""
        self.closed = True
        self._post(object(), None)

    async def write(self, socket: web.WebSocketResponse, makers: Executor) -> None:
        """Send what is posted, as fast as the phone reads it, until the line is closed."""
        with suppress(ConnectionError):
            while (parcel := await self._next()) is not None:
                try:
                    if callable(parcel):
                        parcel = await self._loop.run_in_executor(makers, parcel)
                    text = msgspec.json.encode(parcel).decode()
                except Exception:
                    logging.getLogger(__name__).exception("A phone's page could not be made")
                else:
                    await socket.send_str(text)
            await socket.close()

    async def _next(self) -> _Parcel:
        while not self._waiting:
            self._wake.clear()
            await self._wake.wait()
        return self._waiting.pop(next(iter(self._waiting)))

    def _post(self, slot: object, parcel: _Parcel) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._put, slot, parcel)

    def _put(self, slot: object, parcel: _Parcel) -> None:
        self._waiting.pop(slot, None)  # A state must not overtake the refusals that it counts.
        if len(self._waiting) >= MOST_WAITING:
            self._cut()
        else:
            self._waiting[slot] = parcel
            self._wake.set()
