"""The duel as the match screen sees it: the table, its menu and sheets, and the computer."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from secrets import SystemRandom

from htpy import Node, p

from game.duel.card_sets import house_set
from game.duel.ladder import chosen_level
from game.duel.moves import Move
from game.duel.view import View
from game.ui import parts
from game.ui.duel import narration, preview, results, rivals, table_drawing
from game.ui.duel.playback import (
    open_frames,
)
from game.ui.duel.setup import GUIDE, guided, sampling_note
from game.ui.duel.table import Table
from game.ui.i18n import _, pgettext
from game.ui.parts import sheet


class GameBoard(Table):
    _round_opened = 0

    def badge(self) -> Node:
        return self.seating.computer and rivals.face(chosen_level(self.handle.options))

    def title(self) -> str:
        unseen = self.frames[self.playback.shown :]
        if self.latest.phase == "deck":
            return pgettext("title", "Deck")
        if self.frame().result:
            return pgettext("title", "Result")
        return _("Round {round}").format(round=(unseen[0] if unseen else self.frame()).round)

    def render(self, footer: Node) -> Node:
        return table_drawing.render(self, footer)

    def announcement(self) -> str:
        return table_drawing.announcement(self)

    def menu(self) -> Node:
        tips = _("Hide the tips") if guided(self.app) else _("Show tips at each step")
        return [
            parts.row(_("All cards"), "eye", "sheet", "cards", "all-cards"),
            parts.row(_("What happened"), "list", "sheet", "story"),
            parts.row(tips, "book", "tips", testid="tips"),
        ]

    def sheet_cards(self) -> Node:
        note = self.samples and p(".duel-tip")[sampling_note()]
        view = self.latest
        if self.seating.passed and self.public() and not view.outcome:
            return sheet(_("All cards"), preview.card_list(view.cards))
        return sheet(_("All cards"), note, preview.cards_in_play(view, self.readers()))

    def sheet_story(self) -> Node:
        shown = (each for each in self.frames[: self.playback.shown] if not each.result)
        return sheet(_("What happened"), preview.story(shown, self.readers()))

    def sheet_round(self) -> Node:
        for frame in self.frames:
            if frame.scored and frame.round == self._round_opened:
                table = results.table_of(self.latest, self.names(), frame, "opened")
                return sheet(_("Round {round}").format(round=frame.round), table)
        return None

    def debrief(self) -> Node:
        theirs = self.handle.partner_view()
        decks = results.decks(self.view(), theirs, self.names(), self.seating.passed)
        return [results.restarts(self.view(), self.names()), decks]

    def invitation(self) -> Node:
        cards = self.latest.cards
        return None if cards == house_set() else preview.set_preview(cards)

    def replay_frames(self) -> list[Callable[[], Node]]:
        draw = partial(results.still, self.latest, self.names(), self.seating.passed)
        numbered = enumerate(open_frames(self.latest, self.handle.partner_view()))
        return [partial(draw, *each) for each in numbered]

    # Taps

    def sign(self) -> tuple[int, ...]:
        return self.rival.sign

    def sheet_react(self) -> Node:
        return self.rival.sheet()

    def on_react(self, number: str) -> None:
        self.rival.react(int(number))
        self.open_sheet("")

    def on_round(self, number: str) -> None:
        self._round_opened = int(number)
        self.open_sheet("round")

    def on_next_rival(self, level: str) -> None:
        self.app.prefs.set("duel_level", level)
        self.app.go("setup/duel", replace=True)

    def on_review(self, _arg: str) -> None:
        self.app.go(f"review/{self.handle.id}")

    def on_share_result(self, _arg: str) -> None:
        lines = results.share_lines(self.latest, self.names(), self.seating.passed)
        self.app.share_text(lines, self.app.device.address())

    def on_tips(self, _arg: str) -> None:
        self.app.prefs.set(GUIDE, "off" if guided(self.app) else "on")
        self.open_sheet("")

    # For the match screen

    def report(self) -> str:
        return narration.report(self.view())

    def rules_route(self) -> str:
        own = self.latest.cards != house_set()
        return f"rules/duel/{self.handle.id}" if own else "rules/duel"

    def computer_file(self) -> str | None:
        from game.duel.computer import TABLE, is_solved

        hard = chosen_level(self.handle.options) == "hard"
        return TABLE if hard and is_solved(self.latest.cards) else None

    def make_computer(self, table: bytes | None) -> Callable[[View], Move]:
        from game.duel.computer import Opponent

        opponent = Opponent(chosen_level(self.handle.options), table)
        self.samples = opponent.level == "hard" and not opponent.has_table(self.latest.cards)
        return partial(opponent.choose, rng=SystemRandom())

    def computer_pause(self) -> float:
        # Its sealed choices show nothing, and the playback paces the rest.
        return 0.15
