"""The drawings in `assets/art/board`. The README there gives the format of a room's."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from clue_desktop.core.paths import ASSETS
from clue_desktop.ui.board.picture import shapes

FOLDER = ASSETS / "art" / "board"

_SHADOWS = ((0.16, 3.0, 0.55), (0.6, 1.5, 0.5))
"""Pixels to a unit, offset and opacity. A silhouette drawn small and enlarged is a cheap blur."""


@cache
def svg(name: str) -> QSvgRenderer:
    """One of the drawings that the program cannot do without."""
    return QSvgRenderer(str(FOLDER / f"{name}.svg"))


@cache
def _furnished() -> frozenset[str]:
    return frozenset(file.stem for file in (FOLDER / "rooms").glob("*.svg"))


class Scene:
    """A drawing in three layers, fitted to a rectangle of the plan."""

    def __init__(self, name: str, bounds: QRectF) -> None:
        self._svg = svg(name)
        self._fit = shapes.stretching(self._svg.viewBoxF(), bounds)

    def hint(self, name: str) -> QRectF | None:
        """Where the artist would have something go, in plan units."""
        if not self._svg.elementExists(name):
            return None
        return self._fit.mapRect(self._svg.boundsOnElement(name))

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setTransform(self._fit, combine=True)
        self._layer(painter, "floor")
        for detail, offset, opacity in _SHADOWS:
            painter.setOpacity(opacity)
            fallen = self._svg.viewBoxF().translated(offset * 0.7, offset)
            painter.drawImage(fallen, self._silhouette(detail))
        painter.setOpacity(1)
        self._layer(painter, "furniture")
        self._layer(painter, "light")
        painter.restore()

    def _layer(self, painter: QPainter, name: str) -> None:
        if self._svg.elementExists(name):
            self._svg.render(painter, name, self._svg.boundsOnElement(name))

    def _silhouette(self, detail: float) -> QImage:
        whole = self._svg.viewBoxF()
        image = QImage((whole.size() * detail).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(shapes.stretching(whole, QRectF(image.rect())))
            self._layer(painter, "furniture")
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(whole, QColor("#120602"))
        return image


def room_scene(room: str, bounds: QRectF) -> Scene | None:
    """The room's own drawing, if it has one."""
    return Scene(f"rooms/{room}", bounds) if room in _furnished() else None
