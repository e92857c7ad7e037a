"""Opens the window on the title screen."""

import logging
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from clue_desktop.core import paths
from clue_desktop.core.settings import load_settings
from clue_desktop.ui.shell import Shell
from clue_desktop.ui.title import TitleScreen


def open_window(tape_index: Path = paths.TAPE_INDEX) -> Shell:
    """The window, not yet shown. Needs a running application."""
    settings, fault = load_settings()
    shell = Shell(settings, tape_index)
    shell.title_wanted.connect(lambda: shell.show_screen(TitleScreen(shell)))
    shell.help_wanted.connect(lambda: shell.attempt(lambda: _show_help(shell)))
    shell.resize(shell.screen().availableSize() * 0.85)
    shell.title_wanted.emit()
    if fault:
        shell.tell("The settings could not be read", fault)
    return shell


def _show_help(shell: Shell) -> None:
    from clue_desktop.ui.how_to_play import HowToPlayPage  # Not needed for the launch.

    if not isinstance(shell.top, HowToPlayPage):
        shell.stop_tape()  # Or the scene would run on, unseen, behind the page.
        shell.open(HowToPlayPage(shell.edition))


def run(full_screen: bool | None, mansion: Path | None) -> int:
    """Run until the window is closed. `full_screen` overrides the setting."""
    application = QApplication(["clue-desktop"])
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Everything is saved already.
    shell = open_window()
    shell.mansion = mansion

    def explain(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        logging.getLogger(__name__).error("Unexpected error", exc_info=(kind, error, trace))
        shell.title_wanted.emit()
        shell.tell(
            "Something went wrong",
            f"{kind.__name__}: {error}\nAny game in progress is saved: choose Continue.",
        )

    sys.excepthook = explain
    shell.displays.present(full_screen)
    return application.exec()
