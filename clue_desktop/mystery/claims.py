"""The logic of a fact (V13): one or two ties, and a form that says which of them hold."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from clue_desktop.mystery.observations import Subject
from clue_desktop.mystery.shapes import Murder

SLOTS: dict[str, Subject] = {
    "murderer": "suspect",
    "victim": "suspect",
    "party": "suspect",
    "survivor": "suspect",
    "weapon": "weapon",
    "room": "room",
}

Form = Literal["is", "not", "both", "but", "neither", "either", "exactly-one", "not-both", "if"]

TRUE_WHEN: dict[Form, set[tuple[bool, ...]]] = {
    "is": {(True,)},
    "not": {(False,)},
    "both": {(True, True)},
    "but": {(True, False)},
    "neither": {(False, False)},
    "either": {(True, True), (True, False), (False, True)},
    "exactly-one": {(True, False), (False, True)},
    "not-both": {(True, False), (False, True), (False, False)},
    "if": {(True, True), (False, True), (False, False)},
}
"""Each form's truth table: the ways in which its ties may hold or fail."""


class Tie(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Says that one murder had all of these, so a lone `weapon` says that the weapon was used.

    A `party` is that murder's murderer or its victim. A `survivor` stands alone, and says that
    the suspect is a party to no murder. The terms are ids, of pieces or of descriptions.
    """

    murderer: str | None = None
    victim: str | None = None
    party: str | None = None
    survivor: str | None = None
    weapon: str | None = None
    room: str | None = None

    @property
    def terms(self) -> dict[str, str]:
        """The slots that are filled, in the order of `SLOTS`."""
        return {slot: term for slot in SLOTS if (term := getattr(self, slot)) is not None}

    def holds(self, murders: Sequence[Murder]) -> bool:
        """Whether this tie of pieces is true of the murders."""
        if self.survivor is not None:
            return not Tie(party=self.survivor).holds(murders)
        return any(
            self.murderer in (None, murder.murderer)
            and self.victim in (None, murder.victim)
            and self.party in (None, murder.murderer, murder.victim)
            and self.weapon in (None, murder.weapon)
            and self.room in (None, murder.room)
            for murder in murders
        )


class Claim(Struct, frozen=True, cache_hash=True):
    """What a fact asserts."""

    form: Form
    ties: tuple[Tie, ...]

    @property
    def terms(self) -> tuple[str, ...]:
        """Each term once, in order."""
        return tuple(dict.fromkeys(term for tie in self.ties for term in tie.terms.values()))

    def holds(self, murders: Sequence[Murder]) -> bool:
        """Whether this claim about pieces is true of the murders."""
        return tuple(tie.holds(murders) for tie in self.ties) in TRUE_WHEN[self.form]

    def reading(self, answers: Mapping[str, str]) -> "Claim":
        """The claim with each term that has an answer replaced by that answer."""
        ties = (
            Tie(**{slot: answers.get(term, term) for slot, term in tie.terms.items()})
            for tie in self.ties
        )
        return Claim(self.form, tuple(ties))
