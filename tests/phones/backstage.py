"""Runs Playwright on a thread of its own, and lets a test call it as if it were synchronous.

Playwright's own synchronous API would stop Qt's event loop at every call, and leave an asyncio
loop running on the main thread for all later tests.
"""

import asyncio
import inspect
import threading

import shiboken6
from PySide6.QtCore import QCoreApplication, QEventLoop, QMetaObject, Qt


class Backstage:
    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="browser", daemon=True)
        self._thread.start()

    def call(self, function, *args, **kwargs):
        """Call a function or a coroutine on the thread. The program runs on meanwhile."""
        __tracebackhide__ = True

        async def call():
            result = function(*map(_bare, args), **{k: _bare(v) for k, v in kwargs.items()})
            return await result if inspect.isawaitable(result) else result

        future = asyncio.run_coroutine_threadsafe(call(), self._loop)
        if QCoreApplication.instance():
            events, queued = QEventLoop(), Qt.ConnectionType.QueuedConnection
            future.add_done_callback(lambda _: QMetaObject.invokeMethod(events, "quit", queued))
            events.exec()
            shiboken6.delete(events)  # Or the other thread might be the one to destroy it.
        return self.dress(future.result())

    def dress(self, value):
        if isinstance(value, list):
            return [self.dress(item) for item in value]
        return Proxy(self, value) if type(value).__module__.startswith("playwright") else value

    def close(self):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class Proxy:
    """One of Playwright's objects. Handlers given to it are called on the browser's thread."""

    def __init__(self, backstage, target):
        self._backstage, self._target = backstage, target

    def __getattr__(self, name):
        value = getattr(self._target, name)
        if callable(value):
            return lambda *args, **kwargs: self._backstage.call(value, *args, **kwargs)
        return self._backstage.dress(value)


def _bare(value):
    return value._target if isinstance(value, Proxy) else value
