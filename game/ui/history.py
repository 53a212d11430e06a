"""Every match on this phone, with results, best scores and campaign progress."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, dd, div, dl, dt, h2, p, section

from game.app import duet_shelf
from game.app.games import GAMES
from game.app.save import Save
from game.core.game import Refusal
from game.duet.missions import missions
from game.ui import names
from game.ui.i18n import _
from game.ui.match_rows import match_row
from game.ui.parts import button, icon_button, page, problem, question
from game.ui.refusals import explain
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.shell import Shell

PAGE = 20


def _declined(save: Save) -> bool:
    """Given up before both players had made a move."""
    return bool(save.match.gave_up) and not all(save.match.actions.values())


class HistoryScreen(Screen):
    def __init__(self, shell: Shell, arg: str) -> None:
        super().__init__(shell, arg)
        self._shown = PAGE
        self._doomed: list[str] = []
        self._saves, self._unreadable = self.phone.saves.everything()

    def render(self) -> Node:
        unfinished = [save for save in self._saves if not save.outcome]
        finished = [save for save in self._saves if save.outcome]
        return page(
            _("History"),
            not self._saves and p(".note")[_("No games yet. Every game you play is kept here.")],
            self._list(_("Unfinished games"), unfinished),
            [self._results(game, finished) for game in GAMES],
            self._list(_("Finished games"), finished[: self._shown]),
            len(finished) > self._shown and button(_("Show more"), "more"),
            len(finished) > 1 and button(_("Delete all finished games"), "ask_all", symbol="trash"),
            [
                div(".with-actions")[problem(explain(Refusal(code))), self._bin(match_id)]
                for match_id, code in self._unreadable.items()
            ],
        )

    def _bin(self, match_id: str) -> Node:
        return icon_button("trash", _("Delete"), "ask", match_id, testid=f"delete-{match_id}")

    def _list(self, title: str, saves: list[Save]) -> Node:
        return (
            bool(saves)
            and section(".rows")[
                h2[title],
                (
                    div(".with-actions")[match_row(self.shell, s), self._bin(s.match.id)]
                    for s in saves
                ),
            ]
        )

    def _results(self, game: str, finished: list[Save]) -> Node:
        played = [save for save in finished if save.match.game == game and not _declined(save)]
        # A contest on one phone is both won and lost by its owners.
        mine = [s.outcome for s in played if s.mode != "one-phone" or GAMES[game].co_operative]
        figures: list[tuple[str, object]] = [
            (_("Played"), len(played)),
            (_("Wins"), mine.count("won")),
        ]
        best = duet_shelf.best_scores(self.phone.vault) if game == "duet" else {}
        if best:
            cities = f"{len(duet_shelf.cities_won(self.phone.vault))}/{len(missions())}"
            figures += [(_("Best score"), max(best.values())), (_("Cities"), cities)]
        elif game != "duet":
            figures += [(_("Losses"), mine.count("lost")), (_("Draws"), mine.count("draw"))]
        return (
            bool(played or best)
            and section(".card", data_testid=f"results-{game}")[
                h2[names.game(game)],
                dl(".tally")[(div[dt[name], dd[str(figure)]] for name, figure in figures)],
                bool(best) and button(_("Mission map"), "go", "campaign", symbol="map"),
            ]
        )

    def sheet_delete(self) -> Node:
        title = (
            _("Delete this game?") if len(self._doomed) == 1 else _("Delete all finished games?")
        )
        detail = _("This cannot be undone. Best scores and mission progress are kept.")
        return question(title, detail, _("Delete"), "delete")

    def on_more(self, _arg: str) -> None:
        self._shown += PAGE

    def on_ask(self, match_id: str) -> None:
        self._doomed, self.sheet = [match_id], "delete"

    def on_ask_all(self, _arg: str) -> None:
        self._doomed = [save.match.id for save in self._saves if save.outcome]
        self.sheet = "delete"

    def on_delete(self, _arg: str) -> None:
        for match_id in self._doomed:
            self.phone.saves.delete(match_id)
        self._doomed, self.sheet = [], ""
        self._saves, self._unreadable = self.phone.saves.everything()
