"""Fills seats in simulations and tests. It is there to try the rules, not to be an opponent."""

from collections.abc import Sequence
from math import prod
from random import Random

from clue_desktop.board import actions as act
from clue_desktop.board.actions import Action
from clue_desktop.board.pieces import SUSPECTS, WEAPONS, CardId
from clue_desktop.board.views import Phase, View

WHIM = 0.2
"""How often it takes any legal action at all."""


class Guesser:
    """Makes for rooms and asks about cards that it has not seen. The fewer of those are left, the
    sooner it risks an accusation, so its games end in every way and at every step of a turn.
    """

    def __init__(self, random: Random) -> None:
        self._random = random
        self._sightings = 0
        self._unseen: list[list[CardId]] = []
        self._guesses = 1

    def choose(self, view: View, legal: Sequence[Action]) -> Action:
        random = self._random
        self._take_notes(view)
        if view.may.accuse and random.random() * self._guesses**1.5 < 1:
            return act.Accuse(*map(random.choice, self._unseen))
        if random.random() < WHIM:
            return random.choice(legal)
        if view.phase is Phase.SUGGEST:
            return act.Suggest(*map(random.choice, self._unseen[:2]))
        if rooms := [each.place for each in view.destinations if isinstance(each.place, str)]:
            return act.Move(random.choice([r for r in rooms if r in self._unseen[2]] or rooms))
        return random.choice(legal)

    def _take_notes(self, view: View) -> None:
        assert view.me is not None
        if len(view.me.seen) > self._sightings:
            self._sightings = len(view.me.seen)
            seen = {sighting.card for sighting in view.me.seen}
            piles = SUSPECTS, WEAPONS, view.plan.floors
            self._unseen = [[card for card in pile if card not in seen] for pile in piles]
            self._guesses = prod(map(len, self._unseen))
