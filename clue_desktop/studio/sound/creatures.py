"""Birds, beasts and toys that pass for them."""

import numpy as np

from clue_desktop.studio.sound.audio import Samples, frames
from clue_desktop.studio.sound.foley import rap
from clue_desktop.studio.sound.synth import (
    Chance,
    add,
    burst,
    clock,
    curve,
    faded,
    layered,
    noise,
    tone,
    wander,
)


def parrot(chance: Chance) -> Samples:
    return layered(
        (0, _cry(chance, 0.22, (700, 1050, 800), (1700, 2300), rasp=0.9)),
        (0.3, _cry(chance, 0.55, (750, 1200, 1100, 620), (1800, 2500, 1400), rasp=0.9)),
    )


def cockerel(chance: Chance) -> Samples:
    syllables = (
        (0.0, 0.15, (470, 560)),
        (0.2, 0.12, (600, 690)),
        (0.36, 0.24, (660, 780, 700)),
        (0.64, 1.05, (680, 800, 790, 770, 740, 520)),
    )
    return layered(
        *(
            (start, _cry(chance, seconds, pitches, (1300, 1900, 1200), rasp=0.35))
            for start, seconds, pitches in syllables
        )
    )


def meow(chance: Chance) -> Samples:
    return _cry(chance, 0.8, (520, 760, 790, 680, 470), (900, 2600, 1900, 1200, 700), rasp=0.05)


def squeak(chance: Chance) -> Samples:
    """A toy's reed, squeezed and let go."""
    return layered(
        (0, _cry(chance, 0.2, (1100, 1650, 1550), (2600, 3000), rasp=0.05)),
        (0.26, 0.6 * _cry(chance, 0.22, (1400, 1250, 900), (2600, 2000), rasp=0.05)),
    )


def burp(chance: Chance) -> Samples:
    return _cry(chance, 0.6, (70, 98, 84, 58), (350, 720, 620, 400), rasp=0.8)


def chomp(chance: Chance) -> Samples:
    gulp = _cry(chance, 0.16, (210, 110, 170), (500, 300), rasp=0.1)
    snap = layered((0, rap(chance, 420, 0.02)), (0, 0.6 * burst(chance, 900, 5000, 0.03)))
    return layered((0, snap), (0.2, 0.6 * snap), (0.46, 0.5 * gulp))


def flutter(chance: Chance) -> Samples:
    """Soft wings that pass close by."""
    seconds = 1.4
    beats = (0.5 + 0.5 * tone(16 + 8 * wander(chance, seconds, 4))) ** 4
    air = noise(chance, seconds, 180, 700) + 0.35 * noise(chance, seconds, 900, 3500)
    return faded(air * beats, 0.35, 0.5)


def birds(chance: Chance, seconds: float) -> Samples:
    """A dawn chorus: a warbler near at hand, and two smaller birds further off."""
    track = np.zeros(frames(seconds))
    for hertz, note, strength in ((2300, 0.13, 1.0), (3700, 0.07, 0.5), (4900, 0.04, 0.3)):
        start = chance.uniform(0, 0.6)
        while start < seconds:
            motif = hertz * chance.uniform(0.8, 1.3, (2, 3))
            for count in range(chance.integers(3, 8)):
                chirp = tone(_through(note, *motif[count % 2]), (1, 0.06))
                add(track, start, strength * chirp * np.hanning(len(chirp)))
                start += 1.4 * note
            start += chance.uniform(0.6, 2.2)
    return track


def _through(seconds: float, *values: float) -> Samples:
    """A curve through values that are evenly spaced in time."""
    return curve(seconds, *zip(np.linspace(0, seconds, len(values)), values, strict=True))


def _cry(
    chance: Chance, seconds: float, pitches: tuple[int, ...], vowels: tuple[int, ...], rasp: float
) -> Samples:
    """A voice that glides through pitches while its mouth's resonance glides through `vowels`."""
    pitch = _through(seconds, *pitches) * (1 + 0.2 * rasp * (wander(chance, seconds, 220) - 0.5))
    mouth = _through(seconds, *vowels)
    voice = sum(
        tone(n * pitch) * (0.25 / n + np.exp(-((np.log2(n * pitch / mouth) / 0.5) ** 2)))
        for n in range(1, 25)
    )
    growl = 1 - rasp * (0.5 + 0.5 * np.sin(2 * np.pi * 63 * clock(seconds)))
    return faded(np.asarray(voice * growl), seconds / 8, seconds / 4)
