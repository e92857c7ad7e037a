"""Exact deduction: what follows from a seat's knowledge, how likely the rest is, and why."""

from clue_desktop.board.deduction.counting import Odds, deals, odds
from clue_desktop.board.deduction.explaining import why
from clue_desktop.board.deduction.knowledge import (
    ENVELOPE,
    FACE_DOWN,
    FACE_UP,
    Entry,
    Holder,
    Knowledge,
    knowledge_of,
)

__all__ = [
    "ENVELOPE",
    "FACE_DOWN",
    "FACE_UP",
    "Entry",
    "Holder",
    "Knowledge",
    "Odds",
    "deals",
    "knowledge_of",
    "odds",
    "why",
]
