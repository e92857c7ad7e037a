"""Counts deals card by card, forwards and backwards. Quick when the entries leave few ways.

Each hand is a minimal automaton that takes or skips each card in turn and has no dead ends. A
state of the deal is one node of each automaton, packed into an integer.
"""

from collections.abc import Iterator
from math import prod

from clue_desktop.board.deduction.position import Hand, Position, bits, open_cards

_DEAD = -1
_Step = tuple[int, int]
"""The next node if the card is skipped, and if it is taken."""
_Move = tuple[int, int, int]
"""From a state, a card goes to a hand, which leads to a state."""


class TooWide(Exception):
    """The work allowed was not enough."""


class Dealer:
    """Raises `TooWide` on meeting more than `most_states` states."""

    def __init__(self, position: Position, most_states: int) -> None:
        self._position = position
        self._allowance = most_states
        self._order = _order(position)
        self._moves: list[list[_Move]] = []
        self._ways: list[dict[int, int]] = []
        """Before each card, in how many ways each state is reached."""
        self.deals = self._forwards()

    def _forwards(self) -> int:
        takers: list[list[tuple[int, int, int, list[_Step]]]] = [[] for _ in self._order]
        shift = 0
        for at, hand in enumerate(self._position):
            if not hand.maybe:
                continue
            turns = [turn for turn, card in enumerate(self._order) if card & hand.maybe]
            layers = self._automaton(hand, [self._order[turn] for turn in turns])
            if not layers[0]:
                return 0
            width = max(map(len, layers)).bit_length()
            for turn, layer in zip(turns, layers, strict=True):
                takers[turn].append((at, shift, (1 << width) - 1, layer))
            shift += width
        ways = {0: 1}
        for hands in takers:
            self._ways.append(ways)
            self._moves.append(moves := _moves(ways, hands))
            reached: dict[int, int] = {}
            so_far = reached.get
            for state, _, after in moves:
                reached[after] = so_far(after, 0) + ways[state]
            self._spend(len(ways := reached))
        return ways.get(0, 0)

    def counts(self) -> list[dict[int, int]]:
        """For each hand, in how many deals it holds each card that is open to it."""
        counts = [dict.fromkeys(bits(hand.maybe), 0) for hand in self._position]
        endings = {0: 1}
        for card, ways, moves in reversed(
            [*zip(self._order, self._ways, self._moves, strict=True)]
        ):
            earlier: dict[int, int] = {}
            tally = [0] * len(counts)
            for state, at, after in moves:
                if after in endings:
                    ends = endings[after]
                    earlier[state] = earlier.get(state, 0) + ends
                    tally[at] += ways[state] * ends
            for at, deals in enumerate(tally):
                if deals:
                    counts[at][card] = deals
            endings = earlier
        return counts

    def envelopes(self, kinds: list[int]) -> Iterator[tuple[int, int]]:
        """Each possible set of open cards in the envelope, with its number of deals.

        One pass counts them all: a long integer holds a counter for each envelope, and putting a
        card into the envelope shifts it.
        """
        envelope = len(self._position) - 1
        piles = [[*bits(pile)] for kind in kinds if (pile := kind & self._position[-1].maybe)]
        width = self.deals.bit_length()
        shifts, contents = {}, [0]
        for pile in piles:
            shifts |= {card: at * len(contents) * width for at, card in enumerate(pile)}
            contents = [cards | card for card in pile for cards in contents]
        endings = {0: 1}
        for card, moves in zip(reversed(self._order), reversed(self._moves), strict=True):
            earlier: dict[int, int] = {}
            for state, at, after in moves:
                if after in endings:
                    ends = endings[after] << shifts[card] if at == envelope else endings[after]
                    earlier[state] = earlier.get(state, 0) + ends
            endings = earlier
        for at, cards in enumerate(contents):
            if deals := endings[0] >> at * width & (1 << width) - 1:
                yield cards, deals

    def _automaton(self, hand: Hand, cards: list[int]) -> list[list[_Step]]:
        """The steps from each node before each card. It starts and ends at node 0."""
        clauses = (*hand.needs, *hand.avoids)
        needs = (1 << len(hand.needs)) - 1
        nodes = {(hand.slots, (1 << len(clauses)) - 1): 0}
        later, rough = hand.maybe, []
        for card in cards:
            later ^= card
            named = sum(1 << at for at, clause in enumerate(clauses) if clause & card)
            closed = sum(1 << at for at, clause in enumerate(clauses) if not clause & later)
            left, if_skipped, if_taken = later.bit_count(), ~(named & ~needs), ~(named & needs)
            following: dict[tuple[int, int], int] = {}
            layer = []
            for slots, unmet in nodes:
                skip = take = _DEAD
                if slots <= left and not unmet & if_skipped & closed:
                    skip = following.setdefault((slots, unmet & if_skipped), len(following))
                if slots and not unmet & if_taken & closed:
                    take = following.setdefault((slots - 1, unmet & if_taken), len(following))
                layer.append((skip, take))
            rough.append(layer)
            self._spend(len(nodes := following))
        return _minimal(rough, len(nodes))

    def _spend(self, states: int) -> None:
        self._allowance -= states
        if self._allowance < 0:
            raise TooWide


def _minimal(layers: list[list[_Step]], last_nodes: int) -> list[list[_Step]]:
    """Merges the nodes that have the same future, and drops those that have none."""
    merged = []
    renamed = [0] * last_nodes
    for layer in reversed(layers):
        renamed.append(_DEAD)  # Index -1.
        steps = {(_DEAD, _DEAD): _DEAD}
        renamed = [steps.setdefault((renamed[s], renamed[t]), len(steps) - 1) for s, t in layer]
        merged.append([*steps][1:])
    return merged[::-1]


def _moves(states: dict[int, int], hands: list[tuple[int, int, int, list[_Step]]]) -> list[_Move]:
    """Every way to give one card to one of the hands, while the others skip it."""
    tables = [
        (at, shift, mask, [_changes(node, step, shift) for node, step in enumerate(layer)])
        for at, shift, mask, layer in hands
    ]
    moves = []
    for state in states:
        skipped, forced, offers = state, None, []
        for at, shift, mask, table in tables:
            skip, take = table[state >> shift & mask]
            if skip is None:
                if forced:
                    break
                forced = [(at, take or 0)]
            else:
                skipped += skip
                if take is not None:
                    offers.append((at, take))
        else:
            for at, take in forced or offers:
                moves.append((state, at, skipped + take))
    return moves


def _changes(node: int, step: _Step, shift: int) -> tuple[int | None, int | None]:
    """What skipping adds to a state, and what taking adds to that."""
    skip, take = step
    if skip == _DEAD:
        return None, take - node << shift
    return skip - node << shift, None if take == _DEAD else take - skip << shift


def _order(position: Position) -> list[int]:
    """The open cards, in an order that tends to keep few hands and clauses half done."""
    return sorted(
        bits(open_cards(position)), key=lambda c: prod(2 for h in position if h.maybe & c)
    )
