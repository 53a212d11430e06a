"""What Duet remembers between matches: words already played, and best scores."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from game.app.vault import Vault
from game.core import shape
from game.core.game import Json
from game.duet.deal import deal, unseen_words
from game.duet.missions import missions
from game.duet.moves import CELLS
from game.duet.rules import State
from game.duet.setup import LONGEST_WORD, Setup

MOST_SEEN = 25_000


def read_seen(document: dict[str, Json]) -> tuple[str, ...]:
    return shape.texts(document.get("words"), MOST_SEEN, LONGEST_WORD)


def read_scores(document: dict[str, Json]) -> dict[str, int]:
    best = shape.mapping(document.get("best"))
    return {shape.text(level, 5): shape.whole(score, -1, 200) for level, score in best.items()}


def level(turns: int, mistakes: int) -> str:
    return f"{turns}/{mistakes}"


def best_scores(vault: Vault) -> dict[str, int]:
    return vault.read_or("scores", read_scores, {})


def cities_won(vault: Vault) -> dict[str, int]:
    best = best_scores(vault)
    levels = {mission.city: level(mission.turns, mission.mistakes) for mission in missions()}
    return {city: best[numbers] for city, numbers in levels.items() if numbers in best}


def add_scores(vault: Vault, scores: Mapping[str, int]) -> None:
    best = best_scores(vault)
    better = {name: score for name, score in scores.items() if score > best.get(name, -2)}
    if better:
        vault.write("scores", {"best": best | better})


def fresh_deal(
    vault: Vault, pool: Sequence[str], language: str, seed: str, turns: int, mistakes: int
) -> Setup:
    key = f"seen.{language}"
    seen = set(vault.read_or(key, read_seen, ()))
    words = unseen_words(pool, seen, seed)
    if sum(word not in seen for word in pool) < CELLS:
        vault.write(key, {"words": sorted(seen.difference(pool))})
    return deal(words, seed, turns, mistakes, language)


def add_seen(vault: Vault, language: str, words: Sequence[str]) -> None:
    seen = vault.read_or(f"seen.{language}", read_seen, ())
    if new := set(words).difference(seen):
        vault.write(f"seen.{language}", {"words": [*seen, *sorted(new)][-MOST_SEEN:]})


def remember(vault: Vault, state: State) -> None:
    setup = state.setup
    add_seen(vault, setup.language, setup.words)
    if state.score is not None:
        add_scores(vault, {level(setup.turns, setup.mistakes): state.score})
