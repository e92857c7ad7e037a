"""The notebook on screen, beside the numbered suggestions to mark it from."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from clue_desktop.board import notebook
from clue_desktop.board.pieces import Card
from clue_desktop.board.views import Suggestion, View
from clue_desktop.core.sheet import CHECK, CROSS, MAYBE
from clue_desktop.ui import theme
from clue_desktop.ui.kit import drawing
from clue_desktop.ui.kit.controls import Button, Label
from clue_desktop.ui.kit.grid import Grid
from clue_desktop.ui.kit.panel import Panel
from clue_desktop.ui.table.sheet import PRINT, MarkCell, Paper, Pen, paint_column_name

_PAPER = QRectF(0, 0, 1310, 892)
_HALF = _PAPER.width() / 2
_NAMES = 180
_TOP = 112
_GAP = 14
"""Between the suspects and the weapons."""


class NotebookPage(Panel):
    """Pressing a suggestion notes its answer; the marks stay the player's to change."""

    def __init__(self, view: View, pen: Pen) -> None:
        super().__init__()
        self._view, self._pen = view, pen
        self.first_focus = self.place_in(_Notebook(view, pen), _PAPER).first_focus
        advice = "Press a suggestion to note who passed and who showed."
        self.place(Label(advice, theme.ASIDE, drawing.CENTRE), 1324, 0, 404, 66)
        grid = self.place(Grid(self._entry, columns=1, rows=4), 1320, 68, 408, 824)
        grid.show_items(view.suggestions[::-1], "No suggestions yet.")

    def _entry(self, suggestion: Suggestion) -> Panel:
        view = self._view
        names = [player.name for player in view.players]
        lines = [", ".join(view.plan.cards[card].short for card in suggestion.cards)]
        if suggestion.shown_by is None:
            lines.append("Nobody showed")
        else:
            card = view.plan.cards[suggestion.card].short if suggestion.card else "a card"
            if suggestion.passed:
                lines.append(f"{', '.join(names[seat] for seat in suggestion.passed)} passed")
            lines.append(f"{names[suggestion.shown_by]} showed {card}")
        title = f"{suggestion.number}. {names[suggestion.by]}"
        return Button(title, partial(self._note, suggestion), "\n".join(lines))

    def _note(self, suggestion: Suggestion) -> None:
        self._pen.write(notebook.note(self._pen.read, suggestion))


class _Notebook(Paper):
    """Suspects and weapons on the left-hand page; rooms and free notes on the right."""

    def __init__(self, view: View, pen: Pen) -> None:
        super().__init__(pen)
        self._names = [*(player.name for player in view.players), "Envelope"]
        self._width = (_HALF - _NAMES - 34) / len(self._names)
        self._labels: dict[Card, QRectF] = {}
        cards = view.plan.cards.values()
        rooms = [card for card in cards if card.kind == "room"]
        self._place_rows(view, [card for card in cards if card.kind != "room"], 20, 62)
        self._place_rows(view, rooms, _HALF + 10, 558 / len(rooms))
        self.place(self.notes(), _HALF + 5, _TOP + 568, _HALF - 24, 196)
        self.place(self.undo_button(), _HALF + 5, 24, 160, 68)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        title = theme.HEADING.sized(30).inked(theme.PENCIL)
        drawing.text(painter, QRectF(20, 24, _NAMES - 8, 68), "Notebook", title)
        for left in (20 + _NAMES, _HALF + 10 + _NAMES):
            for column, name in enumerate(self._names):
                head = QRectF(left + column * self._width, 8, self._width, _TOP - 10)
                paint_column_name(painter, head, name)
        for card, box in self._labels.items():
            cleared = self.pen.read(notebook.mark_cell(card.id, notebook.ENVELOPE)) == CROSS
            style = PRINT.sized(26).inked(theme.FAINT_PENCIL if cleared else theme.PENCIL)
            drawing.text(painter, box, card.short, style)
            if cleared:
                length = min(box.width(), drawing.text_size(card.short, style.font).width())
                painter.fillRect(QRectF(box.left(), box.center().y(), length, 2), theme.PENCIL)

    def _place_rows(self, view: View, cards: Sequence[Card], left: float, height: float) -> None:
        for row, card in enumerate(cards):
            top = _TOP + row * height + _GAP * (card.kind == "weapon")
            self._labels[card] = QRectF(left, top + height / 2 - 17, _NAMES - 8, 34)
            for number, column in enumerate(notebook.columns(view)):
                cell = _NotebookCell(self.pen, view, card, column, self._names[number])
                self.place(cell, left + _NAMES + number * self._width, top, self._width, height)
                if not self.first_focus and cell.cell not in self.pen.entered:
                    self.first_focus = cell


class _NotebookCell(MarkCell):
    """A digit ties it to the latest suggestion of this card whose number ends in that digit."""

    def __init__(
        self, pen: Pen, view: View, card: Card, column: notebook.Column, owner: str
    ) -> None:
        name = f"{owner} has {card.name}"
        super().__init__(pen, notebook.mark_cell(card.id, column), name, (CROSS, CHECK, MAYBE))
        self._card, self._column = card.id, column
        self._suggested = [s.number for s in view.suggestions if card.id in s.cards]

    @property
    def numbers(self) -> str:
        return self.pen.read(notebook.numbers_cell(self._card, self._column))

    def put(self, text: str) -> None:
        """Rubbing the mark out takes its numbers too."""
        numbers = {notebook.numbers_cell(self._card, self._column): self.numbers if text else ""}
        self.pen.write({self.cell: text} | numbers)

    def paint_value(self, painter: QPainter, style: theme.Style) -> None:
        if self.value != MAYBE or not self.numbers:
            super().paint_value(painter, style)
            return
        box = drawing.inset(self.area, 4, 2)
        drawing.text(painter, box.adjusted(0, 0, 0, -24), "?", style.sized(30), drawing.CENTRE)
        box.setTop(box.bottom() - 26)
        drawing.text(
            painter, box, self.numbers, style.sized(22).inked(theme.CRIMSON), drawing.CENTRE
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
            super().keyPressEvent(event)
        elif fitting := [n for n in self._suggested if n % 10 == event.key() - Qt.Key.Key_0]:
            self.pen.write(notebook.tie(self.pen.read, fitting[-1], [self._card], self._column))
