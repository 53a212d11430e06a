"""The 25 words, and the tokens above them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from htpy import Node, div, span
from markupsafe import Markup

from game.duet.rules import Token
from game.duet.setup import AGENT, AGENTS, ASSASSIN, PICTURES
from game.duet.view import Card, View
from game.ui.drawn_once import drawn_once
from game.ui.duet.board import marks
from game.ui.duet.lettering import coordinate as coordinate
from game.ui.duet.lettering import face
from game.ui.duet.lettering import fit as fit
from game.ui.duet.pictures import caption_options, captions, picture_face
from game.ui.i18n import _
from game.ui.parts import tappable


class Look(NamedTuple):
    """All that a card shows beyond what the rules know of it."""

    frame: str = ""  # selected, weighed, latest or fatal
    mark: str = ""  # the player's own: maybe, danger or meant
    portrait: int | None = None
    beat: int | None = None  # its place among the guesses that are turning over
    both_ways: bool = False  # readable from across a table too
    picture: captions.Picture | None = None


def role(key: str) -> str:
    return {AGENT: _("agent"), ASSASSIN: _("assassin")}.get(key) or _("bystander")


def glyph(key: str) -> Node:
    return span(class_=f"glyph glyph-{key}")


def _missed_by(card: Card) -> str:
    return "A" * card.missed_by_me + "B" * card.missed_by_partner


def _state_words(card: Card, partner_key: str) -> list[str]:
    if not card.key:  # A shared screen's card, which is nobody's.
        missed = [_("side {side} missed here").format(side=side) for side in _missed_by(card)]
        return [_("agent found")] if card.found else missed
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
def _card(cell: int, card: Card, look: Look, partner_key: str, live: bool, words: str) -> Node:
    # The skull of the guess that lost the game stands where the badge would.
    has_room = not card.covered and "shot" not in look.frame
    missed = has_room and (card.missed_by_me or card.missed_by_partner)
    who = (_("me") if card.missed_by_me else _("partner")) if card.key else _missed_by(card)
    badge = "missed by-me" if card.missed_by_me else "missed"
    picture = look.picture
    written = picture_face.face(picture) if picture else face(card.word, words)
    inside = [
        written,
        look.both_ways and not card.covered and span(".upside-down", aria_hidden="true")[written],
        span(".visually-hidden")[f", {', '.join(_state_words(card, partner_key))}, "],
        not partner_key and span(".place")[coordinate(cell)],
        missed
        and span(class_=["miss", {"mine": card.missed_by_me}], aria_hidden="true")[glyph("N"), who],
        look.mark and span(".mark")[span(".visually-hidden")[f", {marks.name(look.mark)}"]],
        partner_key and card.covered and span(".my-key")[glyph(card.key)],
        partner_key and span(class_=f"their-key key-{partner_key}")[glyph(partner_key)],
    ]
    attrs: dict[str, Any] = {
        "class_": ["word-card", look.frame, {"covered": card.covered}, missed and badge],
        "data_word": card.word,
        "data_key": card.key or None,
        "data_found": "true" if card.found else None,
        "data_caption": picture.name if picture else None,
        "data_fit": None if picture else str(fit(card.word)),
        "data_mark": look.mark or None,
        "data_portrait": None if look.portrait is None else str(look.portrait),
        "data_beat": None if look.beat is None else str(look.beat),
    }
    if not live:
        return div(**attrs)[inside]
    pressed = "true" if look.frame == "selected" else "false"
    return tappable("select", cell, f"cell-{cell}", aria_pressed=pressed, **attrs)[inside]


def _portraits(view: View) -> dict[int | None, int]:
    """One for each agent, in the order found. The board decides whose face comes first."""
    found = (event.cell for event in view.events if event.kind == "agent")
    first = sum(map(ord, view.cards[0].word))
    return {cell: (first + place) % AGENTS for place, cell in enumerate(found)}


def _frames(view: View) -> dict[int | None, str]:
    """The last guess, or all that my partner has just made."""
    guesses = [event for event in view.events if event.cell is not None]
    theirs = [event for event in view.latest if event.seat != view.seat]
    frames = {event.cell: "latest" for event in (*theirs, *guesses[-1:])}
    if view.status == "lost":
        frames[guesses[-1].cell] = "fatal shot" if guesses[-1].kind == "assassin" else "fatal"
    return frames


def grid(
    view: View,
    *,
    selected: int | None = None,
    partner_key: str = "",
    live: bool = True,
    marked: Mapping[int, str] = {},
    turning: tuple[int, ...] = (),
    both_ways: bool = False,
    weighed: int | None = None,
) -> Node:
    frames, portraits = _frames(view) | {weighed: "weighed", selected: "selected"}, _portraits(view)
    beats = {cell: place for place, cell in enumerate(turning)}
    looks = [Look(both_ways=both_ways)] * len(view.cards)
    for cell in {*frames, *marked, *portraits, *beats}:
        if cell is not None:
            frame, mark = frames.get(cell, ""), marked.get(cell, "")
            looks[cell] = Look(frame, mark, portraits.get(cell), beats.get(cell), both_ways)
    if view.language == PICTURES:
        looks = [
            look._replace(picture=captions.picture(card.word))
            for look, card in zip(looks, view.cards, strict=True)
        ]
    guessing = live and view.guesser == view.seat
    return div(
        class_=["word-grid", {"guessing": guessing, "of-pictures": view.language == PICTURES}],
        data_selects=guessing,
        role="group",
        aria_label=_("Words"),
        data_columns="5",
        translate="no",  # A browser's translation would give each player different words.
    )[
        [
            _card(cell, card, looks[cell], partner_key[cell : cell + 1], live, view.language)
            for cell, card in enumerate(view.cards)
        ],
        view.language == PICTURES and caption_options.cover(may_retry=live),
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
