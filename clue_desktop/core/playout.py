"""Plays whole games of either edition without a window, and counts how they went."""

from collections.abc import Callable, Iterator, Sequence, Set
from typing import Generic, Protocol, TypeVar

from clue_desktop.core.chance import Chance
from clue_desktop.core.errors import ClueError
from clue_desktop.core.game import ActionT, Game, Seat, SetupT, StateT

MOST_ACTIONS = 20_000
"""A game that is still going after so many actions counts as one that never ends."""

ViewT = TypeVar("ViewT")
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class Player(Protocol[ViewT_contra, ActionT]):
    """Fills one seat. Like a person, it is given that seat's view and never the state."""

    def choose(self, view: ViewT_contra, legal: Sequence[ActionT]) -> ActionT:
        """One of the legal actions, or an unlisted one that the view says is open."""


class Playout(Generic[SetupT, StateT, ActionT, ViewT]):
    """One game, from the deal to wherever it has been played to."""

    def __init__(
        self,
        game: Game[SetupT, StateT, ActionT, ViewT],
        setup: SetupT,
        players: Sequence[Player[ViewT, ActionT]],
        chance: Chance,
    ) -> None:
        self._game = game
        self.players = players
        self.setup = setup
        self.chance = chance
        self.state = game.start(setup, chance)
        self.moves: list[tuple[Seat, ActionT]] = []

    @property
    def finished(self) -> bool:
        return self._game.to_act(self.state) is None

    def states(self, most_actions: int = MOST_ACTIONS) -> Iterator[StateT]:
        """Play on, giving the present state and then the one after each action."""
        yield self.state
        game = self._game
        while (seat := game.to_act(self.state)) is not None and len(self.moves) < most_actions:
            legal = game.legal_actions(self.state, seat)
            action = self.players[seat].choose(game.view(self.state, seat), legal)
            self.state = game.apply(self.state, seat, action, self.chance)
            self.moves.append((seat, action))
            yield self.state

    def run(self, audit: Callable[[StateT], None]) -> StateT:
        """Play to the end, or to `MOST_ACTIONS`. `audit` sees every state, and raises to object."""
        for state in self.states():
            audit(state)
        return self.state


def check_cards(found: Sequence[str], box: Set[str], when: str) -> None:
    """Raises `ClueError` unless every card of the box, and no other, was found exactly once."""
    if len(found) != len(box) or set(found) != box:
        astray = sorted(card for card in {*box, *found} if found.count(card) != (card in box))
        raise ClueError(f"cards lost or doubled in {when}: {', '.join(astray)}")


class Tally:
    """What `simulate` reports for any edition."""

    def __init__(self) -> None:
        self.games = 0
        self.finished = 0
        self.actions = 0
        self.wins: list[int] = []
        """By seat, for as many seats as the largest table had."""

    def add(self, *, seats: int, actions: int, finished: bool, winner: Seat | None) -> None:
        self.games += 1
        self.finished += finished
        self.actions += actions
        self.wins += [0] * (seats - len(self.wins))
        if winner is not None:
            self.wins[winner] += 1
