"""A game in progress. It alone holds the state, hands out views, and saves every change."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, Self, TypeVar
from weakref import WeakKeyDictionary

import msgspec

from clue_desktop.core import journal
from clue_desktop.core.chance import Chance, RecordedChance
from clue_desktop.core.errors import ClueError, IllegalActionError, InputError
from clue_desktop.core.game import ActionT, Game, Seat, SetupT
from clue_desktop.core.journal import Journal
from clue_desktop.core.sheet import Sheet
from clue_desktop.core.sitters import Sitter

ViewT = TypeVar("ViewT")

_open: "WeakKeyDictionary[Session[Any, Any], None]" = WeakKeyDictionary()


def open_sessions() -> "list[Session[Any, Any]]":
    """Those that are not closed, the latest last. An error may have left one without a table."""
    return list(_open)


class Session(Generic[ActionT, ViewT]):
    """Made by `begin` or `resume`, and closed when the players leave it."""

    def __init__(self, game: Game[Any, Any, ActionT, ViewT], state: object, save: Journal) -> None:
        self.damage: str | None = None
        """What was wrong with the save that this session resumed, and what was done about it."""
        self.moment = 0
        """Goes up at each change of the game, so that an earlier choice is known to be stale."""
        self.watchers: list[Callable[[Seat | None], None]] = []
        """Told, once it is saved, whose sheet has changed, or None when the game has."""
        self._game = game
        self._actions = msgspec.json.Decoder(game.action_type)
        self._state = state
        self._save = save
        self._chance = Chance()
        self._past: list[object] = []
        self._actors: list[Seat] = []
        self._mispresses = 0
        """How many of the latest actions can be taken back."""
        self._sheets: defaultdict[Seat, Sheet] = defaultdict(Sheet)
        self._bookmarks: dict[str, float] = {}
        self._sitters: dict[Seat, Sitter] = {}
        _open[self] = None

    @classmethod
    def begin(
        cls,
        game: Game[SetupT, Any, ActionT, ViewT],
        setup: SetupT,
        path: Path,
        title: str,
        seed: int | None = None,
    ) -> Self:
        """Deal a new game, saved at `path`."""
        chance = Chance(seed)
        session = cls(game, game.start(setup, chance), Journal(path))
        session._chance = chance
        header = journal.Header(journal.FORMAT, game.edition, title, _raw(setup), chance.outcomes)
        session._save.append(header)
        return session

    @classmethod
    def resume(cls, game: Game[Any, Any, ActionT, ViewT], path: Path) -> Self:
        """Open a save as far as it is sound. Raises `InputError` if not even its start is."""
        header = journal.read_header(path)
        try:
            setup = msgspec.json.decode(header.setup, type=game.setup_type)
            state = game.start(setup, RecordedChance(header.chance))
        except (*journal.UNDECODABLE, ClueError) as error:
            raise InputError(path, f"the set-up is faulty ({error})", 1) from None
        session = cls(game, state, Journal(path))
        try:
            session._read_back()
        except InputError:
            session.close()
            raise
        return session

    @property
    def edition(self) -> str:
        return self._game.edition

    @property
    def path(self) -> Path:
        return self._save.path

    @property
    def save_problem(self) -> str | None:
        """Why the game is not saved right now, if it is not. Play can go on regardless."""
        return self._save.problem

    @property
    def to_act(self) -> Seat | None:
        """The seat that the game is waiting for, or None once it is over."""
        return self._game.to_act(self._state)

    def view(self, seat: Seat | None) -> ViewT:
        return self._game.view(self._state, seat)

    def legal_actions(self, seat: Seat) -> Sequence[ActionT]:
        return self._game.legal_actions(self._state, seat)

    def act(self, seat: Seat, action: ActionT) -> None:
        """Carry out an action, or raise `IllegalActionError` and change nothing."""
        self._chance.outcomes = []
        self._apply(seat, action, self._chance)
        self._record(journal.Acted(seat, _raw(action), self._chance.outcomes))

    @property
    def can_take_back(self) -> bool:
        """Whether the latest action has revealed nothing yet."""
        return self._mispresses > 0

    def may_take_back(self, seat: Seat) -> bool:
        """Whether it can be taken back, and was this seat's."""
        return self.can_take_back and self._actors[-1] == seat

    def take_back(self) -> None:
        self._take_back()
        self._record(journal.TookBack())

    def sitter(self, seat: Seat) -> Sitter:
        return self._sitters.get(seat, Sitter())

    def seat(self, seat: Seat, sitter: Sitter) -> None:
        """Change who fills a seat, or raise `ClueError` and change nothing."""
        self._seat(seat, sitter)
        self._record(journal.Seated(seat, sitter))

    def hindsight(self, seat: Seat | None) -> Iterator[ViewT]:
        """The seat's view at the deal and after each action. Only once the game is over."""
        if self.to_act is not None:
            raise IllegalActionError("The game is not over.")
        return (self._game.view(state, seat) for state in (*self._past, self._state))

    def sheet(self, seat: Seat) -> Sheet:
        """The seat's sheet, to read. Write on it with `mark`, so that it is saved."""
        return self._sheets[seat]

    def mark(self, seat: Seat, cells: Mapping[str, str]) -> None:
        self._sheets[seat].write(cells)
        self._record(journal.Marked(seat, dict(cells)), seat)

    def undo_mark(self, seat: Seat) -> None:
        self._sheets[seat].undo()
        self._record(journal.Unmarked(seat), seat)

    def bookmark(self, name: str) -> float | None:
        """The place noted under this name since the latest action."""
        return self._bookmarks.get(name)

    def set_bookmark(self, name: str, place: float) -> None:
        self._bookmarks[name] = place
        self._save.append(journal.Bookmarked(name, place))

    def try_saving(self) -> bool:
        """Try again to write what the disk refused, and say whether everything is saved."""
        self._save.catch_up()
        return self.save_problem is None

    def close(self) -> None:
        self._save.close()
        _open.pop(self, None)

    def reopen(self) -> None:
        """Go on with a closed session that has moves which its save lacks.

        Raises `InputError` if another copy of the program has the game open.
        """
        self._save.open()
        _open[self] = None

    def _read_back(self) -> None:
        try:
            for line, entry in self._save.entries():
                self._replay(line, entry)
        except InputError as error:
            kept = self._save.set_damage_aside()
            self.damage = (
                f"{error}. The game goes on from just before that place. "
                f"The damaged file is kept beside it as {kept.name}."
            )

    def _record(self, entry: journal.Entry, sheet: Seat | None = None) -> None:
        self._save.append(entry)
        for watcher in self.watchers:
            watcher(sheet)

    def _apply(self, seat: Seat, action: ActionT, chance: Chance) -> None:
        before = self._state
        self._state = self._game.apply(before, seat, action, chance)
        self._bookmarks.clear()
        self._past.append(before)
        self._actors.append(seat)
        self.moment += 1
        final = chance.outcomes or self.sitter(seat).computer or self._game.reveals(before, action)
        self._mispresses = 0 if final else self._mispresses + 1

    def _seat(self, seat: Seat, sitter: Sitter) -> None:
        sitters = self._sitters | {seat: sitter}
        self._state = self._game.seated(self._state, sitters)
        self._sitters, self._mispresses = sitters, 0
        self.moment += 1

    def _take_back(self) -> None:
        if not self._mispresses:
            raise IllegalActionError("That cannot be taken back: it has revealed something.")
        self._state = self._past.pop()
        self._actors.pop()
        self._mispresses -= 1
        self.moment += 1
        self._bookmarks.clear()

    def _replay(self, line: int, entry: journal.Entry) -> None:
        try:
            match entry:
                case journal.Acted(seat, raw, outcomes):
                    action = self._actions.decode(raw)
                    self._apply(seat, action, RecordedChance(outcomes))
                case journal.TookBack():
                    self._take_back()
                case journal.Marked(seat, cells):
                    self._sheets[seat].write(cells)
                case journal.Unmarked(seat):
                    self._sheets[seat].undo()
                case journal.Bookmarked(name, place):
                    self._bookmarks[name] = place
                case journal.Seated(seat, sitter):
                    self._seat(seat, sitter)
        except (*journal.UNDECODABLE, ClueError) as error:
            raise InputError(self.path, f"this cannot have happened ({error})", line) from None


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
