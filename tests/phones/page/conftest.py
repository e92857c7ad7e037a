import pytest

from clue_desktop.phones.editions import PRESENTERS
from tests.phones.page.parlour import Parlour


@pytest.fixture
def parlour(tmp_path, monkeypatch):
    parlour = Parlour(tmp_path / "game.clue")
    monkeypatch.setitem(PRESENTERS, "vcr", parlour.present)
    yield parlour
    parlour.close()
    parlour.session.close()


@pytest.fixture
def ann(parlour, new_phone):
    """The host's phone, in seat 0."""
    return new_phone(parlour.url).sit(0)
