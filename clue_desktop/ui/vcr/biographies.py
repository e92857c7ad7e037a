"""The casebook's pages on the ten suspects."""

from dataclasses import dataclass

from clue_desktop.core.paths import ASSETS
from clue_desktop.core.yamlfile import read_yaml
from clue_desktop.mystery.pieces import SUSPECTS
from clue_desktop.ui import theme
from clue_desktop.ui.kit import drawing
from clue_desktop.ui.kit.cards import Card
from clue_desktop.ui.kit.controls import Label
from clue_desktop.ui.kit.grid import Grid
from clue_desktop.ui.kit.overlay import Page
from clue_desktop.ui.kit.panel import Panel
from clue_desktop.ui.vcr import art


@dataclass(frozen=True)
class _Biography:
    suspect: str
    epithet: str
    text: str


class BiographiesPage(Page):
    """Raises `InputError` if the casebook is faulty."""

    def __init__(self) -> None:
        biographies = _read()
        super().__init__("The suspects")
        self.place(Grid(_entry, columns=1, rows=2), theme.LEFT, 146, 1728, 880).show_items(
            biographies
        )


def _read() -> list[_Biography]:
    document = read_yaml(ASSETS / "casebook.yaml")
    document.check_format(1)
    entries = document.fields(["format", "suspects"], ["host"])["suspects"].fields(SUSPECTS)
    pages = {suspect: entries[suspect].fields(["epithet", "biography"]) for suspect in SUSPECTS}
    return [
        _Biography(s, page["epithet"].text(), page["biography"].text()) for s, page in pages.items()
    ]


def _entry(biography: _Biography) -> Panel:
    panel = Panel()
    panel.place(Card(art.piece(biography.suspect)), 0, 0, 290, 400)
    panel.place(Label(biography.epithet, theme.HEADING), 330, 20, 1390, 64)
    panel.place(Label(biography.text, theme.BODY.sized(34), drawing.TOP_LEFT), 330, 100, 1390, 280)
    return panel
