"""Measures how hard a case is, by turning up its cards in many random orders."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from msgspec import Struct

from clue_desktop.mystery.case import Case
from clue_desktop.mystery.claims import Claim, Tie
from clue_desktop.mystery.shapes import Solution
from clue_desktop.mystery.solver import Solver

_ORDERS = 300
_ORDERS_FOR_DEPTH = 40


class Difficulty(Struct, frozen=True):
    """Means over the orders."""

    cards_needed: float
    """How many cards are up when the solution becomes certain."""
    depth: float
    """How many of those must be held in mind together to prove the hardest single entry."""

    @property
    def score(self) -> float:
        """One figure to rank cases by."""
        return round(self.cards_needed + self.depth, 1)


def measure(case: Case) -> Difficulty:
    """The same figures on every run. The case's facts must allow its solution and no other."""
    solver = Solver(case.shape)
    random = Random(0)
    claims = [fact.meaning for fact in case.facts]
    hands = [
        _until_certain(solver, random.sample(claims, len(claims)), case.solution)
        for _ in range(_ORDERS)
    ]
    depths = (
        max(_facts_to_prove(solver, hand, entry) for entry in _entries(case.solution))
        for hand in hands[:_ORDERS_FOR_DEPTH]
    )
    return Difficulty(round(fmean(map(len, hands)), 1), round(fmean(depths), 1))


def _until_certain(solver: Solver, order: list[Claim], solution: Solution) -> list[Claim]:
    def certain(count: int) -> bool:
        return solver.rival(order[:count], solution) is None

    return order[: bisect_left(range(len(order)), True, key=certain)]


def _entries(solution: Solution) -> Iterator[Tie]:
    """What the factsheet asks about each victim: by whom, with what, and where."""
    for murder in solution:
        yield Tie(victim=murder.victim, murderer=murder.murderer)
        yield Tie(victim=murder.victim, weapon=murder.weapon)
        yield Tie(victim=murder.victim, room=murder.room)


def _facts_to_prove(solver: Solver, hand: Sequence[Claim], entry: Tie) -> int:
    """The size of a proof from which no fact can be dropped."""
    denial = Claim("not", (entry,))
    if any(not solver.allows([denial, claim]) for claim in hand):
        return 1
    proof = list(hand)
    for claim in hand:
        rest = [other for other in proof if other is not claim]
        if not solver.allows([denial, *rest]):
            proof = rest
    return len(proof)
