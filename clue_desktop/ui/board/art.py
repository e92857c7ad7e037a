"""How the cards of this edition look."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from clue_desktop.board.pieces import Card, CardId
from clue_desktop.core.paths import CARD_ART
from clue_desktop.ui.kit import cards
from clue_desktop.ui.kit.cards import Side

_SHARED_AS = {"scarlett": "scarlet", "revolver": "gun"}
"""Where the VCR edition has the same picture under another name."""
_SHAPE = 0.71
"""A card's width over its height."""


def face(card: Card, short: bool = False) -> Side:
    """A card with its picture. A room of another mansion that has none shows the house."""
    choices = (
        CARD_ART / "board" / f"{card.id}.png",
        CARD_ART / f"{card.kind}s" / f"{_SHARED_AS.get(card.id, card.id)}.png",
    )
    picture = next((path for path in choices if path.exists()), CARD_ART / "house.jpg")
    return cards.pictured(card.short if short else card.name, picture)


def in_a_row(cards: Sequence[CardId], box: QRectF) -> list[tuple[CardId, QRectF]]:
    """A place for each card, side by side in the middle of the box and as large as fits."""
    width = min(box.width() / max(1, len(cards)), box.height() * _SHAPE)
    left, top = box.center().x() - width * len(cards) / 2, box.center().y() - width / _SHAPE / 2
    return [
        (card, QRectF(left + n * width, top, width, width / _SHAPE)) for n, card in enumerate(cards)
    ]
