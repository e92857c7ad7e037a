import pytest

from clue_desktop.core.errors import InputError
from clue_desktop.studio.puppets.expressions import expressions, mouth_shapes
from clue_desktop.studio.puppets.gestures import GESTURES, HOLDS, STANCES, Recipe
from clue_desktop.studio.puppets.looks import CAST, CAST_ART
from clue_desktop.studio.puppets.pose import EXPRESSIONS, Hand
from clue_desktop.studio.puppets.rig import read_table, rigs
from clue_desktop.studio.puppets.sprites import Sheet
from tests.studio.puppets.shapes import HAND_SHAPES, MOUTHS


def test_the_data_holds_what_a_pose_may_name(qapp):
    assert set(rigs()) == set(CAST)
    assert set(expressions()) == set(EXPRESSIONS)
    assert set(mouth_shapes()) == set(MOUTHS)
    hands = Sheet(CAST_ART / "hands.svg")
    assert all(hands.has(shape) and hands.has(f"{shape}-ring") for shape in HAND_SHAPES)
    entries = [*GESTURES.values(), *HOLDS.values(), *STANCES.values()]
    used = {hand.shape for entry in entries for hand in (entry.near, entry.far) if hand}
    assert used == set(HAND_SHAPES)


def test_a_faulty_entry_is_reported_with_its_line(tmp_path):
    path = tmp_path / "gestures.yaml"
    path.write_text("format: 1\ngestures:\n  nod: {tilt: 9}\n  bow: {lean: far}\n")
    with pytest.raises(InputError, match=r"line 4: bow: .*lean"):
        read_table(path, "gestures", Recipe)


def test_a_hand_turns_the_short_way_round():
    halfway = Hand(0, 0, angle=170).towards(Hand(10, 20, "fist", angle=-170), 0.5)
    assert halfway == Hand(5, 10, "fist", angle=180)
