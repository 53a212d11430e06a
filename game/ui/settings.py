"""Language, looks, names, and keeping one's games safe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, div, h2, li, p, progress, section, ul

from game.app.games import computer_table
from game.app.prefs import LONGEST_NAME
from game.core.game import Refusal
from game.ui import i18n, names, parts
from game.ui.i18n import _
from game.ui.parts import button, choice, icon, switch
from game.ui.refusals import explain
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.shell import Shell


class SettingsScreen(Screen):
    def __init__(self, shell: Shell, arg: str) -> None:
        super().__init__(shell, arg)
        self._fullness = self.phone.vault.fullness()
        self._problem = self._report = ""
        self._imports = 0

    def render(self) -> Node:
        prefs = self.phone.prefs
        themes = [("", _("Automatic")), ("light", _("Light")), ("dark", _("Dark"))]
        return parts.page(
            _("Settings"),
            choice(_("Language"), "language", i18n.LANGUAGES.items(), i18n.language()),
            choice(_("Theme"), "theme", themes, prefs.get("theme")),
            self._name(_("Your name (optional)"), "name"),
            self._name(_("Partner’s name, on one phone"), "partner"),
            div[
                switch(_("Sound on my move"), "sound", bool(prefs.get("sound"))),
                switch(_("Vibrate on my move"), "vibration", bool(prefs.get("vibration"))),
            ],
            self._keeping(),
            self._offline(),
            button(
                _("Own connection server"),
                "go",
                "servers",
                kind="row",
                symbol="two-phones",
                testid="servers",
            ),
        )

    def _name(self, label: str, name: str) -> Node:
        value = self.phone.prefs.get(name)
        return parts.text_field(
            label, name, value, edition=self._imports, maxlength=LONGEST_NAME, data_live=True
        )

    def _keeping(self) -> Node:
        device, percent = self.shell.device, min(100, round(self._fullness * 100))
        return section(".card")[
            h2[_("Keep your games")],
            p("#room.hint")[_("Storage used: {percent}%").format(percent=percent)],
            progress(max=100, value=percent, aria_labelledby="room"),
            device.may_erase() and p(".note")[parts.install_advice()],
            device.can_install() and button(_("Install"), "install", kind="primary"),
            div(".buttons")[
                button(_("Export"), "export", symbol="download", testid="export"),
                parts.file_button(_("Import"), "backup"),
            ],
            parts.problem(self._problem),
            p(".hint", role="status", data_testid="import-report")[
                self._report or _("One file holds everything. Importing adds to what is here.")
            ],
        ]

    def _offline(self) -> Node:
        tables = {
            f"{names.game('duet')}: {name}": computer_table(code)
            for code, name in i18n.LANGUAGES.items()
        } | {names.game("duel"): "computer/duel.bin"}
        return section(".card")[
            h2[_("Computer players without internet")],
            ul(".legend", data_testid="offline-tables")[
                (
                    li(data_ready="true")[icon("check"), _("{name} — ready").format(name=name)]
                    if self.shell.release.is_cached(path)
                    else li[icon("download"), _("{name} — not downloaded yet").format(name=name)]
                    for name, path in tables.items()
                )
            ],
        ]

    def on_change(self, name: str) -> None:
        value = self.field(name)
        if name in ("language", "theme"):
            self.shell.tap(name, value)
            return
        self.phone.prefs.set(name, value.strip()[:LONGEST_NAME])
        if name in ("sound", "vibration") and value:
            self.shell.device.chime(sound=name == "sound", vibration=name == "vibration")

    def on_export(self, _arg: str) -> None:
        from game.app.backup import export

        self.shell.device.download("vis-a-vis-backup.json", export(self.phone.vault))

    def file_chosen(self, field: str, name: str, data: bytes) -> None:
        from game.app.backup import import_backup

        self._problem = self._report = ""
        try:
            imported = import_backup(self.phone, data)
        except Refusal as refusal:
            self._problem = explain(refusal)
            return
        self._imports += 1
        self._fullness = self.phone.vault.fullness()
        self._report = _("Games, lists and card sets added: {count}.").format(count=imported.added)
        if imported.left_out:
            self._report += " " + _(
                "Left in the file, being damaged or different from yours: {count}."
            ).format(count=imported.left_out)
