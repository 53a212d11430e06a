"""Choosing the clue that leaves the best chance of winning, by planning all the clues to come."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from math import inf

from game.duet.moves import Clue
from game.duet.partner import pace
from game.duet.partner.forecast import Forecast, forecasts
from game.duet.partner.table import ClueModel
from game.duet.setup import AGENT, AGENTS
from game.duet.view import Card, View

Cells = int  # a bit for each cell
Outcome = tuple[float, Cells, int]  # its chance, the agents found, the tokens used

# A link is given if it is as strong as the first, or in the last two clues the second.
_BORNE_OUT, _LAST_RESORT = 3.75, 3.0
_LAST_TOKENS = 4
_RECALLED = 0.4  # The chance that the player comes back to the rest of a clue unprompted.
# These two hurry it along, unless one agent a turn would win the game.
_TOKEN = 0.2  # The share of a plan's worth that each token costs, which keeps some for mishaps.
_EAGER = 0.06  # For each word meant now. Big clues go first: there is then time to mend them.
_HELP = 0.4  # The chance that the player's clues reach an agent that we share.
# The chances that an agent is found with no further clue from either side.
_LUCK = 0.03
_LUCK_ONCE_MEANT = 0.45


def give(view: View, table: ClueModel, spoken: Collection[int]) -> Clue:
    """`spoken` holds the rows of the clues that either player has given."""
    said = [given.clue.word for given in view.clues]
    least = _LAST_RESORT if view.tokens <= _LAST_TOKENS else _BORNE_OUT
    options = forecasts(view.cards, table, least, spoken, said)
    options = options or forecasts(view.cards, table, 0, spoken, said)
    luck, hurried = _luck(view), AGENTS - view.found > view.tokens
    token, eager = (_TOKEN, _EAGER) if hurried else (_TOKEN / 4, 0.0)
    miss_cost = 1 if view.mistake_tokens else 2
    outcomes = {option: _outcomes(option, miss_cost) for option in options}
    reaching = _by_first_cell(options)
    # By the tokens that I use: the chance that the player's side is done too, less their cost.
    worth = [
        pace.player_finishes(view, used) * (1 - token) ** used for used in range(view.tokens + 1)
    ]

    def after(option: Forecast, left: Cells, used: int) -> float:
        return sum([p * best(left & ~found, used + cost) for p, found, cost in outcomes[option]])

    @cache
    def best(left: Cells, used: int) -> float:
        if used > view.tokens or not worth[used]:
            return 0.0
        if not left:
            return worth[used]
        first = left & -left
        most = luck[first] * best(left ^ first, used)
        for cells, option in reaching.get(first, ()):
            if cells & left == cells:
                most = max(most, after(option, left, used))
        return most

    def promise(option: Forecast) -> tuple[float, float]:
        return after(option, sum(luck), 0) * (1 + eager * option.clue.number), option.merit

    return max((option for option in options if option.ready), key=promise).clue


def par(cards: Sequence[Card], table: ClueModel) -> int:
    """How many clues the computer expects to need for this side's share of the agents."""
    fresh = [Card(card.word, card.key, False, False, False) for card in cards]
    reaching = _by_first_cell(forecasts(fresh, table, _BORNE_OUT))

    @cache
    def needed(left: Cells) -> float:
        options = (item for item in reaching.get(left & -left, ()) if item[0] & left == item[0])
        tries = (1 / option.found + needed(left ^ cells) for cells, option in options)
        return min(tries, default=inf) if left else 0.0

    agents = [cell for cell, card in enumerate(cards) if card.key == AGENT]
    # The other side's clues find half of the agents that the two share.
    return round(needed(_bits(agents)) * AGENTS / 2 / len(agents))


def _bits(cells: Iterable[int]) -> Cells:
    return sum(1 << cell for cell in cells)


def _by_first_cell(options: Iterable[Forecast]) -> Mapping[Cells, list[tuple[Cells, Forecast]]]:
    """The best for each set of agents. A plan takes its lowest cell first, to try each once."""
    best = {_bits(o.clue.meant): o for o in sorted(options, key=lambda option: option.merit)}
    reaching: dict[Cells, list[tuple[Cells, Forecast]]] = {}
    for cells, option in best.items():
        reaching.setdefault(cells & -cells, []).append((cells, option))
    return reaching


def _outcomes(option: Forecast, miss_cost: int) -> list[Outcome]:
    meant = option.clue.meant
    chances = {(_bits(meant), 1): option.found}
    for cost, ends in ((1, option.stopped), (miss_cost, option.missed)):
        for index, chance in enumerate(ends):
            recalled = _RECALLED ** (len(meant) - index)
            for cells, share in ((meant, recalled), (meant[:index], 1 - recalled)):
                outcome = _bits(cells), cost
                chances[outcome] = chances.get(outcome, 0.0) + chance * share
    return [(chance, *outcome) for outcome, chance in chances.items()]


def _luck(view: View) -> dict[Cells, float]:
    """For each agent left, the chance that it is found with no further clue of mine."""
    meant = {cell for given in view.clues if given.mine for cell in given.clue.meant}
    shared = _HELP * pace.shared_chance(view) * (view.tokens > 1)
    luck = {}
    for cell, card in enumerate(view.cards):
        if card.key == AGENT and not card.found:
            helped = 0.0 if card.missed_by_me else shared
            luck[1 << cell] = helped + (1 - helped) * (_LUCK_ONCE_MEANT if cell in meant else _LUCK)
    return luck
