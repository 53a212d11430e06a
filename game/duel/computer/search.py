"""A sampling search for any card set: guess the hidden cards, play on at random, keep what wins."""

from __future__ import annotations

from itertools import permutations
from typing import TYPE_CHECKING

from game.core.game import SEATS, Seat, other
from game.duel import rules
from game.duel.cards import DECK_SIZE, POSITIONS, Card
from game.duel.computer.endgame import margin, options
from game.duel.moves import ChooseDeck, LayRow, Move, Pick, Swap
from game.duel.rules import Opening, Round
from game.duel.view import View

if TYPE_CHECKING:
    from random import Random

_DECKS_TRIED = 16
# A lead counts up to this much, so that a sure win beats a gamble on a big one.
_DECISIVE = 4


def candidates(view: View, rng: Random) -> list[Move]:
    """Every legal move, except that decks are too many and are sampled."""
    if view.phase == "deck":
        ids = [card.id for card in view.cards]
        return [ChooseDeck(tuple(rng.sample(ids, DECK_SIZE))) for _ in range(_DECKS_TRIED)]
    if view.phase == "row":
        return [LayRow(row) for row in permutations([card.id for card in view.deck], 3)]
    if view.phase == "pick":
        return [Pick(position) for position in view.picks]
    assert view.table.choice
    return [Swap(pair) for pair in options(view.table.choice)]


def search(view: View, rng: Random, playouts: int) -> Move:
    """Sequential halving: each heat drops the worse half. The work is counted, never timed."""
    moves = candidates(view, rng)
    rng.shuffle(moves)
    points = dict.fromkeys(moves, 0)
    heats = (len(moves) - 1).bit_length()
    for _ in range(heats):
        for _ in range(max(1, playouts // heats // len(moves))):
            theirs = _guess_their_row(view, rng)
            for move in moves:
                points[move] += max(-_DECISIVE, min(_DECISIVE, _playout(view, move, theirs, rng)))
        moves = sorted(moves, key=points.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
    return moves[0]


def _guess_their_row(view: View, rng: Random) -> list[Card]:
    """Their cards by slot, from a deck that holds all that they have shown."""
    unseen = [card for card in view.cards if card not in view.their_cards]
    deck = [*view.their_cards, *rng.sample(unseen, DECK_SIZE - len(view.their_cards))]
    open_ = {slot: card for slot, card, _ in view.table.rows.of(other(view.seat)) if card}
    hidden = rng.sample([card for card in deck if card not in open_.values()], 3 - len(open_))
    return [open_.get(slot) or hidden.pop() for slot in POSITIONS]


def _playout(view: View, move: Move, theirs: list[Card], rng: Random) -> int:
    round_, pick = view.table, None
    if isinstance(move, ChooseDeck | LayRow):
        ids = rng.sample(move.cards, 3) if isinstance(move, ChooseDeck) else move.cards
        by_id = {card.id: card for card in view.cards}
        mine = [by_id[card_id] for card_id in ids]
    else:
        mine = [each.card for each in sorted(view.mine, key=lambda each: each.slot) if each.card]
        if isinstance(move, Pick):
            pick = move.position
        else:
            round_ = rules.choose(round_, move.positions)
    laid = {view.seat: mine, other(view.seat): theirs}
    while not round_.over:
        if round_.choice:
            round_ = rules.choose(round_, rng.choice(options(round_.choice)))
            continue
        a, b = (
            _opening(round_, seat, laid[seat], pick if seat == view.seat else None, rng)
            for seat in SEATS
        )
        round_, pick = rules.reveal(round_, a, b), None
    return margin(round_, view.seat)


def _opening(round_: Round, seat: Seat, laid: list[Card], pick: int | None, rng: Random) -> Opening:
    row = round_.rows.of(seat)
    position = rng.choice(rules.face_down(row)) if pick is None else pick
    return Opening(position, laid[row[position].slot])
