"""How the cards of this edition look."""

from pathlib import Path

from PySide6.QtGui import QColor

from clue_desktop.core.paths import ASSETS
from clue_desktop.mystery.pieces import NAMES, SUSPECTS, WEAPONS
from clue_desktop.ui import theme
from clue_desktop.ui.kit import cards
from clue_desktop.ui.kit.cards import Side
from clue_desktop.vcr.cards import Back
from clue_desktop.vcr.views import ClueFace, Face, SuspectFace

GREY = QColor("#5a6069")
BLACK = QColor("#17171c")

_CARD_ART = ASSETS / "art" / "cards"
HOST_PORTRAIT = _CARD_ART / "suspects" / "didit.png"


def picture_of(piece: str) -> Path:
    kind = "suspects" if piece in SUSPECTS else "weapons" if piece in WEAPONS else "rooms"
    return _CARD_ART / kind / f"{piece}.png"


def piece(piece: str) -> Side:
    """A suspect, weapon or room as a card."""
    return cards.pictured(NAMES[piece], picture_of(piece))


def face(card: Face, chapter: str, large: bool = False) -> Side:
    """A card's face: wide and low for a list, or `large` to stand alone."""
    match card:
        case ClueFace():
            return cards.written("Clue", card.text, theme.CHAPTER[chapter], f"Scene {card.scene}")
        case SuspectFace() if large:
            return piece(card.suspect)
        case SuspectFace():
            return cards.written("Suspect", f"Nobody at the table is {NAMES[card.suspect]}.", BLACK)
    return cards.written("Investigation", "\n".join(o.label for o in card.options), GREY)


def back(kind: Back, chapter: str) -> Side:
    colour = {"clue": theme.CHAPTER[chapter], "suspect": BLACK, "investigation": GREY}[kind]
    return cards.back(f"{kind.capitalize()} card", colour, kind[0].upper())
