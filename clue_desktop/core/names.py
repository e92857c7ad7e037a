"""What the people at a table may call themselves."""

from collections.abc import Iterable

from clue_desktop.core.errors import ClueError

LONGEST_NAME = 24


def check_names(names: Iterable[str]) -> None:
    """Raises `ClueError`, worded for a set-up screen, for a blank, long or doubled name."""
    taken = set()
    for name in names:
        plain = " ".join(name.casefold().split())
        if not plain:
            raise ClueError("Everyone needs a name.")
        if len(name) > LONGEST_NAME:
            raise ClueError(f"A name can have at most {LONGEST_NAME} letters.")
        if plain in taken:
            raise ClueError(f"The name {name.strip()} is used twice.")
        taken.add(plain)
