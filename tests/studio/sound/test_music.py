import numpy as np
import pytest

from clue_desktop.core.errors import InputError
from clue_desktop.studio.sound.audio import RATE
from clue_desktop.studio.sound.instruments import INSTRUMENTS
from clue_desktop.studio.sound.music import tunes
from clue_desktop.studio.sound.score import RING, read_tunes


def tune(folder, *parts):
    path = folder / "music.yaml"
    lines = [f"      - {{instrument: piano, notes: {notes}}}\n" for notes in parts]
    path.write_text(
        "format: 1\ntunes:\n  air:\n    tempo: 120\n    bar: 2\n    parts:\n" + "".join(lines)
    )
    return read_tunes(path)["air"]


def test_notes_rests_chords_and_staccato_are_read(tmp_path):
    air = tune(tmp_path, "C4:.5 r Bb3+F#4:1 | A4'")
    notes = [(note.beat, note.beats, note.key) for note in air.parts[0].notes]
    assert notes == [(0, 0.5, 60), (1, 1, 58), (1, 1, 66), (2, 0.45, 69)]
    assert air.parts[0].notes[-1].hertz == 440
    assert air.seconds == 1.5 + RING


def test_a_short_part_repeats_to_fill_the_tune(tmp_path):
    air = tune(tmp_path, "C4:2 | D4 | E4", "r C2")
    assert [note.beat for note in air.parts[1].notes] == [1, 3, 5]


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (["C4 | C4 C4"], "line 7: bar 1 has 1 beats, not 2"),
        (["C4 C4 | C4:3"], "bar 2 has 3 beats"),
        (["C4 H4"], "'H4' is not a note"),
        (["C4:2 | C4 | C4", "C4:2 | C4"], "line 8: 4 beats cannot be repeated"),
    ],
)
def test_a_faulty_score_is_refused(tmp_path, parts, message):
    with pytest.raises(InputError, match=message):
        tune(tmp_path, *parts)


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_instruments_are_in_tune_and_do_not_click(name):
    note = INSTRUMENTS[name](440.0, 0.8)
    strongest = np.abs(np.fft.rfft(note, 4 * RATE)).argmax() / 4
    assert strongest == pytest.approx(440, rel=0.006)
    assert abs(note[0]) + abs(note[-1]) < 0.001


def test_the_films_background_tunes_loop_and_its_flourishes_are_short():
    once = {name for name, air in tunes().items() if not air.loops}
    assert once == {"title", "scene", "closing", "finale"}
    assert min(air.seconds for air in tunes().values() if air.loops) > 15
    assert tunes()["scene"].seconds < 4
    assert tunes()["closing"].seconds < 6
