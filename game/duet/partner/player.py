"""The partner. It keeps nothing about a game: every move comes from the view alone."""

from __future__ import annotations

import re
from collections.abc import Sequence

from game.core.game import Refusal
from game.duet.moves import Clue, Move
from game.duet.partner.giving import give, par
from game.duet.partner.guessing import PLAIN, WEAK, Hearing, guess, long_shot, runner_up
from game.duet.partner.lexicon import Lexicon, Reading
from game.duet.partner.spelling import fold, tidy
from game.duet.partner.table import COLUMNS_KEPT, UNLISTED, ClueModel
from game.duet.view import View

_ONE_WORD = re.compile(r"[^\W_]+(?:[-'][^\W_]+)*")
_AROUND = " \t\r\n\u00a0.,!?\"'«»„“”"


def table_path(language: str) -> str:
    return f"computer/duet-{language}.bin"


class Partner:
    def __init__(self, table: bytes, columns_kept: int = COLUMNS_KEPT) -> None:
        self._table = known = ClueModel(table, columns_kept)
        self._lexicon = Lexicon(
            known.language, known.clues, known.endings, known.irregular, known.linked
        )
        self._readings: dict[str, list[Reading]] = {}

    def choose(self, view: View) -> Move:
        """The next move, in a view in which the computer has a decision to make."""
        if view.guesser == view.seat:
            return guess(view, self._hearing(view))
        return self._give(view)

    def suggest(self, view: View) -> Clue | None:
        """The clue that it would give from this seat, whoever's turn it is.

        None if the seat has no agent left, or the board has a word that the table lacks.
        """
        known = set(self._table.board_words)
        if view.my_side_cleared or any(card.word not in known for card in view.cards):
            return None
        return self._give(view)

    def long_shot(self, view: View, cell: int) -> bool:
        """Whether no clue points plainly at a cell, in the guesser's view before the guess."""
        return long_shot(view, self._hearing(view), cell)

    def runner_up(self, view: View) -> int | None:
        """The cell that it nearly picked in the turn just ended. `view` is the player's."""
        return runner_up(view, self._hearing(view))

    def par(self, view: View) -> int:
        """How many clues it would expect to need in this seat, from the start of the game."""
        return par(view.cards, self._table)

    def check_clue(self, view: View, word: str) -> None:
        """Refuse a typed clue that is against the rules or that the computer can do nothing with.

        It looks at no side of the key, so a refusal gives nothing away.
        """
        words = [card.word for card in view.cards]
        visible = [card.word for card in view.cards if not card.covered]
        cells = [cell for cell, card in enumerate(view.cards) if card.guessable]
        self.hear(word, words, visible, cells)

    def hear(
        self, clue: str, words: Sequence[str], visible: Sequence[str], cells: Sequence[int]
    ) -> list[float]:
        """A clue's strength for each of `words`, or the refusal that `check_clue` gives."""
        typed = _bare(clue)
        if not _ONE_WORD.fullmatch(typed):
            raise Refusal("clue_not_one_word")
        reading = self._reading(typed, words)
        for word in visible:
            if self._is_form(typed, reading, word):
                raise Refusal("clue_visible", word=word)
        if reading is None:
            raise Refusal("clue_unknown")
        strengths = self._strengths(reading, words)
        for word, strength in zip(words, strengths, strict=True):
            # The link tells "rooftop" beside ROOF from "antelope" beside ANT.
            if strength >= PLAIN and word in visible and self._lexicon.joins(typed, word):
                raise Refusal("clue_visible", word=word)
        if max(strengths[cell] for cell in cells) < WEAK + reading.doubt:
            raise Refusal("clue_unknown" if reading.doubt else "clue_weak")
        return strengths

    def strengths(self, clue: str, words: Sequence[str]) -> list[float] | None:
        reading = self._reading(_bare(clue), words)
        return self._strengths(reading, words) if reading else None

    def _give(self, view: View) -> Clue:
        spoken = {row for given in view.clues for row in self._lexicon.lemmas(given.clue.word)}
        return give(view, self._table, spoken)

    def _hearing(self, view: View) -> Hearing:
        words = [card.word for card in view.cards]
        return lambda clue: self.strengths(clue, words) or [UNLISTED] * len(words)

    def _is_form(self, typed: str, reading: Reading | None, word: str) -> bool:
        forms = {tidy(form) for form in self._table.forms(word)}
        if not forms.isdisjoint((typed, *re.split("[-']", typed))):
            return True
        if self._lexicon.is_headword(typed):  # "los" is a word of its own, whatever "łoś" is.
            return False
        understood = (tidy(self._table.clues[row]) for row in reading.rows) if reading else ()
        return typed in map(fold, forms) or not forms.isdisjoint(understood)

    def _reading(self, typed: str, words: Sequence[str]) -> Reading | None:
        """The reading that fits the board best. All 25 words count, so it lasts a whole game."""
        if typed not in self._readings:
            self._readings[typed] = self._lexicon.readings(typed)
        return max(
            self._readings[typed],
            key=lambda reading: max(self._strengths(reading, words)) - reading.doubt,
            default=None,
        )

    def _strengths(self, reading: Reading, words: Sequence[str]) -> list[float]:
        columns = [self._table.column(word) for word in words]
        scale = len(reading.rows) ** -0.5
        return [scale * sum(c.get(row, UNLISTED) for row in reading.rows) for c in columns]


def _bare(clue: str) -> str:
    """Without the space, full stop or quotes that a phone's keyboard adds."""
    return tidy(clue).strip(_AROUND)
