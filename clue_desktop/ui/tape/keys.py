"""The front panel's keys."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from clue_desktop.tape.deck import Mode
from clue_desktop.ui import theme
from clue_desktop.ui.kit import drawing
from clue_desktop.ui.kit.controls import Control, Press
from clue_desktop.ui.tape import symbols
from clue_desktop.ui.tape.display import PHOSPHOR

GRAPHITE = QColor("#34373d")
_WELL = QColor("#0e0f11")
_LABEL = theme.Style(theme.TYPED_FACE, 26, theme.CREAM, bold=True)


class Key(Control):
    """A chunky key, with a transport sign if it has a mode. It lights under the focus."""

    def __init__(
        self,
        name: str,
        on_press: Press,
        label: str | None = None,
        mode: Mode | None = None,
        colour: QColor = GRAPHITE,
    ) -> None:
        super().__init__(name, on_press)
        self._label = label
        self._mode = mode
        self._colour = colour
        self._down = False

    def latch(self, down: bool) -> None:
        """Hold the key down, with its lamp on, or let it up."""
        if down != self._down:
            self._down = down
            self.update()

    def paint(self, painter: QPainter) -> None:
        well, focused = drawing.inset(self.area, 2), self.hasFocus()
        painter.fillPath(drawing.rounded(well.translated(0, 1.5), 8), QColor("#f2f4f6"))
        painter.fillPath(drawing.rounded(well, 8), _WELL)
        colour = theme.GLOW.darker(112) if focused else self._colour
        side = drawing.inset(well, 3)
        face = side.adjusted(0, 4, 0, -2) if self._down else side.adjusted(0, 0, 0, -6)
        painter.fillPath(drawing.rounded(side.adjusted(0, 4, 0, 0), 6), colour.darker(200))
        top, bottom = colour.lighter(112 if focused else 135), colour.darker(112)
        painter.fillPath(drawing.rounded(face, 6), drawing.shaded(face, top, bottom))
        edge = [face.topLeft() + QPointF(6, 1.5), face.topRight() + QPointF(-6, 1.5)]
        drawing.line(painter, edge, QColor(255, 255, 255, 70), 1.5)

        painter.setOpacity(1 if self.isEnabled() else 0.3)
        ink = theme.INK if focused else theme.CREAM
        if self._down:
            lamp = drawing.rounded(QRectF(face.left() + 8, face.top() + 8, 10, 10), 5)
            painter.strokePath(lamp, drawing.pen(_WELL, 3))
            painter.fillPath(lamp, PHOSPHOR)
        if self._mode:
            centre = QPointF(face.center().x(), face.top() + 22)
            painter.fillPath(symbols.sign(self._mode, centre, 25), ink)
            face.setTop(face.bottom() - 31)
        label = (self._label or self.accessibleName()).upper()
        drawing.text(painter, drawing.inset(face, 3, 0), label, _LABEL.inked(ink), drawing.CENTRE)
