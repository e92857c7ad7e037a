"""The four-digit counter. It counts turns of the take-up reel, so it slows as the reel fills."""

import math
from bisect import bisect_right
from collections.abc import Iterable

# minutes = turns² / _A + turns / _B: a typical deck, at about 1400 after 21 minutes.
_A = 580_000
_B = 80
_WRAP = 10_000


def _turns(seconds: float) -> float:
    half = _A / _B / 2
    return math.sqrt(half * half + _A * seconds / 60) - half


class Counter:
    """Reads a place on the tape as four digits, running exactly through the given marks (V4).

    A mark is (seconds, count). One that is lower than the mark before it means that whoever noted
    it had zeroed the counter on the way.
    """

    def __init__(self, marks: Iterable[tuple[float, int]] = ()) -> None:
        self._marks = sorted((_turns(seconds), count) for seconds, count in marks)
        if not self._marks or min(self._marks[0]) > 0:
            self._marks.insert(0, (0.0, 0))
        self._zero = 0

    def reading(self, place: float) -> str:
        """The digits shown at a place. Below zero they wrap to 9999, as the wheels would."""
        return f"{(self._count(place) - self._zero) % _WRAP:04}"

    def reset(self, place: float) -> None:
        """Make this place read 0000."""
        self._zero = self._count(place)

    def _count(self, place: float) -> int:
        turns = _turns(place)
        last = max(0, bisect_right(self._marks, (turns, _WRAP)) - 1)
        base, count = self._marks[last]
        return count + math.floor((turns - base) * self._gearing(last))

    def _gearing(self, mark: int) -> float:
        """Counts to a turn after a mark: what reaches the next mark, or else as before it."""
        for first in range(min(mark, len(self._marks) - 2), -1, -1):
            (turns, count), (next_turns, next_count) = self._marks[first : first + 2]
            if next_count >= count:
                return (next_count - count) / (next_turns - turns)
        return 1.0
