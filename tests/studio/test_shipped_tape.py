"""The tape in `assets/tape/` is the one that the screenplay describes."""

import av
import pytest

from clue_desktop.studio.film import Film
from clue_desktop.studio.papers import papers
from clue_desktop.studio.production import Production
from clue_desktop.studio.screenplay import read_screenplay
from clue_desktop.studio.timeline import FPS, LEADER_SECONDS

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
