from functools import cache
from itertools import combinations

import pytest

from clue_desktop.mystery.solutions import certain_solution, find_solutions
from clue_desktop.vcr.debrief import debrief
from tests.debriefs import vcr_game
from tests.vcr.table import NAMES

certain = cache(certain_solution)


def understood(view, facts):
    """By their words, not by card number as the debrief has them."""
    seen = {face.text for face in view.me.facts_seen}
    return [f.meaning for f in facts if f.text in seen and f.scene <= view.scenes_watched]


def pairings(*solutions):
    parts = ("murderer", "victim", "weapon", "room")
    return {
        pair
        for solution in solutions
        for murder in solution
        for pair in combinations([(part, getattr(murder, part)) for part in parts], 2)
    }


@pytest.mark.parametrize(("case", "hands"), [("blue-1", 2), ("blue-2", 4), ("red-6", 3)])
def test_the_first_moment_is_the_first(tmp_path, case, hands):
    session = vcr_game(tmp_path / "save", case, NAMES[:hands], seed=1)
    told, end = debrief(session.hindsight), session.view(None)

    assert any(trail.known for trail in told.trails)
    for seat, trail in enumerate(told.trails):
        views = list(session.hindsight(seat))
        claims = [understood(view, end.reveal.facts) for view in views]
        first = next((n for n, c in enumerate(claims) if certain(end.case.shape, tuple(c))), None)
        assert list(trail.open) == sorted(trail.open, reverse=True)
        assert len(trail.open) == len(told.periods)
        if first is None:
            assert trail.known is None
            assert f"{trail.open[-1]} false lead" in told.finding(seat)
            continue
        before, after = views[first - 1 : first + 1]
        assert told.periods[trail.known.turn] == before.round
        assert trail.open.index(0) == trail.known.turn
        if after.scenes_watched > before.scenes_watched:
            assert f"Scene {after.scenes_watched} was shown" in told.story(seat)
        else:
            assert after.me.facts_seen[-1].text in told.story(seat)


def test_false_leads_are_those_of_all_the_solutions_that_fit(tmp_path):
    session = vcr_game(tmp_path / "save", "blue-1", NAMES[:5], seed=3)
    told, end = debrief(session.hindsight), session.view(None)

    assert any(trail.open[-1] for trail in told.trails)
    for seat, trail in enumerate(told.trails):
        claims = understood(session.view(seat), end.reveal.facts)
        fitting = find_solutions(end.case.shape, claims, limit=5000)
        assert len(fitting) < 5000
        assert trail.open[-1] == len(pairings(*fitting) - pairings(end.reveal.solution))


def test_facts_dealt_mean_nothing_before_their_scene(tmp_path):
    session = vcr_game(tmp_path / "save", "blue-1", NAMES[:4], seed=1)
    told = debrief(session.hindsight)

    assert any(next(session.hindsight(seat)).me.facts_seen for seat in range(4))
    assert len({trail.open[0] for trail in told.trails}) == 1


@pytest.mark.parametrize("seed", range(2))
def test_guesses_are_told_as_they_were_judged(tmp_path, seed):
    session = vcr_game(tmp_path / "save", "blue-1", NAMES[:4], seed, attentive=False)
    told = debrief(session.hindsight)

    for seat in range(4):
        story, verdict = told.story(seat), session.view(seat).me.verdict
        assert ("Accused rightly" in story) == (verdict is not None and verdict.right)
        assert ("Accused wrongly" in story) == (verdict is not None and not verdict.right)
