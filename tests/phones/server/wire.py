"""A phone made of a bare socket, so that a test sees every byte and can send any."""

import json
import re
import socket
import struct
from typing import NamedTuple

from clue_desktop.phones.addresses import Address
from tests.phones.rig import Rig

LOOPBACK = Address("127.0.0.1", "127.0.0.1")
TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "Y2x1ZS1kZXNrdG9wLWtleQ==",
    "Sec-WebSocket-Version": "13",
}


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes


class Wire:
    """One connection to a rig. `heard` is all that has been read from it."""

    def __init__(self, rig: Rig, source="127.0.0.1"):
        self.host, self.heard = f"127.0.0.1:{rig.port}", bytearray()
        self.socket = socket.create_connection(("127.0.0.1", rig.port), 20, (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._file = self.socket.makefile("rb")

    def close(self):
        self._file.close()
        self.socket.close()

    def get(self, path, headers=None, method="GET"):
        """A header that is given as None is left out."""
        sent = {"Host": self.host} | (headers or {})
        lines = [f"{method} {path} HTTP/1.1", *(f"{k}: {v}" for k, v in sent.items() if v)]
        self.socket.sendall("\r\n".join([*lines, "", ""]).encode())
        status, *fields = iter(self._line, "")
        found = dict(field.split(": ", 1) for field in fields)
        return Reply(int(status.split()[1]), found, self._read(int(found.get("Content-Length", 0))))

    def upgrade(self, headers=None):
        return self.get("/ws", UPGRADE | {"Origin": f"http://{self.host}"} | (headers or {}))

    def send_frame(self, payload, kind=TEXT):
        size = len(payload)
        if size < 126:
            length = bytes([128 | size])
        else:
            length = (
                struct.pack("!BH", 254, size) if size < 2**16 else struct.pack("!BQ", 255, size)
            )
        self.socket.sendall(bytes([128 | kind]) + length + bytes(4) + payload)  # A mask of zeros.

    def frame(self):
        """The next frame's kind and payload. Raises `ConnectionError` if there will be none."""
        first, size = self._read(2)
        if size >= 126:
            size = int.from_bytes(self._read(2 if size == 126 else 8))
        return first & 15, self._read(size)

    def is_cut(self):
        """Read to the end. It times out if the server keeps the connection."""
        try:
            while True:
                self._read(1)
        except ConnectionError:
            return True

    def _line(self):
        line = self._file.readline()
        self.heard += line
        return line.decode().rstrip("\r\n")

    def _read(self, size):
        data = self._file.read(size)
        self.heard += data
        if len(data) < size:
            raise ConnectionResetError
        return data


class Phone(Wire):
    """It speaks as the page does. `state` is the latest that it has read."""

    def __init__(self, rig, source="127.0.0.1"):
        super().__init__(rig, source)
        assert self.upgrade().status == 101
        self.token, self.state, self.id = None, None, 0

    def say(self, kind, **fields):
        self.send_frame(json.dumps({"type": kind, **fields}).encode())

    def hear(self):
        """The next message. Raises `ConnectionError` once the server has hung up."""
        kind, payload = self.frame()
        if kind == PING:
            self.send_frame(payload, PONG)
        if kind in (PING, PONG):
            return self.hear()
        if kind == CLOSE:
            raise ConnectionResetError
        message = json.loads(payload)
        if message["type"] == "state":
            self.state, self.id = message, max(self.id, message["done"])
        elif message["type"] == "welcome":
            self.token = message["token"]
        return message

    def join(self, code):
        """Gives the first answer, having read the state that follows a welcome."""
        self.say("join", code=code)
        answer = self.hear()
        if answer["type"] == "welcome":
            self.hear()
        return answer

    def hello(self, token):
        self.token = token
        self.say("hello", token=token)
        return self.hear()

    def until(self, condition):
        """Read until a state meets the condition, and give the other messages on the way."""
        others = []
        while not condition(self.state):
            if (message := self.hear())["type"] != "state":
                others.append(message)
        return others

    def ask(self, kind, **fields):
        """Make a request and wait until it is done. Gives the words of its refusal, if any."""
        self.id += 1
        self.say(kind, id=self.id, **fields)
        others = self.until(lambda state: state["done"] == self.id)
        return next((each["words"] for each in others if each["type"] == "refused"), None)

    def sit(self, seat):
        return self.ask("sit", game=self.state["game"], seat=seat)

    def mark(self, cells):
        return self.ask("mark", game=self.state["game"], seat=self.state["seat"], cells=cells)

    def offered(self):
        """The keys of the choices on offer."""
        return keys_in(json.dumps(self.state["layout"]))

    def first_key(self):
        return self.offered()[0]


def keys_in(layout):
    return re.findall(r'"(?:key|why)": ?"([^"]+)"', layout)
