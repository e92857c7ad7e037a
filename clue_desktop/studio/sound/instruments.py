"""The band. Each instrument plays one note: a pitch in hertz, held for some seconds."""

from collections.abc import Callable, Sequence

import numpy as np

from clue_desktop.studio.sound.audio import Samples
from clue_desktop.studio.sound.synth import burst, clock, faded, layered, lowpass, noise, ring, tone

Instrument = Callable[[float, float], Samples]


def pizzicato(hertz: float, _seconds: float) -> Samples:
    fall = 0.2 * (220 / hertz) ** 0.45
    # Plucking a string a fifth of the way along leaves out every fifth harmonic.
    partials = [(n, np.sin(n * np.pi / 5) / n**1.3, fall / n**0.7) for n in range(1, 15)]
    first, second = (ring(hertz * tuning, partials, 5 * fall, 0.004) for tuning in (0.999, 1.001))
    return layered((0, first), (0.007, 0.4 * second))


def piano(hertz: float, seconds: float) -> Samples:
    fall = 1.1 * (220 / hertz) ** 0.5
    # Stiff strings run sharp in their upper partials, and the pair of them beats slowly.
    partials = [
        (n * np.sqrt(1 + 0.0003 * n * n) * tuning, 0.4 * np.exp(-n / 5) / n**0.5, fall / n**0.6)
        for n in range(1, 13)
        for tuning in (0.9995, 1.0005)
    ]
    return _struck(ring(hertz, partials, seconds + 0.15, 0.003), 0.03)


def marimba(hertz: float, _seconds: float) -> Samples:
    fall = 0.28 * (440 / hertz) ** 0.5
    partials = [(1, 0.8, fall), (4, 0.25, fall / 4), (9.9, 0.06, fall / 10)]
    return _struck(ring(hertz, partials, 5 * fall, 0.002), 0.04)


def celesta(hertz: float, _seconds: float) -> Samples:
    partials = [(1, 0.6, 0.55), (2, 0.12, 0.3), (3, 0.04, 0.15), (5.4, 0.05, 0.05)]
    return ring(hertz, partials, 2.2, 0.002)


def harp(hertz: float, _seconds: float) -> Samples:
    fall = 0.8 * (220 / hertz) ** 0.5
    return ring(hertz, [(n, 0.65 / n**1.9, fall / n**0.8) for n in range(1, 9)], 4 * fall, 0.004)


def chime(hertz: float, _seconds: float) -> Samples:
    partials = [(0.5, 0.2, 1.2), (1, 0.5, 1), (1.003, 0.2, 1.1), (2, 0.25, 0.6), (2.4, 0.1, 0.4)]
    return _struck(ring(hertz, [*partials, (3, 0.12, 0.3), (4.2, 0.1, 0.15)], 3.5), 0.04)


def timpani(hertz: float, _seconds: float) -> Samples:
    partials = [
        (0.6, 0.4, 0.08),
        (1, 0.7, 0.5),
        (1.5, 0.35, 0.35),
        (2, 0.2, 0.25),
        (2.45, 0.1, 0.2),
    ]
    return _struck(ring(hertz, partials, 2, 0.003), 0.12)


def flute(hertz: float, seconds: float) -> Samples:
    return _blown(hertz, seconds, (0.45, 0.14, 0.05, 0.015), attack=0.05)


def clarinet(hertz: float, seconds: float) -> Samples:
    harmonics = (0.42, 0.02, 0.24, 0.04, 0.11, 0.025, 0.04, 0.01, 0.015)
    return _blown(hertz, seconds, harmonics, attack=0.03)


def bassoon(hertz: float, seconds: float) -> Samples:
    pitches = hertz * np.arange(1, 20)
    formants = np.exp(-(((pitches - 470) / 230) ** 2)) + 0.3 * np.exp(
        -(((pitches - 1150) / 250) ** 2)
    )
    return _blown(hertz, seconds, list(0.25 * formants + 0.15 * hertz / pitches), attack=0.025)


def brass(hertz: float, seconds: float) -> Samples:
    harmonics = [0.3 * np.exp(-n * hertz / 1500) / n**0.4 for n in range(1, 20)]
    return _blown(hertz, seconds, harmonics, attack=0.035)


def strings(hertz: float, seconds: float) -> Samples:
    time = clock(seconds + 0.6)
    players = [
        tone(hertz * (tuning + 0.002 * np.sin(2 * np.pi * rate * time)), 0.14 / np.arange(1, 11))
        for tuning, rate in ((0.997, 4.7), (1, 5.3), (1.0035, 5.9))
    ]
    return faded(lowpass(np.sum(players, axis=0), 1800), min(0.5, seconds / 3), 0.7)


INSTRUMENTS: dict[str, Instrument] = {
    play.__name__: play
    for play in (
        pizzicato, piano, marimba, celesta, harp, chime, timpani,
        flute, clarinet, bassoon, brass, strings,
    )
}  # fmt: skip


def _struck(note: Samples, knock: float) -> Samples:
    return layered((0, note), (0, knock * burst(np.random.default_rng(0), 150, 2000, 0.008)))


def _blown(hertz: float, seconds: float, harmonics: Sequence[float], attack: float) -> Samples:
    """A wind note: it scoops up to pitch, brightens as it speaks, and gains vibrato if held."""
    length = seconds + 0.06
    time = clock(length)
    vibrato = 0.004 * np.sin(2 * np.pi * 5.2 * time) * np.clip((time - 0.2) / 0.3, 0, 1)
    note = tone(hertz * (1 + vibrato - 0.012 * np.exp(-time / 0.02)), harmonics)
    speaking = 1 - np.exp(-time / attack)
    note = speaking * note + (1 - speaking) * lowpass(note, 1.5 * hertz)
    breath = 0.004 * noise(np.random.default_rng(0), length, 1000, 4000)
    return faded((note + breath) * (0.8 + 0.2 * np.exp(-time / 0.3)), attack, 0.08)
