"""The match screen's part in play between phones: whose move it is, how moves travel, and what
waits for the player's word."""

from __future__ import annotations

from typing import Any

from htpy import Node, div, p, span

from game.core.game import other
from game.match.seat import SeatHandle
from game.ui import names, routes
from game.ui.context import Context
from game.ui.i18n import _, isolated
from game.ui.parts import button, icon_button, primary, sheet, tappable
from game.ui.refusals import explain
from game.ui.screen import Screen

ADVISED, LIVE_OFFERED = "messenger_advised", ".live"


class BetweenPhones:
    def __init__(self, screen: Screen, handle: SeatHandle[Any, Any], *, live: bool = True) -> None:
        """Unless `live`, it is as after a reload, which ends any connection."""
        self._screen, self._handle, self._live = screen, handle, live
        self._app: Context = screen.app
        self._send, self._pair = f"carry/{handle.id}", f"pair/{handle.id}"
        self.status = self._app.session.status(handle.id, live=live)
        self._advises = self._offers_live = False
        self._in_messenger = self._app.device.in_messenger()

    def update(self) -> bool:
        """True if moves that were on show have been dropped."""
        app, handle, was = self._app, self._handle, self.status.clash
        if app.matches.has(handle.id):
            self.status = app.session.status(handle.id, live=self._live)
        if self._is_calm() and not (self._advises or handle.outcome):
            # Each is said once, since it takes room from the board.
            if not app.prefs.get(ADVISED) and self._in_messenger:
                self._advises = True
                app.prefs.set(ADVISED, "yes")
            elif self.status.quick_reply and self.status.shares and not handle.note(LIVE_OFFERED):
                self._offers_live = True
                handle.keep_note("yes", LIVE_OFFERED)
        return self.status.clash not in (was, "", "unseen")

    def pill(self) -> Node:
        handle, (standing, connection, *_rest) = self._handle, self.status
        idle = handle.outcome and standing == "wait"
        uninvited = not handle.delivery.joined and not handle.has_moved
        label, act, arg = {
            "connected": (_("Connected"), "sheet", "link"),
            "by-links": (
                _("By links") if idle else names.standing(standing),
                "swap",
                self._pair if uninvited else self._send,
            ),
            "elsewhere": (_("Call them here"), "sheet", "link"),
            "silent": (_("No answer"), "sheet", "link"),
            "down": (_("Reconnect"), "reconnect", ""),
        }[connection]
        attrs = {"class_": "pill", "data_state": connection, "data_standing": standing}
        return tappable(act, arg, "link-status", **attrs)[span[label]]

    def send_button(self) -> Node:
        label = _("Send the ending") if self._handle.outcome else _("Send your move")
        if self.status.standing == "wait" and self.status.may_be_lost:
            return primary(_("Send again"), "send_link", symbol="share", testid="send")
        owes = self.status.standing == "send"
        return owes and primary(label, "send_link", symbol="share", testid="send")

    def next_step(self) -> Node:
        """With no live connection, once I have nothing to decide."""
        status = self.status
        if status.standing != "wait" or status.may_be_lost or status.connection == "connected":
            return self.send_button() or None
        if status.connection == "by-links":
            return [
                button(_("Paste their link"), "swap", self._send, testid="carry"),
                button(_("Remind them"), "send_link", "/remind", testid="remind"),
            ]
        return primary(_("Saved. Reconnect to go on"), "sheet", "link", testid="deliver")

    def _is_calm(self) -> bool:
        status = self.status
        return not (status.dispute or status.asked_to_restart or status.newcomers or status.clash)

    def note(self) -> Node:
        """The one thing above the board that needs the player's word or notice."""
        status = self.status
        if status.dispute:
            return div(".problem.dispute", role="alert", data_testid="dispute")[
                p[explain(status.dispute)], button(_("Next game"), "next_game")
            ]
        if status.asked_to_restart:
            text = _("{name} has lost their secret cards. Play this round again?")
            name = names.side(self._handle, other(self._handle.seat))
            return _consent(text.format(name=name), _("Earlier rounds stand."), _("Play it again"))
        if status.newcomers:
            named = ", ".join(map(isolated, filter(None, status.newcomers)))
            text = _("New on the other side: {names}.") if named else _("Somebody new has played.")
            return _consent(text.format(names=named), _("Accept their moves?"), _("Accept"))
        if status.clash:
            return _clash(status.clash)
        if self._advises:
            text = _("A messenger’s own browser may forget your game. Safari or Chrome is safer.")
            go = tappable("sheet", "take_along", "take-along", class_="offer")[_("Take it along")]
            return _aside("messenger-hint", text, go, "aside_read")
        if self._offers_live:
            go = tappable("sheet", "live", "offer-live", class_="offer")[_("Play live")]
            return _aside("both-here", _("You both seem to be here now."), go, "aside_read")
        return None

    def sheet_live(self) -> Node:
        network = self._app.session.live.network()._replace(reach="far")
        return sheet(
            _("Play live"),
            p[_("Swap two more links, and moves then travel by themselves.")],
            p(".hint")[routes.load("pairing.causes:reach_note")(network)],
            primary(_("Play live"), "swap", f"{self._pair}/far", testid="mode-live-apart"),
        )

    def sheet_link(self) -> Node:
        live, connection = self._app.session.live, self.status.connection
        ways: Node = primary(_("Connect the phones live"), "reconnect")
        if connection == "connected":
            text = _("The other phone is answering. Moves travel by themselves.")
            ways = button(_("Disconnect"), "hang_up")
        elif live.connected:
            text = _(
                "You are connected to a phone that is on another game. "
                "Is it this game’s other player?"
            )
            ways = [
                primary(_("Yes, bring them here"), "call_partner"),
                button(_("No, pair with another phone"), "pair_anew", testid="reconnect"),
            ]
        elif connection == "silent":
            text = _(
                "The other phone is not answering; its screen may be locked. Your moves are saved, "
                "and the connection may come back by itself."
            )
        else:
            text = _(
                "Each of you sends a link after your turn. On one Wi-Fi, the phones can connect "
                "instead."
            )
        tried = live.is_shared(self._handle.id) and live.state in ("connecting", "failed")
        return sheet(
            _("Connection"),
            p[text],
            tried and routes.load("pairing.causes:trouble")(live.network()),
            ways,
            not live.connected and button(_("Live, far apart"), "sheet", "live", testid="go-far"),
            button(_("Send the game as a link"), "swap", self._send, testid="carry-moves"),
        )

    def on_send_link(self, why: str) -> None:
        self._app.go(self._send + why, replace=True)
        if self.status.shares:  # The same tap goes on to the share sheet.
            self._app.tap("send")

    def on_aside_read(self, _arg: str) -> None:
        self._advises = self._offers_live = False

    def on_admit(self, _arg: str) -> None:
        self._app.session.admit(self._handle.id)
        self._screen.enter()  # The round on the table may have begun again.

    def on_turn_away(self, _arg: str) -> None:
        self._app.session.turn_away(self._handle.id)

    def on_clash_read(self, _arg: str) -> None:
        self._app.session.clash_read(self._handle.id)

    def on_agree(self, _arg: str) -> None:
        self._app.session.agree(self._handle.id)

    def on_reconnect(self, _arg: str) -> None:
        self._app.go(self._pair, replace=True)

    def on_pair_anew(self, _arg: str) -> None:
        self._app.session.live.hang_up()
        self.on_reconnect("")

    def on_call_partner(self, _arg: str) -> None:
        self._screen.sheet = ""
        self._app.session.live.share(self._handle.id)

    def on_hang_up(self, _arg: str) -> None:
        self._screen.sheet = ""
        self._app.session.live.hang_up()


def _consent(news: str, question: str, yes: str) -> Node:
    return div(".note.consent", role="alert", data_testid="consent")[
        p[news, " ", question],
        div(".buttons")[
            button(_("Decline"), "turn_away", testid="turn-away"), primary(yes, "admit")
        ],
    ]


def _aside(testid: str, text: str, offer: Node, close: str) -> Node:
    return div(".note.aside", data_testid=testid)[
        p[text], offer, icon_button("close", _("Close"), close)
    ]


def _clash(clash: str) -> Node:
    text = {
        "mine": _("This turn was played twice, and the other move stands. Yours was not kept."),
        "seen": _("This turn was played twice. The board now shows the move that stands."),
        "unseen": _("This turn was played twice. The move in that link does not count."),
    }[clash]
    return div(".note.aside", role="alert", data_testid="moves-dropped", data_whose=clash)[
        p[text], icon_button("close", _("Close"), "clash_read", testid="clash-read")
    ]
