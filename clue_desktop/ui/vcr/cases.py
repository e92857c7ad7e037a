"""Choosing a case (V6)."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from clue_desktop.mystery.case import Case
from clue_desktop.mystery.casebook import load_cases
from clue_desktop.mystery.observations import load_observations
from clue_desktop.mystery.pieces import ROOMS
from clue_desktop.ui import theme
from clue_desktop.ui.deck_overlay import watch_introduction
from clue_desktop.ui.kit import cards, drawing
from clue_desktop.ui.kit.cards import CardButton, Side
from clue_desktop.ui.kit.controls import Button, Label, button_row
from clue_desktop.ui.kit.grid import Grid
from clue_desktop.ui.kit.overlay import Page
from clue_desktop.ui.kit.panel import Panel
from clue_desktop.ui.shell import Shell
from clue_desktop.ui.vcr import art
from clue_desktop.ui.vcr.biographies import BiographiesPage
from clue_desktop.ui.vcr.new_mystery import NewMysteryPage
from clue_desktop.ui.vcr.printing import offer_printing
from clue_desktop.ui.vcr.seating import SeatingPage


class CasesPage(Page):
    """The cases as folders. Raises `ClueError` if their files are faulty."""

    def __init__(self, shell: Shell) -> None:
        observations = load_observations()
        cases = load_cases(observations=observations)
        super().__init__("Choose a case")
        self._shell, self._traits = shell, observations.traits
        advice = "Every case uses the same five scenes, with different murders to solve."
        self.place(Label(advice, theme.ITALIC), theme.LEFT, 140, 1728, 50)
        grid = self.place(Grid(self._folder, columns=5, rows=1), theme.LEFT, 220, 1728, 670)
        grid.show_items(cases)
        fresh = [
            cell for cell, case in zip(grid.cells, cases, strict=False) if not self._played(case)
        ]
        new = Button("New mystery", lambda: shell.open(NewMysteryPage(shell, observations)))
        self.first_focus = fresh[0] if fresh else new
        buttons = [
            new,
            Button("Watch the introduction", partial(watch_introduction, shell)),
            Button(
                "Meet the suspects", partial(shell.attempt, lambda: shell.open(BiographiesPage()))
            ),
            Button("Print factsheets", partial(offer_printing, shell)),
        ]
        button_row(self, buttons, QRectF(theme.LEFT, 934, 1728, 92), widest=520)

    def _played(self, case: Case) -> bool:
        return case.id in self._shell.settings.played_cases

    def _folder(self, case: Case) -> Panel:
        side = Side(case.title, partial(_paint_folder, case, self._played(case)))
        return CardButton(
            side, lambda: self._shell.open(SeatingPage(self._shell, case, self._traits))
        )


def _paint_folder(case: Case, played: bool, painter: QPainter, box: QRectF) -> None:
    cards.stock(painter, box)
    inner = drawing.inset(box, 14)

    def band(top: float, height: float) -> QRectF:
        return QRectF(inner.left(), inner.top() + top, inner.width(), height)

    painter.fillPath(drawing.rounded(band(0, 64), 6), theme.CHAPTER[case.chapter])
    drawing.text(painter, band(0, 64), case.name, theme.HEADING.inked(theme.CREAM), drawing.CENTRE)
    # The picture goes by the case's number, so it says nothing about the solution.
    drawing.picture(painter, band(74, 290), art.picture_of(list(ROOMS)[case.number % len(ROOMS)]))
    drawing.text(
        painter,
        band(372, 150),
        case.title,
        theme.STRONG.sized(32).inked(theme.PENCIL),
        drawing.CENTRE,
    )
    small = f"{case.level.capitalize()}, {case.shape.victims} murders" + "\nPlayed before" * played
    drawing.text(
        painter,
        band(526, 90),
        small,
        theme.ASIDE.sized(26).inked(theme.FAINT_PENCIL),
        drawing.CENTRE,
    )
