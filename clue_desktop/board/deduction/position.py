"""Boils knowledge down to what is still open. Sets of cards are bit masks, in the deck's order."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clue_desktop.board.deduction.knowledge import Knowledge


class Hand(NamedTuple):
    """What is open about one holder. The envelope is a hand that needs a card of each kind."""

    held: int
    maybe: int
    slots: int
    """How many of `maybe` it holds."""
    needs: tuple[int, ...]
    """It holds at least one card of each of these sets."""
    avoids: tuple[int, ...]
    """It lacks at least one card of each of these sets."""


Position = tuple[Hand, ...]
"""By `Knowledge.holders`, so the envelope is last."""


class _Impossible(Exception):
    pass


def bits(mask: int) -> Iterator[int]:
    """Each card of the set, as a set of one."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def open_cards(position: Position) -> int:
    cards = 0
    for hand in position:
        cards |= hand.maybe
    return cards


def position_of(knowledge: Knowledge) -> Position | None:
    """Takes every easy step. None if those alone lead to a contradiction."""
    bit = {card.id: 1 << at for at, card in enumerate(knowledge.cards)}
    deck = (1 << len(bit)) - 1
    sizes = knowledge.sizes
    if sum(sizes) != len(bit):
        return None
    drafts = {h: _Draft(size, deck) for h, size in zip(knowledge.holders, sizes, strict=True)}
    drafts["envelope"].needs = [sum(bit[card] for card in kind) for kind in knowledge.kinds]
    for holder, claim, cards, _, _ in knowledge.entries:
        draft, mask = drafts[holder], 0
        for card in cards:
            mask |= bit[card]
        if claim == "lacks":
            draft.possible &= ~mask
        elif claim == "has":
            draft.held |= mask
        else:
            (draft.needs if claim == "has-one" else draft.avoids).append(mask)
    try:
        _settle(list(drafts.values()), deck)
    except _Impossible:
        return None
    return tuple(draft.hand() for draft in drafts.values())


class _Draft:
    """A hand while it is being narrowed. `possible` includes `held`."""

    def __init__(self, size: int, deck: int) -> None:
        self.size = size
        self.possible = deck if size else 0
        self.held = 0
        self.needs: list[int] = []
        self.avoids: list[int] = []

    def narrow(self) -> None:
        if self.held & ~self.possible:
            raise _Impossible
        if self.needs:
            self._meet_needs()
        self.avoids = [cards & ~self.held for cards in self.avoids if not cards & ~self.possible]
        for cards in self.avoids:
            if not cards:
                raise _Impossible
            if cards.bit_count() == 1:
                self.possible &= ~cards
        least, most = self.held.bit_count(), self.possible.bit_count()
        if not least <= self.size <= most:
            raise _Impossible
        if least == self.size:
            self.possible = self.held
        elif most == self.size:
            self.held = self.possible

    def _meet_needs(self) -> None:
        self.needs = _strongest(need & self.possible for need in self.needs if not need & self.held)
        slots, apart = self.size - self.held.bit_count(), 0
        for need in self.needs:
            if not need:
                raise _Impossible
            if need.bit_count() == 1:
                self.held |= need
            if not need & apart:
                apart |= need
                slots -= 1
        # Needs that share no card take a slot each, and may leave none for anything else.
        if slots <= 0:
            self.possible &= self.held | apart

    def hand(self) -> Hand:
        slots = self.size - self.held.bit_count()
        maybe = self.possible & ~self.held
        return Hand(self.held, maybe, slots, tuple(self.needs), tuple(_strongest(self.avoids)))


def _settle(drafts: list[_Draft], deck: int) -> None:
    """Narrows each hand by its own entries and by the other hands, until nothing changes."""
    narrowed: list[tuple[int, int] | None] = [None] * len(drafts)
    changed = True
    while changed:
        changed = False
        placed = once = twice = 0
        for at, draft in enumerate(drafts):
            while narrowed[at] != (now := (draft.held, draft.possible)):
                narrowed[at], changed = now, True
                draft.narrow()
            if placed & draft.held:
                raise _Impossible
            placed |= draft.held
            twice |= once & draft.possible
            once |= draft.possible
        if once != deck:
            raise _Impossible
        for draft in drafts:
            draft.possible &= draft.held | ~placed
            draft.held |= draft.possible & ~twice


def _strongest(sets: Iterable[int]) -> list[int]:
    """Smallest first, without those that contain another and so say nothing more."""
    kept: list[int] = []
    for cards in sorted(sorted(set(sets)), key=int.bit_count):
        if all(smaller & ~cards for smaller in kept):
            kept.append(cards)
    return kept
