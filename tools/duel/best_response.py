"""An exact best response to one plan of the table, found by playing out every line in the engine.

The responder may lay any three of the twelve cards, and knows the plan but not its dice.
The computer sits in seat A.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from itertools import permutations
from typing import NamedTuple

from game.core.game import Seat
from game.duel import rules
from game.duel.cards import POSITIONS, CardSet, Pair, opposite
from game.duel.computer.endgame import options, worth
from game.duel.computer.solved import chances
from game.duel.computer.table import Plan, Policy
from game.duel.moves import Pick, Swap
from game.duel.rules import WAVES, Opening, Round, face_down


class Belief(NamedTuple):
    """A row that the computer may hold, and the chance that it does and has played like this."""

    row: tuple[int, ...]
    policy: Policy
    chance: float


class Ending(NamedTuple):
    """The swaps of a last wave, as a tree. `a` and `b` say where each card stood before them."""

    chooser: Seat | None
    onward: tuple[Ending, ...]
    a: tuple[int, ...]
    b: tuple[int, ...]
    swaps: int


# The responder's gain for each way to fill its face-down slots, in slot order.
Gains = dict[tuple[int, ...], float]


def exploitability(cards: CardSet, plan: Plan) -> float:
    """The gain in a round, with a win at 1 and a loss at -1."""
    responder = _Responder(cards)
    firsts: dict[tuple[int, int], list[Belief]] = defaultdict(list)
    for start, chance in plan.starts().items():
        belief = Belief(start.row, plan.policy(start), chance)
        firsts[start.pick, start.row[start.pick]].append(belief)
    best = -1.0
    for position in POSITIONS:
        for card in cards:
            gains: Gains = defaultdict(float)
            for (at, number), beliefs in firsts.items():
                round_ = rules.reveal(Round(), Opening(at, cards[number]), Opening(position, card))
                _add(gains, responder.gains(round_, beliefs))
            best = max(best, *gains.values())
    return best


def _add(total: Gains, more: Gains) -> None:
    for hidden, gain in more.items():
        total[hidden] += gain


class _Responder:
    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self.numbers = {card.id: number for number, card in enumerate(cards)}
        self.column = cache(self._column)
        self.endings: dict[object, dict[Pair, Ending]] = defaultdict(dict)

    def gains(self, round_: Round, beliefs: list[Belief]) -> Gains:
        choice = round_.choice
        if choice is None:
            return (self.picks if round_.wave == 1 else self.last_wave)(round_, beliefs)
        if choice.seat == "B":
            each = [self.gains(rules.choose(round_, pair), beliefs) for pair in options(choice)]
            return {hidden: max(gains[hidden] for gains in each) for hidden in each[0]}
        total: Gains = defaultdict(float)
        for move, held in self.split(round_, beliefs).items():
            assert isinstance(move, Swap)
            _add(total, self.gains(rules.choose(round_, move.positions), held))
        return total

    def split(self, round_: Round, beliefs: list[Belief]) -> dict[Pick | Swap, list[Belief]]:
        """What the computer does here, by the same look-up as in a match."""
        moves = defaultdict(list)
        for row, policy, chance in beliefs:
            mix = chances(policy, round_, "A", self.numbers)
            if not mix:
                raise LookupError("the table has no move for a position that it can reach")
            for move, share in mix.items():
                moves[move].append(Belief(row, policy, chance * share))
        return moves

    def unseen(self, round_: Round) -> list[int]:
        seen = [self.numbers[place.card.id] for place in round_.rows.b if place.card]
        return [number for number in range(len(self.cards)) if number not in seen]

    def picks(self, round_: Round, beliefs: list[Belief]) -> Gains:
        seconds: dict[tuple[int, int], list[Belief]] = defaultdict(list)
        for move, held in self.split(round_, beliefs).items():
            assert isinstance(move, Pick)
            slot = round_.rows.a[move.position].slot
            for belief in held:
                seconds[move.position, belief.row[slot]].append(belief)
        low, high = sorted(face_down(round_.rows.b), key=lambda at: round_.rows.b[at].slot)
        unseen = self.unseen(round_)
        after: dict[tuple[int, int], Gains] = defaultdict(lambda: defaultdict(float))
        for (at, number), held in seconds.items():
            opening = Opening(at, self.cards[number])
            for position in (low, high):
                for card in unseen:
                    onward = rules.reveal(round_, opening, Opening(position, self.cards[card]))
                    _add(after[position, card], self.gains(onward, held))
        return {
            (x, y): max(after[low, x][y,], after[high, y][x,]) for x, y in permutations(unseen, 2)
        }

    def last_wave(self, round_: Round, beliefs: list[Belief]) -> Gains:
        (a_at,), (b_at,) = face_down(round_.rows.a), face_down(round_.rows.b)
        lasts: dict[int, float] = defaultdict(float)
        for row, _, chance in beliefs:
            lasts[row[round_.rows.a[a_at].slot]] += chance
        a, b = (
            [(self.numbers[card.id], wave) if card else (0, 0) for _, card, wave in row]
            for row in round_.rows
        )
        # Which swaps the last wave allows depends on no earlier card, unless it switches off.
        offs = tuple(bool(card and card.switch_off) for row in round_.rows for _, card, _ in row)
        endings = self.endings[a_at, b_at, offs]
        gains: Gains = {}
        for theirs in self.unseen(round_):
            gain, b[b_at] = 0.0, (theirs, WAVES)
            for mine, chance in lasts.items():
                a[a_at] = (mine, WAVES)
                if (mine, theirs) not in endings:
                    openings = Opening(a_at, self.cards[mine]), Opening(b_at, self.cards[theirs])
                    endings[mine, theirs] = _ending(round_, rules.reveal(round_, *openings))
                lead = self.lead(endings[mine, theirs], a, b, round_.swaps)
                gain += chance * ((lead < 0) - (lead > 0))
            gains[theirs,] = gain
        return gains

    def lead(self, ending: Ending, a: list[Pair], b: list[Pair], swaps: int) -> int:
        """The computer's lead after exact play. The rows hold each card's number and wave."""
        chooser, onward, (a0, a1, a2), (b0, b1, b2), more = ending
        if chooser:
            leads = [self.lead(each, a, b, swaps) for each in onward]
            return max(leads) if chooser == "A" else min(leads)
        column, swaps = self.column, swaps + more
        return (
            column(0, a[a0], b[b2], swaps)
            + column(1, a[a1], b[b1], swaps)
            + column(2, a[a2], b[b0], swaps)
        )

    def _column(self, at: int, a: Pair, b: Pair, swaps: int) -> int:
        mine, theirs, later_by = self.cards[a[0]], self.cards[b[0]], a[1] - b[1]
        for_computer = worth(mine, theirs, at, later_by, swaps)
        return for_computer - worth(theirs, mine, opposite(at), -later_by, swaps)


def _ending(before: Round, round_: Round) -> Ending:
    a, b = (
        tuple([place.slot for place in old].index(place.slot) for place in new)
        for old, new in zip(before.rows, round_.rows, strict=True)
    )
    choice = round_.choice
    pairs = options(choice) if choice else ()
    onward = tuple(_ending(before, rules.choose(round_, pair)) for pair in pairs)
    return Ending(choice.seat if choice else None, onward, a, b, round_.swaps - before.swaps)
