"""The new tab that a reply's link opens. Its only job is to pass the reply on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, h2, main, p, span

from game.core.codes import unwrap
from game.ui.i18n import _
from game.ui.pairing.take import TAKEN, take_here
from game.ui.parts import button, icon, problem, top_bar
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.shell import Shell

ANSWER_SECONDS = 3


class HandoverScreen(Screen):
    def __init__(self, shell: Shell, arg: str) -> None:
        super().__init__(shell, arg)
        self._code = unwrap(arg)
        self._state = "passing"
        shell.device.tell_other_tabs(arg)
        self._stop_waiting = self.phone.clock.after(ANSWER_SECONDS, lambda: shell.tap("no_answer"))

    def render(self) -> Node:
        body = {"passing": self._passing, "taken": self._taken, "unanswered": self._unanswered}
        return [
            top_bar(_("Your partner’s reply")),
            main(".cover", data_testid="handover", data_state=self._state)[body[self._state]()],
        ]

    def _passing(self) -> Node:
        return [span(".spinner"), p[_("Passing it to the tab with your game…")]]

    def _taken(self) -> Node:
        return [
            icon("check"),
            h2[_("Reply delivered")],
            p[_("The game goes on in the tab where you made the invite. Close this one.")],
        ]

    def _unanswered(self) -> Node:
        return [
            icon("two-phones"),
            h2[_("Go back to the tab with your invite")],
            p[_("If it is still waiting there, paste the reply into it.")],
            problem(
                _("If that tab was closed or reloaded, this reply is too old. Invite again."),
                "code-error",
            ),
            button(_("Copy code"), "copy", self.arg, kind="primary", symbol="copy"),
            button(_("My games"), "back"),
        ]

    def announcement(self) -> str:
        return _("Reply delivered") if self._state == "taken" else ""

    def heard_from_tab(self, text: str) -> None:
        if text == TAKEN + self.arg:
            self._stop_waiting()
            self._state = "taken"

    def leave(self) -> None:
        self._stop_waiting()

    def on_no_answer(self, _arg: str) -> None:
        self._state = "unanswered"
        if self._code.kind == "rejoin":
            take_here(self.shell, self._code)
