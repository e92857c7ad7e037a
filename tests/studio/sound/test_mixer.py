import numpy as np
import pytest

from clue_desktop.core.errors import ClueError
from clue_desktop.studio.sound.audio import RATE, amplitude, frames, loudness
from clue_desktop.studio.sound.mixer import Ambience, Effect, Music, Say, mix
from clue_desktop.studio.sound.music import tunes


def between(samples, start, end):
    return samples[frames(start) : frames(end)]


def test_a_line_sounds_at_its_time_and_on_its_side(hum):
    samples = mix([Say(1.0, hum("ann", "Hello there"), pan=-1)], 3)
    assert samples.shape == (3 * RATE, 2)
    assert samples.dtype == np.float32
    assert np.flatnonzero(np.abs(samples[:, 0]) > 0.01)[0] / RATE == pytest.approx(1.03, abs=0.01)
    assert samples[:, 0].std() > 1.5 * samples[:, 1].std() > 0


def test_an_unrecorded_line_is_silent(library):
    assert not mix([Say(0, library.line("ann", "Hello there"))], 1).any()


@pytest.mark.parametrize("cue", [Music(0, "closing"), Effect(0, "gong")])
def test_other_sound_gives_way_to_speech_and_comes_back(hum, cue):
    say = Say(0.7, hum("ann", "Hello there"))
    alone = mix([cue], 4)
    under = mix([cue, say], 4) - mix([say], 4)
    assert loudness(between(under, 1, 1.7)) < loudness(between(alone, 1, 1.7)) - 9
    assert np.allclose(between(under, 3.5, 4), between(alone, 3.5, 4), atol=0.001)


def test_a_pile_of_loud_sounds_does_not_clip():
    cues = [Effect(0.1, name, gain=12) for name in ("gunshot", "crash", "door-slam")]
    assert amplitude(-3) < np.abs(mix(cues, 1)).max() < amplitude(-1)


def test_a_looping_tune_repeats_until_its_end():
    repeat = tunes()["sneak"].seconds
    samples = mix([Music(0, "sneak", end=repeat + 5)], repeat + 6)
    again = between(samples, repeat + 2, repeat + 4)
    assert loudness(again) == pytest.approx(loudness(between(samples, 2, 4)), abs=0.1)
    assert not samples[frames(repeat + 5) :].any()


def test_cues_may_overhang_either_end_and_the_mix_is_repeatable():
    cues = [Effect(-0.2, "crash"), Effect(0.9, "knock"), Effect(5, "pop"), Ambience(-1, 2, "rain")]
    samples = mix(cues, 1)
    assert loudness(samples) > -30
    assert np.array_equal(samples, mix(cues, 1))


@pytest.mark.parametrize("cue", [Effect(0, "kazoo"), Music(0, "kazoo"), Ambience(0, 1, "kazoo")])
def test_an_unknown_name_is_refused(cue):
    with pytest.raises(ClueError, match="named 'kazoo'"):
        mix([cue], 1)
