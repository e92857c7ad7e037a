"""A blank factsheet as a PDF, for groups who would rather all write at once."""

from functools import partial
from pathlib import Path

import platformdirs
from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QPageLayout, QPageSize, QPainter, QPdfWriter

from clue_desktop.core.errors import ClueError
from clue_desktop.core.files import write_atomically
from clue_desktop.ui import theme
from clue_desktop.ui.kit import drawing
from clue_desktop.ui.kit.overlay import Dialog, Menu
from clue_desktop.ui.shell import Shell
from clue_desktop.ui.vcr.form import COUNTS, WIDTH, Form

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}

_OPPONENTS = 9
_MURDERS = 5


def write_factsheet(path: Path, paper: str) -> None:
    """One landscape page for any case and table. Raises `ClueError` if it cannot be saved."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Clue factsheet")
    landscape, margins = QPageLayout.Orientation.Landscape, QMarginsF(28, 28, 28, 28)
    writer.setPageLayout(QPageLayout(QPageSize(PAPERS[paper]), landscape, margins))
    scale = writer.width() / WIDTH
    form = Form([""] * _OPPONENTS, _MURDERS, row=(writer.height() / scale - 140) / 15)
    with QPainter(writer) as painter:
        painter.scale(scale, scale)
        painter.setPen(Qt.PenStyle.NoPen)
        form.paint(painter, "Case ____", [""] * len(COUNTS))
        heads = [form.identity("mustard", column) for column in range(_OPPONENTS)]
        for box in (*form.boxes(), *(QRectF(h.left(), 4, h.width(), h.top() - 4) for h in heads)):
            painter.strokePath(drawing.rounded(box, 0), drawing.pen(theme.FAINT_PENCIL, 1.2))
    try:
        write_atomically(path, bytes(buffer.data().data()))
    except OSError as error:
        raise ClueError(f"{path}: the file cannot be written ({error.strerror})") from None


def offer_printing(shell: Shell) -> None:
    """Ask for the paper size, save the PDF among the user's documents and say where."""
    answers = [(paper, partial(_save, shell, paper)) for paper in PAPERS]
    shell.open(Menu("Print factsheets on which paper?", [*answers, ("Cancel", None)]))


def _save(shell: Shell, paper: str) -> None:
    path = platformdirs.user_documents_path() / f"Clue factsheet {paper}.pdf"
    try:
        write_factsheet(path, paper)
    except ClueError as error:
        shell.tell("Not saved", str(error))
        return
    show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
    message = f"Print one for each player or team:\n{path}"
    shell.open(Dialog("The factsheet is ready", message, [("OK", None), ("Open it", show)]))
