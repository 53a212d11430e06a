"""Seeded random card sets and matches. Plain `random`, so that these tests run in Pyodide too."""

from random import Random

import pytest

from game.core.game import SEATS, Refusal
from game.duel.card_sets import house_set, parse_cards
from game.duel.cards import CONDITIONS, SWAPS, TARGETS
from game.duel.computer.search import candidates
from game.duel.game import GAME
from game.duel.local import LocalDuel
from game.duel.match import Duel
from game.duel.moves import ChooseDeck, LayRow

# Nobody here has an on-reveal ability.
QUIET = ("vedagor", "dragomir", "zaryana", "morok", "svyatogor")


def random_modifier(rng):
    modifier = {"target": rng.choice(list(TARGETS)), "amount": rng.choice([-3, -1, 1, 2, 5])}
    if rng.random() < 0.6:
        kind = rng.choice(list(CONDITIONS))
        values = range(9) if "printed" in kind else CONDITIONS[kind]
        modifier["if"] = {kind: rng.choice(values)}
    return modifier


def random_set_json(rng, size=None):
    entries = []
    for n in rng.sample(range(99), size or rng.choice([5, 6, 12, 24])):
        entry = {"id": f"c{n}", "name": f"Card {n}", "strength": rng.randrange(9)}
        if rng.random() < 0.5:
            swap = rng.choice(list(SWAPS))
            entry["on_reveal"] = {"order": n, "swap": swap, "row": rng.choice(SWAPS[swap].rows)}
            if rng.random() < 0.4:
                entry["on_reveal"]["forced"] = True
        if rng.random() < 0.15:
            entry["switch_off"] = "opposite"
        if count := rng.randrange(3):
            entry["modifiers"] = [random_modifier(rng) for _ in range(count)]
        entries.append(entry)
    return entries


def new_duel(rng, cards=None):
    return LocalDuel(cards or house_set(), lambda: rng.randbytes(16))


def any_duel(seed):
    rng = Random(seed)
    return new_duel(rng, parse_cards(random_set_json(rng)) if seed % 2 else None), rng


def laid(a=QUIET[:3], b=QUIET[:3], seed=0):
    duel = new_duel(Random(seed))
    for seat, row in zip(SEATS, (a, b), strict=True):
        duel.play(seat, ChooseDeck((*row, *(card for card in QUIET if card not in row))[:5]))
        duel.play(seat, LayRow(row))
    return duel


def act(duel, seat, move):
    """One action and no openings after it."""
    action, duel.secrets[seat] = GAME.act(duel.state, seat, duel.secrets[seat], move, duel.salt)
    duel.record(seat, action)


def advance(duel, seat, rng):
    """Take the seat's next action, if it has one."""
    if seat not in GAME.deciders(duel.state):
        return duel.open(seat)
    act(duel, seat, rng.choice(candidates(duel.view(seat), rng)))
    return True


def steps(duel, rng):
    """Play to the end, pausing before and after every action."""
    yield
    while any(advance(duel, seat, rng) for seat in rng.sample(SEATS, 2)):
        yield


def finish(duel, rng):
    for _ in steps(duel, rng):
        pass
    return duel


def replay(cards, actions, order):
    """Read both lists as far as they go, trying the seats in `order()`."""
    state, read = Duel("local", cards), dict.fromkeys(SEATS, 0)
    while True:
        for seat in order():
            if read[seat] < len(actions[seat]):
                try:
                    state = GAME.apply(state, seat, actions[seat][read[seat]])
                except Refusal as refusal:
                    assert refusal.code == "not_your_move"
                    continue
                read[seat] += 1
                break
        else:
            return state


def refusal_of(function, *arguments):
    with pytest.raises(Refusal) as caught:
        function(*arguments)
    return caught.value
