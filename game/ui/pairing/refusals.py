"""Why a code, the camera or a server's settings were refused, and what to do."""

from __future__ import annotations

from game.core.game import Refusal
from game.ui.i18n import _


def explain(refusal: Refusal) -> str | None:
    text = _any_code(refusal.code) or _pairing(refusal.code) or _equipment(refusal.code)
    return text and text.format(**refusal.details)


def _any_code(code: str) -> str | None:
    match code:
        case "code_empty":
            return _("Nothing is here yet. Paste the code or link that your partner sent.")
        case "code_missing":
            return _("There is no code in this. Copy your partner’s whole message, or its link.")
        case "code_cut":
            return _("This code is cut short. Copy all of it, from “VAV” to “vav”.")
        case "code_mistyped":
            return _("A character in this code is wrong. Copy it again rather than typing it.")
        case "code_newer":
            return _("This code comes from a newer version. Update the app on this phone.")
        case "code_too_long":
            return _("This is too long for a code: the limit is {limit} characters.")
        case "code_wrong_kind":
            return _("This code is for something else. Ask your partner for an invite.")
    return None


def _pairing(code: str) -> str | None:
    match code:
        case "own_invite":
            return _("This is your own invite. Send it to your partner, and paste their reply.")
        case "own_reply":
            return _("This is your own reply. Send it to your partner, who pastes it.")
        case "own_rejoin":
            return _("This is your own code. Send it to your partner, or paste theirs.")
        case "invite_not_reply":
            return _("This is an invite, not a reply: you have both started a game.")
        case "reply_not_invite":
            return _(
                "This is a reply, not an invite. Paste it in the app or tab that is showing "
                "the invite."
            )
        case "reply_foreign":
            return _("This is a reply to someone else’s invite. Send your partner this one.")
        case "reply_old":
            return _("This is a reply to an old invite. Send the newest invite for a new reply.")
        case "rejoin_old":
            return _(
                "This code is old, or for another phone. Ask your partner to tap "
                "“Send a full invite”."
            )
        case "code_used":
            return _("This is an old code that has been used. Ask your partner for a new one.")
        case "already_connected":
            return _("The phones are already connected, so this code is not needed.")
    return None


def _equipment(code: str) -> str | None:
    match code:
        case "camera_denied":
            return _(
                "The camera is blocked. Allow it in the browser’s settings, or paste the code."
            )
        case "camera_missing":
            return _("No camera could be started. Close other apps that use it, or paste the code.")
        case "camera_insecure":
            return _(
                "The camera works only on an https address. Use the phone’s own camera app, "
                "or paste the code."
            )
        case "server_address":
            return _("“{address}” is not a server’s address. Write it like turn:example.org:3478.")
        case "server_login":
            return _("A TURN server needs both a user name and a password.")
        case "server_too_many":
            return _("That is too many addresses: the limit is {limit}.")
        case "server_too_long":
            return _("A field is too long: the limit is {limit} characters.")
    return None
