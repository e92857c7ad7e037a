"""Short sounds, through libVLC."""

from pathlib import Path

from clue_desktop.tape.libvlc import Head, NoLibVlcError
from clue_desktop.tape.worker import Worker


class Chime:
    """Plays one sound at a time, without blocking. Silent without libVLC, a device or the file."""

    def __init__(self) -> None:
        self._head: Head | None = None
        self._worker: Worker[tuple[Path, int]] = Worker(self._sound, self._finish)

    def play(self, path: Path, volume: int = 100) -> None:
        self._worker.send((path, volume))

    def close(self) -> None:
        self._worker.close()

    def _sound(self, order: tuple[Path, int]) -> None:
        path, volume = order
        try:
            self._head = self._head or Head()
        except NoLibVlcError:
            return
        self._head.play(path, volume)

    def _finish(self) -> None:
        if self._head:
            self._head.stop()
