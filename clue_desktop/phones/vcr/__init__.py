"""The VCR edition on a phone: the full game, and the prompter for a table's own cards."""

from clue_desktop.phones.vcr.layout import present
from clue_desktop.phones.vcr.own_cards import present_own

__all__ = ["present", "present_own"]
