"""The editions, by the name that their saves carry. Each is imported only when it is chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clue_desktop.core.session import Session
from clue_desktop.ui.shell import Shell
from clue_desktop.ui.table.screen import TableScreen


@dataclass(frozen=True)
class Edition:
    """Both functions raise `ClueError` for a faulty file."""

    name: str
    begin: Callable[[Shell], object]
    resume: Callable[[Shell, Path], TableScreen[Any, Any]]


def _begin_vcr(shell: Shell) -> None:
    from clue_desktop.ui.vcr.cases import CasesPage

    shell.open(CasesPage(shell))


def _resume_vcr(shell: Shell, path: Path) -> TableScreen[Any, Any]:
    from clue_desktop.ui.vcr.table import VcrTable
    from clue_desktop.vcr.game import VCR

    return VcrTable(shell, Session.resume(VCR, path))


EDITIONS = {"vcr": Edition("The VCR Mystery Game", _begin_vcr, _resume_vcr)}
