"""Table-code matches: each phone keeps its own log of both seats, and nothing is merged."""

from __future__ import annotations

from game.app.phone import Phone
from game.app.sitting import Sitting
from game.core.game import Seat
from game.duet.table import Table, read_text


def table_of(sitting: Sitting) -> tuple[Table, int]:
    """The table, and which of its games this is."""
    number = sitting.id.rpartition("-")[2]
    table = read_text(sitting.save.options.get("table", ""))
    return table, int(number) if number.isdecimal() else 0


def sit_at(phone: Phone, table: Table, number: int, seat: Seat) -> str:
    """Game `number` of a table. One that this phone already has is resumed, never dealt again."""
    match_id = table.match_id(number)
    if phone.saves.stamp(match_id) is None:
        setup = table.setup(number).to_json()
        phone.start(
            "duet", setup, "table-code", {"table": table.text}, match_id=match_id, seat=seat
        )
    return match_id


def join(phone: Phone, table: Table) -> str:
    """The latest game of a known table, or else its first, on the other side of the key."""
    first = table.match_id(0)
    known = phone.vault.names(f"match.{first[:-1]}")
    numbers = [int(end) for key in known if (end := key.rpartition("-")[2]).isdecimal()]
    return sit_at(phone, table, max(numbers, default=0), "B")


def undoable(sitting: Sitting) -> int | None:
    """Where to cut the log to undo a mirrored tap. My own guess has shown the key, and stays."""
    steps, me = sitting.steps(), sitting.save.seat
    for place in reversed(range(len(steps))):
        if steps[place].seat != me or place == 0:
            return place
        if not steps[place].action.startswith("c"):
            break
    return None
