import pytest

from clue_desktop.ui.board.picture.dice import Dice


@pytest.fixture
def dice(show):
    return show(Dice(), 300, 140)


def pips_seen(dice):
    """The dark spots on each die, counted from its picture."""
    image = dice.grab().toImage()
    dark = {
        (x, y)
        for x in range(image.width())
        for y in range(image.height())
        if image.pixelColor(x, y).green() < 90
    }
    counts = [0, 0]
    while dark:
        spot = [dark.pop()]
        for x, y in spot:
            touching = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & dark
            dark -= touching
            spot += touching
        if len(spot) > 30:
            counts[spot[0][0] > image.width() / 2] += 1
    return tuple(counts)


def test_each_face_shows_its_number_of_pips(dice):
    assert pips_seen(dice) == (0, 0)
    for pips in ((1, 6), (2, 5), (4, 3)):
        dice.show_pips(pips)
        assert pips_seen(dice) == pips


def test_a_roll_comes_to_rest_on_the_given_pips(qtbot, dice):
    seen = []
    dice.roll((3, 5), lambda: seen.append(pips_seen(dice)))
    assert dice.moving
    qtbot.waitUntil(lambda: seen == [(3, 5)])
    assert dice.accessibleName() == "Dice: 3 and 5"


def test_finish_ends_a_roll_at_once(dice):
    seen = []
    dice.roll((6, 2), lambda: seen.append(pips_seen(dice)))
    dice.finish()
    dice.finish()
    assert seen == [(6, 2)]
