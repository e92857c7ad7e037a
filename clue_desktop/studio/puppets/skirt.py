"""A skirt as a sheet hung from the waist, which follows the legs as they walk or sit."""

import math
from itertools import pairwise

from PySide6.QtGui import QPainter

from clue_desktop.studio.puppets.ink import SHADE, curve, fill, pen
from clue_desktop.studio.puppets.rig import Panel, Skirt
from clue_desktop.studio.puppets.skeleton import SEAT, Skeleton, mapped
from clue_desktop.studio.tracks import mix

Row = tuple[complex, complex]
"""The back and the front edge at one height."""

_OUTLINE = (0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0)
_SHADED = Panel(SHADE, (0.0, 0.0, 0.0, 1.0, 0.24, 1.0, 0.16, 0.0))
_SAG = 11.0
"""How far the middle of the hem hangs below its ends."""


def draw_skirt(painter: QPainter, skirt: Skirt, skeleton: Skeleton) -> None:
    rows = [
        (back + (seat_back - back) * skeleton.sit, front + (seat_front - front) * skeleton.sit)
        for (back, front), (seat_back, seat_front) in zip(
            _hanging(skirt, skeleton), _seated(skirt, skeleton), strict=True
        )
    ]
    waist = complex(0, -skirt.waist)
    rows[0] = (
        mapped(skeleton.torso, waist - skirt.widths[0]),
        mapped(skeleton.torso, waist + skirt.widths[0]),
    )
    rows = _smoothed(_smoothed(rows))
    outline = curve(*_runs(rows, _OUTLINE))
    fill(painter, outline, skirt.colour)
    for panel in (*skirt.trim, _SHADED):
        path = curve(*_runs(rows, panel.points))
        if panel.width:
            painter.strokePath(path, pen(panel.width, panel.colour))
        else:
            fill(painter, path, panel.colour)
    painter.strokePath(outline, pen())


def _hanging(skirt: Skirt, skeleton: Skeleton) -> list[Row]:
    _, hips, knees, hem = skirt.widths
    top = skeleton.pelvis.imag
    legs = skeleton.leg("near"), skeleton.leg("far")
    lag = skeleton.walk * math.sin(4 * math.pi * skeleton.pose.walk_phase - 1)
    rows: list[Row] = [(0j, 0j), (complex(-hips, top - 5), complex(hips, top - 5))]
    for drop, width in ((0.3, mix(hips, knees, 0.45)), (0.62, knees), (0.82, mix(knees, hem, 0.45)),
                        (1.0, hem)):  # fmt: skip
        y = mix(top, -skirt.hem, drop)
        down = y / top
        xs = [
            mix(leg.joint.real, leg.root.real, down * 2 - 1)
            if down > 0.5
            else mix(leg.end.real, leg.joint.real, down * 2)
            for leg in legs
        ]
        sway = drop**2 * (7 * lag - 8 * skeleton.walk)
        room = 17 + 17 * skeleton.walk
        back, front = _soft_max(width, room - min(xs)), _soft_max(width, room + max(xs))
        lift = drop**2 * 4 * lag
        rows.append((complex(sway - back, y - lift), complex(sway + front, y + lift)))
    return rows


def _soft_max(first: float, second: float) -> float:
    """The greater, with no jerk as one overtakes the other."""
    return (first + second + math.hypot(first - second, 14)) / 2


def _seated(skirt: Skirt, skeleton: Skeleton) -> list[Row]:
    _, hips, knees, hem = skirt.widths
    knee = skeleton.rig.legs.height * 0.45 + skeleton.rig.legs.spread
    lap = -SEAT - 58
    floor = -skirt.hem * 0.85
    calf = mix(-SEAT, floor, 0.5)
    drape = max(knees * 1.6, 80)
    return [
        (0j, 0j),
        (complex(-hips - 10, lap + 15), complex(hips * 0.8, lap - 6)),
        (complex(-hips - 10, 10 - SEAT), complex(knee * 0.8, lap + 4)),
        (complex(knee - drape, 4 - SEAT), complex(knee + 34, lap + 18)),
        (complex(knee - drape, calf), complex(knee + 30, mix(lap, floor, 0.6))),
        (complex(knee - hem * 1.4, floor), complex(knee + 14 + hem * 0.3, floor)),
    ]


def _smoothed(rows: list[Row]) -> list[Row]:
    """Chaikin's corner cutting, which keeps the first row and the last."""
    cut = [
        (back + (next_back - back) * share, front + (next_front - front) * share)
        for (back, front), (next_back, next_front) in pairwise(rows)
        for share in (0.25, 0.75)
    ]
    return [rows[0], *cut[1:-1], rows[-1]]


def _runs(rows: list[Row], points: tuple[float, ...]) -> list[list[complex]]:
    """Each straight line between points of the flat sheet, as it lies on the figure."""
    runs = []
    for (u0, v0), (u1, v1) in pairwise(zip(points[::2], points[1::2], strict=True)):
        steps = 1 + int(abs(u1 - u0) * 4 + abs(v1 - v0) * 13)
        shares = (step / steps for step in range(steps + 1))
        runs.append([_on_sheet(rows, u0 + (u1 - u0) * s, v0 + (v1 - v0) * s) for s in shares])
    return runs


def _on_sheet(rows: list[Row], across: float, down: float) -> complex:
    place = down * (len(rows) - 1)
    index = min(int(place), len(rows) - 2)
    (back, front), (next_back, next_front) = rows[index], rows[index + 1]
    upper, lower = back + (front - back) * across, next_back + (next_front - next_back) * across
    return upper + (lower - upper) * (place - index) + 4j * _SAG * down * across * (1 - across)
