"""Each edition's way of laying out a phone, by the name that its saves carry."""

from clue_desktop.phones.offers import Presenter

PRESENTERS: dict[str, Presenter] = {}
