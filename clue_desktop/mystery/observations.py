"""What the film shows. The studio writes this from the screenplay; cases are built on it."""

from typing import Literal

from msgspec import Struct

Subject = Literal["suspect", "weapon", "room"]
Kind = Literal["wore", "held", "said", "did", "sat", "order", "looks", "nested"]


class Description(Struct, frozen=True):
    """A way to pick out one suspect, weapon or room, which fits no other in its scene (V13).

    `text` is a past-tense predicate for a suspect ("poured the sherry"), to follow "whoever" or
    "the guest who". For a weapon or a room it is a whole noun phrase ("the weapon that fell out of
    the umbrella", "the room with the stuffed bear"). It names no suspect, weapon or room.
    """

    id: str
    chapter: str
    scene: int
    subject: Subject
    kind: Kind
    text: str
    answer: str
    at: float
    """When it can first be seen or heard, in seconds from the start of the scene's title screen."""


class Trait(Struct, frozen=True):
    """Something that a suspect could say of themselves as an identity fact (V21, V22).

    `text` is the whole first-person sentence, naming its scene if it has one. `true_of` lists every
    suspect of whom it is true. A trait of looks has no chapter and no scene.
    """

    id: str
    text: str
    true_of: tuple[str, ...]
    chapter: str | None = None
    scene: int | None = None


class Observations(Struct, frozen=True):
    """Everything that cards and identity facts may rely on."""

    descriptions: tuple[Description, ...]
    traits: tuple[Trait, ...]
