"""The player's own word lists."""

from __future__ import annotations

from htpy import Node, div, p, small, span, strong

from game.app.duet import word_lists
from game.core.codes import unwrap
from game.ui.i18n import _, ngettext
from game.ui.parts import icon, page, primary, tappable
from game.ui.screen import Screen

RECEIVED = "received-list"  # a draft: the code of the last list that was opened from a link


def word_count(count: int) -> str:
    return ngettext("{count} word", "{count} words", count).format(count=count)


class ListsScreen(Screen):
    skin = "duet"
    has_still = True

    def render(self) -> Node:
        lists = word_lists.stored(self.app.documents)
        return page(
            _("Own words"),
            p[_("Play with your own words, alone or mixed with ours: films, friends, in-jokes.")],
            div(".rows")[
                self._received(),
                (
                    _row(list_id, label, word_count(len(lists[list_id].words)))
                    for list_id, label in word_lists.labels(lists).items()
                ),
            ],
            primary(_("New list"), "go", "list", symbol="plus", testid="new-list"),
        )

    def _received(self) -> Node:
        code = self.app.device.draft(RECEIVED)
        if not code:
            return None
        name = word_lists.read_payload(unwrap(code).payload).name
        return _row(code, name, _("From a link, not saved yet"), "received-list")


def _row(arg: str, name: str, detail: str, testid: str | None = None) -> Node:
    return tappable("go", f"list/{arg}", testid, class_="match-row")[
        span(".match-text")[strong[name], small[detail]], icon("edit")
    ]
