"""Presses keys and clicks at random over every way to play, and looks for faults and leaks.

    python benchmarks/monkey.py [--inputs 20000] [--seed 1]

The seed fixes the inputs and the deals. The tape and the computer players keep their own time, so
two runs may part ways.
"""

import argparse
import random
from unittest.mock import patch

from figures import Figure, Report, run
from monkeying import fault_figures, scratch_room, watched

from clue_desktop.core.chance import Chance
from tests.monkey.eye import noting_paint
from tests.monkey.guide import WAYS
from tests.monkey.room import stock
from tests.monkey.window import WindowMonkey
from tests.ui.sofa.crawler import every_layer

KINDS = {"leak": "Secrets leaked", "focus": "Focus lost"}


def names(kinds: set[type]) -> str:
    return ", ".join(sorted(f"{kind.__module__.split('.')[2]}.{kind.__name__}" for kind in kinds))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS, help="taken in turn")
    arguments = parser.parse_args()
    deals = random.Random(arguments.seed)
    luck = patch("clue_desktop.core.session.Chance", lambda seed=None: Chance(deals.random()))
    with scratch_room() as (folder, faults), noting_paint(), luck:
        monkey = WindowMonkey(stock(folder), faults, arguments.seed, ways=arguments.ways)
        for _ in watched(range(arguments.inputs), faults):
            monkey.run(1)
        monkey.shell.close()
    kinds = every_layer()
    reached = kinds & {base for kind in monkey.layers for base in kind.__mro__}
    report = Report("Monkey", "")
    report.add([Figure(name.capitalize(), f"{n:,}") for name, n in monkey.tally.items()])
    report.add([Figure("Kinds of screen reached", f"{len(reached)} of {len(kinds)}")])
    report.add(fault_figures(faults, KINDS))
    print(f"Reached: {names(reached)}\nNot reached: {names(kinds - reached)}")
    for edition, phases in monkey.phases.items():
        print(f"Phases of {edition}: {', '.join(sorted(phases))}")
    return report.exit_code


if __name__ == "__main__":
    run(main)
