"""How each character sounds, as set down in `voices.yaml`."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from clue_desktop.core.yamlfile import Node, read_yaml

_LANGUAGES = ("en-gb", "en-us")


@dataclass(frozen=True, slots=True)
class Voice:
    blend: Mapping[str, float]
    """Kokoro's voices by name, each with its share."""
    language: str
    speed: float
    pitch: float
    """A factor on the voice's own pitch."""
    melody: float
    """How widely the pitch moves: under 1 is deadpan, over 1 theatrical."""
    accent: Mapping[str, str]
    """Phonemes that this speaker replaces with others."""
    pronunciations: Mapping[str, str]
    """Phonemes by word, in lower case."""
    line_speeds: Mapping[str, float]
    """The speed of single lines, by their text, in place of `speed`."""

    def speed_of(self, text: str) -> float:
        return self.line_speeds.get(text.casefold(), self.speed)

    def pronunciation(self, word: str) -> str | None:
        """The phonemes that are laid down for a word, if any."""
        return self.pronunciations.get(bare(word).casefold())

    def recipe(self, text: str) -> str:
        """A checksum of every setting that bears on this line, to tell when it is out of date."""
        settings = (self.blend, self.language, self.pitch, self.melody, self.accent)
        phonemes = [self.pronunciation(word) for word in text.split()]
        return f"{zlib.crc32(ascii((settings, self.speed_of(text), phonemes)).encode()):08x}"


def bare(word: str) -> str:
    """A word without the punctuation around it."""
    return re.sub(r"^\W+|\W+$", "", word.replace("’", "'"))


def read_voices(path: Path) -> dict[str, Voice]:
    """The voices by speaker. Raises `InputError` if the file is faulty."""
    document = read_yaml(path)
    document.check_format(1)
    fields = document.fields(required=("format", "voices"), optional=("pronunciations",))
    shared = (
        fields["pronunciations"].fields(optional=_LANGUAGES) if "pronunciations" in fields else {}
    )
    return {speaker: _voice(node, shared) for speaker, node in fields["voices"].entries().items()}


def _voice(node: Node, shared: dict[str, Node]) -> Voice:
    fields = node.fields(
        required=("blend", "language", "speed", "pitch", "melody"),
        optional=("accent", "pronunciations", "line-speeds"),
    )
    line_speeds = fields["line-speeds"].entries() if "line-speeds" in fields else {}
    language = fields["language"].choice(_LANGUAGES)
    return Voice(
        blend={name: share.number() for name, share in fields["blend"].entries().items()},
        language=language,
        speed=_factor(fields["speed"]),
        pitch=_factor(fields["pitch"]),
        melody=_factor(fields["melody"]),
        accent=_texts(fields, "accent"),
        pronunciations=_texts(shared, language) | _texts(fields, "pronunciations"),
        line_speeds={text: _factor(speed) for text, speed in line_speeds.items()},
    )


def _texts(fields: dict[str, Node], key: str) -> dict[str, str]:
    entries = fields[key].entries() if key in fields else {}
    return {name: node.text() for name, node in entries.items()}


def _factor(node: Node) -> float:
    if not 0.5 <= (factor := node.number()) <= 2:
        raise node.error(f"expected a factor from 0.5 to 2, found {factor:g}")
    return factor
