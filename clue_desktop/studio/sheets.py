"""Contact sheets: many small frames on one page, each with its time."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from clue_desktop.studio.film import Film
from clue_desktop.studio.picture import Projector
from clue_desktop.ui.theme import TYPED_FACE

_COLUMNS = 5
_WIDTH, _HEIGHT, _LABEL = 400, 225, 22


def shot_times(film: Film) -> list[float]:
    """The title screen, and the middle of every shot."""
    return [1.0, *((shot.start + shot.end) / 2 for shot in film.shots.values[1:])]


def contact_sheet(film: Film, times: Sequence[float]) -> QImage:
    projector = Projector(film)
    rows = math.ceil(len(times) / _COLUMNS)
    sheet = QImage(_COLUMNS * _WIDTH, rows * (_HEIGHT + _LABEL), QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.black)
    font = QFont(TYPED_FACE)
    font.setPixelSize(16)
    with QPainter(sheet) as painter:
        painter.setFont(font)
        painter.setPen(QColor("white"))
        for index, time in enumerate(times):
            row, column = divmod(index, _COLUMNS)
            x, y = column * _WIDTH, row * (_HEIGHT + _LABEL)
            frame = projector.frame(time)
            small = frame.scaledToWidth(_WIDTH - 4, Qt.TransformationMode.SmoothTransformation)
            painter.drawImage(x + 2, y + 2, small)
            label = f"{time:.2f} {film.shots.at(time)}"
            painter.drawText(QRect(x + 4, y + _HEIGHT + 2, _WIDTH - 8, _LABEL), 0, label)
    return sheet
