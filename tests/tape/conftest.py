import pytest

from tests.tape.videos import make_video
from tests.tape.watching import Watcher


@pytest.fixture(scope="session")
def long_video(tmp_path_factory):
    """One file of 100 seconds."""
    return make_video(tmp_path_factory.mktemp("video") / "tape.mp4", 100, size=(64, 36))


@pytest.fixture
def watcher():
    watcher = Watcher()
    yield watcher
    watcher.player.close()
