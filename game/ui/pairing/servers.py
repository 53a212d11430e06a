"""Settings for a STUN or TURN server of one's own."""

from __future__ import annotations

from htpy import Node, div, form, p

from game.core.game import Refusal
from game.ui.i18n import _
from game.ui.parts import exact_field, page, primary, problem
from game.ui.refusals import explain
from game.ui.screen import Screen

_FIELDS = ("addresses", "username", "password")


class ServersScreen(Screen):
    def enter(self) -> None:
        self._saved = dict(zip(_FIELDS, self.app.session.live.servers.own_fields(), strict=True))
        self._error = ""

    def render(self) -> Node:
        return page(
            _("Own connection server"),
            p[
                _(
                    "Most people need nothing here. With “Different networks” the app asks {host} "
                    "for this phone’s address; a STUN server entered here is asked instead."
                ).format(host=self.app.session.live.servers.public())
            ],
            p[
                _(
                    "A TURN server also relays the game, encrypted, where networks block direct "
                    "connections. It is enough for one of you to have one."
                )
            ],
            form(".card")[
                self._field(_("Addresses"), "addresses", placeholder="turn:example.org:3478"),
                div(".field-pair")[
                    self._field(_("User name"), "username"), self._field(_("Password"), "password")
                ],
                problem(self._error, "server-error"),
                primary(_("Save"), "save", testid="server-save", type="submit"),
            ],
            p(".hint")[_("Kept on this phone only. Clear the address to use the public server.")],
        )

    def _field(self, label: str, name: str, placeholder: str | None = None) -> Node:
        return exact_field(
            label, name, self._saved[name], placeholder=placeholder, data_testid=f"server-{name}"
        )

    def refused(self, refusal: Refusal) -> None:
        self._error = explain(refusal)

    def on_save(self, _arg: str) -> None:
        fields = (self.field(name, self._saved[name]) for name in _FIELDS)
        if self.app.session.live.servers.set_own(*fields):
            self.app.say(_("Saved."))
        else:
            self.app.say(_("Chosen for your next game, but this browser cannot keep it."), "bad")
        self.app.forget_draft()
        self.app.back()
