"""The 25 words, and the tokens above them."""

from __future__ import annotations

from math import ceil
from typing import Any

from htpy import Node, div, span
from markupsafe import Markup

from game.duet.rules import Token
from game.duet.setup import AGENT, AGENTS, ASSASSIN
from game.duet.view import Card, View
from game.ui.drawn_once import drawn_once
from game.ui.i18n import _
from game.ui.parts import tappable

# Capital letters of the card face, in ems, rounded up. Any other letter counts as a wide one.
_WIDTHS = {
    letter: width
    for width, letters in (
        (0.3, "IJ-.'’"),
        (0.45, "EFLTZĘŹŻГЕЁЗТЭ"),
        (0.5, "CPSVXYĆŁŚБРСУХЬ0123456789"),
        (0.55, "ABDGKNRUĄŃАВДИЙКЛЧЯ"),
        (0.6, "HOQÓНОПЦЪ"),
        (0.75, "MМФWЖЫ"),
    )
    for letter in letters
}


def coordinate(cell: int) -> str:
    return f"{'ABCDE'[cell % 5]}{cell // 5 + 1}"


def role(key: str) -> str:
    return {AGENT: _("agent"), ASSASSIN: _("assassin")}.get(key) or _("bystander")


def glyph(key: str) -> Node:
    return span(class_=f"glyph glyph-{key}")


def fit(word: str) -> int:
    """The word's width in half ems, which picks its type size. Past 12 it wraps."""
    pieces = word.upper().split() or [""]
    widest = max(sum(_WIDTHS.get(letter, 0.8) for letter in piece) for piece in pieces)
    return min(max(ceil(widest * 2), 7, 10 if len(pieces) > 1 else 0, len(word) * 2 // 3), 12)


def _state_words(card: Card, partner_key: str) -> list[str]:
    facts = [_("on my side: {role}").format(role=role(card.key))]
    if partner_key:
        facts.append(_("on my partner’s side: {role}").format(role=role(partner_key)))
    if card.found:
        facts.append(_("agent found"))
    if card.missed_by_me:
        facts.append(_("I missed here"))
    if card.missed_by_partner:
        facts.append(_("my partner missed here"))
    return facts


@drawn_once
def _card(cell: int, card: Card, mark: str, partner_key: str, live: bool, words: str) -> Node:
    missed = not card.covered and (card.missed_by_me or card.missed_by_partner)
    who = _("me") if card.missed_by_me else _("partner")
    face = [
        span(".word", lang=None if words == "own" else words)[card.word],
        span(".visually-hidden")[f", {', '.join(_state_words(card, partner_key))}, "],
        not partner_key and span(".place")[coordinate(cell)],
        missed
        and span(class_=["miss", {"mine": card.missed_by_me}], aria_hidden="true")[glyph("N"), who],
        partner_key and span(class_=f"their-key key-{partner_key}")[glyph(partner_key)],
    ]
    attrs: dict[str, Any] = {
        "class_": ["word-card", mark, {"covered": card.covered}],
        "data_word": card.word,
        "data_key": card.key,
        "data_found": "true" if card.found else None,
        "data_fit": str(fit(card.word)),
    }
    if not live:
        return div(**attrs)[face]
    pressed = "true" if mark == "selected" else "false"
    return tappable("select", cell, f"cell-{cell}", aria_pressed=pressed, **attrs)[face]


def grid(
    view: View, *, selected: int | None = None, partner_key: str = "", live: bool = True
) -> Node:
    latest = next((event.cell for event in reversed(view.events) if event.cell is not None), None)
    marks = {latest: "fatal" if view.status == "lost" else "latest", selected: "selected"}
    return div(
        class_=["word-grid", {"guessing": live and view.guesser == view.seat}],
        role="group",
        aria_label=_("Words"),
        data_columns="5",
    )[
        [
            _card(
                cell, card, marks.get(cell, ""), partner_key[cell : cell + 1], live, view.language
            )
            for cell, card in enumerate(view.cards)
        ]
    ]


def token(state: str, *, plain: bool = False) -> str:
    return Markup('<span class="token {}{}"></span>').format(state, " plain" if plain else "")


def tokens(view: View) -> Node:
    return _tokens(view.used, view.tokens, view.mistake_tokens)


@drawn_once
def _tokens(used: tuple[Token, ...], left: int, for_mistakes: int) -> Node:
    """Used ones first. A plain token, which cannot pay for a mistake alone, is square."""
    spent = sum(each.use == "bystander" for each in used)
    label = _("Tokens: {left} untouched, {taken} taken, {spent} spent on bystanders").format(
        left=left, taken=len(used) - spent, spent=spent
    )
    classes = "tokens many" if len(used) + left > 12 else "tokens"
    return div(class_=classes, role="img", aria_label=label, data_testid="tokens")[
        [
            token("spent" if each.use == "bystander" else "taken", plain=not each.for_mistakes)
            for each in used
        ],
        [token("untouched")] * for_mistakes,
        [token("untouched", plain=True)] * (left - for_mistakes),
    ]


@drawn_once
def agents_found(count: int) -> Node:
    return div(".found-count")[
        glyph(AGENT), span(".visually-hidden")[_("Agents found:")], f"{count}/{AGENTS}"
    ]
