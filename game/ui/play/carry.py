"""Playing with no link: my moves as a code, and a place for my partner's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, main

from game.app.carried import moves_code, read_moves
from game.core.codes import Code
from game.core.game import Refusal, Unreadable
from game.ui.i18n import _
from game.ui.pairing.widgets import CodeScreen, code_out, step
from game.ui.parts import button, icon_button, switch, top_bar
from game.ui.play import covers
from game.ui.play.refusals import explain

if TYPE_CHECKING:
    from game.ui.shell import Shell


def take(shell: Shell, code: Code) -> None:
    letter, phone = read_moves(code.payload), shell.phone
    try:
        sitting, moved = phone.deliver(letter)
    except Refusal as refusal:
        if refusal.code in ("fork", "false_opening"):
            phone.open(letter.id).dispute = refusal  # The match screen offers the way on.
            shell.open_match(letter.id)
            return
        if refusal.code == "save_newer" or (explain(refusal) and refusal.code != "not_your_move"):
            raise
        garbled = isinstance(refusal, Unreadable)
        raise Refusal("moves_malformed" if garbled else "message_illegal") from None
    if not (phone.linked and sitting.id in phone.post.shared):
        sitting.amend(carried=True)
    shell.open_match(sitting.id)
    if not moved:
        shell.say(_("Nothing new: this phone already has those moves."))


class CarryScreen(CodeScreen):
    def __init__(self, shell: Shell, arg: str) -> None:
        super().__init__(shell, arg)
        self.on_play_here("")

    def on_play_here(self, _arg: str) -> None:
        self._sitting, self.error = self.phone.open(self.arg), None
        if not self._sitting.save.carried:
            self._sitting.amend(carried=True)

    def render(self) -> Node:
        if self.phone.displaced(self._sitting):
            return [top_bar(_("Moves by code")), main(".table")[covers.other_tab()]]
        save, whole = self._sitting.save, bool(self.field("whole"))
        code = moves_code(save, self.phone.name, whole=whole)
        title = _("Send your moves") if save.joined else _("Send this game to your partner")
        to_game = f"match/{self.arg}"
        return [
            top_bar(
                _("Moves by code"),
                back=icon_button("back", _("Back"), "swap", to_game, testid="back"),
            ),
            main(".column")[
                step(1, title, code_out(self.shell, code, "moves-code")),
                step(2, _("Take your partner’s moves"), self.code_in(_("Or paste their code"))),
                button(_("Back to the game"), "swap", to_game, testid="to-game"),
                save.joined and switch(_("Send the whole game"), "whole", whole),
                button(
                    _("Connect the phones instead"),
                    "swap",
                    f"pair/{self.arg}",
                    kind="quiet",
                    testid="reconnect",
                ),
            ],
        ]
