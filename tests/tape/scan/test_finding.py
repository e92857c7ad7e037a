"""What is and is not a title screen, and where one starts."""

from itertools import cycle

import pytest

from benchmarks.title_screens import DESIGNS, black, lit, no_signal, snow
from benchmarks.wearing import FPS, Wear
from tests.tape.scan.tapes import Cut, action, card, doubted, ids, opening, scan_file, title

WORN = Wear(noise=4)
"""At this size it leaves more noise in a sample than the benchmark's wear does at a capture's."""


def test_v2_our_films_titles_are_found_on_a_worn_tape(tmp_path):
    cut = Cut().add(black(2.3))
    for part in ids("blue", "green", "red"):
        cut.starts[part] = cut.length
        cut.add(opening(part), opening(part)[3 * FPS :][::-1])
    proposal = cut.scanned(tmp_path, WORN)
    assert cut.found(proposal) == ids("blue", "green", "red")
    assert doubted(proposal) == []


@pytest.mark.parametrize(("name", "colour"), list(zip(DESIGNS, cycle(["green", "blue", "red"]))))
def test_v2_titles_drawn_otherwise_are_found(tmp_path, name, colour):
    cut = Cut().add(action(2)).scenes(ids(colour), DESIGNS[name])
    proposal = cut.scanned(tmp_path, WORN)
    assert cut.found(proposal) == ids(colour)
    assert doubted(proposal) == []


def test_a_recorders_blue_screen_is_no_title_and_no_part_of_one(tmp_path):
    design = DESIGNS["white on a field, chapter titles"]
    cut = Cut().add(no_signal(3), snow(2), action(), no_signal(5))
    cut.starts["blue-1"] = cut.length
    cut.add(title("blue-2", design), action()).scenes(ids("blue")[1:], design)
    end = cut.length
    proposal = cut.add(snow(3), no_signal(5)).scanned(tmp_path, WORN)
    assert cut.found(proposal) == ids("blue")
    assert doubted(proposal) == []
    assert end <= proposal.marks[-1].end < end + 1.5


def test_a_title_starts_with_its_ground_if_the_words_come_later(tmp_path):
    design, cut = DESIGNS["white on a field, chapter titles"], Cut().add(action(2))
    for part in ids("blue"):
        cut.starts[part] = cut.length
        cut.add(no_signal(1.5), title("blue-2", design), action())
    assert cut.found(cut.scanned(tmp_path)) == ids("blue")


@pytest.mark.parametrize("colour", ["blue", "green", "red"])
def test_a_still_room_in_the_chapters_colour_is_no_title(tmp_path, colour):
    room = list(lit(action()[0], colour, 2))
    cut = Cut()
    for part in ids(colour):
        cut.scenes([part]).add(room, action(2))
    proposal = cut.scanned(tmp_path, WORN)
    assert cut.found(proposal) == ids(colour)
    assert doubted(proposal) == []


def test_a_lit_room_shown_five_times_is_never_a_sure_chapter(tmp_path):
    cut = Cut()
    for _ in range(5):
        cut.add(lit(action()[0], "blue", 2), action())
    proposal = cut.scanned(tmp_path, WORN)
    assert all(mark.doubt for mark in proposal.marks)
    assert "(blue)" in proposal.remarks[0]


def test_a_chapters_own_title_and_closing_cards_open_no_scene(tmp_path):
    cut = Cut()
    for part in ids("blue"):
        cut.scenes([part]).add(card("blue", "Stop the tape"))
    herald = cut.length
    proposal = cut.add(card("green", "Chapter Two")).scenes(ids("green")).scanned(tmp_path)
    assert cut.found(proposal) == ids("blue", "green")
    assert proposal.marks[4].end == pytest.approx(herald, abs=0.5)


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.mp4", "libx264"), ("a.avi", "libx264"), ("b.avi", "ffvhuff"), ("a.vob", "mpeg2video")],
)
def test_places_are_right_in_each_kind_of_file(tmp_path, name, codec):
    cut = Cut().add(black(1.2)).scenes(ids("red"))
    assert cut.found(scan_file(cut.write(tmp_path / name, codec=codec))) == ids("red")


def test_places_are_right_where_a_files_clock_starts_again(tmp_path):
    cut = Cut().scenes(ids("red"))
    halves = [Cut().add(cut.frames[:330]), Cut().add(cut.frames[330:])]
    path = tmp_path / "joined.vob"
    path.write_bytes(b"".join(half.write(tmp_path / "half.vob").read_bytes() for half in halves))
    assert cut.found(scan_file(path)) == ids("red")


def test_a_title_that_stands_longer_than_the_rest_carries_a_doubt(tmp_path):
    cut = Cut().add(action(2), title("red-1"), title("red-1"))
    proposal = cut.scenes(ids("red")).scanned(tmp_path)
    assert doubted(proposal) == ["red-1"]
    assert "stands longer" in proposal.marks[0].doubt
