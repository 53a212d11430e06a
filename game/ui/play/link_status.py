"""How moves are reaching the other phone, honestly, and what to do when they are not."""

from __future__ import annotations

from htpy import Node, div, p, span

from game.app.games import GAMES
from game.app.phone import Phone
from game.app.sitting import Sitting
from game.ui.i18n import _
from game.ui.parts import button, sheet, tappable
from game.ui.refusals import explain


def together(phone: Phone, sitting: Sitting) -> bool:
    return phone.linked and phone.post.focus == sitting.id


def _state(phone: Phone, sitting: Sitting) -> str:
    if together(phone, sitting):
        return "connected"
    if sitting.save.carried:
        return "carried"
    if phone.linked:
        return "elsewhere"
    shared = sitting.id in phone.post.shared
    return "silent" if shared and phone.line_state in ("silent", "connecting") else "down"


def pill(phone: Phone, sitting: Sitting) -> Node:
    if sitting.save.mode != "two-phones":
        return None
    state = _state(phone, sitting)
    label, act, arg = {
        "connected": (_("Connected"), "sheet", "link"),
        "carried": (_("Moves by code"), "swap", f"carry/{sitting.id}"),
        "elsewhere": (_("Call your partner"), "sheet", "link"),
        "silent": (_("No answer"), "sheet", "link"),
        "down": (_("Reconnect"), "reconnect", ""),
    }[state]
    return tappable(act, arg, "link-status", class_="pill", data_state=state)[span[label]]


def _deliver(phone: Phone, sitting: Sitting, by_code: str, by_link: str) -> Node:
    state = _state(phone, sitting)
    if state == "carried":
        return button(by_code, "swap", f"carry/{sitting.id}", kind="primary", testid="carry")
    return state != "connected" and button(
        by_link, "sheet", "link", kind="primary", testid="deliver"
    )


def carry_button(phone: Phone, sitting: Sitting) -> Node:
    """With no link, the next step once I have nothing to decide."""
    save = sitting.save
    if save.mode != "two-phones" or save.seat in sitting.deciders():
        return None
    return _deliver(phone, sitting, _("Exchange codes"), _("Saved. Reconnect to go on")) or None


def send_ending(phone: Phone, sitting: Sitting) -> Node:
    """The partner's phone does not know yet that the game is over."""
    label = _("Send the ending")
    return (
        sitting.save.undelivered and sitting.save.joined and _deliver(phone, sitting, label, label)
    )


def sheet_of(phone: Phone, sitting: Sitting) -> Node:
    state = _state(phone, sitting)
    ways: Node = button(_("Reconnect"), "reconnect", kind="primary", testid="reconnect")
    if state == "connected":
        text = _("The other phone is answering. Moves travel by themselves.")
        ways = button(_("Disconnect"), "hang_up")
    elif phone.linked:
        text = _("You are connected to a phone that is on another game. Is it this game’s partner?")
        ways = [
            button(
                _("Yes, bring them here"), "call_partner", kind="primary", testid="call-partner"
            ),
            button(_("No, pair with another phone"), "pair_anew", testid="reconnect"),
        ]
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
        ways,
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
