"""Frames and their timestamps from an open file, whatever its container's habits."""

import math
from collections.abc import Iterator
from itertools import chain, dropwhile

import av
from av.container import InputContainer

MPEG_STREAMS = ("mpeg", "mpegts")
"""Containers with no index, which may be cut anywhere and whose clock may start again."""
_RUN_UPS = (0, 0.7, 2, 6, 20, 60)
"""Seconds early at which a seek is tried, until one finds a keyframe that is not too late."""
_UNWANTED = 0.25
"""Seconds before the wanted frame up to which only those that others are built on are decoded."""

Timed = tuple[float, av.VideoFrame]


def frame_time(file: InputContainer) -> float:
    """Seconds for which one frame lasts."""
    return 1 / float(file.streams.video[0].guessed_rate or 25)


def packets(file: InputContainer) -> Iterator["av.Packet[av.stream.Stream]"]:
    """Packets of every kind, up to where the data gives out."""
    try:
        yield from (packet for packet in file.demux() if packet.size)
    except av.FFmpegError:
        return


def timestamp_of(packet: "av.Packet[av.stream.Stream]") -> float | None:
    """When the packet is shown or heard, or failing that, decoded."""
    stamp = packet.dts if packet.pts is None else packet.pts
    return None if stamp is None or not packet.time_base else float(stamp * packet.time_base)


def seek(file: InputContainer, timestamp: float) -> None:
    """Go to the keyframe at or before a timestamp; in an MPEG stream, to any byte near it."""
    stream = file.streams.video[0]
    file.seek(round(timestamp / (stream.time_base or 1)), stream=stream)


def rewind(file: InputContainer, first: float) -> None:
    """Go to the beginning of a file whose first frame has this timestamp."""
    if file.format.name in MPEG_STREAMS:
        file.seek(0, unsupported_byte_offset=True)
    else:
        seek(file, first)


def frames(file: InputContainer, wanted: float = -math.inf) -> Iterator[Timed]:
    """Frames from the next keyframe on, passing over damage, and over some before `wanted`."""
    timed = _timed(file, wanted)
    if file.format.name in MPEG_STREAMS:  # The torn packet after a cut may pass for a keyframe.
        return dropwhile(lambda each: not each[1].key_frame, timed)
    return timed


def frames_from(
    file: InputContainer, timestamp: float, first: float, wanted: float
) -> Iterator[Timed]:
    """As `frames`, from a keyframe at or before a timestamp. `first` is that of the first frame."""
    for early in _RUN_UPS:
        if timestamp - early <= first:
            break
        try:
            seek(file, timestamp - early)
        except av.FFmpegError:
            continue
        following = frames(file, wanted)
        if (found := next(following, None)) and found[0] <= timestamp + 0.001:
            return chain([found], following)
    rewind(file, first)
    return frames(file, wanted)


def _timed(file: InputContainer, wanted: float) -> Iterator[Timed]:
    stream, step = file.streams.video[0], frame_time(file)
    # AVI knows only the order of decoding, and FFmpeg's guess at the other goes astray.
    by_decoding = file.format.name == "avi"
    ours = (packet for packet in packets(file) if packet.stream.index == stream.index)
    time: float | None = None
    from_keyframe = dropwhile(lambda packet: not packet.is_keyframe, ours)
    for packet in chain(from_keyframe, [None]):
        due = None if packet is None else timestamp_of(packet)
        spare = due is not None and due < wanted - _UNWANTED and not by_decoding
        stream.codec_context.skip_frame = "NONREF" if spare else "DEFAULT"
        try:
            decoded = stream.codec_context.decode(packet)
        except av.FFmpegError:
            continue
        for frame in decoded:
            stamp = frame.dts if by_decoding else frame.pts
            if stamp is not None and stream.time_base:
                time = float(stamp * stream.time_base)
            else:
                time = (due or 0.0) if time is None else time + step
            yield time, frame
