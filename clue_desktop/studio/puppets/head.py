"""The head: layers that slide over one another, so that a flat face seems to turn."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from clue_desktop.studio.puppets.expressions import Expression, expression_of, mouth_of
from clue_desktop.studio.puppets.face import draw_brow, draw_eye, draw_mouth
from clue_desktop.studio.puppets.ink import curve, pen, placed
from clue_desktop.studio.puppets.pose import Pose
from clue_desktop.studio.puppets.rig import Rig
from clue_desktop.studio.puppets.sprites import Sheet
from clue_desktop.studio.tracks import mix

_FACE_SHIFT = 16.0
"""How far off centre the features are in the three-quarter view."""
_CROWN = -70.0


def face_centre(pose: Pose) -> complex:
    """The point between the eyes, in the head's art. It drops as the chin does."""
    return complex(mix(2, _FACE_SHIFT, abs(pose.turn)), max(-4.0, min(4.0, pose.tilt * 0.22)))


def face_only(pose: Pose) -> Pose:
    """The pose without what `draw_head` ignores, or what is too small to see in a wide shot."""
    return Pose(
        facing=pose.facing,
        turn=round(pose.turn, 2),
        tilt=3 * round(pose.tilt / 3),
        gaze=(round(pose.gaze[0], 1), round(pose.gaze[1], 1)),
        blink=round(pose.blink, 1),
        brows=round(pose.brows, 1),
        expression=pose.expression,
        strength=round(pose.strength, 1),
        previous_expression=pose.previous_expression,
        mouth=pose.mouth,
        mouth_amount=round(pose.mouth_amount, 1),
        previous_mouth=pose.previous_mouth,
        patch_off=pose.patch_off,
    )


def head_bounds(art: Sheet) -> QRectF:
    bounds = art.bounds("skull")
    for part in ("back-hair", "hair", "hat"):
        bounds = bounds.united(art.bounds(part))
    return bounds


def draw_head(painter: QPainter, rig: Rig, art: Sheet, pose: Pose) -> None:
    """Everything but the hair behind the neck, in the coordinates of the head's art."""
    turn = abs(pose.turn)
    mood = expression_of(pose)
    mouth = mouth_of(pose, mood)
    centre = face_centre(pose)
    jaw = 8 * mouth.gape
    ear = complex(*rig.head.ear)
    narrowing = mix(1, 0.94, turn)

    with placed(painter, complex(-ear.real + mix(4, -14, turn), ear.imag), across=-1):
        art.draw(painter, "ear")
    with placed(painter, 1j * _CROWN, down=1 + jaw / 155):
        painter.translate(0, -_CROWN)
        art.draw(painter, "skull")
    with placed(painter, centre, across=narrowing):
        art.draw(painter, "cheeks")
        with placed(painter, 1j * jaw):
            art.draw(painter, "chin")
        with placed(painter, complex(2 * turn, rig.lips.y)):
            draw_mouth(painter, rig.lips, mood, mouth)
        _draw_eyes(painter, rig, art, pose, mood)
    with placed(painter, -5 * (1 - turn)):
        art.draw(painter, "hair")
    with placed(painter, ear - 6 * (1 - turn)):
        art.draw(painter, "ear")
    with placed(painter, centre, across=narrowing):
        for outward in (-1, 1):
            with placed(painter, outward * rig.eyes.gap, across=_eye_width(outward, turn)):
                draw_brow(painter, rig.brows, mood, pose.brows, rig.eyes.size[0], outward)
        art.draw(painter, "eyewear")
        with placed(painter, complex(rig.lips.width * mouth.width * 0.7, rig.lips.y + jaw * 0.5)):
            painter.rotate(jaw * 1.2 - 6 * mood.smile)
            art.draw(painter, "smoke")
        with placed(painter, complex(3 * turn, -1.5 * mood.smile - jaw * 0.25)):
            art.draw(painter, "moustache")
        with placed(painter, -4 * (1 - turn), across=mix(0.7, 1, turn)):
            art.draw(painter, "nose")
    with placed(painter, -4 * (1 - turn)):
        art.draw(painter, "hat")


def _eye_width(outward: int, turn: float) -> float:
    return 1 + turn * (0.07 if outward < 0 else -0.08)


def _draw_eyes(painter: QPainter, rig: Rig, art: Sheet, pose: Pose, mood: Expression) -> None:
    turn = abs(pose.turn)
    gaze = complex(pose.gaze[0] + 0.3 * turn, pose.gaze[1] - mood.look_up)
    gaze /= max(1.0, abs(gaze))
    # His right eye is always the one on the screen's left, whichever way the art is mirrored.
    mirrored = (pose.facing < 0) != (pose.turn < 0)
    patched = (1 if mirrored else -1) if art.has("patch") and not pose.patch_off else 0
    for outward in (-1, 1):
        if outward != patched:
            with placed(painter, outward * rig.eyes.gap, across=_eye_width(outward, turn)):
                draw_eye(painter, rig.eyes, mood, pose.blink, gaze - outward * 0.08, outward)
    if patched:
        eye, shift = patched * rig.eyes.gap, face_centre(pose).real
        strap = [patched * 55 - shift + 4j, eye - 5j, -patched * 46 - shift - 52j]
        painter.strokePath(curve(strap[:2], strap[1:]), pen(3.5, "#17121a"))
        with placed(painter, eye, across=-patched * _eye_width(patched, turn)):
            art.draw(painter, "patch")
