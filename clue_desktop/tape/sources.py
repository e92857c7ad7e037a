"""The video files that an index names: from the typed name to the local file, and back."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from clue_desktop.tape.video import Overrides

_MAX_LENGTH = 4096
_URL = re.compile(r"\s*(?:file:|[a-z][a-z0-9+.-]+:[/\\])", re.IGNORECASE)
_DEVICE = re.compile(r"\s*[/\\]{2,}[.?][/\\]|[/\\]\?\?[/\\]")
_NETWORK = re.compile(r"\s*[/\\]{2}")
_DRIVE = re.compile(r"[a-z]:[/\\]", re.IGNORECASE)
_UNDECODED = re.compile("[\ud800-\udfff]")
"""Bytes of a file name that are not UTF-8, as on an old disk. No text file can hold them."""


@dataclass(frozen=True, slots=True)
class Source:
    """One file of a tape, and what to believe about it in place of its own flags."""

    path: Path
    overrides: Overrides = field(default_factory=Overrides)


def located(typed: str, folder: Path) -> Path:
    """The file, present or not, that an index in this folder means by a name.

    Raises `ValueError`, with the cause, for a name that is not that of a local file.
    """
    _refuse_foreign(typed)
    if "\\" in typed and os.path.isfile(folder / typed):  # noqa: PTH113 (Path.is_file can raise)
        return _followed(folder, Path(typed).parts)
    if _DRIVE.match(typed) and not Path(typed).is_absolute():
        return _carried_over(PureWindowsPath(typed), folder)
    path = Path(typed.replace("\\", "/"))
    if typed.startswith(("~/", "~\\")):
        path = path.expanduser()
    return _followed(folder, path.parts)


def spelled(path: Path, folder: Path) -> str:
    """The name that `located` reads as this file: relative if it is in or under the folder."""
    path, folder = path.absolute(), folder.absolute()
    name = (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()
    if not Path(name).is_absolute() and re.match(r"\s|[~\\]|[^/]*:", name):
        name = f"./{name}"
    return _UNDECODED.sub("\ufffd", name)


def _refuse_foreign(typed: str) -> None:
    only = "an index names local files only"
    if not typed.strip() or "\0" in typed or len(typed) > _MAX_LENGTH:
        raise ValueError(f"{typed[:60]!r} cannot be the name of a file")
    if _URL.match(typed):
        raise ValueError(f"'{typed[:60]}' is a URL; {only}, by their paths")
    if _DEVICE.match(typed):
        raise ValueError(f"'{typed[:60]}' is a device; {only}")
    # Windows would call on the host, and offer it the user's sign-in, merely to look at the file.
    if _NETWORK.match(typed):
        raise ValueError(
            f"'{typed[:60]}' is on the network; {only}, so mount the share or give it a drive letter"
        )


def _carried_over(path: PureWindowsPath, folder: Path) -> Path:
    """A path on a Windows drive, on a system that has none: its longest tail beside the index."""
    tails = (_followed(folder, path.parts[first:]) for first in range(-4, 0))
    return next((tail for tail in tails if os.path.isfile(tail)), folder / path.name)  # noqa: PTH113


def _followed(folder: Path, names: tuple[str, ...]) -> Path:
    for name in names:
        folder = Path(os.path.realpath(folder)).parent if name == ".." else _find(folder, name)
    return folder


def _find(folder: Path, name: str) -> Path:
    """The name in the folder, in the letter case and accent form that the disk has it in."""
    try:
        if not (folder / name).exists():
            alike = [path for path in folder.iterdir() if _plain(path.name) == _plain(name)]
            if len(alike) == 1:
                return alike[0]
    except OSError:
        pass  # Opening the video will name the cause.
    return folder / name


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", _UNDECODED.sub("\ufffd", name)).casefold().strip()
