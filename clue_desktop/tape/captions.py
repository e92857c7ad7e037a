"""Captions, from the SubRip file that lies beside a video."""

import re
from dataclasses import dataclass

import av

from clue_desktop.tape.video import Video

_MARKUP = re.compile(r"</?(?:[bius]|font)\b[^>]*>|\{\\[^}]*\}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Caption:
    """Plain text to show between two places on the tape."""

    start: float
    end: float
    text: str


def read_captions(video: Video) -> tuple[Caption, ...]:
    """The video's captions. There are none if their file is absent or cannot be read."""
    path = video.path.with_suffix(".srt").absolute()
    try:
        if not path.is_file():
            return ()
        with av.open(str(path), format="srt") as file:
            return tuple(
                Caption(
                    video.start + float(packet.pts * packet.time_base),
                    video.start + float((packet.pts + (packet.duration or 0)) * packet.time_base),
                    _plain(bytes(packet)),
                )
                for packet in file.demux()
                if packet.pts is not None and packet.time_base
            )
    except (av.FFmpegError, OSError):
        return ()


def caption_at(captions: tuple[Caption, ...], place: float) -> str:
    """What is being said at a place, a line or more for each speaker."""
    return "\n".join(caption.text for caption in captions if caption.start <= place < caption.end)


def _plain(raw: bytes) -> str:
    try:
        text = raw.decode()
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    return "\n".join(_MARKUP.sub("", text).strip().splitlines())
