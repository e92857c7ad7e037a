"""Exact deduction: what follows from a seat's knowledge, how likely the rest is, and why."""

from clue_desktop.board.deduction.counting import ContradictionError, Envelope, Odds, deals, odds
from clue_desktop.board.deduction.explaining import why
from clue_desktop.board.deduction.knowledge import (
    ENVELOPE,
    FACE_DOWN,
    FACE_UP,
    Entry,
    Holder,
    Knowledge,
    knowledge_of,
    public_knowledge,
)

__all__ = [
    "ENVELOPE",
    "FACE_DOWN",
    "FACE_UP",
    "ContradictionError",
    "Entry",
    "Envelope",
    "Holder",
    "Knowledge",
    "Odds",
    "deals",
    "knowledge_of",
    "odds",
    "public_knowledge",
    "why",
]
