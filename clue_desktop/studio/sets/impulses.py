"""What moves a creature. Each impulse is mostly 0, so that the picture is mostly still."""

import math

from clue_desktop.studio.sets.conditions import STIR_SECONDS
from clue_desktop.studio.tracks import ease, swell, whim

IMPULSES = ("blink", "glance", "flick", "start", "shake")
"""The first three come by themselves; the last two when the creature is stirred."""


def impulses(creature: str, time: float, stirred: float) -> dict[str, float]:
    """The strength of each, from -1 to 1, `stirred` seconds after the creature last started."""

    def now_and_then(impulse: str, every: float, seconds: float, ramp: float) -> float:
        turn, into = divmod(time, every)
        begins = whim(creature, impulse, turn) * (every - seconds)
        return swell(into, begins, begins + seconds, ramp)

    start = ease(stirred / 0.12) * ease((STIR_SECONDS - stirred) / 0.6)
    return {
        "blink": 0 if start else now_and_then("blink", 3.4, 0.22, 0.04),
        "glance": now_and_then("glance", 7, 1.6, 0.2) * (1 - start),
        "flick": now_and_then("flick", 5, 1.0, 0.3) * math.sin(time * 9),
        "start": start,
        "shake": start * math.sin(stirred * 19),
    }
