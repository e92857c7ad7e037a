"""Eyes, brows and lips, each drawn about its own centre."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from clue_desktop.studio.puppets.expressions import Expression, MouthShape
from clue_desktop.studio.puppets.ink import INK, arcs, curve, fill, oval, pen, placed
from clue_desktop.studio.puppets.rig import Brows, Eyes, Lips
from clue_desktop.studio.tracks import mix

_WHITE = "#fffaf0"
_THROAT = "#4a1118"
_TONGUE = "#dd6670"
_CREASE = "#702b1712"
_BULGE = 4 / 3
"""The height of a cubic's controls, for a curve of height 1."""


def draw_eye(
    painter: QPainter, eyes: Eyes, mood: Expression, blink: float, gaze: complex, outward: int
) -> None:
    """`outward` is the direction of the outer corner: 1 for the far eye, -1 for the near."""
    wide = max(0.0, -mood.lids)
    width, height = eyes.size[0] * (1 + 0.08 * wide), eyes.size[1] * (1 + 0.25 * wide)
    droop = eyes.droop * (1 - wide) + (1 - eyes.droop) * max(0.0, mood.lids)
    closed = mix(droop, 1, blink)
    inner = complex(-outward * width, height * 0.15 + eyes.slant / 2)
    outer = complex(outward * width, height * 0.15 - eyes.slant / 2)
    inset = outward * eyes.slant * 0.6
    low = height * (0.85 - 1.25 * mood.squint) * mix(1, 0.55, closed**3) * _BULGE
    high = mix(-1.15 * height * _BULGE, low, closed)
    scowl = mood.frown * height * 0.6 * (1 - closed)
    lid = (inner + inset + 1j * (high + scowl), outer - inset + 1j * (high - scowl * 0.5), outer)
    under = (outer - inset + 1j * low, inner + inset + 1j * low, inner)
    brim = -1.2j * height * _BULGE
    socket = arcs(inner, (inner + brim, outer + brim, outer))
    painter.strokePath(socket, pen(1.6, _CREASE))
    socket.connectPath(arcs(outer, (lid[1], lid[0], inner)))
    fill(painter, socket, eyes.lid)
    if closed < 0.95:
        opening = arcs(inner, lid, under)
        fill(painter, opening, _WHITE)
        with placed(painter):
            painter.setClipPath(opening, Qt.ClipOperation.IntersectClip)
            look = complex(gaze.real * width * 0.5, (gaze.imag * 0.42 + droop * 0.3) * height)
            _draw_iris(painter, eyes, look, 1 - 0.3 * wide)
            painter.strokePath(arcs(inner, lid), pen(7, "#22301020"))
        painter.strokePath(opening, pen(1.5))
    painter.strokePath(arcs(inner, lid), pen(3.6 if eyes.lashes else 2.6))
    if eyes.lashes:
        _draw_lashes(painter, arcs(inner, lid), outward, closed)


def _draw_iris(painter: QPainter, eyes: Eyes, at: complex, size: float) -> None:
    radius = eyes.pupil * size
    oval(painter, at, radius, radius * 1.1, INK)
    oval(painter, at + 0.4j, radius * 0.84, radius * 0.92, eyes.iris)
    oval(painter, at, radius * 0.54, radius * 0.62, "#150b0c")
    oval(painter, at + radius * (0.36 - 0.36j), radius * 0.29, radius * 0.29, "#fff")


def _draw_lashes(painter: QPainter, lid: QPainterPath, outward: int, closed: float) -> None:
    for along, flick in ((0.99, 8 - 4j), (0.88, 7 - 6j), (0.77, 4.5 - 6.5j)):
        at = lid.pointAtPercent(along)
        root = complex(at.x(), at.y())
        tip = root + complex(outward * flick.real, flick.imag * (1 - 1.7 * closed**2))
        fill(painter, curve([root + 2.4j, (root + tip) / 2 + 2.4j, tip], [root - 2.2j]), INK)


def draw_brow(
    painter: QPainter, brows: Brows, mood: Expression, lift: float, width: float, outward: int
) -> None:
    lift += mood.brows + mood.quirk * -outward * 0.7
    frown = mood.frown + brows.slope
    y = -brows.height - 8 * lift
    inner = complex(-outward * (width * 0.95 - frown), y + 8.5 * frown)
    outer = complex(outward * (width + 5), y + 4 - 5 * frown)
    arch = brows.arch * (1 + 0.4 * lift - 0.75 * min(1.0, abs(mood.frown)))
    middle = (inner + outer) / 2 + outward * 2 - 2j * arch
    half = brows.weight * 0.5j
    shape = curve(
        [inner - half, middle - half * 1.6, outer - half * 0.3],
        [outer + half * 0.3, middle + half, inner + half],
        [inner + half, inner - outward * brows.weight * 0.45, inner - half],
    )
    fill(painter, shape, brows.colour)
    if brows.weight > 6:
        painter.strokePath(shape, pen(1.5))


def draw_mouth(painter: QPainter, lips: Lips, mood: Expression, shape: MouthShape) -> None:
    smile = (mood.smile + lips.smile * (1 - abs(mood.smile))) * (1 - 0.7 * shape.pucker)
    half = lips.width * shape.width * (1 + 0.15 * max(0.0, smile))
    gape = shape.gape * 23
    corner = gape * mix(0.3 - 0.25 * smile, 0.42, shape.pucker) - smile * 6
    near = complex(-half, corner - mood.smirk * 6)
    far = complex(half * 0.92, corner + mood.smirk * 2)
    inset = half * mix(0.45, 0.0, min(1.0, max(shape.pucker, shape.gape * 0.8)))
    top = smile * 4.5 - gape * (0.22 + 0.1 * shape.pucker)
    bottom = smile * 4.5 + gape * 1.12
    upper = (complex(near.real + inset, top), complex(far.real - inset, top), far)
    lower = (complex(far.real - inset, bottom), complex(near.real + inset, bottom), near)
    opening = arcs(near, upper, lower)
    lip_top, lip_bottom = (corner + 3 * top) / 4, (corner + 3 * bottom) / 4
    if lips.colour:
        _draw_lipstick(painter, lips.colour, lips.fullness, near, far, lip_top, lip_bottom)
    else:
        chin = 1j * (lip_bottom + 7)
        painter.strokePath(curve([chin - 6, chin + 2.5j, chin + 6]), pen(1.8, _CREASE))
    if gape > 1:
        fill(painter, opening, _THROAT)
        with placed(painter):
            painter.setClipPath(opening, Qt.ClipOperation.IntersectClip)
            tongue = 1j * (lip_bottom - shape.tongue * gape * 0.45)
            oval(painter, tongue - 2, half * 0.62, gape * 0.33, _TONGUE)
            if shape.lower_teeth > 0.05:
                oval(painter, 1j * (lip_bottom + 3), half * 1.6, 3 + 5 * shape.lower_teeth, _WHITE)
            oval(painter, 1j * (lip_top - 8), half * 1.5, 8 + 5.5 * shape.teeth, _WHITE)
    painter.strokePath(opening, pen(1.6 if lips.colour else 2.3))
    if abs(smile) + abs(mood.smirk) > 0.35:
        for end, way in ((near, -1), (far, 1)):
            tuck = complex(way * 2.5, 3 if smile > 0 else -3)
            dimple = [end - tuck - 1j * smile, end + way * 2 - 2j * smile, end + tuck]
            painter.strokePath(curve(dimple), pen(1.6, _CREASE))


def _draw_lipstick(
    painter: QPainter,
    colour: str,
    full: float,
    near: complex,
    far: complex,
    top: float,
    bottom: float,
) -> None:
    bow, peak = 1j * (top - full * 0.55), 1j * (top - full * 1.35)
    belly = 1j * (bottom + full * 1.2)
    shape = arcs(
        near - 1.5,
        (complex(near.real * 0.85, min(near.imag, top) - 1), peak + near.real * 0.4, bow),
        (peak + far.real * 0.4, complex(far.real * 0.85, min(far.imag, top) - 1), far + 1.5),
        (complex(far.real * 0.9, bottom), belly + far.real * 0.6, belly),
        (belly + near.real * 0.6, complex(near.real * 0.9, bottom), near - 1.5),
    )
    fill(painter, shape, colour)
    oval(painter, 1j * (bottom + full * 0.55) + 2, 4.5, full * 0.18, "#70ffffff")
