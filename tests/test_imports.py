"""Imports point one way, as docs/architecture.md says."""

import ast
from pathlib import Path

import pytest

import clue_desktop

PACKAGE = Path(clue_desktop.__file__).parent
MAY_IMPORT = {
    "core": set(),
    "mystery": {"core"},
    "vcr": {"mystery", "core"},
    "board": {"core"},
    "tape": {"mystery", "core", "vlc"},
    "phones": {"board", "vcr", "mystery", "core"},
    "studio": {"ui", "tape", "mystery", "core", "PySide6"},
    "ui": {"phones", "board", "vcr", "tape", "mystery", "core", "PySide6"},
}
WATCHED = {*MAY_IMPORT, "commands", "cli", "PySide6", "vlc"}


def imports(file):
    """The top-level packages, and our own sub-packages, that a module imports."""
    names = []
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.removeprefix("clue_desktop.").partition(".")[0] for name in names}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_lies_below_it(package):
    files = list((PACKAGE / package).rglob("*.py"))
    forbidden = WATCHED - MAY_IMPORT[package] - {package}
    assert files
    assert {file.name: wrong for file in files if (wrong := imports(file) & forbidden)} == {}


def test_one_module_imports_vlc():
    assert [f.name for f in PACKAGE.rglob("*.py") if "vlc" in imports(f)] == ["libvlc.py"]
