import pytest

from tests.ui.board.family import Family


@pytest.fixture
def family(launch):
    """Ann, Bo and Cy, before the first roll."""
    return Family(launch()).sit_down("Ann", "Bo", "Cy")
