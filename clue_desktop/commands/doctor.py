"""`clue-desktop doctor`. Whatever might not load is imported only by the check that needs it."""

import argparse
import ctypes
import os
import platform
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from clue_desktop.core import paths
from clue_desktop.core.errors import ClueError
from clue_desktop.tape import advice
from clue_desktop.tape.install import install
from clue_desktop.tape.libvlc import Head, NoLibVlcError, libvlc_version
from clue_desktop.tape.times import format_time

_PATIENCE = 30
"""Seconds allowed for starting Qt, or for libVLC's first frame, on a cold disk."""

_AGAIN = [sys.executable, *([] if getattr(sys, "frozen", False) else ["-m", "clue_desktop"])]
"""Starts this program afresh. In a bundle, `sys.executable` is the program and not Python."""

Check = tuple[str, Callable[[], str], str | advice.Need]
"""A name; a function that says what it found or raises `ClueError`; and the remedy."""


def configure(parser: argparse.ArgumentParser) -> None:
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--system", action="store_true", help="check only Qt and libVLC")
    only.add_argument("--install", action="store_true", help="install whichever of them is missing")
    only.add_argument("--play", action="store_true", help="also decode a second of the film")
    parser.add_argument("--try-qt", action="store_true", help=argparse.SUPPRESS)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    if arguments.try_qt:
        return _try_qt()
    checks: list[Check] = [("Qt", _qt, advice.QT_LIBRARIES), ("libVLC", _libvlc, advice.LIBVLC)]
    whole = not (arguments.system or arguments.install)
    if whole:
        restore = "restore assets/ and cases/" if paths.IN_CHECKOUT else advice.REINSTALL
        checks = [
            ("Python", _python, advice.REINSTALL),
            *checks,
            ("Film", _film, restore),
            ("Cases", _cases, restore),
            ("Saves", _saves, "make it writable, or set CLUE_DESKTOP_HOME to a folder that is"),
        ]
        if arguments.play:
            checks.append(("Play", _play, f"mend what is missing above, or {advice.REINSTALL}"))
    faulty = {name: remedy for name, look, remedy in checks if not _passes(name, look, remedy)}
    if faulty and arguments.install:
        install(need for need in faulty.values() if isinstance(need, advice.Need))
        # This process has already failed to load the library, and will not try again.
        return subprocess.run([*_AGAIN, "doctor", "--system"]).returncode
    if faulty:
        raise ClueError(f"Not ready to play: see {', '.join(faulty)} above.")
    if whole:
        print("Ready to play.")
    return 0


def _passes(name: str, look: Callable[[], str], remedy: str | advice.Need) -> bool:
    try:
        print(f"ok       {name:<7} {look()}", flush=True)
    except (ClueError, ImportError) as error:
        cause = error.cause if isinstance(error, NoLibVlcError) else error
        print(f"MISSING  {name:<7} {cause}\n{_remedy(remedy)}", flush=True)
        return False
    return True


def _remedy(remedy: str | advice.Need) -> str:
    if isinstance(remedy, str):
        return f"         To fix it: {remedy}"
    here, ways = advice.this_system(), remedy.advice()
    lines = ["To get it:"]
    for system in sorted(ways, key=lambda system: system != here):
        name = f"Linux, {system}" if system in advice.LINUX else system
        lines.append(f"  {name}{' (this computer)' if system == here else ''}: {ways[system]}")
    return "\n".join(f"         {line}" for line in lines)


def _python() -> str:
    import av

    return f"{platform.python_version()} on {platform.system()}, with PyAV {av.__version__}"


def _qt() -> str:
    """Qt aborts the process when a library is missing, so it is tried in another."""
    try:
        trial = subprocess.run(
            [*_AGAIN, "doctor", "--try-qt"],
            capture_output=True,
            errors="replace",
            timeout=_PATIENCE,
        )
    except subprocess.TimeoutExpired:
        raise ClueError(f"Qt did not start within {_PATIENCE} seconds") from None
    if trial.returncode:
        last_line = trial.stderr.strip().rpartition("\n")[2]
        raise ClueError(f"Qt does not load: {last_line.split('Error: ', 1)[-1] or 'it crashed'}")
    return f"{trial.stdout.strip()}, with its system libraries"


def _try_qt() -> int:
    """Load the desktop's plugin by hand, which needs no display and names the library it lacks."""
    import PySide6.QtSvg  # noqa: F401
    from PySide6.QtCore import QLibraryInfo, qVersion
    from PySide6.QtWidgets import QApplication

    QApplication(["doctor", "-platform", "offscreen"])
    wayland_only = os.environ.get("WAYLAND_DISPLAY") and not os.environ.get("DISPLAY")
    wanted = os.environ.get("QT_QPA_PLATFORM", "wayland" if wayland_only else "xcb")
    if sys.platform == "linux" and wanted == "xcb":
        plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
        ctypes.CDLL(plugins + "/platforms/libqxcb.so")
    print(qVersion())
    return 0


def _libvlc() -> str:
    """Plugins come in many packages, so the only proof is to play something."""
    version = libvlc_version()
    seen = threading.Event()
    with tempfile.TemporaryDirectory() as folder:
        sample = _sample(Path(folder) / "sample.mp4")
        head = Head(on_frame=lambda pixels: seen.set())
        head.play(sample, volume=0, size=(64, 64))
        for _ in range(_PATIENCE * 10):
            if seen.wait(0.1) or head.has_ended():
                break
        head.stop()
    if not seen.is_set():
        raise ClueError(f"libVLC {version} lacks the plugins that play H.264 video")
    return f"{version}, and it plays H.264"


def _sample(path: Path) -> Path:
    import av

    with av.open(str(path), "w") as file:
        stream = file.add_stream("h264", rate=24, width=64, height=64)
        for _ in range(48):
            file.mux(stream.encode(av.VideoFrame(64, 64, "yuv420p")))
        file.mux(stream.encode())
    return path


def _film() -> str:
    from clue_desktop.tape.index import load_index

    tape = load_index(paths.TAPE_INDEX)
    tape.check_whole()
    return f"{len(tape.parts)} parts, {format_time(tape.length)} long"


def _play() -> str:
    from clue_desktop.tape.index import load_index
    from clue_desktop.tape.trial import play_a_second

    picture = play_a_second(load_index(paths.TAPE_INDEX), _PATIENCE)
    return f"libVLC decoded a second of the film, at {picture.width}×{picture.height}"


def _cases() -> str:
    from clue_desktop.mystery.casebook import load_cases

    return f"{len(load_cases(paths.CASES))} cases"


def _saves() -> str:
    folder = paths.home()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
            trial.write(b"trial")
    except OSError as error:
        raise ClueError(f"{folder} cannot be written to ({error.strerror})") from None
    return str(folder)
