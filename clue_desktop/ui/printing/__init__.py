"""Everything that prints: blank sheets, our cards and the casebook, as PDF."""

from clue_desktop.ui.printing.page import PrintPage

__all__ = ["PrintPage"]
