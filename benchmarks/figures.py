"""What the benchmarks share: a table of figures against their targets, and a window to measure."""

import statistics
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEventLoop, Qt, QTimer

from clue_desktop.core.errors import ClueError
from clue_desktop.ui.kit.canvas import Canvas


@dataclass
class Figure:
    name: str
    ours: str
    bare: str = ""
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = ("met" if self.met else "MISSED") if self.target else ""
        return f"{self.name:<38}{self.ours:>10}{self.bare:>13}   {self.target:<18}{verdict}"


class Report:
    """Prints the headings at once, and each figure as it comes."""

    def __init__(self, ours: str, bare: str) -> None:
        self.exit_code = 0
        print(Figure("", ours, bare))

    def add(self, figures: list[Figure]) -> None:
        print(*figures, sep="\n", flush=True)
        if not all(figure.met for figure in figures):
            self.exit_code = 1


def run(main: Callable[[], int]) -> None:
    """Exit with a benchmark's code, or with the plain message of what stopped it."""
    try:
        sys.exit(main())
    except ClueError as error:
        sys.exit(str(error))


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def full_hd_canvas() -> Canvas:
    """A 1920 x 1080 window, shown."""
    canvas = Canvas()
    canvas.setWindowFlag(Qt.WindowType.FramelessWindowHint)
    canvas.setFixedSize(1920, 1080)
    canvas.show()
    return canvas


def spin(seconds: float, loop: QEventLoop | None = None) -> None:
    """Handle events for so long, or until the given loop is told to quit."""
    loop = loop or QEventLoop()
    timer = QTimer(singleShot=True)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()
