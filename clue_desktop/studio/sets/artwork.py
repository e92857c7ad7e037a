"""Opens the SVG files of sets and props."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray
from PySide6.QtSvg import QSvgRenderer

from clue_desktop.core.errors import InputError
from clue_desktop.core.files import read_bytes

_MAX_BYTES = 5_000_000


@cache
def artwork(path: Path) -> QSvgRenderer:
    """The parsed drawing. Raises `InputError` if the file is missing or is not SVG."""
    renderer = QSvgRenderer(QByteArray(read_bytes(path, _MAX_BYTES)))
    if not renderer.isValid():
        raise InputError(path, "this is not an SVG drawing")
    return renderer
