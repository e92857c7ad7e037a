"""What one seat has written down: a factsheet or a notebook, with undo."""

from collections.abc import Mapping

CHECK, CROSS, MAYBE = "yes", "no", "maybe"
"""The marks that a cell can hold."""


class Sheet:
    """Named cells of text. Each edition decides what the names and the texts mean."""

    def __init__(self) -> None:
        self._cells: dict[str, str] = {}
        self._overwritten: list[dict[str, str]] = []

    @property
    def cells(self) -> Mapping[str, str]:
        """Every cell that is not blank. It follows later writing."""
        return self._cells

    @property
    def can_undo(self) -> bool:
        return bool(self._overwritten)

    def write(self, cells: Mapping[str, str]) -> None:
        """Change cells as one step. An empty text rubs a cell out."""
        self._overwritten.append({name: self._cells.get(name, "") for name in cells})
        self._set(cells)

    def undo(self) -> None:
        """Take back the latest step, if there is one."""
        if self._overwritten:
            self._set(self._overwritten.pop())

    def _set(self, cells: Mapping[str, str]) -> None:
        for name, text in cells.items():
            if text:
                self._cells[name] = text
            else:
                self._cells.pop(name, None)
