"""Putting a PDF on the disk."""

import os
from itertools import chain, count
from pathlib import Path

from clue_desktop.core.errors import ClueError
from clue_desktop.core.files import write_atomically


def unused(path: Path) -> Path:
    """The path itself or, if something has that name, the first free "name (2).pdf" beside it."""
    numbered = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    return next(free for free in chain([path], numbered) if not os.path.lexists(free))


def save(path: Path, pdf: bytes) -> None:
    """Write all of it or nothing. Raises `ClueError` if the disk refuses."""
    try:
        if path.exists() and not path.is_file():
            raise ClueError(f"{path}: this is a folder or a device, not a file")
        write_atomically(path, pdf)
    except (FileExistsError, NotADirectoryError):
        raise ClueError(f"{path.parent}: this is not a folder") from None
    except OSError as error:
        raise ClueError(f"{path}: the file cannot be written ({error.strerror})") from None
