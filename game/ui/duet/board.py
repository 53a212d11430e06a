"""One seat's Duet board, and what its taps do."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node, div, p

from game.app.sitting import Sitting
from game.core.game import Refusal, Seat, other
from game.duet.missions import Mission, mission_of, missions
from game.duet.moves import Clue, Guess, HandOver, Move, Penalty, Stop
from game.duet.view import View
from game.ui import routes
from game.ui.duet import cards, cities, dossier, wording
from game.ui.duet.panel import Panel
from game.ui.i18n import _
from game.ui.parts import button, icon_button, question, result
from game.ui.play.board import Board
from game.ui.screen import Screen


class GameBoard(Board):
    """For spoken clues. The table code and the computer each bring a subclass."""

    @classmethod
    def for_mode(cls, mode: str) -> type[Board]:
        places = {
            "table-code": "duet.table:TableBoard",
            "computer": "duet.with_computer:ComputerBoard",
        }
        return routes.load(places[mode]) if mode in places else cls

    def __init__(self, screen: Screen, sitting: Sitting, seat: Seat) -> None:
        super().__init__(screen, sitting, seat)
        self._selected: tuple[int, int] | None = None  # a turn and a cell
        self._both_keys = False

    def _actor(self, view: View) -> Seat | None:
        """Whose guess a tap on a word stands for."""
        return view.guesser if view.guesser == self.seat else None

    def chosen(self, view: View) -> int | None:
        """A selection lapses with its turn, so that it is never confirmed by surprise."""
        if self._selected and self._selected[0] == view.turn and self._actor(view):
            return self._selected[1]
        return None

    def panel(self, view: View) -> Panel:
        return Panel(self, view)

    def tools(self) -> Node:
        return None

    def render(self, footer: Node) -> Node:
        view: View = self.view()
        partner_key = (view.partner_key or "") if self._both_keys else ""
        return div(".duet")[
            div(".strip")[
                cards.tokens(view),
                cards.agents_found(view.found),
                self.tools(),
                icon_button(
                    "list", _("My agents and assassins"), "sheet", "dossier", testid="dossier"
                ),
            ],
            cards.grid(view, selected=self.chosen(view), partner_key=partner_key),
            self._ending(view, footer) if view.partner_key else self.panel(view).render(footer),
        ]

    def _ending(self, view: View, footer: Node) -> Node:
        title, detail = wording.ending(view)
        if self._both_keys:
            detail = _("The round badge on each word is your partner’s side.")
        return div(".panel.over")[
            div(".clue-head")[
                result("won" if view.status == "won" else "lost", title, detail),
                button(
                    _("Both keys"),
                    "both_keys",
                    testid="both-keys",
                    aria_pressed=str(self._both_keys).lower(),
                ),
            ],
            self.debrief(),
            footer,
        ]

    def debrief(self) -> Node:
        return None

    def replay_frames(self) -> list[Callable[[], Node]]:
        sitting = self.sitting
        states = [sitting.game.start(sitting.id, sitting.save.match.setup)]
        for step in sitting.steps():
            if step.state is not states[-1]:
                states.append(step.state)
        return [partial(self._frame, state) for state in states]

    def _frame(self, state: Any) -> Node:
        view: View = self.sitting.view(self.seat, state)
        last = view.events[-1] if view.events else None
        return div(".duet.replay")[
            div(".strip")[cards.tokens(view), cards.agents_found(view.found)],
            cards.grid(view, partner_key=state.setup.key[other(self.seat)], live=False),
            p(".panel", aria_live="polite")[
                f"{self.name_of(last.seat)} — {wording.happened(view)}"
                if last
                else _("The round badge on each word is your partner’s side.")
            ],
        ]

    def announcement(self) -> str:
        view: View = self.view()
        said = wording.ending(view) if view.partner_key else self.panel(view).words()
        news = "" if view.partner_key or self.chosen(view) is not None else wording.news(view)
        return f"{news} {said[0]}. {said[1]}"

    def hand_over_note(self) -> str:
        view: View = self.view()
        return f"{wording.news(view)} {wording.task(view)[0]}"

    def _mission(self) -> Mission | None:
        """The standard game has Prague's numbers, and is called so only when chosen on the map."""
        setup = self.sitting.state.setup
        mission = mission_of(setup.turns, setup.mistakes)
        return (
            mission
            if mission and (mission.after or "mission" in self.sitting.save.options)
            else None
        )

    def title(self) -> str:
        mission = self._mission()
        return cities.name(mission.city) if mission else ""

    def next_options(self) -> dict[str, str]:
        setup, mission = self.sitting.state.setup, self._mission()
        options = {"language": setup.language, **self.sitting.save.options}
        options |= {"turns": str(setup.turns), "mistakes": str(setup.mistakes)}
        if mission and self.sitting.save.outcome == "won":
            mission = next((m for m in missions() if m.after == mission.city), mission)
            options |= {"turns": str(mission.turns), "mistakes": str(mission.mistakes)}
        return options

    def menu(self) -> Node:
        view: View = self.view()
        return [
            self.may_record_penalty(view)
            and button(
                _("Invalid clue"), "sheet", "penalty", kind="row", symbol="close", testid="penalty"
            ),
            button(_("Notes"), "sheet", "notes", kind="row", symbol="edit", testid="notes"),
            self._mission()
            and button(_("Mission map"), "go", "campaign", kind="row", symbol="map"),
        ]

    def may_record_penalty(self, view: View) -> bool:
        return view.status == "playing" and not view.penalised and self._actor(view) is not None

    def sheet_dossier(self) -> Node:
        return dossier.sheet_of(self.view(), self.sitting.save.notes.get(self.seat, ""))

    def sheet_penalty(self) -> Node:
        view: View = self.view()
        detail = _(
            "If you agree that the clue broke the rules, one token is lost and the turn goes on."
        )
        return self.may_record_penalty(view) and question(
            _("Invalid clue"), detail, _("Lose a token"), "penalty"
        )

    def _guessers_move(self, move: Move) -> None:
        self._selected = None
        self.sitting.play(self._actor(self.view()) or self.seat, move)

    def on_select(self, arg: str) -> None:
        view: View = self.view()
        cell, actor = int(arg), self._actor(view)
        if actor is None:
            if not view.partner_key:
                self.shell.say(self.why_not_now(view))
            return
        card = view.cards[cell]
        if card.covered:
            raise Refusal("word_covered")
        if card.missed_by_me if actor == self.seat else card.missed_by_partner:
            raise Refusal("word_missed")
        self._selected = None if self.chosen(view) == cell else (view.turn, cell)

    def why_not_now(self, view: View) -> str:
        return (
            _("A clue comes first.")
            if view.guesser is None
            else _("Your partner guesses this turn.")
        )

    def on_confirm(self, _arg: str) -> None:
        if (cell := self.chosen(self.view())) is not None:
            self._guessers_move(Guess(cell))

    def on_say(self, _arg: str) -> None:
        self.play(Clue())

    def on_stop(self, _arg: str) -> None:
        self._guessers_move(Stop())

    def on_hand_over(self, _arg: str) -> None:
        self._guessers_move(HandOver())

    def on_penalty(self, _arg: str) -> None:
        self.screen.sheet = ""
        self._guessers_move(Penalty())

    def on_both_keys(self, _arg: str) -> None:
        self._both_keys = not self._both_keys
