"""Connects the other phone to one match: by invite at first, and later by a single code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, div, main, p, span

from game.app.pairing.servers import Reach
from game.core.game import Refusal
from game.ui.i18n import _
from game.ui.pairing import causes
from game.ui.pairing.steps import LineScreen, game_byte
from game.ui.parts import button, choice, sheet, top_bar

if TYPE_CHECKING:
    from game.ui.shell import Shell


class PairScreen(LineScreen):
    def __init__(self, shell: Shell, arg: str) -> None:
        super().__init__(shell, arg)
        sitting = self.phone.peek(arg, strict=True)
        if sitting is None:
            raise Refusal("match_gone")
        self._game, self._is_new = sitting.save.match.game, not sitting.save.joined
        line, post = self.phone.line, self.phone.post
        returning = post.focus == arg
        if self.phone.linked:
            self.phone.clock.after(0, self.linked)
        elif not (returning and line.state in ("preparing", "inviting", "connecting", "replying")):
            self._dial(line.reach if returning else None)
        post.share(arg)

    def _dial(self, reach: Reach | None, *, fresh: bool = False) -> None:
        self.error, self.sheet = None, ""
        if self._is_new:
            self.phone.post.forget_partner()
            self.phone.line.invite(reach or "near", game_byte(self._game))
            self.phone.post.share(self.arg)
        else:
            self.phone.line.reconnect(fresh, reach, game_byte(self._game))

    def render(self) -> Node:
        line = self.phone.line
        has_code = bool(line.code_kind)
        return [
            top_bar(_("Invite your partner") if self._is_new else _("Reconnect")),
            main(".column.pairing")[
                has_code and self._reach(),
                self.steps(),
                line.code_kind == "rejoin"
                and button(_("Code refused? Send a full invite"), "full", testid="full-invite"),
                has_code
                and button(
                    _("Play with no link"), "sheet", "ways", kind="quiet aside", testid="ways"
                ),
            ],
        ]

    def _reach(self) -> Node:
        line = self.phone.line
        options = (
            ("near", span(data_testid="reach-near")[_("Same Wi-Fi or hotspot")]),
            ("far", span(data_testid="reach-far")[_("Different networks")]),
        )
        return div(".reach")[
            choice(_("Where are the two phones?"), "reach", options, line.reach),
            p(".hint")[causes.reach_note(line)],
        ]

    def ways_out(self) -> Node:
        line = self.phone.line
        near = line.reach == "near"
        possible = line.trouble != "no_webrtc"
        return div(".rows")[
            line.trouble == "not_same_network"
            and _way(_("Try “Different networks”"), "far", "", "two-phones", "try-far"),
            self._without_a_link(),
            not near and _way(_("Own connection server"), "go", "servers", "sliders", "servers"),
            possible and _way(_("Start again with a new invite"), "full", "", "undo", "again"),
        ]

    def _without_a_link(self) -> Node:
        return [
            _way(_("Send moves by code"), "swap", f"carry/{self.arg}", "scan", "carry-moves"),
            self._game == "duet"
            and _way(_("New game by table code"), "swap", "setup/duet", "table-code", "by-table"),
        ]

    def sheet_ways(self) -> Node:
        return sheet(
            _("Play with no link"),
            p[_("No shared network is needed. This game is saved, and you can connect later.")],
            div(".rows")[self._without_a_link()],
        )

    def linked(self) -> None:
        if self.shell.screen is self:
            self.shell.open_match(self.arg)

    def on_change(self, name: str) -> None:
        if name == "reach":
            self._dial("far" if self.field("reach") == "far" else "near")

    def on_far(self, _arg: str) -> None:
        self._dial("far")

    def on_full(self, _arg: str) -> None:
        self._dial(self.phone.line.reach, fresh=True)

    def on_again(self, _arg: str) -> None:
        line = self.phone.line
        self._dial(line.reach, fresh=line.code_kind != "rejoin")


def _way(label: str, act: str, arg: str, symbol: str, testid: str) -> Node:
    return button(label, act, arg, kind="row", symbol=symbol, testid=testid)
