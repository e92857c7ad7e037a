"""Real chapter marks, written into a copy of a video."""

from fractions import Fraction

import av


def with_chapters(source, path, titles):
    """`titles` are by their start, in seconds of the file's own timestamps."""
    starts = [round(start * 1000) for start in titles]
    ends = [*starts[1:], starts[-1] + 100]
    with av.open(str(source)) as plain, av.open(str(path), "w") as file:
        stream = file.add_stream_from_template(plain.streams.video[0])
        file.set_chapters(
            [
                {
                    "id": number + 1,
                    "start": starts[number],
                    "end": ends[number],
                    "time_base": Fraction(1, 1000),
                    "metadata": {"title": title} if title else {},
                }
                for number, title in enumerate(titles.values())
            ]
        )
        for packet in plain.demux(video=0):
            if packet.size:
                packet.stream = stream
                file.mux(packet)
    return path
