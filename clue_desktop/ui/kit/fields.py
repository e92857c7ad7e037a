"""Places to type, on paper."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from clue_desktop.ui import theme
from clue_desktop.ui.kit import drawing
from clue_desktop.ui.kit.canvas import ENTER
from clue_desktop.ui.kit.controls import Press
from clue_desktop.ui.kit.panel import Panel

_Move = QTextCursor.MoveOperation
_CURSOR_MOVES: dict[int, _Move] = {
    Qt.Key.Key_Left: _Move.Left,
    Qt.Key.Key_Right: _Move.Right,
    Qt.Key.Key_Up: _Move.Up,
    Qt.Key.Key_Down: _Move.Down,
}


class _Line(QLineEdit):
    """An arrow moves the focus if it would run off the text, or if typing has not begun."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        edge = {Qt.Key.Key_Left.value: 0, Qt.Key.Key_Right.value: len(self.text())}.get(event.key())
        if edge == self.cursorPosition() or (
            edge is not None and self.selectedText() == self.text()
        ):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()


class _Lines(QPlainTextEdit):
    """An arrow that would run off the text moves the focus instead."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        move = _CURSOR_MOVES.get(event.key())
        if move is not None and not self.textCursor().movePosition(move):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Field(Panel):
    def __init__(self, editor: QWidget, name: str, style: theme.Style) -> None:
        super().__init__()
        self.editor = editor
        self._style = style
        editor.setParent(self)
        editor.setAccessibleName(name)
        editor.installEventFilter(self)
        editor.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self.update()
        return False

    def rescale(self, scale: float) -> None:
        super().rescale(scale)
        style = self._style
        self.editor.setStyleSheet(
            f"background: transparent; border: none; color: {style.colour.name()};"
            f"font: bold {max(1, round(style.size * scale))}px '{style.font.family()}';"
            f"placeholder-text-color: {theme.FAINT_PENCIL.name()};"
            f"selection-background-color: {theme.PEN.name()}; selection-color: white;"
        )
        self.editor.setGeometry(self.pixels(drawing.inset(self.area, 14, 8)))

    def paint(self, painter: QPainter) -> None:
        focused = self.editor.hasFocus()
        shape = drawing.rounded(drawing.inset(self.area, 5), 6)
        painter.fillPath(shape, theme.GLOW.lighter(112) if focused else theme.PAPER.lighter(104))
        painter.strokePath(
            shape, drawing.pen(theme.CRIMSON, 6) if focused else drawing.pen(theme.RULE, 2)
        )


class LineField(_Field):
    """One line of at most `limit` characters."""

    def __init__(self, name: str, text: str, limit: int, on_enter: Press | None = None) -> None:
        self.line = _Line(text)
        super().__init__(self.line, name, theme.TYPED)
        self._on_enter = on_enter
        self.line.setMaxLength(limit)
        self.line.setCursorPosition(0)
        self.line.setPlaceholderText(name)

    @property
    def text(self) -> str:
        return " ".join(self.line.text().split())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self._on_enter:
            self._on_enter()
        else:
            event.ignore()


class NotesField(_Field):
    """Free notes of at most `LIMIT` characters. Undo is left to whoever keeps the text."""

    LIMIT = 2000

    def __init__(self, on_edit: Callable[[str], None]) -> None:
        self._lines = _Lines()
        super().__init__(self._lines, "Notes", theme.TYPED.sized(26).inked(theme.PEN))
        self._on_edit = on_edit
        self._lines.setPlaceholderText("Notes")
        self._lines.setTabChangesFocus(True)
        self._lines.setUndoRedoEnabled(False)
        self._lines.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._lines.textChanged.connect(self._edited)

    def set_text(self, text: str) -> None:
        if text != self._lines.toPlainText():
            self._lines.blockSignals(True)
            self._lines.setPlainText(text)
            self._lines.moveCursor(_Move.End)
            self._lines.blockSignals(False)

    def _edited(self) -> None:
        text = self._lines.toPlainText()[: self.LIMIT]
        self.set_text(text)
        self._on_edit(text)
