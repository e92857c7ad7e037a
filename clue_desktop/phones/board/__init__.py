"""The board game on a phone, whether the board is ours or a real one."""

from clue_desktop.phones.board.game import present
from clue_desktop.phones.board.real import present_real

__all__ = ["present", "present_real"]
