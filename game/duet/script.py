"""Plays a written-out game of Duet through the rules."""

from __future__ import annotations

from game.core.game import Json, Refusal
from game.duet import rules
from game.duet.moves import CELLS, Clue, Guess, HandOver, Move, Penalty, Stop
from game.duet.setup import read_setup

_MOVES: dict[str, Move] = {"clue": Clue(), "stop": Stop(), "penalty": Penalty()}


def play(script: dict[str, Json]) -> dict[str, Json]:
    words = [str(cell) for cell in range(CELLS)]
    defaults = {"mistakes": script.get("turns"), "words": words, "language": "own"}
    state = rules.State(read_setup({**defaults, **script}))
    refused = []
    for index, (seat, kind, *cell) in enumerate(script["moves"]):
        move = Guess(*cell) if kind == "guess" else _MOVES[kind]
        try:
            ready = state
            if kind == "guess" and state.holder and state.holder != seat:
                ready = rules.play(state, state.holder, HandOver())
            state = rules.play(ready, seat, move)
        except Refusal:
            refused.append(index)
    return {
        "status": state.status,
        "found": len(state.found),
        "tokens": state.tokens,
        "giver": state.giver,
        "score": state.score,
        "refused": refused,
    }
