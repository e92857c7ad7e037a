"""Turns of phrase that any part of the program may need."""

from collections.abc import Iterable


def listed(words: Iterable[str], last: str = "and") -> str:
    """Such as "Ann, Bo and Cy". There must be a word at least."""
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final
