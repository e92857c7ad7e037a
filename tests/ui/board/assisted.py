"""Games brought quickly to a position, for looking into one seat's notebook."""

from clue_desktop.core.sitters import Sitter
from tests.board.asker import Asker


def play_on(family, done):
    """Play until `done` says so of the first seat's view."""
    session, asker = family.table.session, Asker(1)
    for _ in range(3000):
        if done(session.view(0)):
            family.table.refresh()
            return
        seat = session.to_act
        session.act(seat, asker.choose(session.view(seat), session.legal_actions(seat)))
    raise AssertionError("the position never came")


def after(suggestions):
    return lambda view: len(view.suggestions) >= suggestions and not view.private


def look(family, aid):
    """Open the first seat's curtain with this much help."""
    if family.table.curtain:
        family.driver.press("Done (Esc)")
    family.table.session.seat(0, Sitter(aid=aid))
    family.driver.press(family.view.players[0].name, "Open the curtain")
