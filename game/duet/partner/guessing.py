"""Guessing from the player's clues: which word, and whether to go on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.duet.moves import ANY, Guess, HandOver, Stop
from game.duet.partner import pace
from game.duet.setup import AGENT, ASSASSIN, KEY_PAIRS
from game.duet.view import GivenClue, View

# A clue's strength for each of the 25 cells.
Strengths = Sequence[float]
Hearing = Callable[[str], Strengths]

WEAK = 1.0  # A clue with nothing stronger on the board is no better than a blind guess.
_LINKED = 2.0  # Enough to think that a clue meant a word.
PLAIN = 3.0  # Less is a long shot.
_NOTICED = 4.0  # A giver sees half of the links this strong to an assassin, and avoids them.
_FINISHED = 0.1  # The words still meant by a clue whose number is met: a hit may have been luck.
_LEAST_GAIN = 0.07  # What an agent adds to the chance of winning when there is time to spare.
_CAUTION = 2.0  # An assassin counts double, since a word left now can be tried later on more clues.
_THIS_CLUE = 0.25  # The player expects this turn's words before the leftovers.
_WORTH_DYING_FOR = 0.6  # In sudden death a less likely word waits for the player's guesses.


class Belief(NamedTuple):
    """The chances of what a word is on the player's side."""

    agent: float
    assassin: float
    meant_now: float = 0.0


def best_cell(strengths: Strengths, cells: Sequence[int]) -> int:
    return max(cells, key=strengths.__getitem__)


def guess(view: View, hear: Hearing) -> Guess | Stop | HandOver:
    beliefs = _beliefs(view, hear)
    if view.status == "sudden_death":
        cell = max(beliefs, key=lambda cell: beliefs[cell].agent)
        unsure = beliefs[cell].agent < _WORTH_DYING_FOR
        return HandOver() if unsure and _may_hand_over(view) else Guess(cell)

    def appeal(cell: int) -> float:
        agent, assassin, meant_now = beliefs[cell]
        return agent - _CAUTION * assassin + _THIS_CLUE * meant_now

    cells = list(beliefs)
    if view.guessed:
        support = _support(view, hear)
        anything = pace.last_chance(view)  # Until then a fainter word waits for more clues.
        cells = [
            c for c in cells if (anything or support[c] >= _LINKED) and _pays(view, c, beliefs[c])
        ]
    return Guess(max(cells, key=appeal)) if cells else Stop()


def long_shot(view: View, hear: Hearing, cell: int) -> bool:
    return _support(view, hear)[cell] < PLAIN


def runner_up(view: View, hear: Hearing) -> int | None:
    """In the player's view, so from no secret: the word that came next in the computer's last turn.

    None if it passed that word over or stopped short of it, which its key may have made it do.
    """
    given = next((given for given in view.clues if given.turn == view.turn - 1), None)
    if not given or not given.mine or not given.guesses:
        return None
    if given.guesses[-1].kind == "agent" and len(given.guesses) < given.clue.number:
        return None
    strengths = hear(given.clue.word)
    cells = [n for n, card in enumerate(view.cards) if not (card.found or card.missed_by_partner)]
    weakest = min(strengths[event.cell or 0] for event in given.guesses)
    cell = best_cell(strengths, cells)
    return cell if given.clue.number and PLAIN <= strengths[cell] <= weakest else None


def _pays(view: View, cell: int, belief: Belief) -> bool:
    """Whether a further guess wins more games than it loses. A bystander costs what a stop does."""
    if view.cards[cell].key == AGENT:
        load, clues = float(pace.my_agents(view)), view.tokens // 2
    else:
        load, clues = pace.their_load(view), pace.their_clues(view)
        if pace.last_chance(view) and view.mistake_tokens:
            return belief.agent > 0  # In sudden death a bystander would lose too.
    now = pace.chance(load, clues)
    gain = max(_LEAST_GAIN, pace.chance(load - 1, clues) / now - 1)
    loss = _CAUTION * belief.assassin
    if not view.mistake_tokens:  # Then it does cost more: a second token, or the game.
        kept = pace.chance(load, clues - 1) / now if clues else 0
        loss += (1 - belief.agent - belief.assassin) * max(_LEAST_GAIN, 1 - kept)
    return belief.agent * gain > loss


def _heard(view: View, hear: Hearing) -> Iterator[tuple[GivenClue, Strengths, int]]:
    """Each of the player's clues, with how many of its words are still to be found."""
    earlier = [0.0] * len(view.cards)
    for given in view.clues:
        if given.mine:
            continue
        strengths = hear(given.clue.word)
        found = sum(
            strengths[event.cell] >= _LINKED
            or (event.turn == given.turn and earlier[event.cell] < _LINKED)
            for event in view.events
            if event.kind == "agent" and event.turn >= given.turn and event.cell is not None
        )
        yield given, strengths, max(0, given.clue.number - found)
        earlier = list(map(max, earlier, strengths))


def _support(view: View, hear: Hearing) -> list[float]:
    """For each cell, its strongest link to an unfinished clue."""
    unfinished = [strengths for _, strengths, left in _heard(view, hear) if left]
    return [max(links) for links in zip([0.0] * len(view.cards), *unfinished, strict=True)]


def _beliefs(view: View, hear: Hearing) -> dict[int, Belief]:
    """For each word that it may guess: the odds from its own key, moved by every clue heard."""
    priors = _priors(view)
    agent = {cell: prior.agent for cell, prior in priors.items()}
    assassin = {cell: prior.assassin for cell, prior in priors.items()}
    meant_now = dict.fromkeys(priors, 0.0)
    for given, strengths, left in _heard(view, hear):
        if not given.clue.number:  # "Keep away from these."
            for cell in priors:
                agent[cell] /= 1 + (strengths[cell] / _LINKED) ** 3
            continue
        fits = {cell: _fit(strengths[cell]) for cell in priors}
        if given.clue.number == ANY:
            scale = 1 / _fit(PLAIN)
        else:
            scale = _scale({c: fits[c] * priors[c].agent for c in priors}, left or _FINISHED)
        for cell, fit in fits.items():
            agent[cell] *= 1 + scale * fit
            assassin[cell] /= 1 + (strengths[cell] / _NOTICED) ** 2
            if given.turn == view.turn:
                odds = scale * fit * priors[cell].agent
                meant_now[cell] = odds / (1 + odds)
    beliefs = {}
    for cell, prior in priors.items():
        total = agent[cell] + assassin[cell] + max(0.0, 1 - prior.agent - prior.assassin)
        beliefs[cell] = Belief(agent[cell] / total, assassin[cell] / total, meant_now[cell])
    return beliefs


def _fit(strength: float) -> float:
    """In proportion to how much likelier a link of this strength is for a word that was meant."""
    return (1 + strength) ** 3


def _scale(weights: Mapping[int, float], words: float) -> float:
    """What turns the weights into odds of being meant, whose chances add up to `words`."""
    low, high = 1e-6, 1.0
    for _ in range(16):
        middle = (low * high) ** 0.5
        enough = sum([middle * w / (1 + middle * w) for w in weights.values()]) >= words
        low, high = (low, middle) if enough else (middle, high)
    return high


def _priors(view: View) -> dict[int, Belief]:
    """From my side of the key alone.

    Of my three assassins, one is their agent and one their assassin. Of my nine agents, three are
    their agents and one their assassin. Each guess of mine uses one of these up.
    """
    pairs = Counter((pair[0], pair[1]) for pair in KEY_PAIRS)
    for event in view.events:
        if event.seat == view.seat and event.cell is not None:
            pairs[view.cards[event.cell].key, AGENT if event.kind == "agent" else "N"] -= 1
    odds = {}
    for key in "GNX":
        unseen = max(1, sum(count for (mine, _), count in pairs.items() if mine == key))
        odds[key] = Belief(pairs[key, AGENT] / unseen, pairs[key, ASSASSIN] / unseen)
    return {cell: odds[card.key] for cell, card in enumerate(view.cards) if card.guessable}


def _may_hand_over(view: View) -> bool:
    """Only once for each new agent, or the two would pass to each other for ever."""
    if view.my_side_cleared:
        return False
    for event in reversed(view.events):
        if event.kind != "hand_over":
            break
        if event.seat == view.seat:
            return False
    return True
