"""Reads a video as a few tiny pictures a second, decoding no more than that takes."""

from collections.abc import Iterator
from typing import NamedTuple

import av
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from clue_desktop.tape.video import Video, open_video

RATE = 8
"""Samples a second."""
COLUMNS, ROWS = 48, 36
"""So few cells that noise and jitter average out, and enough that a line of lettering stays."""


class Sample(NamedTuple):
    place: float
    cells: NDArray[np.uint8]
    """Light, blue difference and red difference (Y, U, V), each `ROWS` by `COLUMNS`."""


def samples_of(video: Video) -> Iterator[Sample]:
    """About `RATE` samples for each second, in order. Damaged stretches are passed over."""
    scaler = VideoReformatter()
    taken = -1
    with open_video(video.path) as file:
        for time, frame in _frames(file, video.first_timestamp):
            if (slot := int(time * RATE)) > taken and video.start + time < video.end:
                taken = slot
                small = scaler.reformat(frame, COLUMNS, ROWS, "yuv444p", interpolation="AREA")
                yield Sample(video.start + time, np.array(small.to_ndarray(), np.uint8))


def _frames(file: InputContainer, first: float) -> Iterator[tuple[float, av.VideoFrame]]:
    stream = file.streams.video[0]
    decoder = stream.codec_context
    decoder.options = {"skip_loop_filter": "all"}
    frame_time = 1 / float(stream.guessed_rate or 25)
    time = -frame_time
    filled: set[int] = set()
    try:
        for packet in file.demux(stream):
            # A frame whose slot has one already is needed only if other frames are built on it.
            spare = False
            if packet.pts is not None and packet.time_base:
                slot = int((float(packet.pts * packet.time_base) - first) * RATE)
                spare = slot in filled
                filled.add(slot)
            if spare and decoder.codec.intra_only:
                continue
            decoder.skip_frame = "NONREF" if spare else "DEFAULT"
            try:
                frames = decoder.decode(packet)
            except av.FFmpegError:
                continue
            for frame in frames:
                time = time + frame_time if frame.time is None else frame.time - first
                yield time, frame
    except av.FFmpegError:
        return  # The file gives out here.
