"""Numbers a chapter's title screens when there are not five, from how long the scenes would be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from clue_desktop.tape.cassette import SCENES_IN_CHAPTER

SHORT, LONG = 0.65, 1.5
"""The lengths, against the tape's usual scene, that an explanation may give a scene."""
TOO_MANY = 10
"""With more title screens in one colour than this, no explanation is worth offering."""

Reading = dict[int, float]
"""The start of each scene that has one, by its number."""


@dataclass(frozen=True, slots=True)
class Room:
    """The stretch of tape that a chapter lies in. None is an end where it may be cut off."""

    usual: float
    """Seconds in the tape's median scene."""
    before: float | None
    """The start of the last scene before the chapter."""
    after: float | None
    """The first title screen after it."""
    closed: bool
    """Whether the next chapter is known to begin at `after`, and not earlier."""

    def fits(self, reading: Reading) -> bool:
        scenes = sorted(reading.items())
        for (number, start), (later, end) in pairwise(scenes):
            if not SHORT <= (end - start) / (later - number) / self.usual <= LONG:
                return False
        (first, start), (last, latest) = scenes[0], scenes[-1]
        if (
            first > 1
            and self.before is not None
            and start - self.before < first * SHORT * self.usual
        ):
            return False
        if self.after is None:
            return True
        length = (self.after - latest) / (SCENES_IN_CHAPTER + 1 - last) / self.usual
        return length >= SHORT and (length <= LONG or not self.closed)


def agreed(starts: Sequence[float], room: Room) -> Reading:
    """The scenes on which every fitting explanation agrees. It may be none."""
    readings = [reading for reading in _readings(starts) if room.fits(reading)]
    if not readings:
        return {}
    return {n: at for n, at in readings[0].items() if all(r.get(n) == at for r in readings)}


def _readings(starts: Sequence[float]) -> Iterator[Reading]:
    if 0 < len(starts) <= TOO_MANY:
        count = min(len(starts), SCENES_IN_CHAPTER)
        for numbers in combinations(range(1, SCENES_IN_CHAPTER + 1), count):
            for chosen in combinations(starts, count):
                yield dict(zip(numbers, chosen, strict=True))
