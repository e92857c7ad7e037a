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
from clue_desktop.studio.sets.conditions import SKIES
from clue_desktop.studio.sets.impulses import IMPULSES

SETS = ASSETS / "art" / "sets"
SET_IDS = (*ROOMS, "outside")
WIDTH, HEIGHT = 2560, 1440
NEAREST, FARTHEST = 1400, 1020
"""The range of y in which feet may stand."""
LIVE_KINDS = ("bolt", "candle", "fire", "hands", "pendulum", "rain", "spray", "steam")

_DOOR_BASELINE = 30
"""Before the walls and the weather, and behind everybody."""
_SECTIONS = ("marks", "seats", "places", "exits", "footprints", "features", "skies", "creatures")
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


class Light(NamedTuple):
    red: float
    green: float
    blue: float


PLAIN = Light(1, 1, 1)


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
class Sky:
    """Layers seen only under one sky, and what its `light` multiplies the rest's shadows by."""

    layers: tuple[Layer, ...] = ()
    light: Light = PLAIN


@dataclass(frozen=True, slots=True)
class Limb:
    """A piece of a creature, which goes wherever the piece it is part `of` goes.

    At the height of an impulse it will `turn` so many degrees about its `pivot`, and `rise` so
    many units. If any impulses are named as `shown`, it is seen only during those.
    """

    layer: Layer
    of: str | None
    pivot: Point
    turn: dict[str, float]
    rise: dict[str, float]
    shown: tuple[str, ...]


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
    skies: dict[str, Sky]
    doors: dict[str, Layer]
    """By exit, drawn shut."""
    creatures: dict[str, dict[str, Limb]]
    """Whatever can be made to start, with its limbs from back to front."""


@cache
def load_set(set_id: str, folder: Path = SETS) -> SetPlan:
    """Read `folder/<set_id>/set.yaml`. Raises `InputError` if it is missing or faulty."""
    home = folder / set_id
    document = read_yaml(home / "set.yaml")
    document.check_format(1)
    fields = document.fields(
        ("format", "name", "layers"),
        (*_SECTIONS, "live", "card"),
    )

    def section(key: str, read: Callable[[Node], _T]) -> dict[str, _T]:
        entries = fields[key].entries() if key in fields else {}
        return {name: read(node) for name, node in entries.items()}

    marks = section("marks", _mark)
    exits = section("exits", _exit)
    return SetPlan(
        id=set_id,
        name=fields["name"].text(),
        layers=_layers(fields["layers"], home),
        live=tuple(map(_live, fields["live"].items())) if "live" in fields else (),
        marks=marks,
        seats=section("seats", lambda node: _seat(node, marks)),
        places=section("places", lambda node: _place(node, marks)),
        exits=exits,
        footprints=section("footprints", _box),
        features=section("features", _feature),
        skies=_skies(fields["skies"], home) if "skies" in fields else {},
        doors={name: Layer(home / f"{name}-door.svg", _DOOR_BASELINE) for name in exits},
        creatures={
            name: _creature(node, home / name)
            for name, node in section("creatures", lambda node: node).items()
        },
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


def _layers(node: Node, home: Path) -> dict[str, Layer]:
    return {
        name: Layer(home / f"{name}.svg", baseline.number())
        for name, baseline in node.entries().items()
    }


def _skies(node: Node, home: Path) -> dict[str, Sky]:
    skies = {}
    for name, sky in node.fields((), SKIES).items():
        fields = sky.fields(("layers",), ("light",))
        light = PLAIN
        if "light" in fields:
            light = Light(*(item.number() for item in _row(fields["light"], *Light._fields)))
            if min(light) <= 0:
                raise fields["light"].error("expected numbers above 0")
        skies[name] = Sky(tuple(_layers(fields["layers"], home).values()), light)
    return skies


def _creature(node: Node, home: Path) -> dict[str, Limb]:
    creature = node.fields(("baseline", "limbs"))
    limbs: dict[str, Limb] = {}
    for name, limb in creature["limbs"].entries().items():
        fields = limb.fields((), ("of", "pivot", "turn", "rise", "shown"))
        shown = fields["shown"].items() if "shown" in fields else []
        limbs[name] = Limb(
            Layer(home / f"{name}.svg", creature["baseline"].number()),
            of=fields["of"].choice(limbs) if "of" in fields else None,
            pivot=read_point(fields["pivot"]) if "pivot" in fields else Point(0, 0),
            turn=_amounts(fields.get("turn")),
            rise=_amounts(fields.get("rise")),
            shown=tuple(item.choice(IMPULSES) for item in shown),
        )
    return limbs


def _amounts(node: Node | None) -> dict[str, float]:
    fields = node.fields((), IMPULSES) if node else {}
    return {impulse: amount.number() for impulse, amount in fields.items()}
