"""Why a move, a clue or a table code was refused in Duet."""

from __future__ import annotations

from game.core.game import Refusal
from game.ui.i18n import _


def explain(refusal: Refusal) -> str | None:
    match refusal.code:
        case "word_covered":
            return _("That word is already covered. Pick another.")
        case "word_missed":
            return _("That word was already a bystander for this player. Pick another.")
        case "guess_first":
            return _("Guess at least one word before ending the turn.")
        case "one_penalty":
            return _("An invalid clue can be recorded only once a turn.")
        case "cannot_hand_over":
            return _("The move cannot be handed over now. Make a guess.")
        case "clue_unknown":
            return _("The computer does not know that word. Try another word; it costs nothing.")
        case "clue_weak":
            return _("The computer sees no link to the board. Try another word; it costs nothing.")
        case "clue_visible":
            return _("That is a form of a word on the board. Try another word; it costs nothing.")
        case "clue_not_one_word":
            return _("Type exactly one word as your clue.")
        case "table_length":
            return _(
                "A table code has {wanted} digits, and this has {count}. Check it with your "
                "partner."
            ).format(**refusal.details)
        case "table_mistyped":
            return _("This table code has a mistake in it. Check each digit with your partner.")
        case "table_newer":
            return _(
                "This table code is from a newer version. Check its first digit, or update the app."
            )
        case "computer_own_words":
            return _(
                "The computer knows only our word lists, so it cannot play with yours. "
                "Set “Own words” to “None” to play with it."
            )
        case "list_elsewhere":
            return _(
                "This word list is not on this phone. Let your partner start the next game, "
                "or ask for the list as a link."
            )
    return None
