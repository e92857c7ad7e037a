"""The moment's wait while a new mystery is made and proved."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from PySide6.QtCore import QTimer

from clue_desktop.mystery.codes import Code
from clue_desktop.mystery.endless import new_case
from clue_desktop.mystery.observations import Observations
from clue_desktop.mystery.pieces import ROOMS, SUSPECTS, WEAPONS
from clue_desktop.ui import theme
from clue_desktop.ui.kit import cards, drawing
from clue_desktop.ui.kit.cards import Card
from clue_desktop.ui.kit.controls import Label
from clue_desktop.ui.kit.overlay import Page
from clue_desktop.ui.kit.panel import Panel
from clue_desktop.ui.shell import Shell
from clue_desktop.ui.vcr import art
from clue_desktop.ui.vcr.seating import SeatingPage

_BEAT_MS = 160


class MakingPage(Page):
    """Cards turn over while another thread works. It gives way to the seating; Back abandons it."""

    def __init__(self, shell: Shell, observations: Observations, code: Code) -> None:
        super().__init__("One moment, please", helps=False)
        self._shell, self._traits = shell, observations.traits
        self.place(Card(cards.pictured("Didit", art.HOST_PORTRAIT)), 130, 240, 370, 520)
        # The cards go round in a fixed order, so they say nothing about the solution.
        self._piles = [
            (self.place(Panel(), 620 + column * 400, 240, 370, 520), cycle(pieces))
            for column, pieces in enumerate((SUSPECTS, WEAPONS, ROOMS))
        ]
        self._turns = cycle(self._piles)
        for _ in self._piles:
            self._turn_a_card()
        words = "“I am just arranging the bodies, and checking that it can be solved.”"
        self.place(Label(words, theme.ITALIC.sized(38), drawing.CENTRE), theme.LEFT, 810, 1728, 70)
        self.place(
            Label(f"Mystery {code}", theme.STRONG, drawing.CENTRE), theme.LEFT, 900, 1728, 60
        )

        worker = ThreadPoolExecutor(1)
        self._made = worker.submit(new_case, observations, code)
        worker.shutdown(wait=False)
        self._beat = QTimer(self, interval=_BEAT_MS)
        self._beat.timeout.connect(self._look_in)
        self._beat.start()

    def discard(self) -> None:
        self._beat.stop()
        super().discard()

    def _look_in(self) -> None:
        if self._made.done() and self._shell.top is self:
            self.dismiss()
            self._shell.attempt(self._seat)
        elif self._shell.settings.animations:
            self._turn_a_card()

    def _turn_a_card(self) -> None:
        pile, pieces = next(self._turns)
        pile.clear()
        pile.fill(Card(art.piece(next(pieces))))

    def _seat(self) -> None:
        self._shell.open(SeatingPage(self._shell, self._made.result().case, self._traits))
