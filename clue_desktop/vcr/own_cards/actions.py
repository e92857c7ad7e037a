"""What the table tells the program. Whoever holds the remote presses for the seat that is due."""

from msgspec import Struct

from clue_desktop.core.game import Seat
from clue_desktop.vcr.actions import BriefRead, Replay, SceneWatched, VoteToEnd

__all__ = [
    "Accuse",
    "Action",
    "BriefRead",
    "EndRound",
    "EndTurn",
    "FactsGiven",
    "Judged",
    "Replay",
    "SceneWatched",
    "VoteToEnd",
]


class _Action(Struct, frozen=True, tag=True):
    """Saves tell actions apart by class name, so renaming one breaks them."""


class FactsGiven(_Action, frozen=True):
    """Everyone has given an identity fact (V15)."""


class EndTurn(_Action, frozen=True):
    """The hand whose turn it was has played."""


class EndRound(_Action, frozen=True):
    """Every hand has had its turn, pressed for or not."""


class Accuse(_Action, frozen=True):
    """This hand accuses. The turn moves to it, as the table need not press for every turn."""

    seat: Seat


class Judged(_Action, frozen=True):
    """How the accusation, or the naming of identities, came out."""

    right: bool


Action = (
    BriefRead
    | SceneWatched
    | FactsGiven
    | EndTurn
    | EndRound
    | Replay
    | Accuse
    | Judged
    | VoteToEnd
)
