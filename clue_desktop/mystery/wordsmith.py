"""Chooses, of all the ways to word a fact, one that reads well and is fresh within its case."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import blake2s

from clue_desktop.mystery.case import Fact
from clue_desktop.mystery.observations import Description, Kind
from clue_desktop.mystery.telltales import gives_away, names_in
from clue_desktop.mystery.wording import MAX_LENGTH, Pattern, in_reading_order

_DULLNESS: dict[Kind, float] = {
    "said": 0,
    "did": 0,
    "held": 0.5,
    "sat": 0.5,
    "order": 1.5,
    "nested": 2,
    "wore": 2,
    "looks": 2,
}
"""Clothes and furniture are the same in every scene, so they reward watching least."""

_INNER_CLAUSE = re.compile(r"\b(who|whoever)\b")
_REPORTED = re.compile(r"\b(that|whether|how)\b")
_VAGUE = re.compile(r"\ba weapon$|\bthat somebody\b")
_CENTRE_EMBEDDED = re.compile(r"\b(where|that|which) (the \w+ who|whoever)\b")
_STUTTER = re.compile(r"\b(\w+) who was the \w+ \1\b")
_LONG_WORD = re.compile(r"\w{5,}")
_COSTS_OF_A_CHARACTER = (-0.02, 0.1, 1000)
"""Fuller descriptions are livelier, but to fit on the card a sentence may need the shortest."""

_Options = Mapping[str, Sequence[Description]]
_Draft = tuple[float, str, str, dict[str, Description]]


def is_usable(description: Description) -> bool:
    """Whether a card may have it. "The room where the suspect who sang spoke" defeats a reader."""
    text = description.text
    return not (gives_away(description) or names_in(text) or _CENTRE_EMBEDDED.search(text))


class Wordsmith:
    """Words the facts of one case, steering away from whatever it has used already.

    Its whims are hashes, not draws, so a change to one description leaves other cards as they were.
    """

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._uses: Counter[str] = Counter()

    def fact(self, pattern: Pattern, options: _Options) -> Fact:
        """A fact that takes one of the options, all of one scene, for each of the letters."""
        _, text, sentence, chosen = min(self._drafts(pattern, options), key=lambda d: d[:2])
        mentions = in_reading_order(text, list(chosen.values()))
        self._uses.update([sentence, *(mention.text for mention in mentions)])
        claim = pattern.claim.reading({letter: d.id for letter, d in chosen.items()})
        return Fact(mentions[0].scene, text, claim, mentions)

    def _drafts(self, pattern: Pattern, options: _Options) -> Iterator[_Draft]:
        for sentence in pattern.sentences:
            for character_cost in _COSTS_OF_A_CHARACTER:
                cost, chosen = self._describe(sentence, options, character_cost)
                cost += 6 * self._uses[sentence] + 3 * self._whim(sentence)
                texts = pattern.texts(sentence, {letter: d.text for letter, d in chosen.items()})
                fitting = [text for text in texts if len(text) <= MAX_LENGTH]
                for text in fitting:
                    yield cost + self._stiffness(text), text, sentence, chosen
                if fitting:
                    break

    def _describe(
        self, sentence: str, options: _Options, character_cost: float
    ) -> tuple[float, dict[str, Description]]:
        """The best description for each blank in turn, and how awkward they are together."""
        total = 0.0
        chosen: dict[str, Description] = {}
        for letter, descriptions in options.items():
            said = set(_LONG_WORD.findall(" ".join(d.text for d in chosen.values())))
            runs_on = f"{{{letter}}} " in sentence
            costs = {d: self._awkwardness(d, said, runs_on) for d in descriptions}
            best = min((cost + character_cost * len(d.text), d.id, d) for d, cost in costs.items())
            chosen[letter] = best[-1]
            total += costs[best[-1]]
        return total, chosen

    def _awkwardness(self, description: Description, said: set[str], runs_on: bool) -> float:
        text = description.text
        words = _LONG_WORD.findall(text)
        echoes = len(words) - len(set(words) - said)
        # A clause within a clause, run straight into the rest of the sentence, is a garden path.
        garden_path = runs_on and bool(_INNER_CLAUSE.search(text))
        stumble = runs_on and description.subject == "suspect" and bool(_REPORTED.search(text))
        return (
            _DULLNESS[description.kind]
            + 20 * garden_path
            + 5 * stumble
            + 9 * bool(_VAGUE.search(text))
            + 3 * echoes
            + 3 * self._uses[text]
            + 2.5 * self._whim(text)
        )

    def _stiffness(self, text: str) -> float:
        """One "whoever" lightens a sentence; two, or the same noun again and again, clog it."""
        words = Counter(re.findall(r"whoever|suspect|person", text.casefold()))
        clogged = words["whoever"] > 1 or bool(_STUTTER.search(text))
        return 2 * clogged + 0.4 * max(words.values(), default=0) + self._whim(text)

    def _whim(self, about: str) -> float:
        """From 0 to 1, and different for each case."""
        return int.from_bytes(blake2s(f"{self._seed} {about}".encode()).digest()[:4]) / 2**32
