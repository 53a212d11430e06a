"""Settings for a STUN or TURN server of one's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, div, form, p

from game.app.pairing.servers import PUBLIC_STUN_HOST
from game.core.game import Refusal
from game.ui.i18n import _
from game.ui.parts import button, page, problem, text_field
from game.ui.refusals import explain
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.shell import Shell

_FIELDS = ("addresses", "username", "password")


class ServersScreen(Screen):
    def __init__(self, shell: Shell, arg: str) -> None:
        super().__init__(shell, arg)
        self._saved = dict(zip(_FIELDS, self.phone.line.memory.server_fields(), strict=True))
        self._error = ""

    def render(self) -> Node:
        return page(
            _("Own connection server"),
            p[
                _(
                    "Most people need nothing here. With “Different networks” the app asks {host} "
                    "for this phone’s address; a STUN server entered here is asked instead."
                ).format(host=PUBLIC_STUN_HOST)
            ],
            p[
                _(
                    "A TURN server also relays the game, encrypted, where networks block direct "
                    "links. It is enough for one of you to have one."
                )
            ],
            form(".card")[
                self._field(_("Addresses"), "addresses", placeholder="turn:example.org:3478"),
                div(".field-pair")[
                    self._field(_("User name"), "username"), self._field(_("Password"), "password")
                ],
                problem(self._error, "server-error"),
                button(_("Save"), "save", kind="primary", testid="server-save", type="submit"),
            ],
            p(".hint")[_("Kept on this phone only. Clear the address to use the public server.")],
        )

    def _field(self, label: str, name: str, placeholder: str | None = None) -> Node:
        return text_field(
            label,
            name,
            self._saved[name],
            placeholder=placeholder,
            data_testid=f"server-{name}",
            autocapitalize="off",
            autocorrect="off",
            spellcheck="false",
        )

    def refused(self, refusal: Refusal) -> None:
        self._error = explain(refusal)

    def on_save(self, _arg: str) -> None:
        line = self.phone.line
        line.memory.set_servers(*(self.field(name, self._saved[name]) for name in _FIELDS))
        if line.reach == "far":
            line.cancel()  # Its code was made with the old servers.
        self.shell.say(_("Saved."))
        self.shell.on_back("")
