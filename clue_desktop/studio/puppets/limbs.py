"""Arms and legs as smooth tapered tubes, with hands and shoes at their ends."""

from collections.abc import Callable
from functools import cache

from PySide6.QtGui import QPainter

from clue_desktop.studio.puppets.ink import (
    INK,
    LINE,
    SHADE,
    bearing,
    curve,
    fill,
    heading,
    oval,
    pen,
    placed,
)
from clue_desktop.studio.puppets.looks import CAST_ART
from clue_desktop.studio.puppets.pose import Hand, Side
from clue_desktop.studio.puppets.rig import Arms, Legs
from clue_desktop.studio.puppets.skeleton import WRIST, Chain
from clue_desktop.studio.puppets.sprites import Sheet
from clue_desktop.studio.tracks import mix

DrawProp = Callable[[QPainter], None]

_STATIONS = (0.0, 0.3, 0.34, 0.42, 0.5, 0.58, 0.66, 0.7, 1.0)
_ROUNDING = 0.16
"""How much of the limb, either side of the joint, is curved."""


@cache
def _stations(start: float, end: float) -> tuple[float, ...]:
    return (start, *(along for along in _STATIONS if start < along < end), end)


class Tube:
    """A limb's surface: `along` runs from root (0) to end (1), and `across` from -1 to 1."""

    def __init__(self, chain: Chain, widths: tuple[float, float, float]) -> None:
        self._chain = chain
        self._widths = widths
        self._rings: dict[float, tuple[complex, complex]] = {}

    def _ring(self, along: float) -> tuple[complex, complex]:
        chain = self._chain
        upper, lower = 2 * (chain.joint - chain.root), 2 * (chain.end - chain.joint)
        turned = min(1.0, max(0.0, (along - 0.5 + _ROUNDING) / (2 * _ROUNDING)))
        eased = _ROUNDING * turned**2 + max(0.0, along - 0.5 - _ROUNDING)
        centre = chain.root + upper * along + (lower - upper) * eased
        direction = upper + (lower - upper) * turned
        root, joint, end = self._widths
        width = mix(root, joint, along * 2) if along < 0.5 else mix(joint, end, along * 2 - 1)
        return centre, direction * 1j / max(abs(direction), 1e-6) * width / 2

    def line(self, across: float, start: float = 0, end: float = 1) -> list[complex]:
        line = []
        for along in _stations(start, end):
            if along not in self._rings:
                self._rings[along] = self._ring(along)
            centre, radius = self._rings[along]
            line.append(centre + radius * across)
        return line

    def draw(
        self, painter: QPainter, colour: str, start: float = 0, end: float = 1, seam: bool = False
    ) -> None:
        """A length of the limb. Its upper edge has no outline unless it is a `seam`."""
        back, front = self.line(1, start, end), self.line(-1, start, end)[::-1]
        outline = curve(back, front)
        if seam:
            outline.closeSubpath()
        # The fill hides the inner half of the stroke, and with it the loop inside a tight bend.
        painter.strokePath(outline, pen(LINE * 1.8))
        if not seam:
            start -= 0.02
            back, front = self.line(1, start, end), self.line(-1, start, end)[::-1]
            outline = curve(back, front)
        fill(painter, outline, colour)
        terminator = self.line(0.35, start, end)
        if start <= 0:
            terminator[0] = back[0]
        fill(painter, curve(back, terminator[::-1]), SHADE)


def draw_leg(painter: QPainter, legs: Legs, art: Sheet, leg: Chain, trousers: bool) -> None:
    tube = Tube(leg, legs.widths)
    over_shoe = trousers and not legs.boots
    if over_shoe:
        _draw_shoe(painter, art, leg)
    if trousers:
        oval(painter, leg.root, legs.widths[0] / 2 + LINE, legs.widths[0] / 2 + LINE, INK)
        oval(painter, leg.root, legs.widths[0] / 2, legs.widths[0] / 2, legs.colour)
    tube.draw(painter, legs.colour, start=0 if trousers else 0.5)
    if legs.stripes:
        for across in (-0.62, -0.2, 0.22, 0.64):
            painter.strokePath(curve(tube.line(across)), pen(1.3, legs.stripes))
    elif trousers:
        painter.strokePath(curve(tube.line(-0.3, 0.15, 0.97)), pen(1.6, SHADE))
    if legs.boots:
        tube.draw(painter, legs.boots, start=0.62, seam=True)
    if not over_shoe:
        _draw_shoe(painter, art, leg)


def _draw_shoe(painter: QPainter, art: Sheet, leg: Chain) -> None:
    with placed(painter, leg.end, leg.angle):
        art.draw(painter, "shoe")


class Wardrobe:
    """One character's sleeves, hands and what is worn on them."""

    def __init__(self, arms: Arms) -> None:
        self.arms = arms
        self.hands = Sheet(CAST_ART / "hands.svg", arms.hand)
        self.jewels = Sheet(CAST_ART / "hands.svg", arms.ring or INK)


class Arm:
    """A posed arm, drawn in pieces so that the body can come between them."""

    def __init__(
        self, wardrobe: Wardrobe, side: Side, chain: Chain, hand: Hand, prop: DrawProp | None
    ) -> None:
        self.chain = chain
        self.prop = prop
        self._wardrobe = wardrobe
        self._arms = wardrobe.arms
        self._side = side
        self._shape = "grip" if prop else hand.shape
        self._angle = hand.angle
        self._tube = Tube(chain, self._arms.widths)

    def draw_shoulder(self, painter: QPainter) -> None:
        """The shoulder's outline. Drawn under the torso, it shows only where it stands out."""
        radius = self._arms.widths[0] / 2 + LINE * 0.9
        oval(painter, self.chain.root, radius, radius, INK)

    def draw_upper(self, painter: QPainter) -> None:
        arms = self._arms
        oval(painter, self.chain.root, arms.widths[0] / 2, arms.widths[0] / 2, arms.upper)
        self._draw_length(painter, 0, 0.73)

    def draw_elbow(self, painter: QPainter) -> None:
        """Brings the elbow out again from under a shawl or a stole."""
        self._draw_length(painter, 0.31, 0.73)

    def draw_lower(self, painter: QPainter) -> None:
        self._draw_length(painter, 0.7, 1)
        if self._arms.cuff:
            self._tube.draw(painter, self._arms.cuff, 0.95, seam=True)

    def _draw_length(self, painter: QPainter, start: float, end: float) -> None:
        arms = self._arms
        change = arms.lower_from if arms.lower else 1
        if change > start:
            self._tube.draw(painter, arms.upper, start, min(change, end))
        if arms.lower and change < end:
            self._tube.draw(painter, arms.lower, max(change, start), end, seam=change > start)

    def draw_hand(self, painter: QPainter) -> None:
        arms, chain, hands = self._arms, self.chain, self._wardrobe.hands
        size = arms.hand_scale
        # A hand that points backwards is turned over, to keep its thumb on top.
        over = -1 if heading(self._angle).real < -0.4 else 1
        with placed(painter, chain.end, chain.angle, size, size * over):
            painter.translate(WRIST, 0)
            hands.draw(painter, self._shape)
            if self.prop:
                with placed(painter, 0j, (self._angle - chain.angle) * over, 1 / size, 1 / size):
                    self.prop(painter)
            hands.draw(painter, f"{self._shape}-fingers")
            if arms.ring:
                self._wardrobe.jewels.draw(painter, f"{self._shape}-ring")
        if arms.wrist == "bangles" or (arms.wrist and self._side == "near"):
            with placed(painter, chain.end, bearing(chain.end - chain.joint), size, size):
                hands.draw(painter, arms.wrist)
