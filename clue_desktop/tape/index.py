"""Reads a tape index (docs/tape-index.md) and checks it against its video files."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from clue_desktop.core.errors import InputError
from clue_desktop.core.yamlfile import Node, read_yaml
from clue_desktop.tape.cassette import CHAPTERS, SCENES_IN_CHAPTER, SECTIONS, Part, Tape
from clue_desktop.tape.times import format_time, parse_time
from clue_desktop.tape.video import Video, probe

FORMAT = 1
MAX_VIDEOS = 100
_ROUNDING = 0.25
"""Seconds by which an `end` may pass the end of the tape, and still mean it."""
_PLACE_KEYS = ("end", "counter", "title")
_URL = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Entry:
    """A part as it was typed, with the nodes to blame. Without an `end`, the part has no length."""

    part: Part
    start: Node
    end: Node | None


def load_index(path: Path) -> Tape:
    """The tape that an index describes. Raises `InputError` naming file, line and cause."""
    document = read_yaml(path)
    document.check_format(FORMAT)
    fields = document.fields(("format", "media"), ("title", "sections", "chapters"))
    entries = [_section(node) for node in _listed(fields, "sections")]
    entries += [entry for node in _listed(fields, "chapters") for entry in _scenes(node)]
    if not entries:
        raise document.error("the index marks nothing; add 'chapters' or 'sections'")
    _refuse_repeats(entries)
    videos = _videos(fields["media"])
    parts = tuple(_laid_out(entries, videos[-1].end))
    return Tape(path, _title(fields, "The tape"), videos, parts)


def _listed(fields: dict[str, Node], key: str) -> list[Node]:
    return fields[key].items() if key in fields else []


def _title(fields: dict[str, Node], default: str) -> str:
    return fields["title"].text() if "title" in fields else default


def _section(node: Node) -> _Entry:
    fields = node.fields(("id", "start"), _PLACE_KEYS)
    name = fields["id"].choice(SECTIONS)
    return _entry(fields, Part(name, SECTIONS[name], 0, 0))


def _scenes(node: Node) -> Iterator[_Entry]:
    chapter = node.fields(("colour", "scenes"), ("title",), spellings={"color": "colour"})
    colour = chapter["colour"].choice(CHAPTERS)
    title = _title(chapter, CHAPTERS[colour])
    for scene in chapter["scenes"].items():
        fields = scene.fields(("number", "start"), _PLACE_KEYS)
        number = fields["number"].integer(1, SCENES_IN_CHAPTER)
        part = Part(f"{colour}-{number}", f"Scene {number}", 0, 0, None, colour, number, title)
        yield _entry(fields, part)


def _entry(fields: dict[str, Node], part: Part) -> _Entry:
    start, end = fields["start"], fields.get("end")
    part = replace(
        part,
        title=_title(fields, part.title),
        start=_time(start),
        end=_time(end or start),
        mark=fields["counter"].integer(0, 9999) if "counter" in fields else None,
    )
    if end and part.end <= part.start:
        raise end.error(f"{part.id} must end after its start, {_shown(part.start)}")
    return _Entry(part, start, end)


def _time(node: Node) -> float:
    if not isinstance(node.value, str):
        raise node.error("expected a time: seconds, m:ss or h:mm:ss")
    try:
        return parse_time(node.text())
    except ValueError as error:
        raise node.error(str(error)) from None


def _shown(place: float) -> str:
    return format_time(place, decimals=1)


def _refuse_repeats(entries: list[_Entry]) -> None:
    first: dict[str, _Entry] = {}
    for entry in entries:
        if (earlier := first.setdefault(entry.part.id, entry)) is not entry:
            line = earlier.start.line
            raise entry.start.error(f"{entry.part.id} is given twice, first on line {line}")


def _laid_out(entries: list[_Entry], length: float) -> Iterator[Part]:
    """The parts in tape order, each with its end."""
    ordered = sorted(entries, key=lambda entry: entry.part.start)
    beyond = f"past the end of the video ({_shown(length)})"
    for entry, following in zip(ordered, [*ordered[1:], None], strict=True):
        part = entry.part
        if part.start >= length:
            raise entry.start.error(f"{part.id} starts at {_shown(part.start)}, {beyond}")
        if entry.end and part.end > length + _ROUNDING:
            raise entry.end.error(f"{part.id} ends at {_shown(part.end)}, {beyond}")
        limit = following.part.start if following else length
        if following and (part.start == limit or part.end > limit + 1e-6):
            raise (entry.end or entry.start).error(
                f"{part.id} overlaps {following.part.id}, which starts at {_shown(limit)}"
                f" (line {following.start.line})"
            )
        yield replace(part, end=min(part.end, limit) if entry.end else limit)


def _videos(media: Node) -> tuple[Video, ...]:
    nodes = media.items()
    if not 1 <= len(nodes) <= MAX_VIDEOS:
        raise media.error(f"'media' must name from 1 to {MAX_VIDEOS} video files")
    videos: list[Video] = []
    for node in nodes:
        path = _media_path(node)
        try:
            videos.append(probe(path, videos[-1].end if videos else 0.0))
        except InputError as error:
            raise node.error(str(error)) from None
    return tuple(videos)


def _media_path(node: Node) -> Path:
    typed = node.text()
    if _URL.match(typed):
        raise node.error(f"'{typed[:60]}' is a URL; an index names local files only")
    if any(character < " " for character in typed):
        raise node.error("inside double quotes a backslash is an escape; use / or single quotes")
    path = node.path.parent
    for name in Path(typed.replace("\\", "/")).parts:
        path = _find(path, name)
    return path


def _find(folder: Path, name: str) -> Path:
    """The name in the folder, in the letter case and accent form that the disk has it in."""

    def plain(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    try:
        if not (folder / name).exists():
            alike = [path for path in folder.iterdir() if plain(path.name) == plain(name)]
            if len(alike) == 1:
                return alike[0]
    except OSError:
        pass  # Opening the video will name the cause.
    return folder / name
