"""Draws `assets/icon.svg` in the forms that Windows and macOS ask for."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from bundle.contents import ROOT

ICON = ROOT / "assets" / "icon.svg"
_SIDES = {".ico": 256, ".icns": 1024, ".png": 256}


def write_icon(file: Path) -> None:
    """The suffix of `file` chooses the format."""
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(_SIDES[file.suffix], _SIDES[file.suffix]))
    file.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(file)):
        raise SystemExit(f"The icon could not be written to {file}.")
