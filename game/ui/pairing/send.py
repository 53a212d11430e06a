"""“Send this to your partner”: one code, which holds the match and a way to connect.

The routes are `carry/<id>`, `pair/<id>` and `reply/<id>`, and may go on with `/far` or `/remind`.
"""

from __future__ import annotations

from htpy import Node, div, h2, li, main, ol, p, section, span

from game.session.network import Reach
from game.ui import names, routes
from game.ui.i18n import _
from game.ui.pairing import causes, message
from game.ui.pairing.widgets import CodeScreen, code_text, qr, send_button
from game.ui.parts import button, choice, icon_button, more, row, top_bar
from game.ui.widgets.asides import NameQuestion
from game.ui.widgets.long_link import LongLink


class MovesScreen(CodeScreen):
    """After a turn. Apart, the message leads; in one room, the QR code does."""

    hook = "moves-code"
    connect = False
    code = _message = ""

    @property
    def match_id(self) -> str:
        return self.arg.partition("/")[0]

    def games_shown(self) -> list[str]:
        return [self.app.matches.seat(self.match_id).game]

    def enter(self) -> None:
        self._name, self._long_link = NameQuestion(self.app), LongLink(self.app)
        self._shared = self._kept = False
        self._read()
        self._prepare("far" if self.arg.endswith("/far") else None)

    def _read(self) -> None:
        self.handle = self.app.matches.seat(self.match_id)
        self.delivery = self.handle.delivery
        self._shares = self.app.session.status(self.match_id).shares

    def _prepare(self, reach: Reach | None = None) -> None:
        self.error = None
        self.app.session.prepare(self.match_id, connect=self.connect, reach=reach)

    def update(self) -> None:
        super().update()
        self.app.session.renew()
        if self.app.matches.has(self.match_id):
            self._read()
            self._write()

    def _write(self, *, at_once: bool = False) -> None:
        # What has been sent stays on show, and its parts must be parts of one code.
        if not (self._kept or self._long_link.begun):
            session = self.app.session
            self.code = session.code_for(self.match_id, connect=self.connect, at_once=at_once)
        if self.connect and self.delivery.joined:
            news = _("Open this to connect our phones.")
            self._message = names.message(self.app.prefs.name, self.handle.game, news)
        else:
            board = routes.board_of(self, self.match_id)
            self._message = message.about_move(board, reminder=self.arg.endswith("/remind"))

    def leave(self) -> None:
        super().leave()
        self._name.leave()

    def connected(self) -> None:
        if self.app.session.live.is_shared(self.match_id):
            self.app.open_match(self.match_id)

    def follows(self, match_id: str) -> bool:
        return self.app.session.live.is_shared(self.match_id)

    def _title(self) -> str:
        if not self.delivery.joined:
            return _("Invite the other player")
        return _("Send the ending") if self.handle.outcome else _("Send your move")

    def render(self) -> Node:
        begun = self.delivery.joined or self.handle.has_moved or "after" in self.handle.options
        to_game = icon_button("back", _("Back"), "swap", f"match/{self.match_id}", testid="back")
        network = self.app.session.live.network()
        scanned = self.connect or not self._shares
        if self.connect and network.state == "connecting":
            body: Node = [causes.connecting(network), self._to_game("primary")]
        elif self.connect and network.reach == "far":
            body, scanned = self._far_apart(), False
        else:
            body = self._by_scanning() if scanned else self._by_message()
        return [
            top_bar(self._title(), back=to_game if begun else None),
            main(".column.pairing")[
                body,
                self._long_link.render(self._message, self.code),
                self.code_in(_("Or paste their link or code")),
                more(
                    span(data_testid="ways")[_("More ways")],
                    not scanned and self._scanning_too(),
                    self._rarely_needed(),
                ),
            ],
        ]

    def _link(self) -> str:
        return self.code and self.app.link_to(self.code)

    def _to_game(self, kind: str) -> Node:
        board = f"match/{self.match_id}"
        if self.hook == "invite-code" and not (self.delivery.joined or self.handle.has_moved):
            return button(_("Start playing"), "swap", board, kind=kind, testid="start-playing")
        if self.delivery.unsent and not self.connect:
            return button(_("They have it"), "sent", kind=kind, testid="to-game")
        return button(_("Back to the game"), "swap", board, kind=kind, testid="to-game")

    def _bubble(self) -> Node:
        return div(".message", data_testid="message")[
            p[self._message], code_text(self.code, self.hook)
        ]

    def _by_message(self) -> Node:
        if self._shared:
            ways = [
                p(".hint.centred")[_("You can close this page. Their answer comes as a link too.")],
                self._to_game("primary"),
                send_button(self.app, self.code, _("Send again"), "quiet aside"),
            ]
        else:
            ways = [send_button(self.app, self.code, kind="primary"), self._to_game("quiet aside")]
        return [self._bubble(), self._name.render(), ways]

    def _steps(self) -> list[str]:
        return [
            _("Send this link, and come back to this page."),
            _("Open the link that they send back. The phones then connect."),
        ]

    def _far_apart(self) -> Node:
        network = self.app.session.live.network()
        again = _("Send again") if self._shared else ""
        return [
            ol(".how-to-play", data_testid="far-steps")[(li[step] for step in self._steps())],
            self._bubble(),
            self._name.render(),
            send_button(self.app, self.code, again, "" if self._shared else "primary"),
            causes.note(network),
            p(".hint.centred")[_("If the phones cannot connect, the game goes on by links.")],
            self._to_game("quiet aside"),
        ]

    def _instructions(self) -> tuple[str, Node]:
        """What the QR code is for, and the step after it."""
        label = _("Then scan theirs") if self.delivery.joined else _("Then scan their reply")
        return _("Let the other player scan this"), self.scan_button(label, "primary")

    def _by_scanning(self) -> Node:
        heading, next_step = self._instructions()
        return [
            section(".show-code")[h2[heading], qr(self._link()), code_text(self.code, self.hook)],
            self.connect and causes.note(self.app.session.live.network()),
            next_step,
            div(".buttons")[
                send_button(self.app, self.code, _("Send a link"), "quiet aside"),
                self._to_game("quiet aside"),
            ],
            self._name.render(),
        ]

    def _scanning_too(self) -> Node:
        return [
            section(".show-code")[h2[_("In the same room? Let them scan this")], qr(self._link())],
            self.scan_button(_("Scan their code")),
        ]

    def _rarely_needed(self) -> Node:
        network, match_id = self.app.session.live.network(), self.match_id
        options = (
            ("near", span(data_testid="reach-near")[_("Same Wi-Fi")]),
            ("far", span(data_testid="reach-far")[_("Different networks")]),
        )
        return [
            self.connect
            and row(
                _("Play with no live connection"),
                "share",
                "swap",
                f"carry/{match_id}",
                "carry-moves",
            ),
            row(_("Copy the code alone"), "copy", "copy_code", testid="copy"),
            self.delivery.joined
            and not self.connect
            and row(
                _("Connect the phones live"), "two-phones", "swap", f"pair/{match_id}", "reconnect"
            ),
            choice(
                _("A live connection needs to know where the phones are"),
                "reach",
                options,
                network.reach,
            ),
            p(".hint")[causes.reach_note(network)],
            row(_("Own connection server"), "sliders", "go", "servers", "servers"),
        ]

    def announcement(self) -> str:
        return self.code and _("The code is ready.")

    def _mark_sent(self, *, shared: bool = True) -> None:
        self._shared = True
        self.app.session.sent(self.match_id, shared=shared)

    def on_send(self, _arg: str) -> None:
        """From the board too. A browser opens its share sheet only during the tap."""
        self._write(at_once=not self.connect)
        self._kept = not self.connect
        if self.code:
            self.app.share_text(self._message, self._link(), self._mark_sent)

    def on_send_part(self, number: str) -> None:
        self._long_link.send(self._message, self.code, int(number), self._mark_sent)

    def on_copy_code(self, _arg: str) -> None:
        if self.code:
            self.app.copy(self.code, lambda: self._mark_sent(shared=False))

    def on_sent(self, _arg: str) -> None:
        self._mark_sent(shared=False)
        self.app.open_match(self.match_id)

    def on_change(self, name: str) -> None:
        self._name.changed(name)
        self._kept = False
        if name == "reach":
            self._prepare("far" if self.field("reach") == "far" else "near")


class InviteScreen(MovesScreen):
    """The first code of a match, or one that brings a live connection back."""

    hook = "invite-code"

    def _read(self) -> None:
        super()._read()
        far = self.arg.endswith("/far")
        self.connect = far or self.delivery.joined or not self.delivery.apart

    def enter(self) -> None:
        super().enter()
        if self.connect and self.app.session.live.connected:
            self.connected()

    def _title(self) -> str:
        return _("Connect the phones") if self.delivery.joined else super()._title()

    def _instructions(self) -> tuple[str, Node]:
        if not self.delivery.joined:
            return super()._instructions()
        heading = _("One of you shows a code, and the other scans it")
        return heading, self.scan_button(_("Scan theirs"), "primary")


class ReplyScreen(InviteScreen):
    """The partner's code has been taken, and a live connection needs this one in return."""

    hook = "reply-code"

    def _prepare(self, reach: Reach | None = None) -> None:
        self.app.session.prepare(self.match_id, connect=True, reach=reach, replying=True)

    def _steps(self) -> list[str]:
        if not self.app.session.live.network().replying:
            return super()._steps()
        return reply_steps()

    def _instructions(self) -> tuple[str, Node]:
        if not self.app.session.live.network().replying:  # It went with a reload.
            return super()._instructions()
        return _("Now let the other player scan this"), None


def reply_steps() -> list[str]:
    return [
        _("Send this link back, and come back to this page."),
        _("The phones connect as soon as they open it."),
    ]
