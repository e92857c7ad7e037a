"""The tape in `assets/tape/` is the one that the screenplay describes."""

import av
import pytest

from clue_desktop.studio.film import Film
from clue_desktop.studio.papers import papers
from clue_desktop.studio.production import Production
from clue_desktop.studio.screenplay import read_screenplay
from clue_desktop.studio.timeline import FPS, LEADER_SECONDS
from clue_desktop.tape.index import load_index

SHIPPED = Production()
SCREENPLAY = read_screenplay(SHIPPED.screenplay)


@pytest.fixture(scope="module")
def films(qapp):
    return [Film(part, SHIPPED) for part in SCREENPLAY.parts]


def test_index_captions_and_observations_match_the_screenplay(films):
    for name, text in papers(SCREENPLAY.title, films).items():
        assert (SHIPPED.tape / name).read_text(encoding="utf-8") == text, f"render {name} again"


def test_each_video_is_as_long_as_its_script(films):
    for film in films:
        with av.open(SHIPPED.tape / f"{film.part.id}.mp4") as file:
            frames = file.streams.video[0].frames
        assert frames == (film.timeline.seconds + LEADER_SECONDS) * FPS, film.part.id


def test_v1_the_introduction_is_followed_by_the_five_scenes_of_the_will():
    parts = load_index(SHIPPED.tape / "index.yaml").parts
    assert [part.id for part in parts] == ["introduction", *(f"blue-{n}" for n in range(1, 6))]
    assert all(90 <= part.end - part.start <= 150 for part in parts)


@pytest.mark.parametrize("number", range(1, 6))
def test_v2_a_scene_opens_on_its_chapters_colour(number):
    with av.open(SHIPPED.tape / f"blue-{number}.mp4") as file:
        red, green, blue = next(file.decode(video=0)).to_ndarray(format="rgb24").mean(axis=(0, 1))
    assert blue > 1.3 * max(red, green)
