"""What the seat to act can do. Steps of the whole table are actions of that seat too."""

from msgspec import Struct

from clue_desktop.core.game import Seat
from clue_desktop.mystery.shapes import Murder
from clue_desktop.vcr.cards import Back, CardId, Option
from clue_desktop.vcr.setup import PersonId

LONGEST_TYPED_FACT = 140


class _Action(Struct, frozen=True, tag=True):
    """Saves tell actions apart by class name, so renaming one breaks them."""


class BriefRead(_Action, frozen=True):
    """The table has heard the case (V6)."""


class SceneWatched(_Action, frozen=True):
    """The scene that was due has run to its end, or the table has skipped the rest (V5)."""


class VoteToEnd(_Action, frozen=True):
    """The table calls for the last chance to accuse (V19)."""


class GiveFact(_Action, frozen=True):
    """Say one of the offered identity facts (V23)."""

    trait: str


class TypeFact(_Action, frozen=True):
    """Say an identity fact in one's own words (V23). Never among the listed actions."""

    text: str


class PrepareFact(_Action, frozen=True):
    """While the others look away anyhow, choose a person's next identity fact."""

    person: PersonId
    trait: str


class GivePreparedFact(_Action, frozen=True):
    """Say the fact that was chosen earlier."""


class FactStands(_Action, frozen=True):
    """The table accepts a typed fact."""


class TooObscure(_Action, frozen=True):
    """The table throws a typed fact out, and another is owed (V21)."""


class Pass(_Action, frozen=True):
    """No identity fact is left, there is nothing to draw, or a chance to accuse is declined."""


class Draw(_Action, frozen=True):
    """Take the top card of the deck (V16)."""


class Play(_Action, frozen=True):
    """Lay an Investigation card from the hand face up (V16)."""

    card: CardId


class Announce(_Action, frozen=True):
    """Choose an option of the card in play (V17)."""

    option: Option


class Discard(_Action, frozen=True):
    """Give up the card in play without effect (V18)."""


class Take(_Action, frozen=True):
    """Pull a card with this back from another hand, to keep it or to read it aloud."""

    seat: Seat
    back: Back


class Ask(_Action, frozen=True):
    """Name the hand that must give a card, read one, or give identity facts."""

    seat: Seat


class Replay(_Action, frozen=True):
    """Name the scene to be shown again."""

    scene: int


class ReadAloud(_Action, frozen=True):
    """Put one of one's own cards into public evidence."""

    card: CardId


class Give(_Action, frozen=True):
    """Hand one of one's own cards to the player who asked."""

    card: CardId


class Bury(_Action, frozen=True):
    """Discard one to three of one's own cards face down, named in any order."""

    cards: tuple[CardId, ...]


class Done(_Action, frozen=True):
    """The new card or the verdict has been read in private."""


class Accuse(_Action, frozen=True):
    """Every murder, in any order (V26). Never among the listed actions."""

    murders: tuple[Murder, ...]


class NameIdentity(_Action, frozen=True):
    """Say aloud who an opponent is (V28, V29)."""

    person: PersonId
    suspect: str


Action = (
    BriefRead
    | SceneWatched
    | VoteToEnd
    | GiveFact
    | TypeFact
    | PrepareFact
    | GivePreparedFact
    | FactStands
    | TooObscure
    | Pass
    | Draw
    | Play
    | Announce
    | Discard
    | Take
    | Ask
    | Replay
    | ReadAloud
    | Give
    | Bury
    | Done
    | Accuse
    | NameIdentity
)
