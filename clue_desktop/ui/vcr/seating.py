"""Set-up for a case: people, teams, handicaps and house rules (V7, V9, V11)."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from clue_desktop.core import saves
from clue_desktop.core.session import Session
from clue_desktop.mystery.case import Case
from clue_desktop.mystery.observations import Trait
from clue_desktop.ui.kit.controls import Button, Press
from clue_desktop.ui.kit.overlay import Menu
from clue_desktop.ui.shell import Shell
from clue_desktop.ui.table.people import Entrant, PeoplePage
from clue_desktop.ui.table.sitting import VCR_AIDS
from clue_desktop.ui.vcr.table import VcrTable
from clue_desktop.vcr import setup
from clue_desktop.vcr.game import VCR

_TEAMS = ("Alone", *(f"Team {letter}" for letter in "ABCDEF"))
_CARDS = ("Full hand", *(f"{count} card{'s' * (count > 1)}" for count in setup.HANDICAPS))


class SeatingPage(PeoplePage):
    most = setup.MOST_PEOPLE
    aids = VCR_AIDS
    advice = (
        "List everyone as they sit, starting left of the TV. "
        "From six people, teams play better. Deal a strong player fewer cards."
    )

    def __init__(self, shell: Shell, case: Case, traits: Sequence[Trait]) -> None:
        super().__init__(shell, "Who is playing?")
        self._case, self._traits = case, traits
        self._brisk: bool | None = None
        self._free_tape = False
        self.lay_out()

    def new_entrant(self, name: str) -> Entrant:
        return Entrant(name, {"team": 0, "cards": 0})

    def place_columns(self, row: int, box: QRectF) -> None:
        entrant = self.entrants[row]
        box.setWidth(box.width() / 2)
        self.button(
            f"team {row}",
            Button(_TEAMS[_team(entrant)], partial(self._offer_teams, row)),
            box,
        ).setEnabled(not entrant.sitter.computer)
        leader = self._teammates(entrant)[0]
        fewer = partial(leader.choices.update, cards=(leader.choices["cards"] + 1) % len(_CARDS))
        cards = Button(_CARDS[leader.choices["cards"]], self.changing(f"cards {row}", fewer))
        self.button(f"cards {row}", cards, box.translated(box.width(), 0))

    def house_rules(self) -> list[tuple[str, str, bool, Press]]:
        brisk = setup.brisk_by_default(len(self._hands())) if self._brisk is None else self._brisk
        return [
            (
                "Brisk",
                "A clue is made public after each round",
                brisk,
                partial(setattr, self, "_brisk", not brisk),
            ),
            (
                "Free tape",
                "Wind and rewatch at any time",
                self._free_tape,
                partial(setattr, self, "_free_tape", not self._free_tape),
            ),
        ]

    def start(self, names: list[str]) -> None:
        hands = [
            setup.Hand(
                people=tuple(names[row] for row in rows),
                handicap=(None, *setup.HANDICAPS)[self.entrants[rows[0]].choices["cards"]],
            )
            for rows in self._hands()
        ]
        case = self._case
        game = setup.new_setup(
            case, self._traits, hands, brisk=self._brisk, free_tape=self._free_tape
        )
        title = f"{case.title}: {', '.join(hand.name for hand in hands)}"
        session = Session.begin(VCR, game, saves.new_path(), title)
        # A team shares its sheet, and so the assistant that any member asked for.
        teams = ([self.entrants[row].sitter for row in rows] for rows in self._hands())
        self.seat(session, (max(team, key=lambda sitter: sitter.aid != "off") for team in teams))
        self.shell.settings.played_cases = tuple(
            dict.fromkeys((*self.shell.settings.played_cases, case.id))
        )
        self.shell.show_screen(VcrTable(self.shell, session)).refresh()

    def _teammates(self, entrant: Entrant) -> list[Entrant]:
        team = _team(entrant)
        return [e for e in self.entrants if e is entrant or (team and _team(e) == team)]

    def _hands(self) -> list[list[int]]:
        """The rows of each hand. A team sits where its first member does."""
        hands: dict[int, list[int]] = {}
        for row, entrant in enumerate(self.entrants):
            hands.setdefault(-_team(entrant) or row, []).append(row)
        return list(hands.values())

    def _offer_teams(self, row: int) -> None:
        choices = self.entrants[row].choices
        answers = [
            (name, self.changing(f"team {row}", partial(choices.update, team=team)))
            for team, name in enumerate(_TEAMS)
        ]
        self.shell.open(Menu("Alone, or in a team?", answers))


def _team(entrant: Entrant) -> int:
    """0 for none. A computer always plays alone."""
    return 0 if entrant.sitter.computer else entrant.choices["team"]
