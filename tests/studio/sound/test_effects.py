import numpy as np
import pytest

from clue_desktop.core.paths import ASSETS
from clue_desktop.studio.sound.audio import RATE, frames, loudness, read_mono
from clue_desktop.studio.sound.effects import AMBIENCES, EFFECTS, SIGNALS


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_has_its_stated_length_and_level_without_clipping(name):
    sound = EFFECTS[name]
    samples = sound.samples(seed=3)
    assert len(samples) == frames(sound.seconds)
    assert loudness(samples) == pytest.approx(sound.lufs, abs=1.5)
    assert np.abs(samples).max() < 0.9


@pytest.mark.parametrize("name", AMBIENCES)
def test_an_ambience_goes_on_to_its_end(name):
    first, second = np.split(AMBIENCES[name].samples(6, seed=3), 2)
    assert loudness(second) == pytest.approx(loudness(first), abs=6)


def test_no_two_footsteps_are_alike():
    assert not np.allclose(EFFECTS["footstep"].samples(1), EFFECTS["footstep"].samples(2))


@pytest.mark.parametrize("name", SIGNALS)
def test_the_games_sound_files_are_up_to_date(name):
    shipped = read_mono(ASSETS / "sounds" / f"{name}.wav")
    assert np.allclose(shipped, SIGNALS[name].samples(seed=0), atol=0.001)


def test_look_away_falls_and_look_back_rises():
    def pitch(name, start):
        window = read_mono(ASSETS / "sounds" / f"{name}.wav")[frames(start) :][: frames(0.1)]
        return np.abs(np.fft.rfft(window * np.hanning(len(window)), RATE)).argmax()

    assert pitch("look-away", 0.72) < pitch("look-away", 0) / 1.9
    assert pitch("look-back", 0.37) > pitch("look-back", 0) * 1.9
    assert pitch("look-back", 0) > pitch("look-away", 0)
