"""The rigid parts of a puppet: groups of an SVG file, rasterised once for each zoom."""

import math
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from clue_desktop.core.errors import InputError
from clue_desktop.core.files import read_bytes

_MAX_BYTES = 1_000_000
_STEPS_PER_DOUBLING = 3
_MARGIN = 3


class Sheet:
    """An SVG file whose groups are drawn one by one, each in its own coordinates."""

    def __init__(self, path: Path, colour: str = "#000") -> None:
        """`colour` stands for the file's `currentColor`."""
        text = read_bytes(path, _MAX_BYTES).replace(b"currentColor", colour.encode())
        self._svg = QSvgRenderer(QByteArray(text))
        if not self._svg.isValid():
            raise InputError(path, "this is not valid SVG")

    def has(self, part: str) -> bool:
        return self._svg.elementExists(part)

    def bounds(self, part: str) -> QRectF:
        """Empty for a part that this sheet lacks."""
        return self._svg.boundsOnElement(part) if self.has(part) else QRectF()

    def draw(self, painter: QPainter, part: str) -> None:
        """Draws nothing for a part that this sheet lacks, such as a bald man's hair."""
        if not self.has(part):
            return
        view = painter.deviceTransform()
        zoom = max(math.hypot(view.m21(), view.m22()), 0.01)
        step = math.ceil(math.log2(zoom) * _STEPS_PER_DOUBLING)
        painter.drawImage(*_sprite(self._svg, part, step))


@lru_cache(maxsize=600)
def _sprite(svg: QSvgRenderer, part: str, step: int) -> tuple[QRectF, QImage]:
    zoom = 2 ** (step / _STEPS_PER_DOUBLING)
    bounds = svg.boundsOnElement(part)
    width = math.ceil(bounds.width() * zoom) + 2 * _MARGIN
    height = math.ceil(bounds.height() * zoom) + 2 * _MARGIN
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    target = QRectF(_MARGIN, _MARGIN, bounds.width() * zoom, bounds.height() * zoom)
    svg.render(painter, part, target)
    painter.end()
    margin = _MARGIN / zoom
    return QRectF(bounds.x() - margin, bounds.y() - margin, width / zoom, height / zoom), image
