"""Why a move, or something from the other phone, was refused."""

from __future__ import annotations

from game.core.game import Refusal
from game.ui.i18n import _


def explain(refusal: Refusal) -> str | None:
    match refusal.code:
        case "not_your_move":
            return _("It is not your move now.")
        case "game_over":
            return _("This game has ended.")
        case "other_tab":
            return _("This game is open in another tab. Go on there, or choose “Play here”.")
        case "fork":
            return _(
                "The two phones remember this game differently. Nothing was changed; "
                "agree on how to go on."
            )
        case "false_opening":
            return _(
                "The other phone opened something different from what it had sealed. "
                "That move was refused, and this match cannot be trusted."
            )
        case "secrets_lost" | "partner_lost_secrets":
            return _(
                "One phone has lost this duel’s save. Its deck and face-down cards were kept "
                "only there and cannot be restored. Start a new match."
            )
        case "needs_update":
            return _(
                "Your partner has a newer version. Go online, open the app again and update; "
                "the game is kept."
            )
        case "partner_needs_update":
            return _("The other phone has an older version. Ask your partner to update the app.")
        case "message_malformed":
            return _(
                "The other phone sent something unreadable. Nothing was changed; "
                "reconnect if it happens again."
            )
        case "message_illegal":
            return _(
                "The other phone sent a move against the rules. Nothing was changed; "
                "check that both apps are up to date."
            )
        case "message_too_long":
            return _(
                "The other phone sent more than the 256 kB allowed. Nothing was changed; "
                "reconnect if it happens again."
            )
        case "own_moves":
            return _("These are your own moves. Send them, and paste your partner’s code here.")
        case "match_unknown" | "moves_missing":
            return _(
                "This code builds on moves that this phone does not have. "
                "Ask your partner to tick “Send the whole game” and send it again."
            )
        case "moves_malformed":
            return _("The moves in this code cannot be read. Ask your partner to send it again.")
    return None
