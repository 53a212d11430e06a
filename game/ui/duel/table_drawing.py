"""Draws the table with its prompt, panel and buttons, and says the same aloud."""

from __future__ import annotations

from functools import partial

from htpy import Node, div, h2, p

from game.core.game import Refusal
from game.duel.ladder import chosen_level
from game.ui.duel import narration, other_side, preview, results, rivals
from game.ui.duel.arena import Hands, arena
from game.ui.duel.coaster import reading
from game.ui.duel.playback import (
    Frame,
)
from game.ui.duel.setup import guided, sampling_note
from game.ui.duel.table import Table
from game.ui.i18n import _
from game.ui.parts import button, problem
from game.ui.refusals import explain


def render(table: Table, footer: Node) -> Node:
    view, frame, deciding = table.latest, table.frame(), table.deciding()
    if view.secrets_lost:
        return problem(explain(Refusal("secrets_lost")))
    moves = table.playback.shown > table.settled
    if frame.result:
        return _result(table, moves, footer)
    stage = table.step.stage() if deciding else None
    hands = table.step.hands() if deciding else Hands()
    moving = f"frame{table.playback.shown}" if moves and (frame.event or frame.scored) else ""
    phase: str = "show" if table.playback.behind else view.phase
    if frame.scored and (not view.outcome or frame.round == view.round):
        phase = "score"
    return div(class_=f"duel at-{phase}", data_testid="duel", data_phase=phase)[
        _heading(table, frame, bool(moving), owing=bool(footer) and table.handle.delivery.unsent),
        div(".duel-stage")[stage or arena(view, frame, table.names(), hands, moving)],
        div(".duel-dock")[
            div(".duel-panel.scrolls", tabindex="0")[_panel(table, frame, phase)],
            deciding and table.step.options(),
            _buttons(table, phase, bool(stage), footer),
            table.rival.render(deciding=deciding),
        ],
    ]


def _result(table: Table, moving: bool, footer: Node) -> Node:
    passed, remote = table.seating.passed, table.seating.remote
    climbs = table.seating.computer and table.latest.outcome == "won"
    offer = climbs and rivals.next_rival(chosen_level(table.handle.options))
    ending = results.ending(
        table.latest, table.names(), one_phone=passed, sealed=remote, moving=moving, offer=offer
    )
    return div(".duel.at-over", data_testid="duel", data_phase="over")[
        div(".duel-stage")[ending],
        div(".duel-dock")[footer, table.rival.render(deciding=False)],
    ]


def _words(table: Table, frame: Frame, owing: bool) -> tuple[str, str]:
    """Whose move it is and what to do, then what has just happened."""
    caption, passed = narration.caption(frame, table.readers()), table.seating.passed
    if frame.result:
        return results.title(table.latest, table.names(), passed), caption
    if done := frame.scored:
        return narration.round_title(done.outcome, table.readers()), caption
    if table.playback.behind:
        return _("Wave {wave}").format(wave=frame.wave), caption
    if table.latest.phase == "wait" and passed:
        return _("Your rival’s move"), caption
    if table.latest.phase == "wait" and owing:
        return _("Send your move"), caption or _("Your rival cannot go on without it.")
    named = other_side.waiting_for(table.latest, table.other_names())
    return named or table.step.prompt(), caption or table.step.detail()


def _heading(table: Table, frame: Frame, moving: bool, *, owing: bool) -> Node:
    prompt, detail = _words(table, frame, owing)
    outcome = frame.scored and frame.scored.outcome
    return div(class_=["duel-prompt", outcome, outcome and moving and "counting"])[
        h2(data_testid="prompt")[prompt], p[detail]
    ]


def _panel(table: Table, frame: Frame, phase: str) -> Node:
    if table.read:
        return reading(*table.read)
    if phase == "deck" and table.samples:
        return p(".duel-tip", data_testid="sampling")[sampling_note()]
    whose = table.name_of(table.seat) if table.seating.passed else ""
    if lesson := table.coach and table.coach.panel(whose):
        return lesson
    if guided(table.app) or phase == "swap":
        watching = phase in ("show", "score") or table.latest.their_decision == "swap"
        tip = narration.tip(frame) if watching else table.step.tip()
        return p(".duel-tip", data_testid="tip")[tip]
    return p(".duel-hint")[_("Tap a card’s name to read it.")]


def _buttons(table: Table, phase: str, staged: bool, footer: Node) -> Node:
    # One id for the main button, never truly disabled, keeps the keyboard's place.
    main = partial(button, id="duel-main")
    if phase == "show":
        last: Node = main(_("Skip"), "skip", testid="skip")
    elif phase == "score":
        label = _("See the result") if table.latest.outcome else _("Next round")
        last = main(label, "next_round", kind="primary", testid="next-round")
    elif footer and phase == "wait":
        last = footer
    else:
        idle = None if table.step.ready() else "true"
        label = table.step.label()
        last = main(label, "confirm", kind="primary", testid="confirm", aria_disabled=idle)
    if staged:
        return div(".duel-buttons")[table.step.shortcuts(), last]
    return div(".duel-buttons")[preview.story_button(), last]


def announcement(table: Table) -> str:
    frame = table.frame()
    if table.read:
        return narration.card_aloud(table.read.card, table.read.remark)
    delivery = table.handle.delivery
    prompt, detail = _words(table, frame, delivery.by_links and delivery.unsent)
    if table.playback.behind:
        return detail
    return f"{detail} {prompt}." if frame.event or frame.scored else f"{prompt}. {detail}"
