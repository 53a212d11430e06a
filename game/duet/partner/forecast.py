"""What a guesser would do with each clue that the computer may give.

The guesser picks among the words, or stops, in proportion to each one's pull.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.duet.moves import Clue
from game.duet.partner.table import STEP, UNLISTED, ClueModel, Column
from game.duet.setup import AGENT, ASSASSIN
from game.duet.view import Card

_MOST_WORDS = 4
_SHARPNESS = 3.75  # How a word's pull grows with its strength, a little under a model's own.
_STOP = 25.0  # The pull of stopping, about that of all the unrelated words together.
_DEADLY = 1.5  # An assassin's pull counts for more, since the table may underrate it.
_RARITY = 0.3  # The share of its pull that the rarest clue loses.
_PULL = {level * STEP: ((1 + level * STEP) / (1 + UNLISTED)) ** _SHARPNESS for level in range(256)}


class Forecast(NamedTuple):
    clue: Clue  # Its cells run from the strongest link to the weakest.
    found: float  # The chance that every word meant is found.
    # For each word meant, the chances that the turn ends just before it.
    stopped: tuple[float, ...]
    missed: tuple[float, ...]
    ready: bool  # False while it pulls harder at an agent that it does not mean.

    @property
    def merit(self) -> float:
        """To choose between clues for the same words. All that is not counted is an assassin."""
        return self.found + 0.6 * (sum(self.stopped) + sum(self.missed))


def forecasts(
    cards: Sequence[Card],
    table: ClueModel,
    least: float,
    spoken: Collection[int] = (),
    said: Collection[str] = (),
) -> list[Forecast]:
    """The best clue for each set of agents, by links of at least this strength.

    `spoken` and `said` are the rows and the words of the game's clues so far.
    """
    barred = set(spoken).union(*(table.kin(card.word) for card in cards if not card.covered))
    stems = {word[:5] for word in said if len(word) >= 5}
    links: dict[int, list[tuple[float, int]]] = {}
    bystanders: list[Column] = []
    assassins: list[Column] = []
    for cell, card in enumerate(cards):
        if card.found or card.missed_by_partner:
            continue
        column = table.column(card.word)
        if card.key != AGENT:
            (assassins if card.key == ASSASSIN else bystanders).append(column)
            continue
        for row in table.written(card.word):
            strength = column.get(row, UNLISTED)
            if strength >= least and row not in barred and table.clues[row][:5] not in stems:
                pull = _PULL[strength] * (1 - _RARITY * row / table.givable)
                links.setdefault(row, []).append((pull, cell))

    best: dict[tuple[frozenset[int], bool], Forecast] = {}
    for row, linked in links.items():
        harmless = sum([_PULL[column.get(row, UNLISTED)] for column in bystanders])
        deadly = _DEADLY * sum([_PULL[column.get(row, UNLISTED)] for column in assassins])
        linked.sort(reverse=True)
        for forecast in _of_clue(table.clues[row], linked, harmless, deadly):
            kind = frozenset(forecast.clue.meant), forecast.ready
            if kind not in best or forecast.merit > best[kind].merit:
                best[kind] = forecast
    return list(best.values())


def _of_clue(
    word: str, linked: list[tuple[float, int]], harmless: float, deadly: float
) -> Iterator[Forecast]:
    for number in range(1, min(len(linked), _MOST_WORDS) + 1):
        for place, meant in enumerate(combinations(linked[: _MOST_WORDS + 1], number)):
            going, stopped, missed = 1.0, [], []
            for index in range(number):
                right = sum([pull for pull, _ in meant[index:]])
                stop = _STOP if index else 0.0  # The first guess is compulsory.
                share = going / (right + harmless + deadly + stop)
                stopped.append(share * stop)
                missed.append(share * harmless)
                going = share * right
            clue = Clue(word, number, tuple([cell for _, cell in meant]))
            yield Forecast(clue, going, tuple(stopped), tuple(missed), ready=not place)
