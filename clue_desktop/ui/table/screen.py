"""What a game's main screen does in either edition: act, take back, draw the curtain, leave."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtGui import QKeyEvent, QPainter

from clue_desktop.core import saves
from clue_desktop.core.errors import IllegalActionError
from clue_desktop.core.game import ActionT, Seat
from clue_desktop.core.session import Session, ViewT
from clue_desktop.ui import theme
from clue_desktop.ui.kit import drawing
from clue_desktop.ui.kit.canvas import BACK
from clue_desktop.ui.kit.controls import Button, Label, Press
from clue_desktop.ui.kit.overlay import Dialog, Menu
from clue_desktop.ui.kit.panel import Panel
from clue_desktop.ui.options import OptionsPage
from clue_desktop.ui.shell import Shell
from clue_desktop.ui.table.curtain import Curtain, Tabs


class TableScreen(Panel, Generic[ActionT, ViewT]):
    """Subclasses `lay_out` the public table from its view and give each seat's curtain."""

    def __init__(self, shell: Shell, session: Session[ActionT, ViewT]) -> None:
        super().__init__()
        self.shell = shell
        self.session = session
        self.curtain: Curtain | None = None
        self.fixtures: list[Panel] = []
        """Children that outlive a refresh."""
        self._dropped_by: ActionT | None = None

    def lay_out(self) -> None:
        """Furnish the emptied screen for the game as it now stands."""
        raise NotImplementedError

    def curtain_dropped(self, seat: Seat, was_open: bool, action: ActionT | None) -> None:
        """Go on in public, or draw the next curtain. `action` is what dropped it, if any."""
        raise NotImplementedError

    def menu_extras(self) -> list[tuple[str, Press | None]]:
        """This edition's own entries in the menu."""
        return []

    def refresh(self) -> None:
        for child in self.panels():
            if child not in self.fixtures:
                child.discard()
        self.first_focus = None
        self.lay_out()
        if self.session.save_problem:
            words = f"{self.session.save_problem} Play goes on."
            warning = Label(words, theme.ASIDE.inked(theme.GLOW), drawing.CENTRE)
            self.place(warning, theme.LEFT, theme.BOTTOM, theme.RIGHT - theme.LEFT, 32)
        if self.shell.top is self:
            self.shell.refocus()

    def act(self, action: ActionT) -> None:
        """Act for the seat that is due, or say why the rules refuse."""
        seat = self.session.to_act
        if seat is None:
            return
        try:
            self.session.act(seat, action)
        except IllegalActionError as refusal:
            self.shell.tell("Not allowed", str(refusal))
        else:
            self.acted(seat, action)

    def acted(self, seat: Seat, action: ActionT) -> None:
        """Show what an action has changed."""
        raise NotImplementedError

    def does(self, action: ActionT) -> Callable[[], None]:
        """A press that acts."""
        return partial(self.act, action)

    def confirm(self, question: str, detail: str, yes: str, action: ActionT) -> None:
        """Act only after a second, deliberate press."""
        self.shell.open(Dialog(question, detail, [("Go back", None), (yes, self.does(action))]))

    def draw_curtain(self, seat: Seat, name: str, tabs: Callable[[], Tabs], why: str = "") -> None:
        """Tell the others to look away. `why` is for them to read, so it holds no secret."""
        self.curtain = self.shell.open(
            Curtain(self.shell, name, tabs, partial(self._dropped, seat), why)
        )
        self.shell.sound("look-away")

    def drop_curtain(self, after: ActionT) -> None:
        """End a private step that this action has completed."""
        assert self.curtain is not None
        self._dropped_by = after
        self.curtain.dismiss()

    def common_buttons(self) -> list[Button]:
        """Take back and Menu, for the end of the bottom row."""
        take_back = Button("Take back", self._take_back)
        take_back.setEnabled(self.session.can_take_back)
        return [take_back, Button("Menu", self._open_menu)]

    def leave(self) -> None:
        """Back to the title screen. An unfinished game stays on the Continue list."""
        self.session.close()
        if self.session.to_act is None:
            saves.put_away(self.session.path)
        self.shell.title_wanted.emit()

    def discard(self) -> None:
        self.session.close()
        super().discard()

    def paint(self, painter: QPainter) -> None:
        drawing.backdrop(painter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in BACK:
            event.ignore()
        elif not event.isAutoRepeat():
            self._open_menu()

    def _dropped(self, seat: Seat) -> None:
        assert self.curtain is not None
        was_open, self.curtain = self.curtain.is_open, None
        action, self._dropped_by = self._dropped_by, None
        self.curtain_dropped(seat, was_open, action)
        if not isinstance(self.shell.top, Curtain):
            self.shell.sound("look-back")

    def _take_back(self) -> None:
        self.session.take_back()
        self.refresh()

    def _open_menu(self) -> None:
        answers: list[tuple[str, Press | None]] = [
            ("Back to the game", None),
            *self.menu_extras(),
            ("How to play", self.shell.help_wanted.emit),
            ("Options", lambda: self.shell.open(OptionsPage(self.shell))),
            (
                "Title screen" if self.session.to_act is None else "Leave (the game is saved)",
                self.leave,
            ),
        ]
        self.shell.open(Menu("Menu", answers))
