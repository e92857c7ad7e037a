"""Video files: what they hold, found with PyAV before libVLC (which fails in silence) sees them."""

import stat
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer

from clue_desktop.core.errors import InputError
from clue_desktop.tape.times import format_time

SLACK = 1.0
"""Seconds by which an undamaged file's pictures may end before its stated length."""

# A playlist also opens as a video, and could name a URL: only true containers are let in.
_LOCAL_VIDEO = {
    "format_whitelist": "mov,matroska,avi,mpeg,mpegts,mpegvideo,dv,ogg,asf,flv",
    "protocol_whitelist": "file",
}


@dataclass(frozen=True, slots=True)
class Picture:
    """One frame, four bytes to a pixel (blue, green, red, unused), and its place on the tape."""

    pixels: bytes
    width: int
    height: int
    stride: int
    aspect: float
    """Width over height on screen, which differs from the pixels' own if they are not square."""
    place: float


@dataclass(frozen=True, slots=True)
class Overrides:
    """What the owner says of a capture whose flags are wrong. None trusts the file."""

    aspect: float | None = None
    """Width over height on screen."""
    interlaced: bool | None = None


TRUSTING = Overrides()


@dataclass(frozen=True, slots=True)
class Video:
    """One file of the tape. `start` and `end` are places on the whole tape."""

    path: Path
    start: float
    end: float
    intact_until: float
    """Before `end` if the file is cut short."""
    width: int
    height: int
    aspect: float
    first_timestamp: float
    lead_in: float
    """Seconds of sound before the first frame: on libVLC's clock, but not on the tape."""
    container: str
    interlaced: bool = False
    """Like `aspect`, this is with the overrides applied."""
    overrides: Overrides = TRUSTING

    def cut_short(self, place: float) -> InputError:
        """The error for pictures that give out at this place."""
        found, stated = format_time(place - self.start), format_time(self.end - self.start)
        return InputError(self.path, f"the video is cut short: it ends at {found} of {stated}")


def open_video(path: Path) -> InputContainer:
    """Open a local file that has a video stream. Raises `InputError` with the cause otherwise."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(path, "this is a folder or a device, not a video file")
        if status.st_size == 0:
            raise InputError(path, "the video file is empty")
        file = av.open(str(path.absolute()), options=_LOCAL_VIDEO, metadata_errors="ignore")
    except FileNotFoundError:
        raise InputError(path, "the video file is missing") from None
    except PermissionError:
        raise InputError(path, "the video file cannot be read (permission denied)") from None
    except (av.FFmpegError, OSError, ValueError):
        raise unplayable(path) from None
    if not file.streams.video:
        file.close()
        raise InputError(path, "this file has no picture")
    return file


def unplayable(path: Path) -> InputError:
    """The error for a file that gives no pictures."""
    return InputError(path, "this cannot be played: it is not a video, or is damaged or cut short")


def probe(path: Path, start: float = 0.0, overrides: Overrides = TRUSTING) -> Video:
    """Measure a file that begins at `start` on the tape. Raises `InputError` if it cannot play."""
    with open_video(path) as file:
        stream = file.streams.video[0]
        try:
            frame = next(file.decode(stream))
            first = frame.time or 0.0
            stated = _stated_length(file, first)
            pictures_end, data_end = _last_timestamps(file, first, stated)
        except (av.FFmpegError, StopIteration, ValueError):
            raise unplayable(path) from None
        intact = pictures_end - first
        length = stated if data_end - first < stated - SLACK else intact
        if length <= 0:
            raise unplayable(path)
        return Video(
            path,
            start,
            end=round(start + length, 6),
            intact_until=round(start + intact, 6),
            width=frame.width,
            height=frame.height,
            aspect=overrides.aspect
            or float(stream.sample_aspect_ratio or 1) * frame.width / frame.height,
            first_timestamp=first,
            lead_in=max(0.0, first - (file.start_time or 0) / av.time_base),
            container=file.format.name,
            interlaced=bool(frame.interlaced_frame)
            if overrides.interlaced is None
            else overrides.interlaced,
            overrides=overrides,
        )


def probe_all(sources: Iterable[tuple[Path, Overrides]]) -> tuple[Video, ...]:
    """Measure files that follow one another on the tape."""
    videos: list[Video] = []
    for path, overrides in sources:
        videos.append(probe(path, videos[-1].end if videos else 0.0, overrides))
    return tuple(videos)


def seek(file: InputContainer, timestamp: float) -> None:
    """Go to the keyframe at or before a timestamp."""
    stream = file.streams.video[0]
    file.seek(round(timestamp / (stream.time_base or 1)), stream=stream)


def _stated_length(file: InputContainer, first: float) -> float:
    stream = file.streams.video[0]
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    # Matroska states the time of its end, not a length.
    return (file.duration or 0) / av.time_base - (first if "matroska" in file.format.name else 0)


def _last_timestamps(file: InputContainer, first: float, stated: float) -> tuple[float, float]:
    """Where the pictures really end, and where data of any kind does."""
    video = file.streams.video[0]
    frame_time = 1 / float(video.guessed_rate or 25)
    pictures_end = data_end = first
    # The last seconds are enough, unless they are not there.
    for timestamp in (first + max(0.0, stated - 3), first):
        try:
            seek(file, timestamp)
            for packet in file.demux():
                stamp = packet.dts if packet.pts is None else packet.pts
                if stamp is not None and packet.time_base and not packet.is_corrupt:
                    end = float(stamp * packet.time_base) + frame_time
                    data_end = max(data_end, end)
                    if packet.stream.index == video.index:
                        pictures_end = max(pictures_end, end)
        except av.FFmpegError:
            continue  # The data gives out here, which is what is being measured.
        if pictures_end > first:
            break
    return pictures_end, data_end
