"""Two phones on a wire that drops, repeats and reorders letters, and that reload at any time."""

import random

from game.app.letter import adopt, read_letter, write_letter
from game.app.save import Save
from game.app.saves import Saves
from game.app.sitting import Sitting
from game.app.vault import Vault
from game.core import shape
from game.core.game import SEATS, Refusal, other
from game.core.match import Match
from game.duel.card_sets import house_set
from game.duel.game import new_setup
from game.duel.moves import PASS, ChooseDeck, LayRow, Pick, Swap
from tests.duet.playing import likely_move, setup_of
from tests.fakes.rtc import FakeStore


def duel_move(view, rng):
    if view.phase == "deck":
        return ChooseDeck(tuple(card.id for card in rng.sample(list(house_set()), 5)))
    if view.phase == "row":
        return LayRow(tuple(card.id for card in rng.sample(view.deck, 3)))
    if view.phase == "pick":
        return Pick(rng.choice(view.picks))
    return rng.choice([PASS, *map(Swap, view.ability.swaps)])


def shown(sitting):
    """What a player has seen, as a list that may only grow."""
    if sitting.save.match.game == "duet":
        return [event for event in sitting.state.events if event.kind != "clue"]
    view = sitting.view(sitting.save.seat)
    rounds = [r.events for r in view.rounds] + ([] if view.outcome else [view.events])
    return [(e.kind, e.wave, e.card, e.positions) for events in rounds for e in events]


class End:
    def __init__(self):
        self.store, self.sitting, self.seen, self.made = FakeStore(), None, [], ()

    def sit(self, save=None):
        saves = Saves(Vault(self.store))
        self.sitting = Sitting(save or saves.get("m"), saves, lambda: 0, self.changed)
        if save:
            self.sitting.begin()

    def changed(self, sitting, _before):
        now, mine = shown(sitting), sitting.save.match.actions[sitting.save.seat]
        assert now[: len(self.seen)] == self.seen, "something shown was taken back"
        assert mine[: len(self.made)] == self.made, "a move was lost"
        self.seen, self.made = now, mine

    def letter(self):
        return shape.dump(write_letter(self.sitting.save, ""))

    def receive(self, text):
        letter = read_letter(shape.parse_any(text))
        if self.sitting:
            self.sitting.receive(letter)
        else:
            self.sit(adopt(letter))

    def move(self, rng):
        sitting = self.sitting
        seat = sitting.save.seat
        if rng.random() < 0.005:
            sitting.give_up(seat)
        elif sitting.save.match.game == "duet":
            try:
                sitting.play(seat, likely_move(sitting.state, seat, rng))
            except Refusal:
                return
        elif seat in sitting.deciders():
            sitting.play(seat, duel_move(sitting.view(seat), rng))


def run(seed, game):
    """Plays to the end, and gives the host's outcome."""
    rng = random.Random(seed)
    turns = 9 if seed % 50 == 0 else 2
    setup = setup_of(seed % 20, turns).to_json() if game == "duet" else new_setup(house_set())
    ends, wire = {seat: End() for seat in SEATS}, {seat: [] for seat in SEATS}
    ends["A"].sit(Save(Match("m", game, 1, setup, {"A": (), "B": ()}), "two-phones", "A", {}, {}))
    while not any(end.sitting and end.sitting.save.outcome for end in ends.values()):
        seat, luck = rng.choice(SEATS), rng.random()
        end, inbox = ends[seat], wire[seat]
        if luck < 0.4 and inbox:
            text = inbox.pop(rng.randrange(len(inbox)) if luck < 0.15 else -1)
            if rng.random() < 0.2:
                inbox.insert(0, text)
            end.receive(text)
        elif end.sitting and luck > 0.95:
            end.sit()
        elif end.sitting and luck >= 0.4:
            end.move(rng)
            if rng.random() < 0.7:
                wire[other(seat)].append(end.letter())
    while any(not end.sitting or end.sitting.save.undelivered for end in ends.values()):
        for seat in SEATS:
            ends[other(seat)].receive(ends[seat].letter())
    a, b = (ends[seat].sitting for seat in SEATS)
    assert a.save.match == b.save.match and a.state == b.state
    assert a.save.match.actions == {seat: ends[seat].made for seat in SEATS}
    assert a.save.outcome and a.outcome("B") == b.save.outcome
    return a.save.outcome
