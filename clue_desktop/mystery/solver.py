"""Finds the solutions that a shape and some claims allow, exactly, with a SAT solver.

Nobody dies twice, so a murder is filed under its victim: each suspect is dead or not, and the dead
have one murderer, weapon and room each. A solution then has one encoding, whatever its order.

A term that is not a piece (a description that was missed) stands for an unknown piece of its
kind, the same one wherever it appears.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

from pysat.card import CardEnc
from pysat.solvers import Minisat22

from clue_desktop.mystery.claims import SLOTS, TRUE_WHEN, Claim, Tie
from clue_desktop.mystery.observations import PIECES
from clue_desktop.mystery.pieces import SUSPECTS
from clue_desktop.mystery.shapes import Murder, Shape, Solution

_TRUE = 1
_DETAILS = ("murderer", "weapon", "room")


class Solver:
    """Answers many questions about one shape, remembering each claim's clauses. Not thread-safe."""

    def __init__(self, shape: Shape) -> None:
        self._sat = Minisat22(bootstrap_with=[[_TRUE]])
        self.variables = _TRUE
        self._gates: dict[frozenset[int], int] = {}
        self._claims: dict[Claim, int] = {}
        self._unknowns: dict[tuple[str, str], dict[str, int]] = {}
        self._dead = {suspect: self._variable() for suspect in SUSPECTS}
        self._details = {
            (victim, slot): self._one_of(PIECES[SLOTS[slot]], when=dead)
            for victim, dead in self._dead.items()
            for slot in _DETAILS
        }
        self._require(shape)

    def allows(self, claims: Iterable[Claim]) -> bool:
        """Whether any solution makes all the claims true."""
        return bool(self._sat.solve([self._claim(claim) for claim in claims]))

    def solutions(self, claims: Iterable[Claim], limit: int) -> list[Solution]:
        """Different solutions that make all the claims true: all of them, or `limit` of them."""
        searching = self._variable()
        assumed = [searching, *map(self._claim, claims)]
        found: list[Solution] = []
        while len(found) < limit and self._sat.solve(assumed):
            found.append(self._solution_in(self._sat.get_model()))
            self._sat.add_clause([-searching, *(-cell for cell in self._cells(found[-1]))])
        self._sat.add_clause([-searching])
        return found

    def rival(self, claims: Iterable[Claim], solution: Solution) -> Solution | None:
        """A solution other than this one that the claims allow, if there is any."""
        assumed = [-self._all(self._cells(solution)), *map(self._claim, claims)]
        return self._solution_in(self._sat.get_model()) if self._sat.solve(assumed) else None

    def equivalent(self, first: Claim, second: Claim) -> bool:
        """Whether the two claims are true of just the same solutions."""
        one, other = self._claim(first), self._claim(second)
        return not self._sat.solve([one, -other]) and not self._sat.solve([-one, other])

    def prover(self, claims: Sequence[Claim], ties: Iterable[Tie]) -> "Prover":
        """A way to ask, again and again, which hands of these claims prove all of the ties."""
        doubt = -self._all(map(self._tie, ties))
        return Prover(self._sat, doubt, [self._claim(claim) for claim in claims])

    def _require(self, shape: Shape) -> None:
        add = self._sat.add_clause
        for suspect in SUSPECTS:
            add([-self._details[suspect, "murderer"][suspect]])
        for slot, count in (
            ("murderer", shape.murderers),
            ("victim", shape.victims),
            ("weapon", shape.weapons),
            ("room", shape.rooms),
        ):
            pieces = PIECES[SLOTS[slot]]
            self._exactly(count, [self._tie(Tie(**{slot: piece})) for piece in pieces])
        both = [self._all([dead, self._tie(Tie(murderer=s))]) for s, dead in self._dead.items()]
        self._exactly(int(shape.murderer_dies), both)
        for first, second in combinations(SUSPECTS, 2):
            self._limit_repeats(shape, first, second)
        for cell in self._cells(shape.given):
            add([cell])

    def _limit_repeats(self, shape: Shape, first: str, second: str) -> None:
        """Forbid these two victims to have in common what the shape says that they cannot."""

        def differ(slot: str, piece: str) -> list[int]:
            return [-self._details[first, slot][piece], -self._details[second, slot][piece]]

        # The counts imply the first of these rules; stating it saves the solver much searching.
        counts = shape.murderers, shape.weapons, shape.rooms
        for slot, count in zip(_DETAILS, counts, strict=True):
            for piece in PIECES[SLOTS[slot]]:
                if count == shape.victims or piece in shape.not_reused:
                    self._sat.add_clause(differ(slot, piece))
        if shape.weapon_changes:
            for murderer, weapon in product(SUSPECTS, PIECES["weapon"]):
                self._sat.add_clause(differ("murderer", murderer) + differ("weapon", weapon))

    def _claim(self, claim: Claim) -> int:
        if claim not in self._claims:
            ties = [self._tie(tie) for tie in claim.ties]
            self._claims[claim] = self._any(
                self._all(tie if holds else -tie for tie, holds in zip(ties, row, strict=True))
                for row in sorted(TRUE_WHEN[claim.form])
            )
        return self._claims[claim]

    def _tie(self, tie: Tie) -> int:
        if tie.survivor is not None:
            return -self._tie(Tie(party=tie.survivor))
        terms = tie.terms.items()
        return self._any(
            self._all(self._fills(victim, slot, term) for slot, term in terms)
            for victim in SUSPECTS
        )

    def _fills(self, victim: str, slot: str, term: str) -> int:
        """True when this suspect was murdered, and the term fills this slot of that murder."""
        if slot == "party":
            return self._any(self._fills(victim, role, term) for role in ("murderer", "victim"))
        options = {victim: self._dead[victim]} if slot == "victim" else self._details[victim, slot]
        subject = SLOTS[slot]
        if term in PIECES[subject]:
            return options.get(term, -_TRUE)
        if (subject, term) not in self._unknowns:
            self._unknowns[subject, term] = self._one_of(PIECES[subject], when=_TRUE)
        means = self._unknowns[subject, term]
        return self._any(self._all([means[piece], filled]) for piece, filled in options.items())

    def _cells(self, murders: Iterable[Murder]) -> list[int]:
        return [
            self._details[murder.victim, slot][getattr(murder, slot)]
            for murder in murders
            for slot in _DETAILS
        ]

    def _solution_in(self, model: list[int]) -> Solution:
        def chosen(options: dict[str, int]) -> str:
            return next(piece for piece, variable in options.items() if model[variable - 1] > 0)

        murders = (
            Murder(victim=victim, **{s: chosen(self._details[victim, s]) for s in _DETAILS})
            for victim, dead in self._dead.items()
            if model[dead - 1] > 0
        )
        return tuple(sorted(murders))

    def _variable(self) -> int:
        self.variables += 1
        return self.variables

    def _one_of(self, pieces: Iterable[str], when: int) -> dict[str, int]:
        """A variable for each piece: exactly one is true if `when` is, and otherwise none."""
        options = {piece: self._variable() for piece in pieces}
        self._sat.add_clause([-when, *options.values()])
        for first, second in combinations([-when, *options.values()], 2):
            self._sat.add_clause([-first, -second])
        return options

    def _exactly(self, count: int, literals: list[int]) -> None:
        encoded = CardEnc.equals(literals, count, top_id=self.variables)
        self.variables = max(self.variables, encoded.nv)
        self._sat.append_formula(encoded.clauses)

    def _all(self, literals: Iterable[int]) -> int:
        """A literal that is true just when all of these are."""
        inputs = frozenset(literals) - {_TRUE}
        if -_TRUE in inputs:
            return -_TRUE
        if len(inputs) < 2:
            return next(iter(inputs), _TRUE)
        if inputs not in self._gates:
            gate = self._gates[inputs] = self._variable()
            ordered = sorted(inputs)
            self._sat.add_clause([gate, *(-literal for literal in ordered)])
            for literal in ordered:
                self._sat.add_clause([-gate, literal])
        return self._gates[inputs]

    def _any(self, literals: Iterable[int]) -> int:
        return -self._all(-literal for literal in literals)


class SteadySolver(Solver):
    """Gives the same rival on every computer, at the price of more questions.

    Which solution MiniSat comes upon first is its own affair. Whether there is one is not, so this
    settles each entry in turn by yes and no, keeping as near to the solution as it can.
    """

    def rival(self, claims: Iterable[Claim], solution: Solution) -> Solution | None:
        right = set(self._cells(solution))
        assumed = [-self._all(right), *map(self._claim, claims)]
        if not self._sat.solve(assumed):
            return None
        model = self._sat.get_model()

        def settle(literals: Iterable[int]) -> int:
            nonlocal model
            for literal in literals:
                if model[abs(literal) - 1] == literal:
                    break
                if self._sat.solve([*assumed, literal]):
                    model = self._sat.get_model()
                    break
            assumed.append(literal)
            return literal

        victims = {murder.victim for murder in solution}
        for victim, dead in self._dead.items():
            if settle((dead, -dead) if victim in victims else (-dead, dead)) == dead:
                for slot in _DETAILS:
                    cells = self._details[victim, slot].values()
                    settle(sorted(cells, key=lambda cell: cell not in right))
        return self._solution_in(model)


class Prover:
    """Tells whether a hand proves one thing. Most answers follow from earlier ones."""

    def __init__(self, sat: Minisat22, doubt: int, cards: list[int]) -> None:
        self._sat, self._doubt, self._cards = sat, doubt, cards
        self._enough: list[int] = []
        self._too_few: list[int] = []

    def proves(self, hand: int) -> bool:
        """The hand has a bit for each claim, the first claim's lowest."""
        for cards in reversed(self._enough):
            if cards & hand == cards:
                return True
        for cards in reversed(self._too_few):
            if cards & hand == hand:
                return False
        held = [card for place, card in enumerate(self._cards) if hand >> place & 1]
        if self._sat.solve([self._doubt, *held]):
            model = self._sat.get_model()
            true = (n for n, card in enumerate(self._cards) if model[abs(card) - 1] == card)
            self._too_few.append(sum(1 << place for place in true))
            return False
        core = set(self._sat.get_core() or ())
        self._enough.append(hand & sum(1 << n for n, c in enumerate(self._cards) if c in core))
        return True
