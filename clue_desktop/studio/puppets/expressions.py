"""Expressions and mouth shapes as sets of numbers, so that any two of them blend."""

from functools import cache
from typing import TypeVar

from msgspec.structs import astuple

from clue_desktop.studio.puppets.looks import CAST_ART
from clue_desktop.studio.puppets.pose import Pose
from clue_desktop.studio.puppets.rig import Record, read_table
from clue_desktop.studio.tracks import mix

Blendable = TypeVar("Blendable", bound=Record)


class Expression(Record, frozen=True):
    """Departures from the character's own face, each from about -1 to 1."""

    brows: float = 0.0
    frown: float = 0.0
    """Lowers the inner ends of the brows and lids; below zero it raises them."""
    quirk: float = 0.0
    """Raises one brow and lowers the other."""
    lids: float = 0.0
    """Lowers the upper lids; below zero the eyes widen."""
    squint: float = 0.0
    look_up: float = 0.0
    smile: float = 0.0
    smirk: float = 0.0
    gape: float = 0.0
    stretch: float = 0.0
    clench: float = 0.0


class MouthShape(Record, frozen=True):
    gape: float = 0.0
    width: float = 1.0
    pucker: float = 0.0
    teeth: float = 0.0
    lower_teeth: float = 0.0
    tongue: float = 0.0
    idle: float = 0.0
    """How much of the expression's own gape shows through."""


@cache
def expressions() -> dict[str, Expression]:
    return read_table(CAST_ART / "expressions.yaml", "expressions", Expression)


@cache
def mouth_shapes() -> dict[str, MouthShape]:
    return read_table(CAST_ART / "mouths.yaml", "mouths", MouthShape)


def expression_of(pose: Pose) -> Expression:
    table = expressions()
    return _blend(table[pose.previous_expression], table[pose.expression], pose.strength)


def mouth_of(pose: Pose, mood: Expression) -> MouthShape:
    """The shape of the speech sound, as someone in this mood makes it."""
    table = mouth_shapes()
    shape = _blend(table[pose.previous_mouth], table[pose.mouth], pose.mouth_amount)
    return MouthShape(
        gape=shape.gape + mood.gape * shape.idle,
        width=shape.width * (1 + mood.stretch * mix(0.5, 1, shape.idle)),
        pucker=max(shape.pucker, -2 * mood.stretch * shape.idle),
        teeth=shape.teeth,
        lower_teeth=max(shape.lower_teeth, mood.clench * shape.idle),
        tongue=shape.tongue,
    )


def _blend(start: Blendable, end: Blendable, amount: float) -> Blendable:
    pairs = zip(astuple(start), astuple(end), strict=True)
    return type(start)(*(mix(first, second, amount) for first, second in pairs))
