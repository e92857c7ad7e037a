"""The shipped cases, over the shipped film."""

import json

import pytest

from clue_desktop.cli import main
from clue_desktop.mystery.casebook import load_briefs, load_cases
from clue_desktop.mystery.observations import load_observations
from clue_desktop.mystery.press import build_case


@pytest.fixture(scope="module")
def cases():
    return load_cases()


def test_every_case_is_proved_and_harder_than_the_one_before(capsys):
    assert main(["cases", "check", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)["cases"]
    assert [(case["id"], case["facts"], case["solutions"]) for case in found] == [
        (f"blue-{number}", 28, 1) for number in range(2, 7)
    ]
    for measure in ("cards_needed", "depth", "difficulty"):
        figures = [case[measure] for case in found]
        assert figures == sorted(set(figures)), measure


def test_the_deck_is_what_its_seeds_make(cases):
    observations = load_observations()
    assert tuple(build_case(brief, observations) for brief in load_briefs()) == cases


def test_v6_cases_have_their_level_and_a_brief_that_gives_the_shape(cases):
    assert [case.level for case in cases] == ["easy", "middling", "middling", "hard", "hard"]
    numbers = {2: "two", 3: "three", 4: "four", 6: "six"}
    for case in cases:
        assert 45 <= len(case.brief.split()) <= 65
        assert f"{numbers[case.shape.murderers]} murderers" in case.brief.lower()
        assert f"{numbers[case.shape.survivors]} innocent survivors" in case.brief.lower()


def test_knowing_one_case_gives_away_no_other(cases):
    killings = [(murder.murderer, murder.victim) for case in cases for murder in case.solution]
    assert len(set(killings)) == len(killings)
