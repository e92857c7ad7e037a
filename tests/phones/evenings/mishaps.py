"""What happens to phones in the middle of any game, and what must come of it."""

from clue_desktop.core.sheet import CROSS


def cross_a_box(phone):
    """Cross the first blank box of the open sheet, and give its name."""
    blank = '[data-cell][data-value=""]:not([aria-disabled="true"])'
    cell = phone.find(blank).first.get_attribute("data-cell")
    phone.tap(f'[data-cell="{cell}"]')
    shows(phone, cell, CROSS)
    return cell


def shows(phone, cell, value):
    phone.expect(f'[data-cell="{cell}"]').to_have_attribute("data-value", value)


def reload(sofa, seat):
    """The player is back in their seat with their marks, without being asked anything."""
    phone = sofa.in_hand(seat, "sheet")
    cell = cross_a_box(phone)
    phone.reload()
    shows(sofa.in_hand(seat, "sheet"), cell, CROSS)
    assert sofa.saved(seat)[cell] == CROSS


def lose_wifi(sofa, seat, meanwhile):
    """A mark made with no Wi-Fi is saved when it returns, though the game has gone on."""
    phone, moment = sofa.in_hand(seat, "sheet"), sofa.session.moment
    phone.lose_wifi()
    cell = cross_a_box(phone)
    meanwhile()
    assert sofa.session.moment > moment
    assert cell not in sofa.saved(seat)
    phone.regain_wifi()
    sofa.wait_until(lambda: sofa.saved(seat).get(cell) == CROSS)
    shows(sofa.in_hand(seat, "sheet"), cell, CROSS)
