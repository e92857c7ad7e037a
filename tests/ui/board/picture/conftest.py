import pytest

from clue_desktop.board.pieces import SUSPECTS, WEAPONS
from clue_desktop.ui.board.picture.board import Board
from clue_desktop.ui.kit.canvas import Canvas
from clue_desktop.ui.kit.controls import Button
from clue_desktop.ui.kit.panel import Panel
from tests.ui.board.picture.plans import TUDOR


@pytest.fixture
def show(qtbot):
    """Puts a panel in a 720p window, with a button to its right."""
    windows = []

    def show(panel, width=936, height=975):
        canvas, screen = Canvas(), Panel()
        windows.append(canvas)
        qtbot.addWidget(canvas)
        screen.place(panel, 400, 50, width, height)
        screen.place(Button("Menu", lambda: None), 1400, 500, 300, 80)
        canvas.resize(1280, 720)
        canvas.show_screen(screen)
        with qtbot.waitActive(canvas):
            canvas.show()
            canvas.activateWindow()
        return panel

    return show


@pytest.fixture
def pawns():
    return {pawn: TUDOR.start(pawn) for pawn in SUSPECTS} | {"scarlett": (16, 8)}


@pytest.fixture
def weapons():
    return dict(zip(WEAPONS, TUDOR.floors, strict=False))


@pytest.fixture
def board(show, pawns, weapons):
    """Tudor Mansion on Miss Scarlett's turn, a few steps from three rooms."""
    board = show(Board(TUDOR))
    board.set_position(pawns, weapons, (), "scarlett")
    return board
