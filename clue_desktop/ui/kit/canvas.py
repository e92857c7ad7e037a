"""Fits the 16:9 design to a window, stacks overlays on the screen, and moves the focus."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from clue_desktop.ui import theme
from clue_desktop.ui.kit.panel import Panel, PanelT

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Select)
BACK = (Qt.Key.Key_Escape, Qt.Key.Key_Back)


class Canvas(QWidget):
    """Shows one screen and any overlays above it. Only the top layer takes keys."""

    def __init__(self) -> None:
        super().__init__()
        self._stage = Panel()
        self._stage.setParent(self)
        self._layers: list[Panel] = []
        self._focus_below: dict[Panel, QWidget | None] = {}

    @property
    def top(self) -> Panel:
        """The layer that takes input."""
        return self._layers[-1]

    def show_screen(self, screen: PanelT) -> PanelT:
        """Replace the screen, and every overlay, with this one."""
        for layer in self._layers:
            layer.discard()
        self._layers.clear()
        self._focus_below.clear()
        return self.open(screen)

    def open(self, overlay: PanelT) -> PanelT:
        """Lay a panel over everything until it is dismissed."""
        self._focus_below[overlay] = self.focusWidget()
        self._layers.append(self._stage.fill(overlay))
        self.refocus()
        return overlay

    def dismiss(self, overlay: Panel) -> None:
        """Remove an overlay, and give the focus back to where it was."""
        if overlay in self._layers:
            self._layers.remove(overlay)
            before = self._focus_below.pop(overlay)
            overlay.discard()
            self.refocus(before)

    def refocus(self, wanted: QWidget | None = None) -> None:
        """Focus the wanted control if the top layer has it, or else that layer's first."""
        controls = self.controls()
        choices = [c for c in (wanted, self.top.first_focus) if c is not None and c in controls]
        (choices or controls or [self.top])[0].setFocus()

    def controls(self) -> list[QWidget]:
        """Whatever can take the focus in the top layer, in the order it was placed."""
        return [
            widget
            for widget in self.top.findChildren(QWidget)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and widget.isEnabled()
            and widget.isVisibleTo(self.top)
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stage.rescale(min(self.width() / theme.WIDTH, self.height() / theme.HEIGHT))
        spare = self.size() - self._stage.size()
        self._stage.move(spare.width() // 2, spare.height() // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), Qt.GlobalColor.black)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._move_focus(*ARROWS[event.key()])
        else:
            event.ignore()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        controls, focused = self.controls(), self.focusWidget()
        if focused in controls:
            step = 1 if forwards else -1
            controls[(controls.index(focused) + step) % len(controls)].setFocus()
        else:
            self.refocus()
        return True

    def _move_focus(self, dx: int, dy: int) -> None:
        controls, focused = self.controls(), self.focusWidget()
        if focused not in controls:
            self.refocus()
            return
        start = self._rect_of(focused)
        reachable = [
            (cost, order)
            for order, control in enumerate(controls)
            if (cost := _cost(start, self._rect_of(control), dx, dy)) is not None
        ]
        if reachable:
            controls[min(reachable)[1]].setFocus()

    def _rect_of(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self, QPoint()), widget.size())


def canvas_of(widget: QWidget) -> Canvas:
    """The canvas that a widget is shown on."""
    window = widget.window()
    assert isinstance(window, Canvas)
    return window


def _cost(start: QRect, end: QRect, dx: int, dy: int) -> float | None:
    """How far `end` lies in an arrow's direction, with sideways distance counting extra."""
    if dy:
        start, end = (QRect(r.y(), r.x(), r.height(), r.width()) for r in (start, end))
    gap = end.left() - start.right() if dx + dy > 0 else start.left() - end.right()
    if gap < -min(start.width(), end.width()) / 2:
        return None
    aside = max(0, end.top() - start.bottom() + 2, start.top() - end.bottom() + 2)
    off_centre = abs(end.center().y() - start.center().y())
    return max(gap, 0) + (4 * aside + start.height() if aside else 0) + off_centre / 20
