"""Knowledge of real games."""

from functools import cache

from clue_desktop.board.game import BOARD
from clue_desktop.board.simulation import Simulation
from tests.board.table import PLAN


@cache
def states(number):
    """Every state of a seeded game; five numbers in a row give every size of table."""
    return list(Simulation(PLAN).deal(number, str(number)).states())


def view(state, seat):
    return BOARD.view(state, seat)
