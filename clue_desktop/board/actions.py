"""What the seat to act can do."""

from msgspec import Struct

from clue_desktop.board.pieces import CardId
from clue_desktop.board.plan import Place

ROLLS = range(2, 13)


class _Action(Struct, frozen=True, tag=True):
    """Saves tell actions apart by class name, so renaming one breaks them."""


class Roll(_Action, frozen=True):
    """Have the program roll two dice (B9)."""


class EnterRoll(_Action, frozen=True):
    """Give the total of two real dice, one of `ROLLS`."""

    total: int


class Move(_Action, frozen=True):
    """Walk to one of the roll's destinations (B9 to B12)."""

    to: Place


class TakePassage(_Action, frozen=True):
    """Go through the room's secret passage instead of rolling (B13)."""


class Stay(_Action, frozen=True):
    """Skip moving (B12, B15)."""


class Suggest(_Action, frozen=True):
    """Name a suspect and a weapon, with the room that one is in (B14)."""

    suspect: CardId
    weapon: CardId


class Show(_Action, frozen=True):
    """Show one of the named cards to the suggester alone (B17)."""

    card: CardId


class Done(_Action, frozen=True):
    """The shown card, the face-down card or the verdict has been seen in private."""


class Accuse(_Action, frozen=True):
    """One's only accusation (B19). Never among the listed actions."""

    suspect: CardId
    weapon: CardId
    room: CardId


class EndTurn(_Action, frozen=True):
    """Pass play to the left."""


Action = Roll | EnterRoll | Move | TakePassage | Stay | Suggest | Show | Done | Accuse | EndTurn
