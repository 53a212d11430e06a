"""A card as a round coaster, and the panel that spells one out."""

from __future__ import annotations

from typing import NamedTuple

from htpy import Node, b, div, i, p, span, strong

from game.duel.card_sets import house_set
from game.duel.cards import Card
from game.duel.scoring import CardScore
from game.ui.drawn_once import drawn_once
from game.ui.duel.card_text import gist, name, number, signed, strength_aloud, text
from game.ui.i18n import _, pgettext
from game.ui.parts import tappable

NUMERALS = ("", "I", "II", "III")
OWN_COLOURS = 6


class Look(NamedTuple):
    """How a coaster is drawn. `card` is None for one that I may not know."""

    card: Card | None
    # Any of: down, off, chosen, swapping, open (to a choice), flip, cancel, from-N (columns away).
    marks: tuple[str, ...] = ()
    wave: int = 0
    score: CardScore | None = None
    # Where it stands, for a screen reader.
    place: str = ""
    # A new key makes a new element, which starts its animation afresh.
    key: str = ""
    brief: bool = False


def portrait(card: Card) -> str:
    if any(card.id == known.id for known in house_set()):
        return f"face-{card.id}"
    return f"face-own own-{sum(card.id.encode()) % OWN_COLOURS}"


def disc(card: Card) -> Node:
    return span(class_=f"disc {portrait(card)}", aria_hidden="true")[
        b(".power")[number(card.strength)]
    ]


@drawn_once
def coaster(look: Look, act: str = "", arg: str = "", pressed: bool | None = None) -> Node:
    """With an `act` it is a button, whose id and test id are `act-arg`."""
    classes = ["coaster", *(f"is-{mark}" for mark in look.marks)]
    if not act:
        return span(class_=classes)[_body(look)]
    key, state = f"{act}-{arg}", None if pressed is None else str(pressed).lower()
    return tappable(act, arg, key, id=key, class_=classes, aria_pressed=state)[_body(look)]


def _unseen(words: str) -> Node:
    return span(".visually-hidden")[words]


def _body(look: Look) -> Node:
    card, marks, score = look.card, look.marks, look.score
    place = look.place and _unseen(f"{look.place}: ")
    if card is None:
        shown = [span(".disc.face-back"), "empty" not in marks and _unseen(_("face down"))]
        return span(".coaster-body", id=look.key or None)[place, shown]
    strength = score.total if score else card.strength
    stamp = _("face down") if "down" in marks else _("switched off") if "off" in marks else ""
    return span(".coaster-body", id=look.key or None)[
        place,
        span(".coaster-text")[
            strong[name(card)],
            _unseen(f", {strength_aloud(strength)}, "),
            not look.brief and (_points(score) if score else span(".gist")[gist(card)]),
        ],
        span(class_=f"disc {portrait(card)}")[
            b(class_=["power", score and "total"], aria_hidden="true")[number(strength)],
            look.wave > 0 and i(".wave", aria_hidden="true")[NUMERALS[look.wave]],
            look.wave > 0 and _unseen(", " + _("Wave {wave}").format(wave=look.wave) + " "),
            stamp and span(".stamp")[stamp],
            "flip" in marks and span(".turning.face-back"),
        ],
    ]


def _points(score: CardScore) -> Node:
    lines = [span[b[number(score.card.strength)], " ", pgettext("points", "printed")]]
    for bonus in score.bonuses:
        own = bonus.source == score.card and not bonus.from_enemy
        source = pgettext("points", "ability") if own else name(bonus.source)
        tone = ".gain" if bonus.amount > 0 else ".loss"
        lines.append(span(tone)[" ", b[signed(bonus.amount)], " ", source])
    return span(".points")[lines]


@drawn_once
def reading(card: Card, remark: str = "") -> Node:
    """Everything that a card says."""
    return div(".reading")[
        disc(card),
        p[
            strong[name(card)],
            _unseen(f", {strength_aloud(card.strength)}."),
            " ",
            text(card),
            remark and i[" ", remark],
        ],
    ]
