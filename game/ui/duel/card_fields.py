"""One card as the fields of a form, and back. The card reader judges what comes out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from game.core.game import Json
from game.duel.cards import Card, Modifier
from game.ui.duel.card_text import house_names, name

NEW_BONUS = Modifier("self", 1)


def bonus_fields(key: int, modifier: Modifier) -> dict[str, str]:
    """A bonus keeps its `key` when an earlier one is removed."""
    when, value = "", "1"
    if condition := modifier.condition:
        if isinstance(condition.value, str):
            when = f"{condition.kind}:{condition.value}"
        else:
            when, value = condition.kind, str(condition.value)
    return {
        f"target{key}": modifier.target,
        f"sign{key}": "+" if modifier.amount > 0 else "-",
        f"amount{key}": str(abs(modifier.amount)),
        f"when{key}": when,
        f"value{key}": value,
    }


def to_fields(card: Card, free_order: int) -> dict[str, str]:
    ability = card.on_reveal
    fields = {
        "name": name(card),
        "strength": str(card.strength),
        "swap": f"{ability.swap}:{ability.row}" if ability else "",
        "order": str(ability.order if ability else free_order),
        "forced": "on" if ability and ability.forced else "",
        "switch_off": "on" if card.switch_off else "",
    }
    for key, modifier in enumerate(card.modifiers):
        fields |= bonus_fields(key, modifier)
    return fields


def takes_number(when: str) -> bool:
    return bool(when) and ":" not in when


def _whole(text: str) -> int | str:
    """What is not a number goes on as text, for the reader to name the field."""
    try:
        return int(text[:20].replace("−", "-").replace("–", "-"))
    except ValueError:
        return text


def _bonus(fields: Mapping[str, str], key: int) -> Json:
    amount, when = _whole(fields[f"amount{key}"]), fields[f"when{key}"]
    if isinstance(amount, int) and fields[f"sign{key}"] == "-":
        amount = -abs(amount)
    bonus: Json = {"target": fields[f"target{key}"], "amount": amount}
    if when:
        kind, _colon, word = when.partition(":")
        bonus["if"] = {kind: word or _whole(fields[f"value{key}"])}
    return bonus


def to_entry(card_id: str, fields: Mapping[str, str], keys: Iterable[int]) -> Json:
    # A house name is stored in Russian, so that each phone can show it in its own language.
    stored = {shown: original for original, shown in house_names().items()}
    typed = fields["name"].strip()
    entry: Json = {
        "id": card_id,
        "name": stored.get(typed, typed),
        "strength": _whole(fields["strength"]),
        "modifiers": [_bonus(fields, key) for key in keys],
    }
    if fields["swap"]:
        swap, _colon, row = fields["swap"].partition(":")
        order, forced = _whole(fields["order"]), bool(fields["forced"])
        entry["on_reveal"] = {"order": order, "swap": swap, "row": row, "forced": forced}
    if fields["switch_off"]:
        entry["switch_off"] = "opposite"
    return entry
