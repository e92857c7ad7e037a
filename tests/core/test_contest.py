"""Contests between computer players."""

import pytest

from clue_desktop.core.contest import Outcome, contest, wilson_interval
from clue_desktop.core.errors import ClueError

BOTS = ("novice", "master", "novice")


def test_wins_follow_a_bot_from_seat_to_seat():
    seats = []

    def master_wins(skills, number, seed):
        seats.append(skills.index("master"))
        return Outcome(True, seats[-1], number)

    standings = contest(master_wins, BOTS, 6, 0, jobs=1)
    assert sorted(seats) == [0, 0, 1, 1, 2, 2]
    assert (standings.wins, standings.mean_length) == ((0, 6, 0), 2.5)


def test_no_bot_gains_from_a_lucky_seat():
    assert contest(lambda *_: Outcome(True, 0, 1), BOTS, 6, 0, jobs=1).wins == (2, 2, 2)


def test_games_without_an_end_or_a_winner_are_counted_as_such():
    standings = contest(lambda _, n, seed: Outcome(n > 0, None, 1), BOTS, 4, 0, jobs=1)
    assert (standings.games, standings.finished, standings.wins) == (4, 3, (0, 0, 0))


def test_a_failed_game_is_named():
    def broken(*_):
        raise ClueError("a card is lost")

    with pytest.raises(ClueError, match="game 1 of seed 7 failed: a card is lost"):
        contest(broken, BOTS, 3, 7, jobs=1)


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == (0.4038, 0.5962)
    assert wilson_interval(0, 10) == (0, 0.2775)
