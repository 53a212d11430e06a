"""`make duel-check`: the solver's own rules against the engine's, on random rounds."""

from __future__ import annotations

from random import Random

from game.core.game import SEATS
from game.duel import rules
from game.duel.card_sets import house_set
from game.duel.cards import PAIRS, SWAPS, TARGETS, CardSet, Modifier, OnReveal
from game.duel.computer.endgame import options
from game.duel.rules import WAVES, Opening, Round
from game.duel.scoring import score
from tools.duel.solver import run

ROUNDS = 10_000


def exact_margin(round_: Round) -> int:
    """Minimax over the engine's full scoring, sharing no short cut with the solver."""
    if choice := round_.choice:
        margins = [exact_margin(rules.choose(round_, pair)) for pair in options(choice)]
        return max(margins) if choice.seat == "A" else min(margins)
    a, b = score(round_)
    return a.total - b.total


def random_round(cards: CardSet, rng: Random) -> tuple[list[int], str]:
    """The solver's input for one round, and the line that it should print."""
    laid = {seat: rng.sample(range(len(cards)), 3) for seat in SEATS}
    words, round_, best = laid["A"] + laid["B"], Round(), 0
    for wave in range(1, WAVES + 1):
        openings = []
        for seat in SEATS:
            row = round_.rows.of(seat)
            words.append(at := rng.choice(rules.face_down(row)))
            openings.append(Opening(at, cards[laid[seat][row[at].slot]]))
        round_ = rules.reveal(round_, *openings)
        if wave == WAVES:
            best = exact_margin(round_)
        while round_.choice:
            round_ = rules.choose(round_, rng.choice(options(round_.choice)))
        settled = [e for e in round_.events if e.wave == wave and e.kind in ("swap", "pass")]
        words += [1 + PAIRS.index(event.pair) if event.pair else 0 for event in settled]
    return words, f"{exact_margin(round_)} {best}"


def wild_set(rng: Random) -> CardSet:
    """The house cards, each with a random swap and one more bonus."""
    cards = []
    for order, card in enumerate(house_set()):
        swap = rng.choice(list(SWAPS))
        ability = OnReveal(order, swap, rng.choice(SWAPS[swap].rows), rng.random() < 0.3)
        bonus = Modifier(rng.choice(list(TARGETS)), rng.choice((-2, 1, 3)))
        cards.append(card._replace(on_reveal=ability, modifiers=(*card.modifiers, bonus)))
    return tuple(cards)


def main() -> None:
    rng = Random(1)
    for name, cards in (("the house set", house_set()), ("a random set", wild_set(rng))):
        rounds = [random_round(cards, rng) for _ in range(ROUNDS)]
        lines = run("play", cards, [word for words, _ in rounds for word in words])
        for (words, expected), line in zip(rounds, lines, strict=True):
            if line != expected:
                raise SystemExit(f"{name}, round {words}: solver {line}, engine {expected}")
        print(f"{name}: solver and engine agree on {ROUNDS:,} rounds")


if __name__ == "__main__":
    main()
