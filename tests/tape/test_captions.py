import pytest

from clue_desktop.tape.captions import caption_at, read_captions
from clue_desktop.tape.probing import probe
from tests.tape.videos import make_video

SUBRIP = """\
1
00:00:01,000 --> 00:00:02,500
<i>Séance</i> at nine,
if 1 < 2.

2
00:00:02,000 --> 00:00:03,000
Never!
"""


@pytest.fixture
def video(tmp_path):
    return probe(make_video(tmp_path / "part.mp4", 1), start=100)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_captions_are_plain_text_at_places_on_the_whole_tape(video, encoding):
    video.path.with_suffix(".srt").write_text(SUBRIP, encoding, newline="\r\n")
    captions = read_captions(video)
    assert [caption_at(captions, place) for place in (100.9, 101, 102.2, 103)] == [
        "",
        "Séance at nine,\nif 1 < 2.",
        "Séance at nine,\nif 1 < 2.\nNever!",
        "",
    ]


def test_an_absent_or_faulty_file_means_no_captions(video):
    assert read_captions(video) == ()
    video.path.with_suffix(".srt").write_bytes(bytes(range(256)))
    assert read_captions(video) == ()
