"""What the monkeys and the soak share: a scratch room, a watchdog, and faults as figures."""

import faulthandler
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

from figures import Figure
from PySide6.QtWidgets import QApplication

from tests.monkey.room import PATIENCE, Faults, fenced

_ALWAYS = {"hang": "Hangs", "crash": "Crashes", "logged": "Errors logged"}


@contextmanager
def scratch_room() -> Iterator[tuple[Path, Faults]]:
    """An application with no display, fenced into a folder that is removed afterwards."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    faulthandler.enable()
    QApplication([])
    with tempfile.TemporaryDirectory() as name, fenced(Path(name)) as faults:
        yield Path(name), faults


def watched(steps: Iterable[int], faults: Faults) -> Iterator[int]:
    """Print each new fault at once. A step that blocks ends the run, with every thread's stack.

    Ctrl+C ends the steps early, and the figures so far are reported.
    """
    told, interrupted = 0, threading.Event()
    signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    for step in takewhile(lambda _: not interrupted.is_set(), steps):
        faulthandler.dump_traceback_later(2 * PATIENCE, exit=True)
        yield step
        for kind, message in list(faults.found)[told:]:
            told += 1
            print(f"Step {step}, {kind}: {message}", file=sys.stderr, flush=True)
        if step and step % 250 == 0:
            print(f"Step {step}", file=sys.stderr, flush=True)


def fault_figures(faults: Faults, kinds: dict[str, str]) -> list[Figure]:
    counts = {name: faults.count(kind) for kind, name in (_ALWAYS | kinds).items()}
    return [Figure(name, str(count), "", "none", not count) for name, count in counts.items()]
