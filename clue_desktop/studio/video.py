"""Encodes parts as H.264 and AAC. Short reels are drawn on all cores, then joined unchanged."""

import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from clue_desktop.studio.film import Film
from clue_desktop.studio.picture import Projector
from clue_desktop.studio.production import Production
from clue_desktop.studio.screenplay import Part
from clue_desktop.studio.sound.audio import RATE
from clue_desktop.studio.soundtrack import soundtrack
from clue_desktop.studio.timeline import FPS, LEADER_SECONDS
from clue_desktop.studio.titles import PICTURE

REEL_SECONDS = 10
_X264 = {
    "preset": "veryfast",
    "tune": "animation",
    "crf": "31",
    "qcomp": "0.7",
    "maxrate": "520k",
    "bufsize": "800k",
    # libVLC 3 turns video into RGB by the BT.601 matrix whatever the file says, so the file uses
    # that matrix, and says so for the sake of other players.
    "x264-params": f"keyint={FPS}:min-keyint={FPS}:scenecut=0:stitchable=1:threads=1:"
    "colorprim=bt709:transfer=bt709:colormatrix=smpte170m",
}
_AUDIO_BITS = 56_000

_production: Production
"""In a worker process, the production that it was started for."""


def render(films: Sequence[Film], production: Production) -> Iterator[int]:
    """Write each film's video into the tape's folder, yielding the seconds of each finished reel.

    A file is replaced only once its successor is whole.
    """
    production.tape.mkdir(parents=True, exist_ok=True)
    context = multiprocessing.get_context("spawn")  # A forked copy of Qt is not safe to use.
    with TemporaryDirectory(dir=production.tape, prefix=".render-") as scratch:
        pool = ProcessPoolExecutor(os.cpu_count(), context, _start_worker, (production,))
        try:
            jobs = [
                [pool.submit(_shoot_reel, film.part, span, Path(scratch)) for span in _spans(film)]
                for film in films
            ]
            for film, reels in zip(films, jobs, strict=True):
                samples = soundtrack(film)
                for reel, span in zip(reels, _spans(film), strict=True):
                    reel.result()
                    yield len(span)
                draft = Path(scratch) / f"{film.part.id}.mp4"
                _join([reel.result() for reel in reels], samples, draft)
                draft.replace(production.tape / draft.name)
        finally:
            pool.shutdown(cancel_futures=True)


def _spans(film: Film) -> list[range]:
    total = film.timeline.seconds + LEADER_SECONDS
    return [range(at, min(at + REEL_SECONDS, total)) for at in range(0, total, REEL_SECONDS)]


def _start_worker(production: Production) -> None:
    global _production
    _production = production


@lru_cache(maxsize=1)
def _projector(part: Part) -> Projector:
    return Projector(Film(part, _production))


def _shoot_reel(part: Part, seconds: range, folder: Path) -> Path:
    path = folder / f"{part.id}.{seconds.start}.mp4"
    projector, converter = _projector(part), VideoReformatter()
    with av.open(path, "w") as reel:
        stream = reel.add_stream("libx264", FPS, _X264)
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height = int(PICTURE.width()), int(PICTURE.height())
        stream.pix_fmt = "yuv420p"
        for index in range(len(seconds) * FPS):
            image = projector.frame(seconds.start + index / FPS)
            pixels = np.frombuffer(image.constBits(), np.uint8).reshape(stream.height, -1, 4)
            frame = converter.reformat(
                av.VideoFrame.from_numpy_buffer(pixels, "bgra"), format="yuv420p"
            )
            frame.pts, frame.time_base = index, Fraction(1, FPS)
            reel.mux(stream.encode(frame))
        reel.mux(stream.encode())
    return path


def _join(reels: list[Path], samples: NDArray[np.float32], path: Path) -> None:
    with av.open(path, "w", options={"movflags": "+faststart"}) as output:
        with av.open(reels[0]) as first:
            video = output.add_stream_from_template(first.streams.video[0])
        audio = output.add_stream("aac", RATE, layout="stereo")
        audio.bit_rate = _AUDIO_BITS
        for number, reel in enumerate(reels):
            start = number * REEL_SECONDS
            _copy_video(reel, start, output, video)
            stretch = samples[start * RATE : (start + REEL_SECONDS) * RATE]
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(stretch.T), "fltp", "stereo")
            frame.sample_rate, frame.pts = RATE, start * RATE
            output.mux(audio.encode(frame))
        output.mux(audio.encode())


def _copy_video(reel: Path, start: int, output: OutputContainer, stream: av.VideoStream) -> None:
    with av.open(reel) as source:
        for packet in source.demux(video=0):
            if packet.pts is not None and packet.dts is not None and packet.time_base:
                shift = int(start / packet.time_base)
                packet.pts += shift
                packet.dts += shift
                packet.stream = stream
                output.mux(packet)
