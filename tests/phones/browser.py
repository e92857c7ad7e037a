"""One real Chromium, for any number of phones."""

from playwright.async_api import async_playwright

from tests.phones.backstage import Backstage
from tests.phones.chromium import MISSING, find_chromium
from tests.phones.phone import Phone

_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


class Browser:
    def __init__(self):
        path = find_chromium()
        assert path, MISSING
        self._backstage = Backstage()
        self._playwright = self._backstage.call(lambda: async_playwright().start())
        self._chromium = self._playwright.chromium.launch(executable_path=path, args=_FLAGS)

    def phone(self, **options):
        return Phone(self._backstage, self._chromium, **options)

    def close(self):
        self._chromium.close()
        self._playwright.stop()
        self._backstage.close()
