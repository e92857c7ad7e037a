import unicodedata

from clue_desktop.tape.draft import Draft, Source
from clue_desktop.tape.moving import followed, missing


def tape(*paths):
    return Draft("Tape", tuple(map(Source, paths)))


def files(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"video")
    return [folder / name for name in names]


def paths(draft):
    return [source.path for source in draft.sources]


def test_files_are_found_by_name_whatever_a_copy_did_to_case_and_accents(tmp_path):
    old = tape(tmp_path / "old" / "Vidéo 1.mp4", tmp_path / "old" / "Vidéo 2.mp4")
    new = files(tmp_path / "new", "deep/VIDÉO 1.MP4", unicodedata.normalize("NFD", "Vidéo 2.mp4"))
    assert missing(old) == paths(old)
    assert paths(followed(old, tmp_path / "new")) == new


def test_choosing_one_piece_finds_the_others_beside_it(tmp_path):
    old = tape(tmp_path / "a.mp4", tmp_path / "b.mp4")
    new = files(tmp_path / "new", "a.mp4", "b.mp4")
    assert paths(followed(old, new[1])) == new


def test_a_renamed_file_stands_for_the_missing_one_and_the_rest_stay(tmp_path):
    kept, renamed = files(tmp_path, "a.mp4", "new/other name.mp4")
    assert paths(followed(tape(kept, tmp_path / "b.mp4"), renamed)) == [kept, renamed]


def test_two_discs_with_the_same_file_names_are_told_apart_by_their_folders(tmp_path):
    names = [f"disc {number}/VIDEO_TS/VTS_01_1.VOB" for number in (1, 2)]
    old = tape(*(tmp_path / "old" / name for name in names))
    new = files(tmp_path / "new", *names)
    assert paths(followed(old, tmp_path / "new")) == new


def test_it_does_not_guess_between_two_files_of_the_name(tmp_path):
    old = tape(tmp_path / "old" / "a.mp4")
    files(tmp_path / "new", "x/a.mp4", "y/a.mp4")
    assert followed(old, tmp_path / "new") == old
