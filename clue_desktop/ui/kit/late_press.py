"""Keeps a press that was meant for Skip or Hurry up off the key that has taken its place."""

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from clue_desktop.ui.kit.canvas import ENTER, Canvas

REACTION_MS = 450


def ignore_late_press(canvas: Canvas) -> None:
    """Call when the focus has moved by itself. An arrow key shows that the player has noticed."""
    if focused := canvas.focusWidget():
        focused.installEventFilter(_Guard(focused))


class _Guard(QObject):
    def __init__(self, control: QObject) -> None:
        super().__init__(control)
        self._deadline = QDeadlineTimer(REACTION_MS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        # Only a real keyboard or remote stamps its presses with the time.
        by_hand = event.timestamp() and event.key() in (*ENTER, Qt.Key.Key_Space)
        if by_hand and not self._deadline.hasExpired():
            return True
        watched.removeEventFilter(self)
        self.deleteLater()
        return False
