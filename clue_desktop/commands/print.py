"""`clue-desktop print`: save a blank factsheet as a PDF."""

import argparse
import os
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from clue_desktop.ui.vcr.printing import PAPERS, write_factsheet


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=["factsheet"])
    parser.add_argument("--paper", type=str.title, choices=PAPERS, default="A4")
    parser.add_argument("-o", "--output", type=Path, default=Path("factsheet.pdf"))
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    if not QGuiApplication.instance():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        QGuiApplication(["clue-desktop"])
    write_factsheet(arguments.output, arguments.paper)
    print(arguments.output)
    return 0
