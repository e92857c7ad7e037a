"""What a story may change about a set. Needs no Qt."""

from collections.abc import Mapping
from dataclasses import dataclass, field

SKIES = ("storm", "afternoon", "dawn")
STIR_SECONDS = 1.6
"""How long a creature takes to start and settle again."""


@dataclass(frozen=True, slots=True)
class Conditions:
    """The state of a set at one moment. Names that the set does not have are ignored."""

    sky: str = "storm"
    clock: float = 8 * 60
    """Minutes after twelve."""
    doors: Mapping[str, float] = field(default_factory=dict)
    """By exit, from 0 (shut) to 1. A door that is not named stands open."""
    stirred: Mapping[str, float] = field(default_factory=dict)
    """By creature, the seconds since it was last made to start."""
