"""Draws a set, piece by piece, so that figures can be slotted in between by depth."""

import math
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from clue_desktop.studio.sets.artwork import artwork
from clue_desktop.studio.sets.live import Flash, LiveDetail
from clue_desktop.studio.sets.plan import Layer, SetPlan
from clue_desktop.studio.sets.view import View

_SPARE = 0.15
"""The share of extra picture and of extra sharpness that is kept for a moving camera."""
_STILLS_KEPT = 6
"""Dialogue cuts back and forth between a few set-ups."""


class Piece(Protocol):
    """Part of a set. `draw` ignores the painter's transform and leaves the painter as it was."""

    @property
    def baseline(self) -> float: ...

    def draw(self, painter: QPainter, view: View) -> None: ...


class Scenery:
    """A set ready to draw. Keep one for as long as the set is on screen: it holds the caches."""

    def __init__(self, plan: SetPlan) -> None:
        pieces: list[Piece] = [_CachedLayer(layer) for layer in plan.layers.values()]
        pieces += [*map(LiveDetail, plan.live), Flash()]
        self.plan = plan
        self.pieces = sorted(pieces, key=lambda piece: piece.baseline)
        """Back to front. The first is opaque and fills the frame."""

    def still(self, view: View) -> QImage:
        """The empty set as the camera sees it."""
        height = round(view.camera.height() * view.zoom)
        image = QImage(view.pixels, height, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.black)
        with QPainter(image) as painter:
            for piece in self.pieces:
                piece.draw(painter, view)
        return image


@dataclass(frozen=True, slots=True)
class _Raster:
    """A layer as `view` sees it, cropped to the pixels `at` which the layer has anything."""

    view: View
    at: QRect
    image: QImage

    def serves(self, view: View) -> bool:
        sharpness = self.view.zoom / view.zoom
        return 1 <= sharpness <= 1 + 3 * _SPARE and self.view.camera.contains(view.camera)


class _CachedLayer:
    """A locked camera gets pixels made for it; a moving one resamples a roomier, finer raster."""

    def __init__(self, layer: Layer) -> None:
        self.baseline = layer.baseline
        self._art = artwork(layer.path)
        self._stills: dict[object, _Raster] = {}
        self._roomy: _Raster | None = None
        self._previous = QRectF()

    def draw(self, painter: QPainter, view: View) -> None:
        moving = _is_small_move(self._previous, view.camera)
        self._previous = QRectF(view.camera)
        if not self._art.viewBoxF().intersects(view.camera):
            return
        painter.save()
        if moving:
            raster = self._for_moving(view)
            painter.setTransform(raster.view.transform().inverted()[0] * view.transform())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        else:
            raster = self._for_locked(view)
            painter.setTransform(QTransform())
        painter.drawImage(raster.at.topLeft(), raster.image)
        painter.restore()

    def _for_locked(self, view: View) -> _Raster:
        key = (view.camera.getRect(), view.pixels)
        raster = self._stills.pop(key, None) or self._rasterise(view)
        self._stills[key] = raster
        if len(self._stills) > _STILLS_KEPT:
            del self._stills[next(iter(self._stills))]
        return raster

    def _for_moving(self, view: View) -> _Raster:
        if self._roomy is None or not self._roomy.serves(view):
            dx, dy = view.camera.width() * _SPARE, view.camera.height() * _SPARE
            pixels = round(view.pixels * (1 + 2 * _SPARE) * (1 + _SPARE))
            self._roomy = self._rasterise(
                View(view.camera.adjusted(-dx, -dy, dx, dy), 0, 0, pixels)
            )
        return self._roomy

    def _rasterise(self, view: View) -> _Raster:
        box = view.transform().mapRect(self._art.viewBoxF())
        frame = QRect(0, 0, view.pixels, math.ceil(view.camera.height() * view.zoom))
        at = box.toAlignedRect().intersected(frame)
        image = QImage(at.size(), QImage.Format.Format_ARGB32_Premultiplied)
        if not image.isNull():
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                self._art.render(painter, box.translated(-at.x(), -at.y()))
        return _Raster(view, at, image)


def _is_small_move(before: QRectF, after: QRectF) -> bool:
    """Whether the camera has moved since the last frame, as opposed to holding or cutting."""
    shift = (after.topLeft() - before.topLeft()).manhattanLength()
    return 0 < shift + abs(after.width() - before.width()) < after.width() * _SPARE
