"""Proves that a tape plays on this computer, by the deck's own mechanism and with no window."""

import threading

from clue_desktop.core.errors import ClueError
from clue_desktop.tape.cassette import Tape
from clue_desktop.tape.player import Player
from clue_desktop.tape.video import Picture


def play_a_second(tape: Tape, patience: float) -> Picture:
    """Silently play a second from the middle of the first part, for its last picture.

    Starting in the middle takes in PyAV and the relay, as well as libVLC. Raises `ClueError`.
    """
    start = (tape.parts[0].start + tape.parts[0].end) / 2
    woken = threading.Event()
    player = Player(woken.set)
    player.volume = 0
    picture: Picture | None = None
    try:
        player.play(tape, start, start + 1)
        while woken.wait(patience):
            woken.clear()
            news = player.collect()
            if news.failure:
                raise ClueError(news.failure)
            picture = news.picture or picture
            if news.arrived:
                break
    finally:
        player.close()
    if picture is None:
        raise ClueError("libVLC gave no picture")
    return picture
