"""The pictures that the host shows in his lessons: cards, sheets and flashbacks."""

from clue_desktop.studio.exhibits.exhibit import Exhibit, Flashback
from clue_desktop.studio.exhibits.reading import read_exhibit

__all__ = ["Exhibit", "Flashback", "read_exhibit"]
