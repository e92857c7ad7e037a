"""The tests' phone must notice what the other tests count on it to notice."""

import asyncio
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PySide6.QtCore import QTimer

from tests.phones.wifi import HOME


class Blank(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Security-Policy", "style-src 'none'")
        self.end_headers()
        self.wfile.write(b"<p>Blank")

    def log_message(self, *_):
        pass


@pytest.fixture
def phone(new_phone):
    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield new_phone(f"http://{HOME}:{server.server_port}/")
        finally:
            server.shutdown()


def test_faults_are_noticed(phone, qtbot):
    for script, fault in {
        "setTimeout(() => { throw new Error('butler') })": "butler",
        "document.body.setAttribute('style', 'color: red')": "CSP: style-src",
        "fetch(`//127.0.0.1:${location.port}`, {mode: 'no-cors'}).catch(() => {})": "elsewhere",
    }.items():
        phone.page.evaluate(script)
        qtbot.waitUntil(lambda fault=fault: fault in str(phone.faults), timeout=30_000)
    phone.faults.clear()


def test_qt_runs_while_the_browser_is_waited_for(phone, qtbot):
    ticks = []
    QTimer.singleShot(0, lambda: ticks.append(1))
    assert phone.words() == "Blank"
    assert ticks
    with pytest.raises(RuntimeError, match="no running event loop"):
        asyncio.get_running_loop()
