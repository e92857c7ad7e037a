"""Writes the game's own sounds into assets/sounds/."""

from clue_desktop.core.paths import ASSETS
from clue_desktop.studio.sound.audio import write_mono
from clue_desktop.studio.sound.effects import SIGNALS

if __name__ == "__main__":
    for name, sound in SIGNALS.items():
        write_mono(ASSETS / "sounds" / f"{name}.wav", sound.samples(seed=0))
