"""Single pictures by PyAV, for picture search: libVLC freezes above 4x and cannot run backwards."""

import math
import time
from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache

import av
from av.container import InputContainer

from clue_desktop.tape.video import Picture, Video, open_video, seek, unplayable

_NEAR = 1.0
"""Seconds before the wanted place within which a picture will do."""
_PATIENCE = 0.07
"""Seconds spent decoding towards it, where keyframes are far apart."""
_REACH = 3.0
"""Seconds ahead up to which decoding on is preferred to a seek."""
_SPACING, _KEPT = 0.5, 20
"""Pictures are kept this many seconds apart, and this many of them, for a search backwards."""


class _Run:
    """The pictures decoded since a seek. A search backwards finds them waiting."""

    def __init__(self, frames: Iterator[av.VideoFrame], shift: float, aim: float) -> None:
        self._frames, self._shift, self._aim = frames, shift, aim
        self._kept: deque[tuple[float, av.VideoFrame]] = deque(maxlen=_KEPT)

    def serves(self, place: float) -> bool:
        kept = self._kept
        return bool(kept) and kept[0][0] <= place <= max(self._aim, kept[-1][0] + _REACH)

    def near(self, place: float, first: float, end: float) -> tuple[float, av.VideoFrame] | None:
        deadline = time.monotonic() + _PATIENCE
        reached = self._kept[-1][0] if self._kept else -math.inf
        while reached < first or (reached <= place - _NEAR and time.monotonic() < deadline):
            if (frame := next(self._frames, None)) is None:
                break
            reached = round((frame.time or 0.0) + self._shift, 3)
            if len(self._kept) > 1 and self._kept[-1][0] - self._kept[-2][0] < _SPACING:
                self._kept.pop()
            self._kept.append((reached, frame))
        within = [each for each in self._kept if first <= each[0] < end]
        earlier = [each for each in within if each[0] <= place]
        return earlier[-1] if earlier else next(iter(within), None)


class Stills:
    """Keeps the last file open, since a search asks for many pictures from it. For one thread."""

    def __init__(self) -> None:
        self._open: tuple[Video, InputContainer] | None = None
        self._run: _Run | None = None

    def near(self, video: Video, place: float, first: float, end: float) -> Picture | None:
        """A picture shortly before `place`, never from outside `first` to `end`.

        None if the file has none there. Raises `InputError` if it cannot be opened.
        """
        if self._open is None or self._open[0] != video:
            self.close()
            self._open = video, open_video(video.path)
            # Frames that no other frame is built from are most of the work, and can be spared.
            self._open[1].streams.video[0].codec_context.skip_frame = "NONREF"
        file, place = self._open[1], max(place, video.start)
        try:
            if self._run is None or not self._run.serves(place):
                shift = video.start - video.first_timestamp
                seek(file, place - shift)
                self._run = _Run(file.decode(video=0), shift, place)
            if found := self._run.near(place, first, end):
                plane = found[1].reformat(format="bgra").planes[0]
                size = plane.width, plane.height, plane.line_size
                return Picture(bytes(plane), *size, video.aspect, found[0])
        except av.FFmpegError:
            self._run = None  # A search runs over a damaged patch, as it would on tape.
        return None

    def close(self) -> None:
        self._run = None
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


def still_at(videos: Sequence[Video], place: float, height: int, exact: bool = True) -> Picture:
    """The frame at a place, in square pixels. Raises `InputError` if there is none."""
    video = next((each for each in videos if place < each.end), videos[-1])
    shift, found = video.start - video.first_timestamp, None
    with open_video(video.path) as file:
        seek(file, max(place, video.start) - shift)
        for frame in file.decode(video=0):
            if found and (not exact or frame.time + shift > place + 0.001):
                break
            found = frame
        if found is None:
            raise unplayable(video.path)
        plane = found.reformat(round(height * video.aspect), height, "bgra").planes[0]
    size = plane.width, plane.height, plane.line_size
    return Picture(bytes(plane), *size, video.aspect, found.time + shift)
