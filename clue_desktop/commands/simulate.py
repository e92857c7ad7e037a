"""`clue-desktop simulate`: play many games without a window."""

import argparse
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import get_args

import msgspec

from clue_desktop.board.planfile import TUDOR_MANSION, load_plan
from clue_desktop.board.setup import FEWEST_PLAYERS, MOST_PLAYERS
from clue_desktop.board.simulation import Simulation as BoardSimulation
from clue_desktop.core.errors import ClueError
from clue_desktop.core.playout import MOST_ACTIONS, Tally
from clue_desktop.mystery.case import Case
from clue_desktop.mystery.casebook import load_cases
from clue_desktop.mystery.observations import load_observations
from clue_desktop.vcr.cards import read_investigation_cards
from clue_desktop.vcr.setup import FEWEST_HANDS, MOST_PEOPLE
from clue_desktop.vcr.simulation import Pace, Simulation, Style


def configure(parser: argparse.ArgumentParser) -> None:
    editions = parser.add_subparsers(required=True, metavar="EDITION")
    _configure_board(editions.add_parser("board", help="the board game"))
    _configure_vcr(editions.add_parser("vcr", help="the VCR Mystery Game"))


def _configure_board(board: argparse.ArgumentParser) -> None:
    _add_common_arguments(board)
    board.add_argument(
        "--players",
        type=_whole_number(FEWEST_PLAYERS, MOST_PLAYERS),
        metavar="P",
        help="so many players (default: tables of every size)",
    )
    board.add_argument(
        "--plan",
        type=Path,
        default=TUDOR_MANSION,
        metavar="FILE",
        help="a floor plan (default: Tudor Mansion)",
    )
    board.set_defaults(run=_run_board)


def _configure_vcr(vcr: argparse.ArgumentParser) -> None:
    _add_common_arguments(vcr)
    vcr.add_argument(
        "--players",
        type=_whole_number(FEWEST_HANDS, MOST_PEOPLE),
        metavar="P",
        help="so many people, each alone (default: tables of every size, with teams and handicaps)",
    )
    vcr.add_argument("--case", metavar="ID", help="such as blue-2 (default: each case in turn)")
    vcr.add_argument(
        "--style",
        choices=get_args(Style),
        default="random",
        help="any legal action (the default), or players who accuse only when certain",
    )
    vcr.set_defaults(run=_run_vcr)


def _add_common_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=_whole_number(1), default=100, metavar="N", help="(default: 100)"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="S", help="the same seed plays the same games"
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def _whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= (most or int(text)):
            return int(text)
        wanted = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise argparse.ArgumentTypeError(f"expected a whole number {wanted}, found '{text}'")

    return parse


def _run_vcr(arguments: argparse.Namespace) -> int:
    observations = load_observations()
    cases = _chosen(load_cases(observations=observations), arguments.case)
    simulation = Simulation(
        observations.traits, read_investigation_cards(), arguments.style, arguments.players
    )
    _play(arguments, lambda game, seed: simulation.play(cases[game % len(cases)], seed))
    paces = simulation.paces()
    details = _pace_table(paces) if arguments.style == "attentive" else None
    return _report(arguments, simulation.tally, {"cases": msgspec.to_builtins(paces)}, details)


def _run_board(arguments: argparse.Namespace) -> int:
    simulation = BoardSimulation(load_plan(arguments.plan), arguments.players)
    _play(arguments, simulation.play)
    figures = {
        "turns": simulation.turns,
        "suggestions": simulation.suggestions,
        "games_by_players": simulation.by_players,
        "games_by_option": simulation.by_option,
    }
    details = (
        f"A game took {simulation.turns / arguments.games:.1f} turns and "
        f"{simulation.suggestions / arguments.games:.1f} suggestions on average."
    )
    return _report(arguments, simulation.tally, figures, details)


def _play(arguments: argparse.Namespace, play: Callable[[int, str], None]) -> None:
    """Calls `play` with the number and the seed of each game."""
    for game in range(arguments.games):
        try:
            play(game, f"{arguments.seed}/{game}")
        except ClueError as error:
            raise ClueError(f"game {game + 1} of seed {arguments.seed} failed: {error}") from None


def _report(
    arguments: argparse.Namespace, tally: Tally, figures: Mapping[str, object], details: str | None
) -> int:
    """Prints the tally with an edition's own `figures` as JSON, or with its `details` in words."""
    if arguments.json:
        print(json.dumps({**vars(tally), **figures}))
    else:
        print(_summary(tally))
        if details:
            print(details)
    if unfinished := tally.games - tally.finished:
        raise ClueError(f"{unfinished} of the games had not ended after {MOST_ACTIONS:,} actions")
    return 0


def _chosen(cases: Sequence[Case], wanted: str | None) -> Sequence[Case]:
    if wanted is None:
        return cases
    chosen = [case for case in cases if case.id == wanted.casefold()]
    if not chosen:
        known = ", ".join(case.id for case in cases)
        raise ClueError(f"there is no case '{wanted}'; the cases are {known}")
    return chosen


def _summary(tally: Tally) -> str:
    return (
        f"{tally.finished:,} of {tally.games:,} games ended, and every card was accounted for "
        f"after each of {tally.actions:,} actions.\n"
        f"Wins by seat: {', '.join(map(str, tally.wins))}. "
        f"Nobody won: {tally.finished - sum(tally.wins)}."
    )


def _pace_table(paces: Sequence[Pace]) -> str:
    lines = ["", "case     level     games  median round  target  before scene 5  unsolved"]
    lines += (
        f"{pace.id:<9}{pace.level:<10}{pace.games:>5}{pace.median_round or 'never':>14}"
        f"{pace.target_round:>8}{_share(pace.solved_before_scene_5):>16}{pace.unsolved:>10.1%}"
        for pace in paces
    )
    return "\n".join(lines)


def _share(part: float | None) -> str:
    return "-" if part is None else f"{part:.1%}"
