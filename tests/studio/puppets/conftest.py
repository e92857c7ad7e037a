import pytest

from clue_desktop.studio.puppets.looks import CAST
from clue_desktop.studio.puppets.puppet import load_puppet


@pytest.fixture(params=CAST)
def puppet(request, qapp):
    return load_puppet(request.param)
