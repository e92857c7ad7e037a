"""Named arm positions, written against the body's landmarks so that they fit every build."""

from dataclasses import dataclass
from typing import Literal

from clue_desktop.studio.puppets.looks import CAST_ART
from clue_desktop.studio.puppets.pose import Hand, Point, Side
from clue_desktop.studio.puppets.rig import Record, Rig, read_table

Landmark = Literal["shoulder", "hip", "chest", "belly", "mouth", "eyes"]


class Placing(Record, frozen=True):
    """A hand at an offset from a landmark, in arm's lengths."""

    at: Landmark
    by: Point
    shape: str = "relaxed"
    angle: float = 0.0
    elbow: float = 1.0
    behind: bool = False

    def fitted(self, rig: Rig, side: Side) -> Hand:
        at = _landmark(rig, side, self.at) + complex(*self.by) * rig.arms.length
        return Hand(at.real, at.imag, self.shape, self.angle, self.elbow, self.behind)


@dataclass(frozen=True, slots=True)
class Gesture:
    """Hands for one body (`None` leaves one as it is), and what to add to the rest of the pose."""

    near: Hand | None
    far: Hand | None
    shrug: float
    lean: float
    tilt: float


class Recipe(Record, frozen=True):
    """A gesture for any body."""

    near: Placing | None = None
    far: Placing | None = None
    shrug: float = 0.0
    lean: float = 0.0
    tilt: float = 0.0

    def fitted(self, rig: Rig) -> Gesture:
        near = self.near.fitted(rig, "near") if self.near else None
        far = self.far.fitted(rig, "far") if self.far else None
        return Gesture(near, far, self.shrug, self.lean, self.tilt)


class Pair(Record, frozen=True):
    """A place for either hand."""

    near: Placing
    far: Placing

    def hand(self, rig: Rig, side: Side) -> Hand:
        return (self.near if side == "near" else self.far).fitted(rig, side)


GESTURES = read_table(CAST_ART / "gestures.yaml", "gestures", Recipe)
STANCES = read_table(CAST_ART / "stances.yaml", "stances", Pair)
HOLDS = read_table(CAST_ART / "holds.yaml", "holds", Pair)


def _landmark(rig: Rig, side: Side, name: Landmark) -> complex:
    near = side == "near"
    eyes = complex(*rig.head.at) + 16 * rig.head.scale
    waist = rig.neck - rig.legs.height - 45
    from_neck = {
        "shoulder": complex(*(rig.arms.near if near else rig.arms.far)),
        "hip": complex(rig.hips[0 if near else 1], waist),
        "chest": complex(rig.hips[1] * 0.2, waist * 0.42),
        "belly": complex(rig.hips[1] * 0.3, waist),
        "mouth": eyes + 1j * rig.lips.y * rig.head.scale,
        "eyes": eyes,
    }
    return from_neck[name] - 1j * rig.neck
