"""Tapes as people have digitised them: real files of each kind, stamped in picture and sound.

The top half of a frame is the bar code of `videos.stamped`. In the bottom half of an interlaced
one, a bar moves from field to field, so that it is combed unless it is deinterlaced. The sound is
a tone whose pitch tells the second.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

import av
import numpy as np

from tests.tape.videos import BITS, FPS, SAMPLE_RATE, read_stamp

PAL, NTSC = Fraction(25), Fraction(30_000, 1001)
SECONDS = 8
_FIELDS = {"flags": "+ildct+ilme"}
_MPEG2 = {**_FIELDS, "g": "15", "bf": "2", "qmin": "4", "qmax": "4"}
_H264 = {"preset": "veryfast", "sc_threshold": "0", "g": "150"}


@dataclass(frozen=True)
class Kind:
    """A way to digitise a tape. Every one is 4:3 on screen."""

    suffix: str
    container: str
    codec: str
    sound: str | None
    options: dict = field(default_factory=dict)
    size: tuple = (176, 144)
    rate: Fraction = PAL
    pixels: str = "yuv420p"
    interlaced: bool = True
    flagged: bool = True
    """Whether the file says that it is interlaced, and what shape it is."""
    first_timestamp: int = 0


KINDS = {
    "mp4": Kind(".mp4", "mp4", "libx264", "aac", _H264, interlaced=False),
    "mp4 interlaced": Kind(".mp4", "mp4", "libx264", "aac", _H264 | _FIELDS, rate=NTSC),
    "mkv": Kind(".mkv", "matroska", "libx264", "ac3", _H264 | _FIELDS, first_timestamp=100),
    "mkv mpeg-2": Kind(".mkv", "matroska", "mpeg2video", "ac3", _MPEG2, rate=NTSC),
    "avi mpeg-4": Kind(".avi", "avi", "mpeg4", "mp3", _MPEG2 | {"g": "150"}),
    "avi h.264": Kind(".avi", "avi", "libx264", "mp3", _H264, interlaced=False),
    "avi dv": Kind(".avi", "avi", "dvvideo", "pcm_s16le", {}, (720, 480), NTSC, "yuv411p"),
    "dv": Kind(".dv", "dv", "dvvideo", "pcm_s16le", {}, (720, 576)),
    "program stream": Kind(".mpg", "vob", "mpeg2video", "mp2", _MPEG2, first_timestamp=1000),
    "transport stream": Kind(".ts", "mpegts", "mpeg2video", "mp2", _MPEG2, first_timestamp=5000),
    "transport stream h.264": Kind(".m2ts", "mpegts", "libx264", "ac3", _H264 | _FIELDS),
    "vob": Kind(".VOB", "dvd", "mpeg2video", "ac3", _MPEG2, (352, 480), NTSC),
}


def make_capture(path, kind, seconds=SECONDS, start=0.0, dropped=()):
    """Write a capture stamped from `start` seconds on, less the frames numbered in `dropped`."""
    (width, height), noise = kind.size, np.random.default_rng(0)
    with av.open(str(path), "w", kind.container) as file:
        video = file.add_stream(kind.codec, kind.rate, dict(kind.options))
        video.width, video.height, video.pix_fmt = width, height, kind.pixels
        if kind.flagged:
            video.codec_context.sample_aspect_ratio = Fraction(4 * height, 3 * width)
        audio = kind.sound and file.add_stream(kind.sound, SAMPLE_RATE, layout="stereo")
        graph = _flagging(kind)
        for count in range(round(seconds * kind.rate)):
            if count not in dropped:
                light = _light(start + float(count / kind.rate), count, kind)
                if count < seconds * kind.rate / 4:  # Most of the bytes are in the first quarter.
                    light[-height // 8 :] = noise.integers(0, 255, light[-height // 8 :].shape)
                frame = av.VideoFrame.from_ndarray(light, format="gray")
                frame.pts = round(kind.first_timestamp * kind.rate) + count
                frame.time_base = 1 / kind.rate
                graph.push(frame)
                file.mux(video.encode(graph.pull()))
            if audio:
                file.mux(audio.encode(_tone(count, start, kind)))
        for stream in file.streams:
            file.mux(stream.encode())
    return path


def cut(path, names, sector=1):
    """Cut a file into pieces, the last ones small, with no regard for what lies at the cuts."""
    data = path.read_bytes()
    shares = [0, *np.linspace(0.74, 1, len(names))]
    cuts = [int(len(data) * share) // sector * sector for share in shares[:-1]]
    pieces = [path.with_name(name) for name in names]
    for piece, (first, end) in zip(pieces, pairwise([*cuts, None]), strict=True):
        piece.write_bytes(data[first:end])
    return pieces


def place_in(picture):
    """The place drawn in a capture's frame, to a hundredth of a second."""
    return read_stamp(picture) * FPS / 100


def combing(picture):
    """The share of the moving bar's row that differs sharply from the rows on both sides of it."""
    green = np.frombuffer(picture.pixels, np.uint8).reshape(-1, picture.stride)[:, 1::4]
    row = picture.height * 11 // 16
    above, middle, below = green[row - 1 : row + 2, : picture.width].astype(int)
    return np.mean((middle - above) * (middle - below) > 60**2)


def second_in(samples):
    """The second of the tape that some samples of one channel come from."""
    spectrum = np.abs(np.fft.rfft(samples, SAMPLE_RATE))
    return round((spectrum.argmax() - 400) / 200)


def _light(place, count, kind):
    width, height = kind.size
    columns = np.arange(width) * BITS // width
    light = np.full((height, width), 40, np.uint8)
    light[: height // 2] = ((round(place * 100) >> columns) & 1) * 255
    for parity in (0, 1):
        moment = 2 * count + parity * kind.interlaced
        light[height // 2 + parity :: 2, (columns - 3 * moment) % BITS < 3] = 220
    return light


def _flagging(kind):
    graph = av.filter.Graph()
    width, height = kind.size
    graph.link_nodes(
        graph.add_buffer(width=width, height=height, format="gray", time_base=1 / kind.rate),
        graph.add("scale", "out_range=tv"),
        graph.add("format", kind.pixels),
        graph.add("setfield", "tff" if kind.interlaced and kind.flagged else "prog"),
        graph.add("buffersink"),
    ).configure()
    return graph


def _tone(count, start, kind):
    first, end = (round(number * SAMPLE_RATE / kind.rate) for number in (count, count + 1))
    times = start + np.arange(first, end) / SAMPLE_RATE
    wave = (6000 * np.sin(2 * np.pi * (400 + 200 * np.floor(times)) * times)).astype(np.int16)
    frame = av.AudioFrame.from_ndarray(wave.repeat(2)[None], format="s16", layout="stereo")
    frame.sample_rate, frame.time_base = SAMPLE_RATE, Fraction(1, SAMPLE_RATE)
    frame.pts = kind.first_timestamp * SAMPLE_RATE + first
    return frame
