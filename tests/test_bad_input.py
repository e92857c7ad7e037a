"""Whatever a command is given in place of a file, it fails with one plain line."""

from pathlib import Path

import pytest

from clue_desktop.cli import main

FILES = {
    "empty": b"",
    "binary": bytes(range(256)),
    "list": b"[1, 2]",
    "deep": b"[" * 5000,
    "future": b"format: 99",
    "text.mp4": b"not a video",
}
NO_FILES = ("missing", "folder", "empty/below", "long" * 80)


@pytest.mark.parametrize(
    "command",
    [
        "odds",
        "tape check",
        "tape scan -o index.yaml",
        "cases check",
        "cases build",
        "cases check --observations",
        "cases new --like 1 --observations",
        "simulate board --plan",
        "print notebook --plan",
    ],
)
def test_a_bad_file_is_named_in_one_line(command, tmp_path, monkeypatch, capsys, qapp):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    for name, content in FILES.items():
        Path(name).write_bytes(content)
    for name in (*FILES, *NO_FILES):
        assert main([*command.split(), name]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert str(Path(name)) in line
        assert "Errno" not in line
