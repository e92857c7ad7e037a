"""Comic noises that slide in pitch, and so cannot be written as notes."""

import numpy as np

from clue_desktop.studio.sound.audio import Samples
from clue_desktop.studio.sound.foley import bubble, rap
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
    ring,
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
    snare = _snare(chance)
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


def bonk(chance: Chance) -> Samples:
    """An iron pan on a helmet: a hollow knock, and a ring that wobbles."""
    modes = [(1, 1, 0.4), (1.02, 0.7, 0.4), (1.73, 0.7, 0.3), (2.61, 0.5, 0.2), (4.1, 0.4, 0.1)]
    hollow = tone(curve(0.3, (0, 340), (0.1, 170))) * decay(0.3, 0.07)
    return layered((0, ring(392, modes, 1.4)), (0, 2 * hollow), (0, rap(chance, 600, 0.015)))


def blub(_chance: Chance) -> Samples:
    """One fat bubble and a small one, inside something silver."""
    water = layered((0, bubble(170)), (0, 0.4 * bubble(340)), (0.38, 0.45 * bubble(420)))
    return layered((0, water), (0.2, 0.05 * ring(1240, [(1, 1, 0.2), (2.3, 0.4, 0.1)], 0.7)))


def drumroll(chance: Chance) -> Samples:
    taps = [(start, (0.25 + 0.4 * start) * _snare(chance)) for start in np.arange(0, 1.6, 0.045)]
    cymbal = 0.6 * burst(chance, 3500, 12_000, 0.2)
    return layered(*taps, (1.65, 2 * rap(chance, 110, 0.08)), (1.65, cymbal))


def whistle(chance: Chance) -> Samples:
    """A police whistle: two pipes that disagree, blown short and then long."""
    blasts = []
    for start, seconds in ((0, 0.18), (0.27, 0.7)):
        breath = curve(seconds, (0, 0.93), (0.05, 1), (seconds, 0.99))
        pipes = tone(1900 * breath) + tone(2130 * breath) + 0.2 * noise(chance, seconds, 1500, 4000)
        blasts.append((start, faded(pipes, 0.015, 0.05)))
    return layered(*blasts)


def _snare(chance: Chance) -> Samples:
    return layered((0, rap(chance, 220, 0.04)), (0, 0.5 * burst(chance, 1500, 7000, 0.04)))
