"""`doctor`, and life without libVLC: taken away for real, in another process."""

import os
import shutil
import subprocess
import sys
import wave

import psutil
import pytest

from clue_desktop.cli import main
from clue_desktop.core import paths
from clue_desktop.tape.libvlc import libvlc_problem
from tests.tape.videos import make_tape

WITHOUT_LIBVLC = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from clue_desktop.tape.chime import Chime
from clue_desktop.tape.libvlc import libvlc_problem
from clue_desktop.ui.tape.machine import Showing, TapeMachine

app = QApplication([])
Chime().play(Path(sys.argv[1]))
machine = TapeMachine(Path(sys.argv[1]))
machine.failed.connect(lambda message: (print(message == libvlc_problem(), message), app.quit()))
machine.begin(Showing("blue-1"), None)
app.exec()
"""
CHIME = """
import sys, threading
from pathlib import Path
from clue_desktop.tape.chime import Chime

chime = Chime()
chime.play(Path(sys.argv[1]))
threading.Event().wait(1)
"""


def python(*words, **environment):
    return subprocess.run(
        [sys.executable, *map(str, words)],
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        text=True,
        timeout=90,
    )


def report(text):
    """Each check's line, by its name."""
    return {line.split()[1]: line for line in text.splitlines() if line[:2] in ("ok", "MI")}


def test_doctor_finds_what_is_there(tmp_path, monkeypatch, capsys, home):
    monkeypatch.setattr(paths, "TAPE_INDEX", make_tape(tmp_path, 1, ["blue-1", "blue-2"]))
    main(["doctor"])
    lines = report(capsys.readouterr().out)
    assert all(lines[name].startswith("ok") for name in ("Python", "Qt", "libVLC", "Saves"))
    assert lines["Film"].endswith("2 parts, 0:02 long")
    assert list(home.iterdir()) == []


def test_doctor_names_a_missing_film_missing_cases_and_a_bad_save_folder(
    tmp_path, monkeypatch, capsys, home
):
    monkeypatch.setattr(paths, "TAPE_INDEX", make_tape(tmp_path, 1, ["blue-1"]))
    monkeypatch.setattr(paths, "CASES", tmp_path / "cases")
    (tmp_path / "blue-1.mp4").unlink()
    home.write_text("a file in the folder's place")
    assert main(["doctor"]) == 1
    printed = capsys.readouterr()
    assert "blue-1.mp4: the video file is missing" in report(printed.out)["Film"]
    assert printed.err == "Not ready to play: see Film, Cases, Saves above.\n"


def test_doctor_says_how_to_get_libvlc_and_qt_on_every_system(tmp_path):
    (tmp_path / "PySide6.py").write_text("import ctypes; ctypes.CDLL('libEGL-absent.so.1')")
    run = python(
        "-m", "clue_desktop", "doctor", PYTHON_VLC_LIB_PATH=tmp_path / "none", PYTHONPATH=tmp_path
    )
    assert run.returncode == 1
    assert "libEGL-absent.so.1" in report(run.stdout)["Qt"]
    assert "not installed" in report(run.stdout)["libVLC"]
    for system in ("Linux, apt", "Linux, dnf", "Linux, pacman", "  Windows", "  macOS"):
        assert run.stdout.count(system) == 2
    assert "Traceback" not in run.stdout + run.stderr


@pytest.mark.parametrize(("outcome", "code"), [("{ln} -s {library} {link}", 0), ("exit 100", 1)])
def test_install_runs_the_package_manager_and_checks_again(tmp_path, outcome, code):
    """The only programs on the path are stand-ins, so nothing is really installed."""
    libvlc_problem()
    library = next(m.path for m in psutil.Process().memory_maps() if "libvlc.so" in m.path)
    link, log = tmp_path / "libvlc.so", tmp_path / "log"
    outcome = outcome.format(ln=shutil.which("ln"), library=library, link=link)
    for name, script in {
        "apt-get": f'echo "$@" >> {log}; [ "$1" = update ] || {outcome}',
        "sudo": 'exec "$@"',
        "env": 'shift; exec "$@"',
    }.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    words = "-m", "clue_desktop", "doctor", "--install"
    run = python(*words, PATH=tmp_path, PYTHON_VLC_LIB_PATH=link)
    assert log.read_text().splitlines() == [
        "update",
        "install -y --no-install-recommends libvlc5 vlc-plugin-base",
    ]
    assert run.returncode == code
    assert report(run.stdout)["libVLC"].startswith("MISSING" if code else "ok")


def test_without_libvlc_the_deck_says_so_and_the_chime_is_silent(tmp_path):
    index = make_tape(tmp_path, 1, ["blue-1"])
    run = python("-c", WITHOUT_LIBVLC, index, PYTHON_VLC_LIB_PATH=tmp_path / "none")
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.startswith("True The tape cannot play: libVLC is not installed")


@pytest.mark.parametrize("name", ["long.wav", "absent.wav"])
def test_a_program_ends_cleanly_in_the_middle_of_a_chime(tmp_path, name):
    with wave.open(str(tmp_path / "long.wav"), "w") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16_000 * 200))
    run = python("-c", CHIME, tmp_path / name)
    assert (run.returncode, run.stderr) == (0, "")
