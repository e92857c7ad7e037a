"""Replacing a file that another program has open, which Windows refuses."""

from pathlib import Path

import pytest

from clue_desktop.core.files import write_atomically


def held_file(folder, monkeypatch, refusals):
    path, replace, left = folder / "settings", Path.replace, iter(range(refusals))
    path.write_bytes(b"old")

    def grudgingly(draft, target):
        if next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", grudgingly)
    return path


def test_a_file_held_for_a_moment_is_replaced(tmp_path, monkeypatch):
    path = held_file(tmp_path, monkeypatch, refusals=2)
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_file_held_for_good_is_left_whole_with_no_draft_beside_it(tmp_path, monkeypatch):
    path = held_file(tmp_path, monkeypatch, refusals=100)
    with pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
