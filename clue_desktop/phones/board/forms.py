"""Offers that carry an answer. A phone may send anything, so it is held to what was offered."""

from collections.abc import Callable, Sequence

from clue_desktop.core.errors import ClueError
from clue_desktop.core.game import ActionT
from clue_desktop.phones.blocks import Block, Choice, Choices, Field, Form
from clue_desktop.phones.offers import Answer, Cue, Offers


def form(
    offers: Offers[ActionT],
    submit: Choice,
    fields: Sequence[Field],
    meaning: Callable[..., ActionT],
    folded: str = "",
) -> Form:
    """`meaning` is called with the values picked, field after field."""
    offers.asking(submit.key, lambda answer: meaning(*_picks(fields, answer)))
    return Form(tuple(fields), submit, folded)


def take_back(offers: Offers[ActionT], allowed: bool) -> list[Block]:
    if not allowed:
        return []
    return [Choices((Choice(offers.of("take-back", Cue.TAKE_BACK), "Take back", quiet=True),))]


def _picks(fields: Sequence[Field], answer: Answer) -> list[str]:
    if len(answer) != len(fields):
        raise ClueError("That does not answer the questions asked.")
    for field, values in zip(fields, answer, strict=True):
        offered = {option.value for option in field.options}
        if len(offered.intersection(values)) != len(values):
            raise ClueError(f"That is not one of the choices for “{field.label}”")
        if not field.least <= len(values) <= field.most:
            count = field.most if field.least == field.most else f"{field.least} to {field.most}"
            raise ClueError(f"Pick {count} for “{field.label}”")
    return [value for values in answer for value in values]
