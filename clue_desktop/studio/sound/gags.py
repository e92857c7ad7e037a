"""Comic noises that slide in pitch, and so cannot be written as notes."""

import numpy as np

from clue_desktop.studio.sound.audio import Samples
from clue_desktop.studio.sound.foley import rap
from clue_desktop.studio.sound.synth import (
    Chance,
    burst,
    clock,
    curve,
    decay,
    faded,
    layered,
    lowpass,
    noise,
    tone,
)


def wah_wah(_chance: Chance) -> Samples:
    """A muted trombone sinking by semitones."""
    notes = []
    for step, seconds in enumerate((0.33, 0.33, 0.95)):
        time = clock(seconds)
        wobble = np.sin(2 * np.pi * 6 * time) * np.clip(time - 0.3, 0, 0.3)
        horn = tone(220 * 2 ** (-step / 12) * (1 + 0.06 * wobble), np.arange(1, 12) ** -0.8)
        opening = curve(seconds, (0, 0), (0.16, 0.9), (seconds, 0.1))
        muted = opening * horn + (1 - opening) * lowpass(horn, 350)
        notes.append((0.37 * step, faded(muted, 0.03, 0.08)))
    return layered(*notes)


def rimshot(chance: Chance) -> Samples:
    snare = layered((0, rap(chance, 220, 0.04)), (0, 0.5 * burst(chance, 1500, 7000, 0.04)))
    cymbal = 0.4 * burst(chance, 4500, 12_000, 0.17)
    return layered((0, snare), (0.14, rap(chance, 120, 0.07)), (0.42, cymbal))


def boing(_chance: Chance) -> Samples:
    time = clock(0.8)
    spring = 1 + 0.25 * np.sin(2 * np.pi * 15 * time) * np.exp(-time / 0.35)
    return tone(curve(0.8, (0, 130), (0.2, 240)) * spring, (1, 0.6, 0.4, 0.2)) * decay(0.8, 0.25)


def ghost(chance: Chance) -> Samples:
    """A moan like a musical saw."""
    seconds = 2.6
    slide = curve(seconds, (0, 330), (0.7, 587), (1.2, 554), (1.6, 622), (seconds, 311))
    pitch = slide * (1 + 0.018 * np.sin(2 * np.pi * 6 * clock(seconds)))
    return faded(tone(pitch, (1, 0.15, 0.05)) + 0.06 * noise(chance, seconds, 400, 1200), 0.5, 0.9)
