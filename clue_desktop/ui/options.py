"""The household's preferences."""

from functools import partial

from clue_desktop.ui import theme
from clue_desktop.ui.kit import drawing
from clue_desktop.ui.kit.controls import Button, Label
from clue_desktop.ui.kit.overlay import Page
from clue_desktop.ui.shell import Shell

_SWITCHES = {
    "captions": ("Captions", "Show who says what while the film runs"),
    "animations": ("Animations", "Dice tumble and pawns walk; any key skips them"),
    "full_screen": ("Full screen", "F11 does this from anywhere"),
}


class OptionsPage(Page):
    """Each change applies, and is saved, at once."""

    def __init__(self, shell: Shell) -> None:
        super().__init__("Options")
        self._shell = shell
        self._switches = {
            setting: self.place(
                Button("", partial(self._flip, setting), detail), 510, 240 + row * 130, 900, 116
            )
            for row, (setting, (_, detail)) in enumerate(_SWITCHES.items())
        }
        top = 260 + len(_SWITCHES) * 130
        self.place(Button("Quieter", partial(self._turn, -10)), 510, top, 260, 88)
        self._volume = self.place(Label("", theme.BODY, drawing.CENTRE), 780, top, 360, 88)
        self.place(Button("Louder", partial(self._turn, 10)), 1150, top, 260, 88)
        self.first_focus = next(iter(self._switches.values()))
        self._show_settings()

    def _flip(self, setting: str) -> None:
        if setting == "full_screen":
            self._shell.toggle_full_screen()
        else:
            setattr(self._shell.settings, setting, not getattr(self._shell.settings, setting))
            self._shell.settings.save()
        self._show_settings()

    def _turn(self, step: int) -> None:
        self._shell.settings.volume = max(0, min(100, self._shell.settings.volume + step))
        self._shell.settings.save()
        self._shell.sound("look-back")
        self._show_settings()

    def _show_settings(self) -> None:
        self._volume.set_text(f"Volume {self._shell.settings.volume}%")
        for setting, button in self._switches.items():
            button.chosen = getattr(self._shell.settings, setting)
            button.setAccessibleName(f"{_SWITCHES[setting][0]}: {'on' if button.chosen else 'off'}")
            button.update()
