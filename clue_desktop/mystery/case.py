"""A case as it is played and saved: whole, with no reference to any file."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from msgspec import Struct

from clue_desktop.mystery.claims import Claim
from clue_desktop.mystery.observations import Description
from clue_desktop.mystery.shapes import INTRODUCTORY_CASE, Murder, Shape, Solution

CARDS = 28
"""Clue cards in a chapter's deck, and so facts in a case."""

Level = Literal["easy", "middling", "hard"]


class Fact(Struct, frozen=True, dict=True):
    """One case's line on a Clue card (V12).

    Players may see `scene` and `text`. The `mentions` hold answers, so they and `meaning` are
    secret until the reveal.
    """

    scene: int
    text: str
    """Without the scene number, which is shown after it."""
    claim: Claim
    """Its terms are the ids of the mentions."""
    mentions: tuple[Description, ...]
    """In the order in which the text has them."""

    @cached_property
    def meaning(self) -> Claim:
        """The claim about pieces, as someone who missed nothing in the scene reads it."""
        return self.claim.reading({mention.id: mention.answer for mention in self.mentions})


class Case(Struct, frozen=True):
    """One mystery over a chapter of the film."""

    id: str
    """Such as "blue-2", or the code of a generated case."""
    chapter: str
    number: int
    title: str
    brief: str
    level: Level
    shape: Shape
    facts: tuple[Fact, ...]
    """In card order: Clue card 1 carries `facts[0]`."""
    solution: Solution
    generated: bool = False
    """Whether it is a new mystery. Its `number` is then that of the case that it is like."""

    @property
    def name(self) -> str:
        """What players call it: "Blue 2", or the code by which friends can play it too."""
        return self.id if self.generated else f"{self.chapter.capitalize()} {self.number}"

    @property
    def is_introductory(self) -> bool:
        """Whether it is Blue 1, which is played on one scene of its own (V10)."""
        return self.id == INTRODUCTORY_CASE

    def is_solved_by(self, accusation: Iterable[Murder]) -> bool:
        """Whether these are exactly the murders, in any order of lines (V26)."""
        return sorted(accusation) == sorted(self.solution)


def level_of(number: int) -> Level:
    """Cases 1 and 2 are easy, 3 and 4 middling, 5 and 6 hard (V6)."""
    return "easy" if number <= 2 else "middling" if number <= 4 else "hard"
