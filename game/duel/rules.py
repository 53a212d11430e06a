"""One round as a spectator sees it. A card is unknown here until it is turned over."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.core.game import SEATS, Refusal, Seat, other
from game.duel.cards import PAIRS, POSITIONS, SWAPS, Card, Pair, opposite

WAVES = 3


class Place(NamedTuple):
    # Where the card was laid. That is its identity while it moves face down.
    slot: int
    card: Card | None = None
    wave: int = 0


Row = tuple[Place, ...]
_FACE_DOWN: Row = tuple(Place(slot) for slot in POSITIONS)


class Rows(NamedTuple):
    a: Row = _FACE_DOWN
    b: Row = _FACE_DOWN

    def of(self, seat: Seat) -> Row:
        return self.a if seat == "A" else self.b

    def put(self, seat: Seat, row: Row) -> Rows:
        return Rows(row, self.b) if seat == "A" else Rows(self.a, row)


EventKind = Literal["reveal", "twins", "off", "swap", "pass"]


class Event(NamedTuple):
    """`reveal` and `twins` concern both seats; the others concern one seat's ability."""

    kind: EventKind
    wave: int
    rows: Rows
    seat: Seat | None = None
    card: Card | None = None
    row: Seat | None = None
    pair: Pair | None = None


class Choice(NamedTuple):
    """An ability that waits for its owner."""

    seat: Seat
    card: Card
    position: int
    row: Seat
    pairs: tuple[Pair, ...]
    may_pass: bool


class Opening(NamedTuple):
    position: int
    card: Card


class Round(NamedTuple):
    rows: Rows = Rows()
    wave: int = 0
    swaps: int = 0
    choice: Choice | None = None
    # Whose abilities of this wave come after the choice.
    queue: tuple[Seat, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.wave == WAVES and self.choice is None


def face_down(row: Row) -> tuple[int, ...]:
    return tuple(position for position, place in enumerate(row) if place.card is None)


def is_off(rows: Rows, seat: Seat, position: int) -> bool:
    facing = rows.of(other(seat))[opposite(position)].card
    return facing is not None and facing.switch_off is not None


def reveal(round_: Round, a: Opening, b: Opening) -> Round:
    """Turn over a card in each row, and go on until somebody has to choose."""
    if round_.choice or round_.over:
        raise Refusal("not_your_move")
    wave, rows = round_.wave + 1, round_.rows
    for seat, (position, card) in zip(SEATS, (a, b), strict=True):
        row = list(rows.of(seat))
        if position not in face_down(rows.of(seat)):
            raise Refusal("bad_position")
        row[position] = Place(row[position].slot, card, wave)
        rows = rows.put(seat, tuple(row))
    events = (*round_.events, Event("reveal", wave, rows))
    if a.card.on_reveal and a.card.id == b.card.id:
        twins = Event("twins", wave, rows, card=a.card)
        return Round(rows, wave, round_.swaps, events=(*events, twins))
    abilities = zip((a.card.on_reveal, b.card.on_reveal), SEATS, strict=True)
    turns = sorted((ability.order, seat) for ability, seat in abilities if ability)
    queue = tuple(seat for _, seat in turns)
    return _next_ability(Round(rows, wave, round_.swaps, None, queue, events))


def choose(round_: Round, pair: Pair | None) -> Round:
    """Settle the waiting ability with a swap, or with None for a pass."""
    choice, rows, swaps = round_.choice, round_.rows, round_.swaps
    if choice is None:
        raise Refusal("not_your_move")
    if pair is None:
        if not choice.may_pass:
            raise Refusal("must_swap")
        event = Event("pass", round_.wave, rows, choice.seat, choice.card)
    else:
        first, second = pair = (min(pair), max(pair))
        if pair not in choice.pairs:
            raise Refusal("bad_swap")
        row = list(rows.of(choice.row))
        row[first], row[second] = row[second], row[first]
        rows, swaps = rows.put(choice.row, tuple(row)), swaps + 1
        event = Event("swap", round_.wave, rows, choice.seat, choice.card, choice.row, pair)
    events = (*round_.events, event)
    return _next_ability(Round(rows, round_.wave, swaps, None, round_.queue, events))


def _next_ability(round_: Round) -> Round:
    if not round_.queue:
        return round_
    seat, queue = round_.queue[0], round_.queue[1:]
    row = round_.rows.of(seat)
    position = next(at for at in POSITIONS if row[at].wave == round_.wave)
    card = row[position].card
    assert card and card.on_reveal
    if is_off(round_.rows, seat, position):
        event = Event("off", round_.wave, round_.rows, seat, card)
        return _next_ability(round_._replace(queue=queue, events=(*round_.events, event)))
    ability = card.on_reveal
    pairs = tuple(pair for pair in PAIRS if SWAPS[ability.swap].allows(position, pair))
    target = seat if ability.row == "own" else other(seat)
    choice = Choice(seat, card, position, target, pairs, not ability.forced)
    round_ = round_._replace(choice=choice, queue=queue)
    # A forced swap with one way to make it leaves nothing to decide.
    return choose(round_, pairs[0]) if ability.forced and len(pairs) == 1 else round_
