"""The cells of the notebook, and what is entered in them for its owner (B5).

Saves hold these cell names, so they must not change.
"""

from collections.abc import Callable, Iterable
from typing import Literal

from clue_desktop.board.pieces import CardId
from clue_desktop.board.views import Suggestion
from clue_desktop.board.witness import Witnessed
from clue_desktop.core.game import Seat
from clue_desktop.core.sheet import CHECK, CROSS, MAYBE

ENVELOPE: Literal["envelope"] = "envelope"
Column = Seat | Literal["envelope"]

Read = Callable[[str], str]


def columns(view: Witnessed) -> list[Column]:
    return [*(player.seat for player in view.players), ENVELOPE]


def heading(view: Witnessed, column: Column) -> str:
    return "Envelope" if column == ENVELOPE else view.players[column].name


def mark_cell(card: CardId, column: Column) -> str:
    """Has, has not or maybe."""
    return f"mark/{card}/{column}"


def numbers_cell(card: CardId, column: Column) -> str:
    """The small numbers that tie a maybe to suggestions, with spaces between them."""
    return f"numbers/{card}/{column}"


def numbered(numbers: Iterable[str]) -> str:
    """What a cell of numbers holds."""
    return " ".join(sorted(numbers, key=lambda number: (len(number), number)))


def entered(view: Witnessed) -> dict[str, str]:
    """The marks that need no thought: my own column, and the row of each card that I have seen."""
    assert view.me is not None
    cells = {mark_cell(card, view.me.seat): CROSS for card in view.plan.cards}
    for sighting in view.me.seen:
        for column in columns(view):
            cells[mark_cell(sighting.card, column)] = CHECK if column == sighting.holder else CROSS
    return cells


def tie(read: Read, number: int, cards: Iterable[CardId], column: Column) -> dict[str, str]:
    """The writing that ties cards to a suggestion as maybes, or unties them if they all are.

    A card that is marked as held, or as not held, is left alone.
    """
    open_cards = [card for card in cards if read(mark_cell(card, column)) in ("", MAYBE)]
    tied = {card: set(read(numbers_cell(card, column)).split()) for card in open_cards}
    untie = all(str(number) in numbers for numbers in tied.values())
    writing = {}
    for card, before in tied.items():
        after = before - {str(number)} if untie else before | {str(number)}
        writing[numbers_cell(card, column)] = numbered(after)
        writing[mark_cell(card, column)] = MAYBE if after else ""
    return writing


def note(read: Read, suggestion: Suggestion) -> dict[str, str]:
    """The writing that records an answer: who passed has none of the three, who showed maybe."""
    writing = {}
    if suggestion.shown_by is not None and suggestion.card is None:
        writing = tie(read, suggestion.number, suggestion.cards, suggestion.shown_by)
    return writing | passes(suggestion)


def passes(suggestion: Suggestion) -> dict[str, str]:
    """A cross for each card named, under each player who passed."""
    return {mark_cell(card, seat): CROSS for seat in suggestion.passed for card in suggestion.cards}
