import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)  # The real desktop's screen saver is left alone.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Saves and settings go to a folder of the test's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CLUE_DESKTOP_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """The program finds no address but loopback, so a test's server listens nowhere else."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
