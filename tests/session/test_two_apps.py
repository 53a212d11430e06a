"""Two whole apps, where codes are late, lost, repeated or crossed, pages close at any step, and
a live connection comes and goes."""

import random
from contextlib import suppress
from unittest.mock import patch

import pytest

from game.core.game import Refusal
from tests.duet.playing import likely_move
from tests.fakes.links import open_link, send, standing
from tests.fakes.phone import QuickPlayer
from tests.sync.schedules import duel_move

GAMES = 2


def latest(player):
    """Go to the newest match, as its row on Home would."""
    saves = player.saves.everything()[0]
    ids = [save.id for save in sorted(saves, key=lambda s: (not s.outcome, s.in_progress, s.id))]
    if ids and player.shell.route != f"match/{ids[-1]}":
        player.act("go", f"match/{ids[-1]}")
    return ids


def move(player, rng, played):
    opened = player.match
    seat = opened.save.seat
    if opened.save.outcome:
        if played < GAMES:
            player.act("next_game")
    elif rng.random() < 0.03:
        opened.give_up(seat)
    elif seat in opened.deciders():
        duet = opened.save.match.game == "duet"
        with suppress(Refusal):
            opened.play(
                seat,
                likely_move(opened.state, seat, rng) if duet else duel_move(opened.view(seat), rng),
            )


def deliver(player, message, *, new_page):
    open_link(player, message) if new_page else player.shell.opened_link(message)
    player.clock.advance(0.3)
    if player.has("welcome"):
        player.tap("start-playing")
    assert not any(
        player.has(sign) for sign in ("dispute", "code-error", "elsewhere", "who", "admit")
    ), player.text


def flush(players):
    """Every link that a screen asks for is sent, and arrives."""
    for _round in range(20):
        players[0].clock.advance(12)
        owing = [p for p in players if latest(p) and standing(p) == "send"]
        if not owing:
            return
        for player in owing:
            if standing(player) == "send":
                deliver(
                    players[player is players[0]],
                    send(player.act("swap", f"carry/{player.match.id}")),
                    new_page=False,
                )
    pytest.fail("The links never end")


def run(seed, game):
    with patch("secrets._sysrand", random.Random(seed)):  # ids, deals and salts
        return play(seed, game)


def play(seed, game):
    rng, host = random.Random(seed), QuickPlayer()
    players, network = (host, QuickPlayer(host.network)), host.network
    host.tap(
        f"play-{game}", rng.choice(["mode-apart", "mode-two-phones"]), tokens="custom", turns="3"
    )
    inbox, last, linked = ([], [send(host)]), [None, None], False
    last[1] = inbox[1][0]
    for _step in range(2000):
        me, luck = rng.randrange(2), rng.random()
        player = players[me]
        if luck < 0.25 and inbox[me]:
            message = rng.choice(inbox[me])
            if rng.random() < 0.8:
                inbox[me].remove(message)
            deliver(player, message, new_page=rng.random() < 0.3)
        elif luck < 0.28:
            player.reload()
        elif luck < 0.33:
            network.blackout() if network.up else network.restore()
            player.clock.advance(10)
        elif luck < 0.4:
            for side in range(2):
                if last[side]:
                    deliver(players[side], last[side], new_page=False)
            flush(players)
            if all(p.match.save.outcome for p in players) and len(latest(host)) >= GAMES:
                break
            over = all(p.match.save.outcome for p in players)
            assert over or "move" in map(standing, players), "Both phones are waiting"
        elif latest(player):
            for _move in range(rng.randint(1, 4)):
                move(player, rng, len(latest(player)))
            if standing(player) == "send":
                last[1 - me] = send(player.act("swap", f"carry/{player.match.id}"))
                inbox[1 - me].extend([last[1 - me]] * (rng.random() < 0.8))
        linked |= player.live.connected
    first, second = ({s.match.id: s.match for s in p.saves.everything()[0]} for p in players)
    assert len(first) >= GAMES and first[latest(host)[-1]] == second[latest(host)[-1]]
    assert first.keys() == second.keys() and all(
        p.saves.get(i).outcome for p in players for i in first
    )
    return linked


@pytest.mark.parametrize(("game", "count"), [("duet", 24), ("duel", 8)])
def test_both_phones_end_equal_and_never_both_wait(game, count):
    assert {run(seed, game) for seed in range(count)} >= {True}
