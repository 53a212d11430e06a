"""How moves are reaching the other phone, honestly, and what to do when they are not."""

from __future__ import annotations

from htpy import Node, div, p, span

from game.app.games import GAMES
from game.app.phone import Phone
from game.app.sitting import Sitting
from game.ui.i18n import _
from game.ui.parts import button, sheet, tappable
from game.ui.refusals import explain


def _state(phone: Phone, sitting: Sitting) -> str:
    shared = sitting.id in phone.post.shared
    if phone.linked and shared:
        return "connected"
    if sitting.save.carried:
        return "carried"
    return "silent" if shared and phone.line_state in ("silent", "connecting") else "down"


def pill(phone: Phone, sitting: Sitting) -> Node:
    if sitting.save.mode != "two-phones":
        return None
    state = _state(phone, sitting)
    label, act, arg = {
        "connected": (_("Connected"), "sheet", "link"),
        "carried": (_("Moves by code"), "swap", f"carry/{sitting.id}"),
        "silent": (_("No answer"), "sheet", "link"),
        "down": (_("Reconnect"), "call_partner" if phone.linked else "reconnect", ""),
    }[state]
    return tappable(act, arg, "link-status", class_="pill", data_state=state)[span[label]]


def carry_button(phone: Phone, sitting: Sitting) -> Node:
    """With no link, the next step once I have nothing to decide."""
    save = sitting.save
    if save.mode != "two-phones" or save.seat in sitting.deciders():
        return None
    state = _state(phone, sitting)
    if state == "carried":
        label = _("Exchange codes")
        return button(label, "swap", f"carry/{sitting.id}", kind="primary", testid="carry")
    if state != "connected":
        return button(_("Saved. Reconnect to go on"), "sheet", "link", kind="primary")
    return None


def sheet_of(phone: Phone, sitting: Sitting) -> Node:
    state = _state(phone, sitting)
    if state == "connected":
        text = _("The other phone is answering. Moves travel by themselves.")
    elif state == "silent":
        text = _(
            "The other phone is not answering; its screen may be locked. Your moves are saved, "
            "and the link may come back by itself."
        )
    else:
        text = _("The phones are not connected. Your moves are saved and will be delivered later.")
    return sheet(
        _("Connection"),
        p[text],
        button(_("Disconnect"), "hang_up")
        if state == "connected"
        else button(
            _("Reconnect"),
            "call_partner" if phone.linked else "reconnect",
            kind="primary",
            testid="reconnect",
        ),
        button(_("Send moves by code"), "swap", f"carry/{sitting.id}", testid="carry-moves"),
    )


def dispute(sitting: Sitting) -> Node:
    refusal = sitting.dispute
    if not refusal:
        return None
    can_branch = refusal.code == "fork" and GAMES[sitting.save.match.game].co_operative
    return div(".problem.dispute", role="alert", data_testid="dispute")[
        p[explain(refusal)],
        button(_("Go on from this phone’s copy"), "branch", testid="branch")
        if can_branch
        else button(_("Next game"), "next_game"),
    ]
