"""Reading with a limit, and writing so that a power cut leaves the old file or the new one."""

import os
import stat
import time
from contextlib import suppress
from pathlib import Path

from clue_desktop.core.errors import InputError

another_copy_is_first = False
"""Set at the launch if the program is running already. That copy keeps the shared files."""


def read_bytes(path: Path, limit: int) -> bytes:
    """The content of an ordinary file of at most `limit` bytes. Raises `InputError` otherwise."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(path, "this is a folder or a device, not a file")
        if status.st_size > limit:
            raise InputError(path, f"the file is larger than the limit of {limit:,} bytes")
        with path.open("rb") as file:
            return file.read(status.st_size)  # A file under /proc has size 0, and may never end.
    except FileNotFoundError:
        raise InputError(path, "there is no such file") from None
    except OSError as error:
        raise InputError(path, f"the file cannot be read ({error.strerror})") from None


def write_atomically(path: Path, content: bytes) -> None:
    """Replace or create the file, and its folder, in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # The new name is durable only once its folder is.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_shared(path: Path, content: bytes) -> None:
    """Write a file that every copy of the program would write, unless another copy is first.

    A disk that refuses is reported by the game's save, not here.
    """
    if not another_copy_is_first:
        with suppress(OSError):
            write_atomically(path, content)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while either file is open elsewhere, as it briefly is in a virus scanner."""
    for pause in (0.01, 0.05, 0.2):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)
