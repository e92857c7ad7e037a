"""Draws `assets/icon.svg` in the forms that Windows and macOS ask for."""

import struct
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from bundle.contents import ROOT

ICON = ROOT / "assets" / "icon.svg"
_SIDES = {".ico": 256, ".icns": 1024}


def write_icon(file: Path) -> None:
    """The suffix of `file` chooses the format."""
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(_SIDES[file.suffix], _SIDES[file.suffix]))
    file.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(file), "ICO" if file.suffix == ".ico" else "PNG"):
        raise SystemExit(f"The icon could not be written to {file}.")
    if file.suffix == ".icns":
        # Qt's own writer gives the file a faulty table of contents, and none is needed.
        file.write_bytes(_block(b"icns", _block(b"ic10", file.read_bytes())))


def _block(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">4sI", kind, 8 + len(body)) + body
