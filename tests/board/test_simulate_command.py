"""`clue-desktop simulate board`."""

import json

import pytest
from msgspec.structs import replace

from clue_desktop.board.simulation import audit
from clue_desktop.cli import main
from clue_desktop.core.errors import ClueError
from tests.board.mansions import COTTAGE
from tests.board.table import ANN, HANDS, Table


def simulate(capsys, *words):
    assert main(["simulate", "board", *words]) == 0
    return capsys.readouterr().out


def test_games_at_every_table_with_every_option_all_end(capsys):
    report = json.loads(simulate(capsys, "--games", "80", "--json"))
    assert report["games"] == report["finished"] == 80 > sum(report["wins"]) > 0
    assert report["games_by_players"] == dict.fromkeys("23456", 16)
    options = "deal_all", "up_to_the_roll", "stay_and_suggest", "real_dice"
    assert report["games_by_option"] == dict.fromkeys(options, 40)


def test_a_seed_repeats_its_games(capsys):
    first, again, other = (
        json.loads(simulate(capsys, "--games", "4", "--players", "3", "--seed", seed, "--json"))
        for seed in "112"
    )
    assert first == again != other
    assert first["games_by_players"] == {"3": 4}


def test_another_mansion_needs_no_code(capsys):
    assert simulate(capsys, "--games", "40", "--plan", str(COTTAGE)).startswith("40 of 40 games")


def test_a_missing_plan_is_refused_in_one_line(capsys, tmp_path):
    assert main(["simulate", "board", "--plan", str(tmp_path / "none.yaml")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "none.yaml" in line


@pytest.mark.parametrize("players", ["1", "7"])
def test_a_bad_number_of_players_is_refused(capsys, players):
    with pytest.raises(SystemExit):
        main(["simulate", "board", "--players", players])
    assert "from 2 to 6" in capsys.readouterr().err


def test_the_audit_notices_a_lost_card_a_doubled_card_and_a_shared_square():
    state = Table().state
    audit(state)
    with pytest.raises(ClueError, match="lost or doubled in turn 1: scarlett"):
        audit(state.with_holding(ANN, cards=HANDS[ANN][1:]))
    with pytest.raises(ClueError, match="lost or doubled in turn 1: rope"):
        audit(replace(state, face_up=("rope",)))
    with pytest.raises(ClueError, match="no square of its own"):
        audit(Table(pawns={"plum": (24, 7)}).state)
