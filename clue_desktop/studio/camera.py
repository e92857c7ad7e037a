"""Frames what a scene wants shown, and decides where to cut."""

from dataclasses import dataclass, replace
from statistics import median

from PySide6.QtCore import QRectF

from clue_desktop.studio.coverage import Extent, Want, cover
from clue_desktop.studio.sets.plan import HEIGHT, WIDTH
from clue_desktop.studio.survey import Glimpse, Outline, Survey, share_in
from clue_desktop.studio.timeline import Timeline
from clue_desktop.studio.tracks import Steps, clamp, mix

WHOLE_SET = QRectF(0, 0, WIDTH, HEIGHT)
_ASPECT = WIDTH / HEIGHT
_CLOSEST = 560
_LESSON = 1240
_TEACHER_AT = 0.16
_SHORTEST = 1.25
_ESTABLISHING = 2.4
_PUSH = 0.88
_ALIKE = 0.74
_REACH: dict[Extent, float] = {"face": 0.33, "waist": 0.68, "full": 1.12}
"""How far down the body, from the chin, each extent goes."""


@dataclass(frozen=True)
class Shot:
    """`cleared` people are left out, as a film crew would have them step out of the way."""

    start: float
    end: float
    frame: QRectF
    subjects: tuple[str, ...] = ()
    push: bool = False
    cleared: frozenset[str] = frozenset()

    def at(self, time: float) -> QRectF:
        if not self.push:
            return self.frame
        share = clamp((time - self.start) / (self.end - self.start))
        size = self.frame.size() * mix(1, _PUSH, share)
        spare = self.frame.size() - size
        corner = self.frame.translated(spare.width() / 2, spare.height() * 0.3).topLeft()
        return QRectF(corner, size)

    def __str__(self) -> str:
        what = "wide" if self.frame == WHOLE_SET else " ".join(self.subjects) or "insert"
        return what + " push" * self.push


def direct(timeline: Timeline, survey: Survey) -> Steps[Shot]:
    """Raises `InputError` for a written shot of something that is not there."""
    shots = Steps(Shot(0, 0, WHOLE_SET))
    wants = cover(timeline)
    for start, end, _ in timeline.visits():
        within = [want for want in wants if start <= want.start < end]
        for want, following in zip(within, [*within[1:], None], strict=True):
            want.end = following.start if following else end
        for want in _edit(within, survey):
            shots.set(want.start, _shoot(want, survey))
    return shots


def _edit(wants: list[Want], survey: Survey) -> list[Want]:
    """Join neighbours that would make a flash of a shot, or a jump to much the same picture."""
    cut = [wants[0]]
    for want in wants[1:]:
        last = cut[-1]
        holds = not (want.wide or want.things or want.fixture)
        holds |= want.beside_exhibit and last.beside_exhibit and want.things == last.things
        if holds or (want.wide and last.wide and not (want.push or last.push)):
            cut[-1] = replace(last, end=want.end)
        elif not (want.written or last.written) and _better_joined(last, want, survey):
            things = last.things | want.things
            cut[-1] = replace(last, end=want.end, things=things, wide=last.wide or want.wide)
        else:
            cut.append(want)
    opens_wide = len(cut) > 1 and cut[0].wide and not cut[1].beside_exhibit
    if opens_wide and cut[1].end - cut[0].start > _ESTABLISHING + _SHORTEST:
        # The room is seen for long enough to take in, even if someone has begun to speak.
        cut[0].end = cut[1].start = max(cut[0].end, cut[0].start + _ESTABLISHING)
    return cut


def _better_joined(last: Want, want: Want, survey: Survey) -> bool:
    if min(last.end - last.start, want.end - want.start) < _SHORTEST:
        return True
    one, other = _fit(_needs(last, survey)), _fit(_needs(want, survey))
    return min(share_in(one, other), share_in(other, one)) > _ALIKE


def _needs(want: Want, survey: Survey) -> QRectF:
    """The part of the set that has to be in frame."""
    box = want.fixture.adjusted(-50, -40, 50, 60) if want.fixture else QRectF()
    # An insert is framed on the prop held up, and lets it rise into the frame and sink out again.
    insert = set(want.things.values()) == {"prop"}
    trim = min(0.7, (want.end - want.start) / 3) * insert
    for glimpse in survey.during(want.start + trim, want.end - trim):
        for name, extent in want.things.items():
            if thing := glimpse.things.get(name):
                box |= _room_for(thing, extent)
                if thing.owner not in ("", *want.things):
                    box |= glimpse.things[thing.owner].box.adjusted(-10, -10, 10, 10)
    box &= WHOLE_SET
    return WHOLE_SET if want.wide or box.isEmpty() else box


def _room_for(thing: Outline, extent: Extent) -> QRectF:
    if thing.body is None:
        return thing.box.adjusted(-50, -35, 50, 70)  # More below, where captions go.
    if extent == "full" or thing.body.width() > thing.body.height():
        return (thing.box | thing.body).adjusted(-90, -60, 90, 50)
    side = 50 if extent == "face" else 130
    ahead = 70 * thing.looking
    box = thing.box.adjusted(-side + min(ahead, 0), -38, side + max(ahead, 0), 0)
    box.setBottom(thing.box.bottom() + max(thing.body.height(), 480) * _REACH[extent])
    return box


def _fit(needs: QRectF, looser: float = 1.0, shift: float = 0.0) -> QRectF:
    """A frame round the box. Spare height goes mostly below, to keep eyes in the upper third."""
    width = min(max(needs.width(), needs.height() * _ASPECT, _CLOSEST) * looser, WIDTH)
    if width > WIDTH * 0.9:
        return WHOLE_SET
    height = width / _ASPECT
    left = needs.left() - (width - needs.width()) * (0.5 + shift)
    top = needs.top() - (height - needs.height()) * 0.35
    return QRectF(clamp(left, 0, WIDTH - width), clamp(top, 0, HEIGHT - height), width, height)


def _shoot(want: Want, survey: Survey) -> Shot:
    glimpses = survey.during(want.start, want.end)
    if want.beside_exhibit:
        return Shot(want.start, want.end, _beside_exhibit(want, glimpses), tuple(want.things))
    needs = _needs(want, survey)
    subjects = {
        glimpse.things[name].owner
        for glimpse in glimpses
        for name in want.things
        if name in glimpse.things
    }
    least = 1 / _PUSH if want.push else 1.0
    choices = [
        (2.5 * (looser - 1) + abs(shift), _fit(needs, least * looser, shift))
        for looser in (1, 1.12, 1.25)
        for shift in (0, -0.15, 0.15, -0.3, 0.3)
    ]
    _, frame = min(choices, key=lambda it: it[0] + len(_cut_off(it[1], glimpses) - subjects))
    cleared = (_cut_off(frame, glimpses) | _in_the_way(want, glimpses)) - subjects
    if frame == WHOLE_SET:
        cleared = set()
    return Shot(want.start, want.end, frame, tuple(want.things), want.push, frozenset(cleared))


def _beside_exhibit(want: Want, glimpses: list[Glimpse]) -> QRectF:
    """The speaker in the left third. Near the set's right edge that takes a closer shot."""
    heads = [it.things[who].box for it in glimpses for who in want.things if who in it.things]
    if not heads:
        return WHOLE_SET
    x, top = median(head.center().x() for head in heads), median(head.top() for head in heads)
    width = clamp((WIDTH - x) / (1 - _TEACHER_AT), _CLOSEST, _LESSON)
    height = width / _ASPECT
    left, top = x - _TEACHER_AT * width, top - 0.13 * height
    return QRectF(clamp(left, 0, WIDTH - width), clamp(top, 0, HEIGHT - height), width, height)


def _cut_off(frame: QRectF, glimpses: list[Glimpse]) -> set[str]:
    """Those whose faces the frame's edge would cut for much of the shot."""
    cuts = [
        name
        for glimpse in glimpses
        for name, thing in glimpse.things.items()
        if thing.body is not None and 0.03 < share_in(thing.box, frame) < 0.9
    ]
    return {name for name in set(cuts) if cuts.count(name) > 0.4 * len(glimpses)}


def _in_the_way(want: Want, glimpses: list[Glimpse]) -> set[str]:
    """Those who for much of the shot would hide a subject, or crowd its close-up."""
    fixture = [Outline(want.fixture, 0, "")] if want.fixture else []
    close = len(want.things) == 1 and "full" not in want.things.values()
    blocks = []
    for glimpse in glimpses:
        things = glimpse.things
        subjects = [things[name] for name in want.things if name in things]
        subjects += [things[subject.owner] for subject in subjects if subject.owner]
        blocks += [
            name
            for name, thing in things.items()
            if any(thing.hides(subject) > 0.1 for subject in fixture + subjects)
            or (close and any(_crowds(thing, subject) for subject in subjects))
        ]
    return {name for name in set(blocks) if blocks.count(name) > 0.3 * len(glimpses)}


def _crowds(person: Outline, subject: Outline) -> bool:
    looms = person.baseline > subject.baseline + 50
    return person.body is not None and (looms or share_in(subject.box, person.box) > 0.15)
