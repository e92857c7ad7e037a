"""Gives the real deck, in the real window, random commands at random moments.

    python benchmarks/monkey_deck.py [--commands 5000] [--seed 1]

The seed fixes the commands and pauses; where the tape then stands depends on the computer.
"""

import argparse

from figures import Figure, Report, run
from monkeying import fault_figures, scratch_room, watched

from tests.monkey.deck import DeckMonkey, awkward_tape
from tests.monkey.room import small_window

KINDS = {
    "outside": "Frames from outside the reach",
    "standing": "Pictures standing while stopped",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--commands", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with scratch_room() as (folder, faults):
        shell = small_window(awkward_tape(folder))
        monkey = DeckMonkey(shell, faults, arguments.seed)
        for _ in watched(range(arguments.commands), faults):
            monkey.run(1)
        shell.close()
    report = Report("Deck", "")
    report.add([Figure(name.capitalize(), f"{count:,}") for name, count in monkey.tally.items()])
    report.add(fault_figures(faults, KINDS))
    return report.exit_code


if __name__ == "__main__":
    run(main)
