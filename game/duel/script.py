"""Play one scripted round through the whole engine, seals included."""

from __future__ import annotations

from game.core.game import SEATS, Json, Refusal, Unreadable
from game.duel.card_sets import house_set, parse_cards
from game.duel.cards import DECK_SIZE
from game.duel.local import LocalDuel
from game.duel.moves import PASS, ChooseDeck, LayRow, Pick, Swap
from game.duel.rules import WAVES, face_down
from game.duel.seals import SALT_BYTES


def play(script: dict[str, Json]) -> dict[str, Json]:
    """The fields of a worked case's `expect`. A script may bring its own set, as `cards`."""
    try:
        duel = _play_round(script)
    except (LookupError, TypeError, ValueError):
        raise Unreadable("bad_script") from None
    score = duel.state.played[0].score
    return {
        "final_rows": {seat: [each.card.id for each in score.of(seat).cards] for seat in SEATS},
        "strengths": {seat: [each.total for each in score.of(seat).cards] for seat in SEATS},
        "totals": {seat: score.of(seat).total for seat in SEATS},
        "winner": score.winner,
    }


def _play_round(script: dict[str, Json]) -> LocalDuel:
    cards = parse_cards(script["cards"]) if "cards" in script else house_set()
    duel = LocalDuel(cards, lambda: bytes(SALT_BYTES))
    for seat in SEATS:
        row = tuple(script["lineups"][seat])
        reserves = tuple(card.id for card in cards if card.id not in row)
        duel.play(seat, ChooseDeck((row + reserves)[:DECK_SIZE]))
        duel.play(seat, LayRow(row))
    first, second, last = script["reveals"]
    choices = list(script.get("choices", ()))
    for positions in (first, second):
        for seat in SEATS:
            duel.play(seat, Pick(positions[seat]))
        # The last wave opens by itself, so its choices follow the second wave's.
        while choice := duel.state.round.choice:
            pair = choices.pop(0)
            duel.play(choice.seat, PASS if pair is None else Swap((pair[0], pair[1])))
    events = duel.state.played[0].round.events
    before_last = [event.rows for event in events if event.wave < WAVES][-1]
    if any(face_down(before_last.of(seat)) != (last[seat],) for seat in SEATS):
        raise Refusal("bad_position")
    if choices:
        raise Unreadable("bad_script")
    return duel
