"""Dice and shuffles, with every outcome noted so that a save replays without the generator."""

import random
from collections.abc import Iterable, Sequence

from clue_desktop.core.errors import ClueError

Outcome = int | str | tuple[str, ...]


class Chance:
    """The only source of luck that rules may use."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = random.Random(seed)
        self.outcomes: list[Outcome] = []

    def die(self) -> int:
        """Roll one six-sided die."""
        pips = self._random.randint(1, 6)
        self.outcomes.append(pips)
        return pips

    def pick(self, items: Sequence[str]) -> str:
        """Take one of the items blind."""
        item = self._random.choice(items)
        self.outcomes.append(item)
        return item

    def shuffled(self, items: Sequence[str]) -> tuple[str, ...]:
        """The items in a new order."""
        order = tuple(self._random.sample(items, len(items)))
        self.outcomes.append(order)
        return order


class RecordedChance(Chance):
    """Gives back noted outcomes, and refuses any that could not have happened."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self.outcomes = list(outcomes)
        self._unused = iter(self.outcomes)

    def die(self) -> int:
        pips = next(self._unused, None)
        if not isinstance(pips, int) or not 1 <= pips <= 6:
            raise ClueError("the noted roll is not one that a die can show")
        return pips

    def pick(self, items: Sequence[str]) -> str:
        item = next(self._unused, None)
        if not isinstance(item, str) or item not in items:
            raise ClueError("the noted card was not among those to pick from")
        return item

    def shuffled(self, items: Sequence[str]) -> tuple[str, ...]:
        order = next(self._unused, None)
        if not isinstance(order, tuple) or sorted(order) != sorted(items):
            raise ClueError("the noted shuffle is not of these cards")
        return order
