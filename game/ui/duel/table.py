"""What is on one player's table: the frame that is playing out, and the decision in hand."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.core.clock import Timer
from game.core.game import Seat, other
from game.duel.ladder import chosen_level
from game.duel.moves import Move
from game.duel.view import View
from game.match.seat import SeatHandle
from game.ui.duel import last_decks, other_side, rivals
from game.ui.duel.playback import (
    VERDICT_SECONDS,
    Frame,
    Playback,
    moment_of,
    seen_before,
    with_result,
)
from game.ui.duel.setup import GUIDE, guided
from game.ui.duel.step_taps import StepTaps
from game.ui.duel.steps import DeckStep, step_for
from game.ui.i18n import _
from game.ui.play.board import Board
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.duel.practice.coach import Coach


class Table(StepTaps, Board[Move, View]):
    def __init__(self, screen: Screen, handle: SeatHandle[Move, View], seat: Seat) -> None:
        super().__init__(screen, handle, seat)
        self.latest, self.frames = self.view(), with_result(self.view())
        self._moment: object = None
        self.coach: Coach | None = None
        self._scores_seen = 0
        self.samples = self._deck_kept = False
        self.rival = other_side.OtherSide(self)
        self._follow_view()
        self._frames_at_my_move = len(self.frames)
        # Carried moves arrive on another screen, so what they brought has yet to play out.
        carried = handle.delivery.by_links
        seen = seen_before(self.latest, self.frames) if carried else len(self.frames)
        self.playback = Playback(self.app.clock, self.app.changed, seen)
        self.settled = seen  # The frames up to here have moved, and must not move again.
        self._verdict = Timer(self.app.clock)
        if isinstance(self.step, DeckStep) and guided(self.app):
            # On one phone both players see the first screen, so nothing on it may be a deck.
            if self.seating.passed:
                self.step.suggest_unseen()
            elif not self.step.last_deck:
                self.step.choose("suggested")

    def update(self) -> None:
        self.catch_up()
        # The last round's score stays until the player asks for the result.
        held = bool(self.latest.outcome) and self._scores_seen < len(self.latest.rounds)
        if frame := self.playback.follow(self.frames[:-1] if held else self.frames):
            self.read = None
            self._sound(frame)
        if self.frame().result and not self.app.prefs.get(GUIDE):
            self.app.prefs.set(GUIDE, "done")
        self._mind_the_coach()
        if self.latest.outcome and not self._deck_kept:
            self._deck_kept = True
            last_decks.keep(self.app.prefs, self.handle)

    def _mind_the_coach(self) -> None:
        frame = self.frame()
        due = frame.round if frame.scored and not frame.result and guided(self.app) else 0
        if self.coach and self.coach.round != due:
            self.coach.stop()
            self.coach = None
        if due and not self.coach:
            from game.ui.duel.practice.coach import Coach

            self.coach = Coach(self.app, self.handle, due)

    def _sound(self, frame: Frame) -> None:
        self._verdict.stop()
        play = partial(self.app.play_moment, moment_of(frame, self.latest, self.seating.passed))
        if frame.scored and not frame.result:
            self._verdict.start(VERDICT_SECONDS, play)
        else:
            play()

    def catch_up(self) -> None:
        if self.latest is not self.view():
            self.latest, self.frames = self.view(), with_result(self.view())
            self._follow_view()

    def _follow_view(self) -> None:
        # A move of the rival's that changes nothing for me leaves my selection alone.
        moment = (self.latest.phase, self.latest.round, len(self.frames))
        if moment != self._moment:
            self._moment, self.read = moment, None
            self.step = step_for(self.latest, against_person=not self.seating.computer)
            if isinstance(self.step, DeckStep):
                self.step.last_deck = last_decks.of(self.app.prefs, self.handle)
        self.step.view = self.latest

    def frame(self) -> Frame:
        """On the table: a frame that is playing out, a score not yet left, or the present."""
        view, shown = self.latest, self.playback.shown
        if shown:
            frame = self.frames[shown - 1]
            waits = frame.result or (frame.round > self._scores_seen and not view.mine)
            if self.playback.behind or waits or (frame.event and frame.round == view.round):
                return frame
        return super().frame()

    def deciding(self) -> bool:
        self.catch_up()
        return self.playback.shown == len(self.frames) and not self.frame().scored

    def names(self) -> tuple[str, str]:
        """`name_of` stays "Computer", for the running score over all of its characters."""
        rival = self.seating.computer and rivals.name(chosen_level(self.handle.options))
        return self.name_of(self.seat), rival or self.name_of(other(self.seat))

    def readers(self) -> tuple[str, str] | None:
        """The names to use in place of "you", where both players may be looking."""
        return self.names() if self.seating.passed else None

    # Taps that move play on

    def on_confirm(self, _arg: str) -> None:
        if self.deciding() and (move := self.step.confirm()) is not None:
            self._frames_at_my_move = self.settled = len(self.frames)
            self.playback.hurry()
            self.play(move)

    def on_skip(self, _arg: str) -> None:
        self.playback.skip(self.frames)

    def on_next_round(self, _arg: str) -> None:
        self._scores_seen, self.read = len(self.latest.rounds), None
        if self.latest.outcome:
            self.playback.hurry()
        self._verdict.stop()

    # On one phone

    def lingers(self) -> bool:
        self.catch_up()
        return len(self.frames) > self._frames_at_my_move

    def hand_over_note(self) -> str:
        self.catch_up()
        if self.playback.shown < len(self.frames):
            return _("Cards have been turned over. See what happened, then make your move.")
        return self.step.prompt()

    def public(self) -> bool:
        self.catch_up()
        return self.frame().scored is not None
