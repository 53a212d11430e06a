"""Trials of a partner: labelled clues, and whole games. Pure Python."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.game import Refusal, Seat
from game.core.shuffle import shuffled
from game.duet import rules
from game.duet.deal import deal, word_list
from game.duet.game import GAME
from game.duet.partner import Partner
from game.duet.partner.guessing import best_cell
from game.duet.view import view_of
from tools.partner.paths import data_lines


class Labelled(NamedTuple):
    clue: str
    board: Sequence[str]
    intended: Sequence[str]
    assassins: Sequence[str]


def rate(partner: Partner, clues: Iterable[Labelled]) -> dict[str, float]:
    """Shares of all the clues. A refused clue is no pick, so it counts against `intended`."""
    counts = Counter(dict.fromkeys(("intended", "assassin", "unknown", "weak", "illegal"), 0))
    total = 0
    for clue, board, intended, assassins in clues:
        total += 1
        cells = range(len(board))
        try:
            pick = board[best_cell(partner.hear(clue, board, board, cells), cells)]
        except Refusal as refusal:
            kind = refusal.code.removeprefix("clue_")
            counts[kind if kind in counts else "illegal"] += 1
        else:
            counts["intended"] += pick in intended
            counts["assassin"] += pick in assassins
    return {"clues": total} | {name: round(count / total, 4) for name, count in counts.items()}


def own_clues(language: str, boards: int) -> Iterator[Labelled]:
    """Our model-labelled clues, each among random other words, three of them assassins."""
    for clue, *intended in map(str.split, data_lines(f"clues-{language}.txt")):
        others = [word for word in word_list(language) if word not in (clue, *intended)]
        for number in range(boards):
            rest = shuffled(others, f"{clue}/{number}")[: 25 - len(intended)]
            yield Labelled(clue, shuffled(intended + rest, f"board/{number}"), intended, rest[:3])


def play(players: Mapping[Seat, Partner], language: str, seed: str) -> Iterator[rules.State]:
    """Every state of a game of 11 turns. Each player sees only its own view."""
    state = rules.State(deal(shuffled(word_list(language), seed)[:25], seed, 11, 11, language))
    yield state
    while not state.over:
        seat = shuffled(GAME.deciders(state), seed)[0]
        state = rules.play(state, seat, players[seat].choose(view_of(state, seat)))
        yield state


def self_play(players: Mapping[Seat, Partner], language: str, games: int) -> dict[str, float]:
    """Guesses in sudden death count towards neither `agents_a_clue` nor `assassin`."""
    counts: Counter[str] = Counter()
    for number in range(games):
        *_, end = play(players, language, f"game/{number}")
        given = view_of(end, "A").clues
        counts["clues"] += len(given)
        counts["meant"] += sum(clue.clue.number for clue in given)
        counts["agents"] += sum(guess.kind == "agent" for clue in given for guess in clue.guesses)
        counts["won"] += end.status == "won"
        counts["assassin"] += end.events[-1].kind == "assassin" and not end.sudden_death
    return {
        "games": games,
        "meant_a_clue": round(counts["meant"] / counts["clues"], 2),
        "agents_a_clue": round(counts["agents"] / counts["clues"], 2),
        "won": round(counts["won"] / games, 3),
        "assassin": round(counts["assassin"] / games, 3),
    }
