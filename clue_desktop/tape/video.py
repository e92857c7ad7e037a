"""Video files: what they hold, found with PyAV before libVLC (which fails in silence) sees them."""

import contextlib
import stat
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import av
from av.container import InputContainer

from clue_desktop.core.errors import InputError
from clue_desktop.tape import decoding, measuring
from clue_desktop.tape.breaks import breaks_in
from clue_desktop.tape.splice import Extent, Splice
from clue_desktop.tape.times import format_time

SLACK = 1.0
"""Seconds by which an undamaged file's pictures may end before its stated length."""
_LONGEST_CUT = 12.0
"""Seconds from a cut to the next keyframe, at most, for one piece to be another's sequel."""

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
class Span:
    """A stretch of the tape through which a file's timestamps run on. Most files are one span."""

    extents: tuple[Extent, ...]
    """Its bytes, then those of the next piece if that holds its last frames."""
    start: float
    end: float
    first_timestamp: float

    @property
    def shift(self) -> float:
        """Add this to a timestamp to have a place."""
        return self.start - self.first_timestamp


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
    spans: tuple[Span, ...] = ()
    plain: bool = False
    """Progressive H.264 in MP4, which libVLC plays from its first frame with no help."""

    def span_at(self, place: float) -> Span:
        return next((span for span in self.spans if place < span.end), self.spans[-1])

    def deinterlaces(self, frame: av.VideoFrame) -> bool:
        """Whether a frame of this video is to be taken as two fields."""
        told = self.overrides.interlaced
        return bool(frame.interlaced_frame) if told is None else told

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


def open_span(video: Video, span: Span) -> InputContainer:
    """Open the bytes of one span of a video. Raises `InputError` as `open_video` does."""
    if video.container not in decoding.MPEG_STREAMS:
        return open_video(video.path)
    return _open_extents(span.extents, video.container)


def _open_extents(extents: Sequence[Extent], container: str) -> InputContainer:
    path = extents[0].path
    try:
        if path.is_file():
            file = av.open(Splice(extents), "r", container, metadata_errors="ignore")
            if file.streams.video:
                return file
            file.close()
    except (av.FFmpegError, OSError, ValueError):
        pass
    open_video(path).close()  # It may know a better reason.
    raise unplayable(path)


def unplayable(path: Path) -> InputError:
    """The error for a file that gives no pictures."""
    return InputError(path, "this cannot be played: it is not a video, or is damaged or cut short")


def probe(path: Path, start: float = 0.0, overrides: Overrides = TRUSTING) -> Video:
    """Measure a file that begins at `start` on the tape. Raises `InputError` if it cannot play."""
    with open_video(path) as file:
        whole, container = Extent(path, 0, file.size or 0), file.format.name
        video = _measure(file, whole, start, overrides)
        breaks = breaks_in(file, whole.end) if container in decoding.MPEG_STREAMS else []
    if breaks:
        video = _measure_apart(whole, breaks, container, start, overrides)
    if video is None:
        raise unplayable(path)
    return video


def probe_after(
    videos: Sequence[Video], path: Path, overrides: Overrides = TRUSTING
) -> tuple[Video, ...]:
    """The tape with one more file. The last of `videos` grows if the file holds its last frames."""
    if not videos:
        return (probe(path, 0.0, overrides),)
    *earlier, last = videos
    video = probe(path, last.end, overrides)
    tail, head = last.spans[-1], video.spans[0]
    join = round(head.first_timestamp + tail.shift, 6)
    alike = (last.container, last.width, last.height) == (
        video.container,
        video.width,
        video.height,
    )
    runs_on = max(tail.start, last.end - SLACK) < join < last.end + _LONGEST_CUT
    if alike and runs_on and video.container in decoding.MPEG_STREAMS:
        tail = replace(tail, extents=tail.extents + head.extents, end=join)
        grown = replace(last, end=join, intact_until=join, spans=(*last.spans[:-1], tail))
        if _has_frames_up_to_its_end(grown):
            return (*earlier, grown, _moved(video, join - video.start))
    return (*videos, video)


def probe_all(sources: Iterable[tuple[Path, Overrides]]) -> tuple[Video, ...]:
    """Measure files that follow one another on the tape."""
    videos: tuple[Video, ...] = ()
    for path, overrides in sources:
        videos = probe_after(videos, path, overrides)
    return videos


def _moved(video: Video, by: float) -> Video:
    spans = tuple(
        replace(span, start=round(span.start + by, 6), end=round(span.end + by, 6))
        for span in video.spans
    )
    end = spans[-1].end
    return replace(video, start=spans[0].start, end=end, intact_until=end, spans=spans)


def _has_frames_up_to_its_end(video: Video) -> bool:
    """If not, the next file's timestamps only happen to begin near where this one's leave off."""
    span = video.spans[-1]
    end = span.end - span.shift
    with open_span(video, span) as file:
        decoding.seek(file, max(span.first_timestamp, end - 2 * SLACK))
        for packet in decoding.packets(file):
            stamp = decoding.timestamp_of(packet)
            if packet.stream.type == "video" and stamp is not None and stamp >= end - SLACK / 2:
                return stamp < end - 0.001
    return False


def _measure(
    file: InputContainer, extent: Extent, start: float, overrides: Overrides
) -> Video | None:
    """None if there are no pictures."""
    try:
        first, frame = next(decoding.frames(file))
        stated = measuring.stated_length(file, first)
        pictures_end, data_end = measuring.last_timestamps(file, first, stated)
    except (av.FFmpegError, StopIteration, ValueError):
        return None
    stream, container = file.streams.video[0], file.format.name
    intact = pictures_end - first
    # An MPEG stream states no length: FFmpeg's figure is a guess.
    cut_short = data_end - first < stated - SLACK and container not in decoding.MPEG_STREAMS
    end = round(start + (stated if cut_short else intact), 6)
    flagged = bool(frame.interlaced_frame)
    interlaced = flagged if overrides.interlaced is None else overrides.interlaced
    return Video(
        extent.path,
        start,
        end,
        intact_until=round(start + intact, 6),
        width=frame.width,
        height=frame.height,
        aspect=overrides.aspect or measuring.aspect(stream, frame),
        first_timestamp=first,
        lead_in=max(0.0, first - (file.start_time or 0) / av.time_base),
        container=container,
        interlaced=interlaced,
        overrides=overrides,
        spans=(Span((extent,), start, end, first),),
        plain="mp4" in container and stream.name == "h264" and not (flagged or interlaced),
    )


def _measure_apart(
    whole: Extent, breaks: list[int], container: str, start: float, overrides: Overrides
) -> Video | None:
    """Measure each run of timestamps as if it were a file, and put them end to end."""
    runs: list[Video] = []
    for first, end in pairwise([0, *breaks, whole.end]):
        extent = Extent(whole.path, first, end)
        with contextlib.suppress(InputError), _open_extents([extent], container) as file:
            if run := _measure(file, extent, runs[-1].end if runs else start, overrides):
                runs.append(run)
    if not runs:
        return None
    spans = tuple(run.spans[0] for run in runs)
    return replace(runs[0], end=runs[-1].end, intact_until=runs[-1].end, spans=spans)
