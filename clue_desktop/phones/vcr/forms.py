"""Offering buttons and forms, and checking what comes back."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic

from clue_desktop.core.errors import ClueError
from clue_desktop.core.game import ActionT
from clue_desktop.phones.blocks import Choice, Choices, Field, Form
from clue_desktop.phones.offers import Answer, Cue, Offers, Standpoint


class Offering(Generic[ActionT]):
    def __init__(self, offers: Offers[ActionT]) -> None:
        self._offers = offers

    def button(self, choice: Choice, outcome: ActionT | Cue) -> Choice:
        self._offers.of(choice.key, outcome)
        return choice

    def play_scene(self, scene: int) -> Choice:
        choice = Choice("play-scene", f"Play scene {scene}", "Is everyone ready? There is no pause")
        return self.button(choice, Cue.PLAY_SCENE)

    def afterthoughts(self, at: Standpoint[ActionT, Any], vote: ActionT) -> Iterator[Choices]:
        """Taking back a mispress, and the table's vote to end, where they are open."""
        choices = []
        if at.may_take_back:
            back = Choice("take-back", "Take that back", quiet=True)
            choices.append(self.button(back, Cue.TAKE_BACK))
        if vote in at.legal:
            confirm = (
                "Does the table vote to end? "
                "Everyone gets one last chance to accuse, and then the solution is shown."
            )
            end = Choice("vote-to-end", "Vote to end the game", confirm=confirm, quiet=True)
            choices.append(self.button(end, vote))
        if choices:
            yield Choices(tuple(choices))

    def form(
        self,
        fields: Sequence[Field],
        submit: Choice,
        meaning: Callable[[Answer], ActionT],
        folded: str = "",
    ) -> Form:
        """`meaning` is given only answers that fit the fields."""

        def checked(answer: Answer) -> ActionT:
            if len(answer) != len(fields):
                raise ClueError("That answer does not fit the question.")
            for field, values in zip(fields, answer, strict=True):
                _check(field, values)
            return meaning(answer)

        self._offers.asking(submit.key, checked)
        return Form(tuple(fields), submit, folded)


def _check(field: Field, values: Sequence[str]) -> None:
    if not field.options:
        if len(values) != 1:
            raise ClueError("Type something first.")
        return
    offered = {option.value for option in field.options}
    if len(offered.intersection(values)) < len(values):
        raise ClueError("Choose from what is on offer.")
    if not field.least <= len(values) <= field.most:
        many = "one" if field.most == 1 else f"{field.least} to {field.most}"
        raise ClueError(f"{field.label.rstrip('?')}: choose {many}.")
