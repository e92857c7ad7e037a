"""Samples: their rate, their level, and the files that hold them."""

import io
from pathlib import Path

import av
import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from scipy import ndimage, signal

from clue_desktop.core.errors import InputError
from clue_desktop.core.files import write_atomically

RATE = 48_000
CEILING = -1.5
"""The highest peak in dBFS, which leaves room for a lossy encoder to overshoot."""

Samples = NDArray[np.floating]
"""Sound at `RATE`, full scale being 1: one column for each channel, or flat if mono."""

_CODECS = {".opus": ("ogg", "libopus"), ".wav": ("wav", "pcm_s16le")}
_OPUS_BITS_A_SECOND = 40_000


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def loudness(samples: Samples) -> float:
    """Integrated loudness in LUFS (ITU-R BS.1770). Mono counts as playing from two speakers."""
    stereo = samples if samples.ndim == 2 else np.column_stack([samples, samples])
    shortfall = max(0, frames(0.4) - len(stereo))  # The meter needs one whole block.
    return float(
        pyloudnorm.Meter(RATE).integrated_loudness(np.pad(stereo, ((0, shortfall), (0, 0))))
    )


def levelled(samples: Samples, lufs: float) -> Samples:
    return samples * amplitude(lufs - loudness(samples))


def limited(samples: Samples) -> Samples:
    """The sound turned down smoothly around each peak that passes `CEILING`."""
    peaks = np.abs(samples).reshape(len(samples), -1).max(axis=1)
    needed = amplitude(CEILING) / np.maximum(peaks, amplitude(CEILING))
    # The hold is wider than the smoothing, so the gain never exceeds what a peak needs.
    reach = frames(0.01)
    gain = ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, 2 * reach + 1), reach)
    return np.asarray((samples.T * gain).T)


def resampled(samples: Samples, source: int, target: int) -> Samples:
    return np.asarray(signal.resample_poly(samples, target, source))


def write_mono(path: Path, samples: Samples) -> None:
    """Write an `.opus` or a `.wav` file."""
    container_format, codec = _CODECS[path.suffix]
    content = io.BytesIO()
    with av.open(content, "w", container_format, options={"fflags": "+bitexact"}) as container:
        stream = container.add_stream(codec, rate=RATE, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = _OPUS_BITS_A_SECOND
        frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], "flt", "mono")
        frame.sample_rate = RATE
        frame.pts = 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    write_atomically(path, content.getvalue())


def read_mono(path: Path) -> Samples:
    """The sound of any media file. Raises `InputError` if it has none."""
    to_mono = av.AudioResampler("flt", "mono", RATE)
    try:
        with av.open(str(path)) as container:
            decoded = [*container.decode(audio=0), None]
        parts = [part.to_ndarray()[0] for frame in decoded for part in to_mono.resample(frame)]
        return np.concatenate(parts, dtype=np.float32)
    except (av.FFmpegError, IndexError, ValueError):
        raise InputError(path, "the file is missing or holds no sound") from None
