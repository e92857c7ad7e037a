"""Which shape the mouth makes for each sound."""

from collections.abc import Sequence

import msgspec

_LEAD = 0.03
"""Lips take their shape a little before the sound is heard."""
_SHORTEST_REST = 0.1
"""The mouth does not close in a gap shorter than this."""

_SYMBOLS = {
    "mbp": "mbp",
    "fv": "fv",
    "l": "lθð",
    "ee": "iɪᵻjy",
    "eh": "eɛəɜɐᵊAh",
    "ah": "aæɑʌIW",
    "oh": "oɔɒOQY",
    "oo": "uʊw",
}
_SHAPES = {symbol: shape for shape, symbols in _SYMBOLS.items() for symbol in symbols}
_GLIDES = {"A": "ee", "I": "ee", "Y": "ee", "O": "oo", "Q": "oo", "W": "oo"}
"""Where each diphthong ends. Kokoro writes them as capitals."""


class Phoneme(msgspec.Struct, frozen=True, array_like=True):
    symbol: str
    start: float
    end: float


def mouth_at(phonemes: Sequence[Phoneme], time: float) -> str:
    """The mouth shape at a time in a line, whose phonemes are in order."""
    time += _LEAD
    shape, since = "rest", 0.0
    for phoneme in phonemes:
        if time < phoneme.start:
            return shape if phoneme.start - since < _SHORTEST_REST else "rest"
        shape, since = _SHAPES.get(phoneme.symbol, "etc"), phoneme.end
        if time < phoneme.end:
            gliding = time > phoneme.start + 0.65 * (phoneme.end - phoneme.start)
            return _GLIDES.get(phoneme.symbol, shape) if gliding else shape
    return "rest"
