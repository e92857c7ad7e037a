"""Single pictures by PyAV, for picture search: libVLC freezes above 4x and cannot run backwards."""

import time
from functools import lru_cache

import av
from av.container import InputContainer

from clue_desktop.tape.video import Picture, Video, open_video, seek

_NEAR = 1.0
"""Seconds before the wanted place within which a picture will do."""
_PATIENCE = 0.07
"""Seconds spent decoding towards it, where keyframes are far apart."""


class Stills:
    """Keeps the last file open, since a search asks for many pictures from it. For one thread."""

    def __init__(self) -> None:
        self._open: tuple[Video, InputContainer] | None = None

    def near(self, video: Video, place: float, first: float, end: float) -> Picture | None:
        """A picture shortly before `place`, never from outside `first` to `end`.

        None if the file has none there. Raises `InputError` if it cannot be opened.
        """
        if self._open is None or self._open[0] != video:
            self.close()
            self._open = video, open_video(video.path)
        file = self._open[1]
        shift = video.start - video.first_timestamp
        deadline = time.monotonic() + _PATIENCE
        try:
            seek(file, max(place, video.start) - shift)
            for frame in file.decode(video=0):
                found = round((frame.time or 0.0) + shift, 3)
                if found >= end:
                    break
                if found >= first and (found > place - _NEAR or time.monotonic() > deadline):
                    plane = frame.reformat(format="bgra").planes[0]
                    size = plane.width, plane.height, plane.line_size
                    return Picture(bytes(plane), *size, video.aspect, found)
        except av.FFmpegError:
            pass  # A search runs over a damaged patch, as it would on tape.
        return None

    def close(self) -> None:
        if self._open:
            self._open[1].close()
            self._open = None


@lru_cache(maxsize=64)
def is_keyframe(video: Video, place: float) -> bool:
    """Whether decoding can begin at exactly this place."""
    timestamp = place - video.start + video.first_timestamp
    with open_video(video.path) as file:
        try:
            seek(file, timestamp)
            packet = next(file.demux(video=0))
        except (av.FFmpegError, StopIteration):
            return False
        if packet.pts is None or packet.time_base is None:
            return False
        return packet.is_keyframe and abs(float(packet.pts * packet.time_base) - timestamp) < 0.002
