"""The plan of a set: where people may stand, sit, put things, come and go. Needs no Qt.

Coordinates are set units, y down. A baseline is a depth: the floor's y under a thing, so that
whatever has the smaller baseline is drawn first.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from clue_desktop.core.paths import ASSETS
from clue_desktop.core.yamlfile import Node, read_yaml
from clue_desktop.mystery.pieces import ROOMS

SETS = ASSETS / "art" / "sets"
SET_IDS = (*ROOMS, "outside")
WIDTH, HEIGHT = 2560, 1440
NEAREST, FARTHEST = 1400, 1020
"""The range of y in which feet may stand."""
LIVE_KINDS = ("bolt", "candle", "fire", "pendulum", "rain", "spray", "steam")

_T = TypeVar("_T")


def depth_scale(y: float) -> float:
    """How large a figure or prop is drawn when the floor under it is at `y`."""
    return 0.85 + 0.3 * (y - FARTHEST) / (NEAREST - FARTHEST)


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height


@dataclass(frozen=True, slots=True)
class Mark:
    """A spot on the floor, and the way ("left" or "right") that a person there faces at first."""

    x: float
    y: float
    facing: str


@dataclass(frozen=True, slots=True)
class Seat:
    """`x, y` is the floor under the sitter's hips; `mark` is the standing mark beside the seat."""

    x: float
    y: float
    facing: str
    mark: str
    phrase: str


@dataclass(frozen=True, slots=True)
class Place:
    """Where a prop rests, reached from `mark`. If it `hides`, `x, y` is the rim it sinks below."""

    x: float
    y: float
    baseline: float
    mark: str
    phrase: str
    hides: bool


@dataclass(frozen=True, slots=True)
class Exit:
    """A walker passes through `door` and is out of sight at `beyond`."""

    door: Point
    beyond: Point
    phrase: str


@dataclass(frozen=True, slots=True)
class Feature:
    """Something that only this room has, as a card words it, and the box that frames it."""

    phrase: str
    box: Box


@dataclass(frozen=True, slots=True)
class Layer:
    """One still picture of the set. Its SVG's viewBox is its place in set units."""

    path: Path
    baseline: float


@dataclass(frozen=True, slots=True)
class Live:
    """A detail that moves, filling `box` (round-topped if `arched`)."""

    kind: str
    baseline: float
    box: Box
    arched: bool


@dataclass(frozen=True, slots=True)
class SetPlan:
    """One set. Walkers must go round the `footprints`; `card` frames the room for its card."""

    id: str
    name: str
    layers: dict[str, Layer]
    live: tuple[Live, ...]
    marks: dict[str, Mark]
    seats: dict[str, Seat]
    places: dict[str, Place]
    exits: dict[str, Exit]
    footprints: dict[str, Box]
    features: dict[str, Feature]
    card: Box


@cache
def load_set(set_id: str, folder: Path = SETS) -> SetPlan:
    """Read `folder/<set_id>/set.yaml`. Raises `InputError` if it is missing or faulty."""
    document = read_yaml(folder / set_id / "set.yaml")
    document.check_format(1)
    fields = document.fields(
        ("format", "name", "layers"),
        ("live", "marks", "seats", "places", "exits", "footprints", "features", "card"),
    )

    def section(key: str, read: Callable[[Node], _T]) -> dict[str, _T]:
        entries = fields[key].entries() if key in fields else {}
        return {name: read(node) for name, node in entries.items()}

    marks = section("marks", _mark)
    return SetPlan(
        id=set_id,
        name=fields["name"].text(),
        layers={
            name: Layer(folder / set_id / f"{name}.svg", baseline)
            for name, baseline in section("layers", Node.number).items()
        },
        live=tuple(map(_live, fields["live"].items())) if "live" in fields else (),
        marks=marks,
        seats=section("seats", lambda node: _seat(node, marks)),
        places=section("places", lambda node: _place(node, marks)),
        exits=section("exits", _exit),
        footprints=section("footprints", _box),
        features=section("features", _feature),
        card=_box(fields["card"]) if "card" in fields else Box(0, 0, WIDTH, HEIGHT),
    )


def read_point(node: Node) -> Point:
    return Point(*(item.number() for item in _row(node, "x", "y")))


def _row(node: Node, *names: str) -> list[Node]:
    if len(node.items()) != len(names):
        raise node.error(f"expected [{', '.join(names)}]")
    return node.items()


def _box(node: Node) -> Box:
    return Box(*(item.number() for item in _row(node, *Box._fields)))


def _mark(node: Node) -> Mark:
    x, y, facing = _row(node, "x", "y", "facing")
    return Mark(x.number(), y.number(), facing.choice(("left", "right")))


def _seat(node: Node, marks: dict[str, Mark]) -> Seat:
    fields = node.fields(("at", "mark", "phrase"))
    at = _mark(fields["at"])
    return Seat(at.x, at.y, at.facing, fields["mark"].choice(marks), fields["phrase"].text())


def _place(node: Node, marks: dict[str, Mark]) -> Place:
    fields = node.fields(("at", "baseline", "mark", "phrase"), ("hides",))
    return Place(
        *read_point(fields["at"]),
        baseline=fields["baseline"].number(),
        mark=fields["mark"].choice(marks),
        phrase=fields["phrase"].text(),
        hides="hides" in fields and fields["hides"].flag(),
    )


def _exit(node: Node) -> Exit:
    fields = node.fields(("door", "beyond", "phrase"))
    return Exit(read_point(fields["door"]), read_point(fields["beyond"]), fields["phrase"].text())


def _feature(node: Node) -> Feature:
    fields = node.fields(("phrase", "box"))
    return Feature(fields["phrase"].text(), _box(fields["box"]))


def _live(node: Node) -> Live:
    fields = node.fields(("kind", "baseline", "box"), ("arched",))
    return Live(
        kind=fields["kind"].choice(LIVE_KINDS),
        baseline=fields["baseline"].number(),
        box=_box(fields["box"]),
        arched="arched" in fields and fields["arched"].flag(),
    )
