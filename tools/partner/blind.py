"""Play many games with the Duet partner from a terminal, seeing only what a player would.

Each game has 9 tokens and a fresh deal. `play` reads a line for each game from standard input:

    3 clue ocean 2       a word, then 0 to 9 or "any"; a refused clue costs nothing
    4 guess ship wave    tried in order until one misses; then the turn ends
    5 pass               in sudden death, let the computer guess

The file holds both sides of each key, so the player must not open it.
"""

from __future__ import annotations

import argparse
import json
import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.core import assets, languages
from game.core.game import Refusal, Seat
from game.duet import rules
from game.duet.moves import ANY, Clue, Guess, HandOver, Move, Stop, from_action, to_action
from game.duet.partner import Partner, table_path
from game.duet.partner.spelling import fold
from game.duet.setup import AGENT, AGENTS, ASSASSIN
from game.duet.view import Card, View, view_of
from tools.partner.trials import new_game, summary

PLAYER: Seat = "A"
COMPUTER: Seat = "B"
_NUMBERS = {str(number): number for number in range(10)} | {"any": ANY}
_REFUSALS = {
    "clue_not_one_word": "a clue is one word",
    "clue_visible": "that is a form of a word on the board",
    "clue_unknown": "the computer does not know that word",
    "clue_weak": "that suggests nothing to the computer",
}


class Session:
    """One game, rebuilt from its seed and its actions."""

    def __init__(self, partner: Partner, language: str, seed: str, actions: Sequence[str]) -> None:
        self._partner, self.seed = partner, seed
        self.state = new_game(language, seed)
        self.actions: list[str] = []
        for action in actions:
            self._move(PLAYER if action[0] == PLAYER else COMPUTER, from_action(action[1:])[0])

    def _move(self, seat: Seat, move: Move) -> None:
        turn, self.state = self.state.turn, rules.play(self.state, seat, move)
        self.actions.append(seat + to_action(move, turn))

    def computer_moves(self) -> None:
        self._move(COMPUTER, self._partner.choose(view_of(self.state, COMPUTER)))

    def answer(self, verb: str, words: Sequence[str]) -> None:
        """Make the player's move and the computer's. A ValueError leaves the game as it was."""
        if self.state.over:
            raise ValueError("the game is over")
        if self.state.guesser != PLAYER:
            self._clue(verb, words)
        elif verb == "guess" and words:
            self._guess(words)
        elif verb != "pass" or not self.state.sudden_death:
            raise ValueError("expected `guess WORD ...`")
        elif self.state.cleared(PLAYER):
            raise ValueError("the computer has nothing left to guess")
        else:
            self._move(PLAYER, HandOver())
        while (
            self.state.guesser if self.state.said or self.state.sudden_death else self.state.giver
        ) == COMPUTER:
            self.computer_moves()

    def _clue(self, verb: str, words: Sequence[str]) -> None:
        if verb != "clue" or len(words) != 2 or words[1] not in _NUMBERS:
            raise ValueError("expected `clue WORD NUMBER`")
        try:
            self._partner.check_clue(view_of(self.state, COMPUTER), words[0])
        except Refusal as refusal:
            raise ValueError(_REFUSALS[refusal.code]) from refusal
        self._move(PLAYER, Clue(words[0], _NUMBERS[words[1]]))

    def _guess(self, words: Sequence[str]) -> None:
        cards = view_of(self.state, PLAYER).cards
        cells = {fold(card.word): cell for cell, card in enumerate(cards) if card.guessable}
        if wrong := [word for word in words if fold(word) not in cells]:
            raise ValueError(f"{wrong[0]} is not a word that you can guess")
        turn = self.state.turn
        for word in dict.fromkeys(map(fold, words)):
            self._move(PLAYER, Guess(cells[word]))
            if self.state.turn != turn or self.state.guesser != PLAYER:
                return
        with suppress(Refusal):  # With their own side cleared, the player must go on guessing.
            self._move(PLAYER, HandOver() if self.state.sudden_death else Stop())


def screen(view: View) -> Iterator[str]:
    """Drawn from the player's view alone."""
    yield f"{view.found} of {AGENTS} agents found, {view.tokens} turns left"
    for given in view.clues:
        number = "any" if given.clue.number == ANY else given.clue.number
        guesses = (f"{view.cards[e.cell or 0].word} ({e.kind})" for e in given.guesses)
        who = "you" if given.mine else "computer"
        yield f"  {who}: {given.clue.word} {number} -> {', '.join(guesses)}"
    clued = {event for given in view.clues for event in given.guesses}
    for event in view.events:
        if event.cell is not None and event not in clued:
            who = "you" if event.seat == view.seat else "computer"
            yield f"  {who}, in sudden death: {view.cards[event.cell].word} ({event.kind})"
    if view.status in ("won", "lost"):
        yield f"  {view.status.upper()}{' in sudden death' * view.sudden_death}"
    elif view.guesser == view.seat:
        if view.sudden_death:
            yield "  Sudden death: no more clues, and any miss loses. You may pass."
        yield "  GUESS from: " + " ".join(_marked(card) for card in view.cards if card.guessable)
    else:
        yield "  Give a CLUE."
        left = [card for card in view.cards if not (card.found or card.missed_by_partner)]
        for name, key in (("agents", AGENT), ("assassins", ASSASSIN), ("bystanders", "N")):
            yield f"    {name}: " + " ".join(card.word for card in left if card.key == key)


def _marked(card: Card) -> str:
    return card.word + {AGENT: "+", ASSASSIN: "!"}.get(card.key, "")


def _play(games: Sequence[Session], lines: Sequence[str]) -> None:
    numbered = {str(number): game for number, game in enumerate(games, 1)}
    for line in filter(str.strip, lines):
        number, verb, *words = *line.lower().split(), *[""] * (len(line.split()) < 2)
        try:
            if number not in numbered:
                raise ValueError("a line starts with the number of a game")
            numbered[number].answer(verb, words)
        except ValueError as error:
            print(f"REFUSED, at no cost: {line.strip()}: {error}")


def _show(games: Sequence[Session], which: Sequence[int]) -> None:
    for index in which:
        print(f"Game {index + 1}:", "\n".join(screen(view_of(games[index].state, PLAYER))))
    if waiting := sum(not game.state.over for game in games):
        print(f"{waiting} games await you. On YOUR side of the key, + is an agent, ! an assassin.")
    else:
        print(json.dumps(summary([game.state for game in games], COMPUTER)))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=("new", "show", "play", "report"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--language", choices=languages.COMPUTER, default="en", help="for new")
    parser.add_argument("--games", type=int, default=15, help="for new")
    options = parser.parse_args(arguments)
    try:
        if options.command != "new":
            language, records = json.loads(options.file.read_text("utf-8"))
        elif options.file.exists():
            sys.exit(f"{options.file} exists. Go on with `show`, or name another file.")
        else:
            language = options.language
            records = [(secrets.token_hex(8), []) for _ in range(options.games)]
        partner = Partner(assets.read(table_path(language)))
        games = [Session(partner, language, *record) for record in records]
    except (OSError, ValueError, TypeError) as error:
        sys.exit(f"{options.file} is not a file of games ({error}). Start one with `new`.")
    if options.command == "report":
        print(json.dumps(summary([game.state for game in games], COMPUTER)))
        return
    running = [index for index, game in enumerate(games) if not game.state.over]
    if options.command == "new":
        for game in games[::2]:  # The computer opens every other game.
            game.computer_moves()
    elif options.command == "play":
        _play(games, sys.stdin.readlines())
    options.file.write_text(json.dumps([language, [(g.seed, g.actions) for g in games]]), "utf-8")
    _show(games, running)


if __name__ == "__main__":
    main()
