import pytest


@pytest.fixture(autouse=True)
def _fonts(qapp):
    """Title screens are drawn with Qt."""
