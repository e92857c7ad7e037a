"""A character that can be posed, measured and drawn."""

import math
from collections.abc import Mapping
from functools import cache

from PySide6.QtGui import QPainter, QTransform

from clue_desktop.studio.puppets.gestures import GESTURES, HOLDS, STANCES, Gesture
from clue_desktop.studio.puppets.head import draw_head, face_centre, head_bounds
from clue_desktop.studio.puppets.ink import bearing, ease, heading, placed
from clue_desktop.studio.puppets.limbs import Arm, DrawProp, Wardrobe, draw_leg
from clue_desktop.studio.puppets.looks import CAST_ART
from clue_desktop.studio.puppets.pose import SIDES, Anchors, Hand, Point, Pose, Side
from clue_desktop.studio.puppets.rig import Rig, rigs
from clue_desktop.studio.puppets.skeleton import WRIST, Skeleton, mapped
from clue_desktop.studio.puppets.skirt import draw_skirt
from clue_desktop.studio.puppets.sprites import Sheet

_SWING = 21.0
"""Degrees either way that an arm swings in a walk."""


class Puppet:
    """All points are in puppet space (see `pose`); the caller places and scales the painter."""

    def __init__(self, rig: Rig, art: Sheet) -> None:
        self.rig = rig
        self.colour = rig.colour
        self.stride = rig.legs.stride
        """The distance covered in one cycle of two steps."""
        self.reach = rig.arms.length + WRIST * rig.arms.hand_scale
        """From the shoulder to the grip of a straight arm."""
        self._art = art
        self._wardrobe = Wardrobe(rig.arms)
        self._head_bounds = head_bounds(art)
        self._stance = {side: STANCES[rig.stance].hand(rig, side) for side in SIDES}
        self._lap = {side: STANCES["seated"].hand(rig, side) for side in SIDES}
        self.height = -self.anchors(Pose()).head[1]

    def gesture(self, name: str) -> Gesture:
        return GESTURES[name].fitted(self.rig)

    def hold(self, side: Side, name: str = "carry") -> Hand:
        """One of the ways to hold a prop, from `HOLDS`."""
        return HOLDS[name].hand(self.rig, side)

    def hand_at(self, pose: Pose, point: Point, shape: str = "grip", angle: float = 0) -> Hand:
        """The hand whose grip is at this point when the body is in this pose."""
        to_body, _ = Skeleton(self.rig, pose).torso.inverted()
        at = mapped(to_body, complex(point[0] * pose.facing, point[1]))
        return Hand(at.real, at.imag, shape, angle)

    def rest(self, pose: Pose) -> dict[Side, Hand]:
        """What the hands do when the pose leaves them alone."""
        return {
            side: self._stance[side]
            .towards(self._swinging(side, pose.walk_phase), pose.walk)
            .towards(self._lap[side], ease(pose.sit))
            for side in SIDES
        }

    def anchors(self, pose: Pose) -> Anchors:
        rig, skeleton = self.rig, Skeleton(self.rig, pose)

        def shown(z: complex) -> Point:
            return z.real * pose.facing, z.imag

        box = (skeleton.head * QTransform.fromScale(pose.facing, 1)).mapRect(self._head_bounds)
        eyes = face_centre(pose)
        pocket = self.hold("near", "pocket")
        hands = self._hands(pose)
        return Anchors(
            head=(box.x(), box.y(), box.width(), box.height()),
            eyes=shown(mapped(skeleton.head, eyes)),
            mouth=shown(mapped(skeleton.head, eyes + 1j * rig.lips.y)),
            pocket=shown(mapped(skeleton.torso, complex(pocket.x, pocket.y))),
            hands={side: shown(skeleton.grip(skeleton.arm(side, hands[side]))) for side in SIDES},
            shoulders={side: shown(skeleton.shoulder(side)) for side in SIDES},
        )

    def draw(
        self, painter: QPainter, pose: Pose, holding: Mapping[Side, DrawProp] | None = None
    ) -> None:
        """Draws the figure, without a shadow, and leaves the painter as it was.

        A hand in `holding` grips. Its callback draws the prop between palm and fingers, with the
        origin at the grip, +x the way the fingers point and -y the way of the thumb.
        """
        skeleton = Skeleton(self.rig, pose)
        hands = self._hands(pose)
        near, far = (
            Arm(self._wardrobe, side, skeleton.arm(side, hands[side]), hands[side].shape,
                (holding or {}).get(side))
            for side in SIDES
        )  # fmt: skip
        with placed(painter, across=pose.facing):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self._draw_layers(painter, skeleton, near, far, hands)

    def _draw_layers(
        self, painter: QPainter, skeleton: Skeleton, near: Arm, far: Arm, hands: dict[Side, Hand]
    ) -> None:
        crossing = not hands["far"].behind and self._crosses_body(hands["far"])
        far_hand_on_top = crossing or (far.prop is not None and not hands["far"].behind)
        on_lap = skeleton.sit > 0.5

        with placed(painter):
            painter.setTransform(skeleton.head, combine=True)
            self._art.draw(painter, "back-hair")
        self._draw_on_torso(painter, skeleton, "tails")
        if hands["near"].behind:
            near.draw_hand(painter)
        if on_lap:
            self._draw_legs(painter, skeleton)
        far.draw_shoulder(painter)
        far.draw_upper(painter)
        far.draw_lower(painter)
        if not far_hand_on_top:
            far.draw_hand(painter)
        near.draw_shoulder(painter)
        if hands["near"].behind:
            near.draw_upper(painter)
            near.draw_lower(painter)
        if not on_lap:
            self._draw_legs(painter, skeleton)
        self._draw_on_torso(painter, skeleton, "torso")
        if not hands["near"].behind:
            near.draw_upper(painter)
        self._draw_on_torso(painter, skeleton, "drape")
        with placed(painter):
            painter.setTransform(skeleton.head, combine=True)
            draw_head(painter, self.rig, self._art, skeleton.pose)
        if crossing:
            far.draw_lower(painter, start=0.49)
        if far_hand_on_top:
            far.draw_hand(painter)
        if not hands["near"].behind:
            near.draw_lower(painter)
            near.draw_hand(painter)

    def _crosses_body(self, hand: Hand) -> bool:
        """Whether the far hand is before the chest or the face, and so must be drawn over them."""
        return hand.x < self.rig.arms.far[0] + 12 and hand.y < -self.rig.legs.height - 25

    def _draw_legs(self, painter: QPainter, skeleton: Skeleton) -> None:
        for side in reversed(SIDES):
            draw_leg(painter, self.rig.legs, self._art, skeleton.leg(side), not self.rig.skirt)
        if self.rig.skirt:
            draw_skirt(painter, self.rig.skirt, skeleton)

    def _draw_on_torso(self, painter: QPainter, skeleton: Skeleton, part: str) -> None:
        back = self.rig.neck - self.rig.legs.height
        with placed(painter):
            painter.setTransform(skeleton.torso, combine=True)
            painter.translate(0, -self.rig.legs.height)
            painter.scale(1, 1 + 12 * skeleton.pose.shrug / back)
            painter.translate(0, -back)
            self._art.draw(painter, part)

    def _hands(self, pose: Pose) -> dict[Side, Hand]:
        resting = self.rest(pose)
        return {"near": pose.near or resting["near"], "far": pose.far or resting["far"]}

    def _swinging(self, side: Side, phase: float) -> Hand:
        """Each arm goes back as the leg on its side goes forward."""
        arms = self.rig.arms
        x, y = arms.near if side == "near" else arms.far
        back = math.cos(2 * math.pi * (phase - 0.04)) * (1 if side == "near" else -1)
        arm = heading(86 + _SWING * back) * self.reach * (0.95 + 0.03 * back)
        return Hand(x + arm.real, y - self.rig.neck + arm.imag, angle=bearing(arm) - 14 + 8 * back)


@cache
def load_puppet(name: str) -> Puppet:
    """The puppet of a suspect or of Didit, by id."""
    return Puppet(rigs()[name], Sheet(CAST_ART / f"{name}.svg"))
