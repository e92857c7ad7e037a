"""Puts claims into English from the phrasebook, and tells whether a card's text is such English."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from random import Random

from clue_desktop.core.yamlfile import read_yaml
from clue_desktop.mystery.case import Fact
from clue_desktop.mystery.claims import TRUE_WHEN, Claim, claim_in
from clue_desktop.mystery.observations import Description, Subject

MAX_LENGTH = 170
"""Characters: what fits on a card and can be read aloud in one breath."""

FAMILIES = ("triple", "pair", "role", "cleared", "partial", "choice", "conditional")

_PHRASEBOOK = Path(__file__).with_name("phrasebook.yaml")
_NOUNS = ("guest", "person", "suspect")
_BLANK = re.compile(r"\{(\w)\}")
_PAIRED = re.compile(r"\b(either|neither|or|nor|both|and|of|consider|then) $", re.IGNORECASE)
"""Words after which "whoever" reads badly."""
_NESTED = re.compile(r"\b(who|whoever|whose|that|where|which)\b")
_TRIES = 40


@dataclass(frozen=True, eq=False)
class Pattern:
    """A kind of fact: a claim whose terms are letters, and the sentences that say it."""

    family: str
    claim: Claim
    sentences: tuple[str, ...]

    @cached_property
    def letters(self) -> dict[str, Subject]:
        """The blanks to fill, in the order of the claim's terms."""
        return self.claim.subjects

    @cached_property
    def spare_length(self) -> int:
        """How many characters the shortest sentence leaves for its descriptions."""
        blank = dict.fromkeys(self.letters, "")
        texts = (text for sentence in self.sentences for text in self.texts(sentence, blank))
        return MAX_LENGTH - min(map(len, texts))

    def texts(self, sentence: str, filling: Mapping[str, str]) -> Iterator[str]:
        """The sentence filled with descriptions, in each way of leading into a suspect's."""
        for noun in _NOUNS:
            choices = []
            for blank in _BLANK.finditer(sentence):
                leads = [""]
                if self.letters[blank[1]] == "suspect":
                    leads = [f"the {noun} who "]
                    if not _PAIRED.search(sentence, 0, blank.start()):
                        leads.append("whoever ")
                starts = blank.start() == 0 or sentence[blank.start() - 2] in ".?"
                phrases = [lead + filling[blank[1]] for lead in leads]
                choices.append([p[:1].upper() + p[1:] if starts else p for p in phrases])
            frame = _BLANK.sub("{}", sentence)
            yield from (frame.format(*chosen) for chosen in product(*choices))


@cache
def phrasebook() -> tuple[Pattern, ...]:
    """Every kind of fact that a card may carry."""
    document = read_yaml(_PHRASEBOOK)
    document.check_format(1)
    families = document.fields(("format", *FAMILIES))
    patterns = []
    for family in FAMILIES:
        for entry in families[family].items():
            fields = entry.fields(("say",), TRUE_WHEN)
            sentences = tuple(sentence.text() for sentence in fields["say"].items())
            patterns.append(Pattern(family, claim_in(entry, fields), sentences))
    return tuple(patterns)


def wordings(fact: Fact) -> list[str]:
    """Every text that says what the fact's claim and descriptions say."""
    texts = {mention.id: mention.text for mention in fact.mentions}
    found: list[str] = []
    for pattern in phrasebook():
        ids = dict(zip(pattern.letters, fact.claim.terms, strict=False))
        if pattern.claim.reading(ids) == fact.claim:
            filling = {letter: texts[name] for letter, name in ids.items()}
            for sentence in pattern.sentences:
                found.extend(pattern.texts(sentence, filling))
    return found


def in_reading_order(text: str, mentions: Sequence[Description]) -> tuple[Description, ...]:
    """The mentions, sorted by where the text has them."""
    return tuple(sorted(mentions, key=lambda m: text.casefold().find(m.text.casefold())))


class Wordsmith:
    """Words the facts of one case, steering away from whatever it has used already."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._uses: Counter[str] = Counter()

    def fact(self, pattern: Pattern, options: Mapping[str, Sequence[Description]]) -> Fact:
        """A fact that takes one of the options, all of one scene, for each of the letters."""
        shortest = {
            letter: min(each, key=lambda d: len(d.text)) for letter, each in options.items()
        }
        drafts = [(sentence, shortest) for sentence in pattern.sentences]
        for _ in range(_TRIES):
            chosen = {letter: self._random.choice(each) for letter, each in options.items()}
            drafts.append((self._random.choice(pattern.sentences), chosen))
        worded = [
            (text, sentence, chosen)
            for sentence, chosen in drafts
            for text in pattern.texts(sentence, {k: d.text for k, d in chosen.items()})
            if len(text) <= MAX_LENGTH
        ]
        self._random.shuffle(worded)
        text, sentence, chosen = min(worded, key=lambda draft: self._awkwardness(*draft))
        mentions = in_reading_order(text, list(chosen.values()))
        self._uses.update([sentence, _opening(text), *(mention.id for mention in mentions)])
        claim = pattern.claim.reading({letter: d.id for letter, d in chosen.items()})
        return Fact(mentions[0].scene, text, claim, mentions)

    def _awkwardness(self, text: str, sentence: str, chosen: Mapping[str, Description]) -> float:
        # A clause within a clause, run straight into the sentence's verb, is a garden path.
        garden_paths = sum(
            len(_NESTED.findall(description.text)) > (description.subject != "suspect")
            for letter, description in chosen.items()
            if f"{{{letter}}} " in sentence
        )
        return (
            4 * garden_paths
            + 3 * self._uses[sentence]
            + 2 * sum(self._uses[description.id] for description in chosen.values())
            + 2 * (text.casefold().count("whoever") > 1)
            + 0.2 * self._uses[_opening(text)]
        )


def _opening(text: str) -> str:
    return text[: len("The guest")]
