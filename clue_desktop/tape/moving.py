"""Following a tape's files to where they have been moved."""

import os
import unicodedata
from dataclasses import replace
from itertools import islice
from pathlib import Path

from clue_desktop.tape.draft import Draft

_MOST_FOLDERS = 200
"""How many folders under the chosen one are looked into."""


def missing(draft: Draft) -> list[Path]:
    """The tape's files that are not where its index says."""
    return [s.path for s in draft.sources if not os.path.exists(s.path)]  # noqa: PTH110


def followed(draft: Draft, chosen: Path) -> Draft:
    """The draft with each missing file that can be found from what the owner chose.

    A folder is searched by name. A file with a new name stands for the first one missing.
    """
    lost = missing(draft)
    near = _files_under(chosen if chosen.is_dir() else chosen.parent)
    found = {old: new for old in lost if (new := _likest(old, near))}
    if lost and chosen.is_file() and chosen not in found.values():
        found[next((old for old in lost if old not in found), lost[0])] = chosen
    sources = (replace(s, path=found.get(s.path, s.path)) for s in draft.sources)
    return replace(draft, sources=tuple(sources))


def _files_under(folder: Path) -> list[Path]:
    walk = islice(os.walk(folder), _MOST_FOLDERS)
    return [Path(root, name) for root, _, names in walk for name in names]


def _likest(old: Path, files: list[Path]) -> Path | None:
    """The one file whose path ends most like the old one. Two discs may use the same names."""
    alike = files
    for depth in range(1, len(old.parts)):
        alike = [file for file in alike if _ending(file, depth) == _ending(old, depth)]
        if len(alike) < 2:
            break
    return alike[0] if len(alike) == 1 else None


def _ending(path: Path, depth: int) -> str:
    return unicodedata.normalize("NFC", "/".join(path.parts[-depth:])).casefold()
