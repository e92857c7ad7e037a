"""Where a roll can take a pawn, and by what path (B9 to B12).

A set of squares is an integer with one bit for each, so that one step from all of them at once is
four shifts. That makes it cheap to ask, at every step of a search, whether the walk so far could
still end anywhere new; so a few hundred walks are tried, of the many thousands that a 12 allows.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from clue_desktop.board.pieces import CardId
from clue_desktop.board.plan import Place, Plan, Square
from clue_desktop.board.views import Destination, Path

Squares = int


class _Layout:
    """A plan as bits. Each row has a spare one, so that a step sideways cannot wrap round."""

    def __init__(self, plan: Plan) -> None:
        self.stride = plan.columns + 1
        self.squares = [divmod(index, self.stride) for index in range(plan.rows * self.stride)]
        self.corridor = self.bits(plan.corridor)
        self.doorsteps = {
            room: self.bits(door.outside for door in plan.doors if door.room == room)
            for room in plan.floors
        }
        self.exits: dict[CardId, list[tuple[int, int]]] = {room: [] for room in plan.floors}
        """Each room's doorsteps, with the heading of a pawn that comes out."""
        for door in plan.doors:
            outside = self.index(door.outside)
            self.exits[door.room].append((outside, outside - self.index(door.inside)))
        across, down = (1, -1), (self.stride, -self.stride)
        self.headings = {way: (way, *down) for way in across} | {w: (w, *across) for w in down}
        """What a step adds to an index, and the steps that can follow it."""

    def index(self, square: Square) -> int:
        return square[0] * self.stride + square[1]

    def bits(self, squares: Iterable[Square]) -> Squares:
        return sum({1 << self.index(square) for square in squares})


_layout = lru_cache(maxsize=8)(_Layout)


class Corridors:
    """The ways open to a pawn at `origin`, while pawns stand at the places that are `taken`."""

    def __init__(self, plan: Plan, origin: Place, taken: Iterable[Place]) -> None:
        self._layout = layout = _layout(plan)
        self._origin = origin
        held = layout.bits(place for place in (origin, *taken) if not isinstance(place, str))
        self._free = layout.corridor & ~held
        if isinstance(origin, str):
            self._start = 0
            self._first = layout.doorsteps[origin] & self._free
            self._exits = layout.exits[origin]
        else:
            self._start = layout.bits([origin])
            self._first = self._spread(self._start, self._free)
            at = layout.index(origin)
            self._exits = [(at + way, way) for way in layout.headings if at + way >= 0]

    def destinations(self, roll: int, up_to: bool = False) -> tuple[Destination, ...]:
        """Rooms, each by a shortest path, then squares in reading order. Empty if walled in."""
        rings = list(self._rings(roll))
        paths = self._shortest_walks(rings) if up_to else self._longest_walks(roll)
        paths.sort(key=lambda path: path[-1])
        return tuple(Destination(path[-1], path) for path in (*self._ways_in(rings[:roll]), *paths))

    def steps_to(self, place: Place) -> int | None:
        """The fewest steps to another place, or None if there is no way through."""
        if isinstance(place, str):
            goal, door = self._layout.doorsteps[place], 1
        else:
            goal, door = self._layout.bits([place]), 0
        rings = self._rings(self._free.bit_count())
        return next((steps + door for steps, ring in enumerate(rings) if ring & goal), None)

    @property
    def walled_in(self) -> bool:
        return not self._first and not any(
            self._start & doorsteps for doorsteps in self._layout.doorsteps.values()
        )

    def _spread(self, squares: Squares, free: Squares) -> Squares:
        stride = self._layout.stride
        return (squares << 1 | squares >> 1 | squares << stride | squares >> stride) & free

    def _rings(self, most: int) -> Iterator[Squares]:
        """The squares that are 0, 1, 2 and so on up to `most` steps away."""
        yield self._start
        ring, free = self._first, self._free
        for _ in range(most):
            if not ring:
                return
            yield ring
            free ^= ring
            ring = self._spread(ring, free)

    def _ways_in(self, rings: list[Squares]) -> Iterator[Path]:
        for room, doorsteps in self._layout.doorsteps.items():
            if room != self._origin and (path := self._way_in(room, doorsteps, rings)):
                yield path

    def _way_in(self, room: CardId, doorsteps: Squares, rings: list[Squares]) -> Path:
        for steps, ring in enumerate(rings):
            if nearest := ring & doorsteps:
                walk = self._walks(steps, nearest & -nearest)[0] if steps else (self._origin,)
                return (*walk, room)
        return ()

    def _shortest_walks(self, rings: list[Squares]) -> list[Path]:
        return [path for steps in range(1, len(rings)) for path in self._walks(steps, rings[steps])]

    def _longest_walks(self, roll: int) -> list[Path]:
        """The walks of the whole roll or, if there is none, those that go furthest (B12)."""
        for steps in range(roll, 0, -1):
            if paths := self._walks(steps, self._free):
                return paths
        return []

    def _walks(self, steps: int, wanted: Squares) -> list[Path]:
        """One walk of exactly so many steps to each wanted square that has one.

        Going straight on is tried first, which gives walks with few turns.
        """
        stride, squares, headings = self._layout.stride, self._layout.squares, self._layout.headings
        found: list[Path] = []

        def go(at: int, heading: int, left: int, free: Squares, path: Path) -> None:
            nonlocal wanted
            here = ends = 1 << at
            free ^= here
            # Where the walk could end if it might double back: never less than where it can.
            for _ in range(left):
                ends = (ends << 1 | ends >> 1 | ends << stride | ends >> stride) & free
            if not ends & wanted:
                return
            path = (*path, squares[at])
            if not left:
                wanted ^= here
                found.append(path)
                return
            for turn in headings[heading]:
                if at + turn >= 0 and free >> at + turn & 1:
                    go(at + turn, turn, left - 1, free, path)
                    if not ends & wanted:
                        return

        for at, heading in self._exits:
            if self._first >> at & 1:
                go(at, heading, steps - 1, self._free, (self._origin,))
        return found
