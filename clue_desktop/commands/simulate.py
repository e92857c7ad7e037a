"""`clue-desktop simulate`: play many games without a window."""

import argparse

from clue_desktop.commands import simulate_board, simulate_vcr


def configure(parser: argparse.ArgumentParser) -> None:
    editions = parser.add_subparsers(required=True, metavar="EDITION")
    simulate_board.configure(editions.add_parser("board", help="the board game"))
    simulate_vcr.configure(editions.add_parser("vcr", help="the VCR Mystery Game"))
