"""Holds the current screen, hands it taps and draws it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from htpy import div, fragment

from game.app.games import computer_table
from game.app.phone import Phone
from game.app.ports import Cancel, Clock, Release, Store
from game.core.game import Refusal
from game.ui import i18n, notices, routes
from game.ui.device import Device
from game.ui.i18n import _
from game.ui.refusals import explain
from game.ui.screen import Screen

NOTICE_SECONDS = {"good": 3, "bad": 12}
BACK_SECONDS = 2


class Shell:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        device: Device,
        release: Release,
        make_rtc: Callable[[], Any],
    ) -> None:
        self.device, self.release = device, release
        self.phone = Phone(store, clock, make_rtc, self)
        self.fields: dict[str, str] = {}
        self.route = "home"
        self.screen: Screen = routes.screen_for("home")[0](self, "")
        self.notice: tuple[str, str] | None = None
        self.dismissed: set[str] = set()
        self._notice_ends: Cancel | None = None
        self._drawing: Cancel | None = None
        self._going_back: Cancel | None = None
        self._fresh = False
        self._dress()

    # What the browser reports

    def start(self, route: str, fields: Mapping[str, str]) -> None:
        self._enter(route)
        self.fields, self._fresh = dict(fields), False
        self.release.watch(self.changed)
        self.prefer_word_language()

    def tap(self, act: str, arg: str = "", fields: Mapping[str, str] | None = None) -> None:
        self.fields.update(fields or {})
        handler = self.screen.find(f"on_{act}") or getattr(self, f"on_{act}", None)
        if handler:  # A tap may come from a screen that has just gone.
            self.attempt(lambda: handler(arg))

    def attempt(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except Refusal as refusal:
            self.screen.refused(refusal)
        self.changed()

    def landed(self, route: str) -> None:
        """Back, or Forward. With a sheet open, Back only closes the sheet."""
        self._arrive()
        if route == self.route:
            return
        if self.screen.sheet:
            self.screen.sheet = ""
            self.device.step(1)
        else:
            self._enter(route)
        self.changed()

    def opened_link(self, text: str) -> None:
        from game.ui.intake import take_link

        self.attempt(lambda: take_link(self, text))

    # What the phone reports

    def changed(self) -> None:
        if not self._drawing:
            self._drawing = self.phone.clock.after(0, self.draw)

    def refused(self, refusal: Refusal) -> None:
        self.say(explain(refusal), "bad")

    def called_to(self, match_id: str) -> None:
        self.open_match(match_id)

    def asked_for_next(self, match_id: str) -> None:
        self.open_match(match_id)
        self.tap("next_game", "asked")

    def linked(self) -> None:
        self.screen.linked()
        if self.route == "join" and self.phone.post.focus:  # A partner has come back.
            self.open_match(self.phone.post.focus)

    # For screens

    def go(self, route: str, *, replace: bool = False) -> None:
        # Home always lies at the bottom of the history, so that Back ends there.
        self.device.visit(route, replace=(replace and self.route != "home") or route == self.route)
        self._enter(route)
        self.changed()

    def open_match(self, match_id: str) -> None:
        if self.route != f"match/{match_id}":
            self.go(f"match/{match_id}", replace=True)

    def say(self, text: str, tone: str = "good") -> None:
        self.on_dismiss("")
        self.notice = (text, tone)
        self._notice_ends = self.phone.clock.after(
            NOTICE_SECONDS[tone], lambda: self.tap("dismiss")
        )
        self.changed()

    def prefer_word_language(self) -> None:
        """Of the computer's tables, the one that this player is likeliest to need comes first."""
        language = self.phone.prefs.get("duet.language", i18n.language())
        self.release.prefer(computer_table(language))

    def link_to(self, code: str) -> str:
        return f"{self.device.address()}#{code}"

    def html(self) -> str:
        screen = self.screen
        draw_sheet = screen.find(f"sheet_{screen.sheet}") if screen.sheet else None
        sheet = draw_sheet() if draw_sheet else None
        if not sheet:
            screen.sheet = ""
        body = screen.render()  # First, since it may come upon something to warn of.
        return str(
            fragment[
                div(id="page", class_=f"page skin-{screen.skin}", inert=bool(sheet))[
                    notices.warning(self), body
                ],
                div(id="layer", class_=f"skin-{screen.skin}")[sheet],
                notices.toast(self.notice),
                div("#spoken.visually-hidden", role="status")[screen.announcement()],
            ]
        )

    def draw(self) -> None:
        self.screen.settle()
        if self._drawing:
            self._drawing()
            self._drawing = None
        self.device.show(self.html(), fresh=self._fresh)
        self.device.stay_awake(self.screen.keeps_awake)
        self._fresh = False

    # Taps that mean the same on every screen

    def on_go(self, route: str) -> None:
        self.go(route)

    def on_swap(self, route: str) -> None:
        self.go(route, replace=True)

    def on_back(self, _arg: str) -> None:
        self.screen.sheet = ""
        if not self._going_back:  # The history answers late, and a double tap would leave the app.
            self._going_back = self.phone.clock.after(BACK_SECONDS, self._go_home)
            self.device.step(-1)

    def _go_home(self) -> None:
        """For a restored tab, which may have no history to go back through."""
        self.go("home", replace=True)

    def on_language(self, code: str) -> None:
        if code in i18n.LANGUAGES:
            self.phone.prefs.set("language", code)
            self._dress()

    def on_theme(self, theme: str) -> None:
        self.phone.prefs.set("theme", theme)
        self._dress()

    def on_dismiss(self, warning: str) -> None:
        if warning:
            self.dismissed.add(warning)
            return
        if self._notice_ends:
            self._notice_ends()
        self.notice = self._notice_ends = None

    def on_update(self, _arg: str) -> None:
        if trouble := self.phone.vault.trouble:
            raise Refusal(trouble)  # Reloading would lose what lives only in memory.
        self.release.apply_update()

    def on_install(self, _arg: str) -> None:
        self.device.install()

    def on_copy(self, text: str) -> None:
        def done(copied: bool) -> None:
            if copied:
                self.say(_("Copied."))
            else:
                self.say(_("This browser would not copy. Select the text and copy it."), "bad")

        self.device.copy(text, done)

    def on_share(self, code: str) -> None:
        if self.device.can_share():
            self.device.share(self.link_to(code))
        else:
            self.on_copy(self.link_to(code))

    def _dress(self) -> None:
        prefs = self.phone.prefs
        i18n.use(i18n.preferred([prefs.get("language"), *self.device.languages()]))
        self.device.dress(i18n.language(), prefs.get("theme"))

    def _arrive(self) -> None:
        if self._going_back:
            self._going_back()
        self._going_back = None

    def _enter(self, route: str) -> None:
        self._arrive()
        self.screen.leave()
        self.fields, self.route, self._fresh = {}, route, True
        make, arg = routes.screen_for(route)
        try:
            self.screen = make(self, arg)
        except Refusal as refusal:
            self.route = "home"
            self.device.visit("home", replace=True)
            self.screen = routes.screen_for("home")[0](self, "")
            self.refused(refusal)
