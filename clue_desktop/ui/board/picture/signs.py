"""The lettering in a room: its name plate, and the hatch that says where its passage leads."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from clue_desktop.ui import theme
from clue_desktop.ui.kit import drawing

HEIGHT = 30

_NAME = theme.STRONG.sized(21)
_BEYOND = theme.STRONG.sized(16).inked(QColor("#c9f4e4"))
_HATCH = QColor("#0c2a2a")
_STEPS = 40
"""The width of the stairs and the arrow beside a passage's words."""


def plate_width(name: str) -> float:
    return drawing.text_size(name, _NAME.font).width() + 20


def passage_width(beyond: str) -> float:
    return drawing.text_size(beyond, _BEYOND.font).width() + _STEPS + 10


def paint_plate(painter: QPainter, box: QRectF, name: str, lit: bool = False) -> None:
    shape = drawing.chamfered(box, 7)
    painter.fillPath(shape.translated(1, 2), QColor(0, 0, 0, 110))
    top, bottom = (theme.GLOW, theme.FOCUS) if lit else (theme.NIGHT, theme.INK)
    painter.fillPath(shape, drawing.shaded(box, top, bottom))
    painter.strokePath(shape, drawing.pen(theme.INK if lit else theme.BRASS, 1.5))
    style = _NAME.inked(theme.INK) if lit else _NAME
    drawing.text(painter, drawing.inset(box, 4, 0), name, style, drawing.CENTRE)


def paint_passage(painter: QPainter, box: QRectF, beyond: str) -> None:
    """Steps going down into the dark, an arrow, and the name of the room at the other end."""
    if box.width() <= _STEPS:
        return
    shape = drawing.rounded(box, 4)
    painter.fillPath(shape, drawing.shaded(box, _HATCH.darker(150), _HATCH))
    for step in range(4):
        drop = 5.5 * step
        tread = QRectF(box.left() + 4 + drop, box.top() + 5 + drop, 5.7, HEIGHT - 9 - drop)
        painter.fillRect(tread, _BEYOND.colour.darker(100 + 18 * step))
    tip = QPointF(box.left() + _STEPS - 4, box.center().y())
    arrow = [tip + QPointF(-5, -5), tip, tip + QPointF(-5, 5)]
    drawing.line(painter, arrow, _BEYOND.colour, 2.2)
    painter.strokePath(shape, drawing.pen(QColor("#6fb8a2"), 1.4))
    drawing.text(painter, box.adjusted(_STEPS, 0, -4, 0), beyond, _BEYOND, drawing.CENTRE)
