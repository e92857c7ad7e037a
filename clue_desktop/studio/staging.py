"""Plays a script onto the stage, beat by beat, and refuses what could not happen."""

import math
from collections.abc import Callable
from dataclasses import replace

from clue_desktop.studio import deeds, handling
from clue_desktop.studio.coverage import shot_words
from clue_desktop.studio.dialogue import say
from clue_desktop.studio.production import Production
from clue_desktop.studio.screenplay import Beat, Script
from clue_desktop.studio.sets.plan import SET_IDS
from clue_desktop.studio.sound.effects import EFFECTS
from clue_desktop.studio.sound.music import tunes
from clue_desktop.studio.stage import WAYS, Stage
from clue_desktop.studio.timeline import (
    FADE_SECONDS,
    GONE,
    Act,
    Figure,
    Motion,
    Noise,
    Plate,
    Timeline,
    Whereabouts,
)
from clue_desktop.studio.tracks import whim

CLUE_SECONDS = 2.6
"""How long a clue beat is held: the two seconds that it must be seen, and some to spare."""
_PLATE_SECONDS = 2.6
_IN_FILE = 0.85
"""Seconds between people who use a door together."""

_DEEDS: dict[str, Callable[[Stage, Act, Figure], None]] = {
    "enter": deeds.enter,
    "exit": deeds.leave,
    "walk": deeds.walk,
    "sit": deeds.sit,
    "stand": deeds.stand,
    "face": deeds.face,
    "gesture": deeds.gesture,
    "react": deeds.react,
    "faint": deeds.faint,
    "take": handling.take,
    "put": handling.put,
    "hide": handling.put,
    "give": handling.give,
    "pocket": handling.pocket,
    "produce": handling.produce,
    "drop": handling.drop,
    "show": handling.show,
    "drink": handling.drink,
    "eat": handling.eat,
    "read": handling.read,
    "pour": handling.pour,
}


def stage_script(script: Script, production: Production) -> Timeline:
    """Raises `InputError` at the first beat that cannot be played."""
    stage = Stage(script, production)
    timeline = stage.timeline
    plate: Beat | None = None
    for beat in script.beats:
        if beat.verb == "plate":
            plate = beat
            continue
        if not stage.room and beat.verb not in ("room", "music"):
            raise beat.error("a script opens with a 'room' beat")
        acts = _perform(stage, beat) if beat.who else [_direct(stage, beat)]
        timeline.acts += acts
        if plate and acts[0].end > acts[0].start and not acts[0].aside:
            _name(stage, plate, acts[-1])
            plate = None
        if not acts[0].aside:
            stage.now = max(stage.now, *(act.end for act in acts))
    if plate:
        raise plate.error("a name plate needs a beat after it")
    timeline.seconds = math.ceil(_all_done(stage) + 0.4 + FADE_SECONDS)
    return timeline


def _all_done(stage: Stage) -> float:
    return max(stage.now, *(act.end for act in stage.timeline.acts), 0)


def _name(stage: Stage, plate: Beat, act: Act) -> None:
    subject = plate.known(plate.what, stage.production.names, "a person, weapon or room")
    start = act.ready + (0.7 if act.verb == "enter" else 0.1)
    act.end = max(act.end, start + _PLATE_SECONDS)
    stage.timeline.plates.append(Plate(start, act.end, subject, plate.text("note")))


def _perform(stage: Stage, beat: Beat) -> list[Act]:
    everyone = [figure.id for figure in stage.company if not figure.faint.last]
    people = everyone if beat.who == ("all",) else list(beat.who)
    if not people:
        raise beat.error("there is nobody in the room")
    acts: list[Act] = []
    for who in people:
        act = Act(
            beat, stage.room, stage.now, stage.now, stage.now, who, aside=beat.flag("meanwhile")
        )
        if beat.verb == "say":
            say(stage, act)
        else:
            _do(stage, act, acts[-1] if acts else None)
        if beat.clues:
            act.end = max(
                act.end, act.ready + CLUE_SECONDS + 0.8 * (beat.verb in ("enter", "exit"))
            )
        if beat.text("mood"):
            figure = stage.figure(beat, who)
            stage.feel(beat, figure, beat.text("mood"), act.start, act.end + 1.2)
        acts.append(act)
    if beat.text("sound"):
        _sound(stage, beat, beat.text("sound"), acts[0].ready + 0.4 * (beat.verb != "say"))
    return acts


def _do(stage: Stage, act: Act, previous: Act | None) -> None:
    beat = act.beat
    figure = (stage.figure if beat.verb == "enter" else stage.present)(beat, act.who)
    if figure.faint.last and beat.verb not in ("stand", "faint"):
        raise beat.error(f"{act.who} has fainted, and must stand first")
    start = stage.now
    if previous and beat.verb in ("enter", "exit"):
        start = previous.start + _IN_FILE
    elif previous:
        start += 0.25 * whim(act.who, start)
    # A prop that is still on its way to someone's hand cannot be taken from it yet.
    track = stage.timeline.props.get(beat.what)
    act.start = act.ready = figure.free = max(start, figure.free, track.times[-1] if track else 0)
    if not (act.aside or previous) and beat.verb not in ("enter", "react", "face"):
        stage.draw_eyes(act.who, act.start)
    _DEEDS[beat.verb](stage, act, figure)
    act.end = figure.free


def _direct(stage: Stage, beat: Beat) -> Act:
    if beat.verb == "room":
        _change_room(stage, beat)
    now, timeline = stage.now, stage.timeline
    seconds = 0.0
    match beat.verb:
        case "room":
            seconds = 1.4
        case "sound":
            seconds = min(_sound(stage, beat, beat.what, now), 1.6)
        case "thunder":
            timeline.flashes.append(now + 0.1)
            seconds = min(_sound(stage, beat, "thunder", now + 0.2), 1.6)
        case "lights":
            timeline.darkness.to(now, beat.node.choice(("off", "on")) == "off", 0.15)
            seconds = 0.9
        case "swap":
            _swap(stage, beat)
        case "music":
            timeline.music.set(now, beat.known(beat.what, [*tunes(), "none"], "a tune"))
        case "wait":
            seconds = _seconds(beat, beat.node.number())
        case "camera":
            _raise_for_insert(stage, beat)
            seconds = _shot_seconds(beat)
    if beat.clues:
        seconds = max(seconds, CLUE_SECONDS)
    return Act(beat, stage.room, now, now, now + seconds, aside=beat.flag("meanwhile"))


def _raise_for_insert(stage: Stage, beat: Beat) -> None:
    """Whoever holds the subject of an insert lifts it up beside their face."""
    kind, names, _ = shot_words(beat)
    at = stage.whereabouts(names[0] if kind == "insert" and names else "")
    if at.kind == "hand":
        span = stage.now - 0.3, stage.now + _shot_seconds(beat) + 0.3
        stage.timeline.figures[at.owner].motions.append(Motion(*span, "show", at.side))


def _shot_seconds(beat: Beat) -> float:
    return _seconds(beat, beat.keys["seconds"].number() if "seconds" in beat.keys else 2.5)


def _seconds(beat: Beat, seconds: float) -> float:
    if not 0 < seconds <= 60:
        raise beat.error("a wait or a shot lasts more than 0 seconds, and at most 60")
    return seconds


def _sound(stage: Stage, beat: Beat, name: str, time: float) -> float:
    effect = EFFECTS[beat.known(name, EFFECTS, "a sound")]
    stage.timeline.noises.append(Noise(time, name, beat.text("caption") or effect.caption))
    return effect.seconds


def _swap(stage: Stage, beat: Beat) -> None:
    old, new = beat.what, beat.need("for")
    at = stage.whereabouts(old)
    if at == GONE:
        raise beat.error(f"'{old}' cannot be swapped: {stage.locate(old)}")
    time = max(stage.now, stage.timeline.props[old].times[-1])
    stage.move_prop(beat, old, time, GONE)
    stage.move_prop(beat, new, time, at)


def _change_room(stage: Stage, beat: Beat) -> None:
    room = beat.known(beat.what, SET_IDS, "a set")
    if stage.room:
        stage.now = _all_done(stage) + 0.3
    now = stage.now
    for figure in stage.company:
        figure.room.set(now, None)
    stage.timeline.room.set(now, room)
    stage.last_speaker = ""
    for who, node in beat.keys["cast"].entries().items() if "cast" in beat.keys else ():
        _discover(stage, replace(beat, node=node), who)
    for prop, node in beat.keys["props"].entries().items() if "props" in beat.keys else ():
        _dress(stage, replace(beat, node=node), prop)


def _discover(stage: Stage, entry: Beat, who: str) -> None:
    """Have someone already in place when the room is first seen."""
    figure, plan, now = stage.figure(entry, who), stage.plan, stage.now
    name = entry.known(entry.what, plan.marks | plan.seats, "a mark or seat in this room")
    if name in plan.seats:
        spot = stage.claim_seat(entry, figure, name)
        stage.set_down(figure, spot, WAYS[plan.seats[name].facing], now)
        figure.seat.set(now, name)
        figure.sit.to(now, 1)
    else:
        mark = plan.marks[name]
        stage.set_down(
            figure, stage.standing_room(figure, (mark.x, mark.y)), WAYS[mark.facing], now
        )
    figure.mood.cut(now - 0.2, "neutral")
    figure.free = figure.in_view = now


def _dress(stage: Stage, entry: Beat, prop: str) -> None:
    name, _, how = entry.what.partition(" ")
    if name in stage.production.cast:
        entry.known(how, ("", "pocket"), "a way to carry a prop")
        at = stage.whereabouts(prop)
        if how:
            at = Whereabouts("pocket", stage.figure(entry, name).id)
        elif (at.kind, at.owner) != ("hand", name):
            at = Whereabouts("hand", name, stage.free_hand(entry, stage.figure(entry, name)))
    else:
        entry.known(how, ("", "hidden"), "a way to leave a prop")
        at = stage.resting_place(entry, name, prop, bool(how))
    stage.move_prop(entry, prop, stage.now, at)
