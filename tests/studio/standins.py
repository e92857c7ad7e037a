"""A troupe of tin toys on the real puppet rig, so that the engine's tests need no shipped cast."""

from functools import cache
from pathlib import Path

import msgspec

from clue_desktop.studio.puppets.looks import Look
from clue_desktop.studio.puppets.puppet import Puppet
from clue_desktop.studio.puppets.rig import Rig
from clue_desktop.studio.puppets.sprites import Sheet

REHEARSAL = Path(__file__).parent / "rehearsal"
TOYS = {"cog": "Cog", "bobbin": "Bobbin", "rivet": "Rivet", "tack": "Tack", "winch": "Winch"}
HOSTS = {"dial": "Dial"}
BUILDS = {
    "cog": ("#d9772b", 510),
    "bobbin": ("#3aa6a0", 470),
    "rivet": ("#c9508f", 570),
    "tack": ("#8fb83a", 440),
    "winch": ("#6f7fe0", 540),
    "dial": ("#b9b2a4", 560),
}


@cache
def puppet(name):
    colour, neck = BUILDS[name]
    rig = {
        "colour": colour,
        "neck": neck,
        "hips": (-60, 64),
        "stance": "easy",
        "portrait": ("happy", "wave"),
        "head": {"at": (6, -92), "scale": 1, "ear": (-58, 8)},
        "eyes": {"gap": 22, "size": (13, 14), "iris": "#333", "pupil": 7, "lid": "#9aa6ad"},
        "brows": {"colour": "#333", "height": 25, "weight": 6, "arch": 3},
        "lips": {"y": 50, "width": 18},
        "arms": {
            "near": (-54, 30),
            "far": (54, 30),
            "length": 205,
            "widths": (32, 28, 24),
            "upper": colour,
            "hand": "#cfd8dc",
            "hand_scale": 1,
        },
        "legs": {
            "height": neck - 215,
            "spread": 28,
            "widths": (46, 36, 28),
            "colour": "#59646b",
            "feet": (-34, 34),
            "stride": 340,
        },
    }
    return Puppet(msgspec.convert(rig, Rig), Sheet(REHEARSAL / "toy.svg", colour))


def looks():
    return [
        Look("tin", "I am made of tin", tuple(TOYS), None),
        Look("tall", "I am tall", ("rivet", "winch"), None),
        Look("orange", "I am orange", ("cog",), "wore orange paint"),
        Look("lime", "I am lime", ("tack",), "wore lime paint"),
    ]
