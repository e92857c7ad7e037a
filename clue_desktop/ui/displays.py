"""Puts the window on the household's display, as displays come and go."""

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from clue_desktop.core.settings import Settings

_WINDOW_SHARE = 0.85
_SETTLING_MS = 500


class Displays(QObject):
    """While the chosen display is missing the main one stands in, and the choice is kept."""

    changed = Signal()
    """The window has moved, or the displays are different."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        # A display that is plugged in or out is reported before the desktop has made room for it.
        self._settled = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settled.timeout.connect(self._follow)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._replugged)
        application.screenRemoved.connect(self._replugged)

    def present(self, full_screen: bool | None = None) -> None:
        """Show the window on the chosen display. `full_screen` overrides the setting."""
        named = (s for s in QGuiApplication.screens() if s.name() == self._settings.display)
        self._show_on(
            next(named, QGuiApplication.primaryScreen()),
            self._settings.full_screen if full_screen is None else full_screen,
        )

    def toggle_full_screen(self) -> None:
        """Fill the display that the window is on, which thereby is chosen, or stop filling it."""
        window = self._window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._settings.full_screen = window.isFullScreen()
        if window.isFullScreen():
            self._choose(window.screen())
        self._settings.save()
        self.changed.emit()

    def move_to_next(self) -> None:
        screens = QGuiApplication.screens()
        screen = screens[(screens.index(self._window.screen()) + 1) % len(screens)]
        self._choose(screen)
        self._settings.save()
        self._show_on(screen, self._window.isFullScreen())

    def _choose(self, screen: QScreen) -> None:
        """The only display is no choice: a laptop away from its TV must not forget the TV."""
        if len(QGuiApplication.screens()) > 1 and screen.name():
            self._settings.display = screen.name()

    def _show_on(self, screen: QScreen, full_screen: bool) -> None:
        window, room = self._window, screen.availableGeometry()
        if window.isFullScreen():
            window.showNormal()  # Window managers will not move a window that fills a display.
        frame = QRect(room.topLeft(), room.size() * _WINDOW_SHARE)
        frame.moveCenter(room.center())
        window.setScreen(screen)
        window.setGeometry(frame)
        if full_screen:
            window.showFullScreen()
        else:
            window.show()
        window.activateWindow()
        self.changed.emit()

    def _replugged(self) -> None:
        self._settled.start()

    def _follow(self) -> None:
        if self._window.isVisible() and self._window.isFullScreen():
            self.present(full_screen=True)
        else:
            self.changed.emit()
