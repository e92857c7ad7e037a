import pytest

from tests.ui.vcr.group import Group


@pytest.fixture
def group(launch, qtbot):
    """Ann, Bo and Cy, with the brief of Blue 2 in front of them."""
    return Group(launch(), qtbot).sit_down("Ann", "Bo", "Cy")
