"""Between an edition and a phone: what a seat is given to see, and what its choices mean."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

from clue_desktop.core.game import ActionT, Seat
from clue_desktop.core.sitters import Aid
from clue_desktop.phones.blocks import Block, Key, Layout

ViewT = TypeVar("ViewT")

Answer = Sequence[Sequence[str]]
"""What a form sends: the values of each field, as the phone gave them. Empty for a button."""


class Cue(Enum):
    """Something that the TV does, and that is no action of the rules."""

    PLAY_SCENE = "play-scene"
    TAKE_BACK = "take-back"


@dataclass(frozen=True)
class Telling:
    """An answer for the asking phone alone, such as the assistant's reasons. It changes nothing."""

    title: str
    blocks: Callable[[], tuple[Block, ...]]
    """Called off the UI thread, so it may be slow."""


@dataclass(frozen=True)
class Standpoint(Generic[ActionT, ViewT]):
    """All that an edition may use to lay out a phone. It is one seat's, and never changes."""

    seat: Seat
    view: ViewT
    legal: Sequence[ActionT]
    cells: Mapping[str, str]
    aid: Aid
    may_take_back: bool
    """Whether the latest action was this seat's, and has revealed nothing."""


class Offers(Generic[ActionT]):
    """The choices open to a seat. A phone sends back a key, and can ask for nothing else.

    A key is made of the name that it is given, so it outlives a mark on the sheet.
    """

    def __init__(self) -> None:
        self._meanings: dict[Key, Callable[[Answer], ActionT | Cue | Telling]] = {}

    def of(self, name: str, outcome: ActionT | Cue) -> Key:
        return self.asking(name, lambda _: outcome)

    def asking(self, name: str, meaning: Callable[[Answer], ActionT | Cue | Telling]) -> Key:
        """`meaning` raises `ClueError` for an answer that will not do."""
        self._meanings[name] = meaning
        return name

    def meaning(self, key: Key) -> Callable[[Answer], ActionT | Cue | Telling] | None:
        return self._meanings.get(key)


Presenter = Callable[[Standpoint[Any, Any], Offers[Any]], Layout]
"""An edition's way of laying out a phone. It is pure, and is called off the UI thread."""
