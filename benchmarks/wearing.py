"""Makes pictures look like a capture of a worn cassette, for the scan's benchmark and tests."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import VideoReformatter

FPS = 24
"""Our film's rate, which everything here keeps."""


@dataclass(frozen=True)
class Wear:
    """How badly a cassette has aged. Levels are out of 255, and lengths are shares of the frame."""

    noise: float = 9
    hue: float = 14
    """Degrees by which all colours are turned. It drifts by a further third either way."""
    saturation: float = 0.72
    cast: tuple[float, float] = (-4, 5)
    """Added to the blue and red colour differences, so that grey is not grey."""
    jitter: float = 0.005
    band: float = 0.12
    """The height of the tracking band, which rolls through for two seconds in every seven."""
    seed: int = 1


def film(path: Path, start: float = 0, end: float | None = None) -> Iterator[av.VideoFrame]:
    """The frames of one of our film's files between two times."""
    with av.open(str(path)) as file:
        yield from islice(file.decode(video=0), round(start * FPS), end and round(end * FPS))


def record(
    path: Path,
    frames: Iterable[av.VideoFrame],
    size: tuple[int, int],
    wear: Wear | None = None,
    codec: str = "mpeg2video",
) -> Path:
    """Write frames at a size whose height is a multiple of four, worn if `wear` is given."""
    scaler = VideoReformatter()
    pictures = (
        scaler.reformat(frame, *size, "yuv420p", interpolation="FAST_BILINEAR").to_ndarray()
        for frame in frames
    )
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, rate=FPS, width=size[0], height=size[1])
        stream.bit_rate, stream.gop_size, stream.thread_count = 10 * size[0] * size[1], 12, 1
        for count, picture in enumerate(_worn(pictures, size, wear) if wear else pictures):
            frame = av.VideoFrame.from_ndarray(picture, format="yuv420p")
            frame.pts, frame.time_base = count, Fraction(1, FPS)
            file.mux(stream.encode(frame))
        file.mux(stream.encode())
    return path


def _worn(
    pictures: Iterable[np.ndarray], size: tuple[int, int], wear: Wear
) -> Iterator[np.ndarray]:
    width, height = size
    dice = np.random.default_rng(wear.seed)
    grain = dice.normal(0, wear.noise, (2 * height, width)).astype(np.int16)
    # Colour noise on tape comes in streaks along the line, which no scaling averages away.
    streaks = dice.normal(0, wear.noise / 2, (2, height, 8)).astype(np.float32)
    streaks = streaks.repeat(width // 16 + 1, 2)[..., : width // 2]
    streaks += 128 + np.float32(wear.cast)[:, None, None]
    snow = dice.integers(30, 235, (2 * height, width // 4 + 1), np.int16).repeat(4, 1)[:, :width]
    phase = dice.uniform(0, 100)
    for count, picture in enumerate(pictures):
        time, row = phase + count / FPS, dice.integers(height // 2)
        light = picture[:height].astype(np.int16) * int(dice.normal(110, 1.5)) >> 7
        light += grain[row : row + height] + 14
        turn = np.radians(wear.hue * (1 + np.sin(time / 9) / 3))
        cos, sin = np.cos(turn), np.sin(turn)
        mix = np.float32([[cos, -sin], [sin, cos]]) * np.float32(wear.saturation)
        colour = mix @ (picture[height:].reshape(2, -1) - np.float32(128))
        colour = colour.reshape(2, height // 2, -1) + streaks[:, row : row + height // 2]
        down, across = np.rint(dice.normal(0, wear.jitter, 2) * (height / 2, width)).astype(int)
        light = np.roll(light, (down, across), (0, 1))
        colour = np.roll(colour, (down // 2, across // 2 + width // 200), (1, 2))
        torn = [(0.975, 1.0)]  # The heads change over at the foot of every frame.
        if time % 7 < 2:
            top = time % 7 / 2 * (1 - wear.band)
            torn.append((top, top + wear.band))
        for top, foot in torn:
            rows = slice(int(top * height), int(foot * height))
            light[rows] = np.roll(light[rows], width // 20, 1) // 2 + snow[row:][rows] // 2
            colour[:, rows.start // 2 : rows.stop // 2] = 128
        planes = [plane.clip(0, 255).astype(np.uint8) for plane in (light, colour)]
        yield np.concatenate([plane.reshape(-1, width) for plane in planes])
