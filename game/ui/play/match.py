"""The frame around a game's board: whose hands the phone is in, the menu, and the next game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from htpy import Node, div, main

from game.app.save import LONGEST_NOTES
from game.core.game import SEATS, Seat, other
from game.ui import names, routes
from game.ui.i18n import _
from game.ui.parts import button, icon_button, question, top_bar
from game.ui.play import covers, link_status, menu
from game.ui.play.board import Board
from game.ui.play.computer import ComputerGuest
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.shell import Shell

NEARLY_FULL = 0.8


class MatchScreen(Screen):
    def __init__(self, shell: Shell, arg: str) -> None:
        super().__init__(shell, arg)
        self.computer: ComputerGuest | None = None
        self._sit_down()

    def _sit_down(self) -> None:
        self.leave()
        self.sitting = sitting = self.phone.open(self.arg)
        save = sitting.save
        self.skin = save.match.game
        make = routes.load(f"{save.match.game}.board:GameBoard").for_mode(save.mode)
        self._boards: dict[Seat, Board] = {seat: make(self, sitting, seat) for seat in SEATS}
        # On one phone only whoever has just dealt sees the board unasked, so that neither a
        # reload nor Back can show a secret to the wrong person.
        self._seat: Seat = save.seat
        self._covered = save.mode == "one-phone" and not sitting.just_begun
        sitting.just_begun = False
        if self._covered and sitting.deciders():
            self._seat = sitting.deciders()[0]
        self._passed_at: object = None  # A player may ask for the phone back, out of turn.
        self._is_hidden = False
        self._was_my_move = True
        self._was_over = bool(save.outcome)
        if save.mode == "computer" and not save.outcome:
            self.computer = ComputerGuest(self.board)

    @property
    def board(self) -> Board:
        return self._boards[self._seat]

    def find(self, name: str) -> Callable[..., Any] | None:
        return (None if self._covered else getattr(self.board, name, None)) or super().find(name)

    def leave(self) -> None:
        if self.computer:
            self.computer.leave()

    def settle(self) -> None:
        sitting, prefs = self.sitting, self.phone.prefs
        self.keeps_awake = not sitting.save.outcome or self.phone.linked
        my_move = self._seat in sitting.deciders()
        if sitting.save.outcome:
            self._covered = False
            if not self._was_over:
                self.phone.clock.after(1, self._mind_the_room)
        elif sitting.save.mode == "one-phone":
            if not (my_move or self._passed_at is sitting.state or self.board.lingers()):
                self.on_pass_phone("")
        elif my_move and not self._was_my_move:
            self.shell.device.chime(
                sound=bool(prefs.get("sound")), vibration=bool(prefs.get("vibration"))
            )
        self._was_my_move, self._was_over = my_move, bool(sitting.save.outcome)
        if self.computer and not self.phone.displaced(sitting):
            self.computer.wake()

    def _mind_the_room(self) -> None:
        if self.phone.vault.fullness() > NEARLY_FULL:
            self.shell.say(covers.nearly_full(), "bad")

    def render(self) -> Node:
        cover = self._cover()
        self._is_hidden = bool(cover)
        return [
            top_bar(
                self.board.title() or names.game(self.skin),
                link_status.pill(self.phone, self.sitting) or self.board.badge(),
                icon_button(
                    "menu",
                    _("Menu"),
                    "sheet",
                    "menu",
                    testid="menu",
                    marked=self.shell.release.update_waiting(),
                ),
            ),
            main(id="cover" if cover else f"table-{self._seat}", class_="table")[
                cover or [link_status.dispute(self.sitting), self.board.render(self._footer())]
            ],
        ]

    def _cover(self) -> Node:
        sitting, board = self.sitting, self.board
        if self.phone.displaced(sitting):
            return covers.other_tab()
        if sitting.given_up:
            return covers.given_up(board, self._footer())
        if self._covered:
            return covers.hand_over(board)
        if not sitting.save.agreed and (invitation := board.invitation()):
            return covers.invitation(invitation)
        return self.computer.cover() if self.computer else None

    def _footer(self) -> Node:
        sitting = self.sitting
        if sitting.save.outcome:
            unsent = link_status.send_ending(self.phone, sitting)
            return div(".buttons")[
                # Not where Confirm was: a double tap must not skip the result.
                button(
                    _("Next game"),
                    "next_game",
                    kind="" if unsent else "primary",
                    testid="next-game",
                ),
                unsent or button(_("Replay"), "replay", testid="replay"),
            ]
        if sitting.save.mode == "one-phone" and self._seat not in sitting.deciders():
            return button(_("Pass the phone"), "pass_phone", kind="primary", testid="pass-phone")
        return link_status.carry_button(self.phone, sitting)

    def announcement(self) -> str:
        if self._covered:
            return self.board.hand_over_note()
        return "" if self._is_hidden else self.board.announcement()

    def sheet_menu(self) -> Node:
        return menu.menu(self.board, private=not self._covered)

    def sheet_notes(self) -> Node:
        return menu.notes(self.sitting.save.notes.get(self._seat, ""))

    def sheet_link(self) -> Node:
        return link_status.sheet_of(self.phone, self.sitting)

    def sheet_give_up(self) -> Node:
        detail = _("The game ends for both of you. To take a break, just leave: it is saved.")
        return question(_("Give up this game?"), detail, _("Give up"), "give_up")

    def sheet_decline(self) -> Node:
        detail = _("The match will not be played, and counts for nobody.")
        return question(_("Decline this match?"), detail, _("Decline"), "give_up")

    def on_change(self, name: str) -> None:
        if name == "notes":
            text = self.field("notes")[:LONGEST_NOTES]
            self.sitting.amend(notes={**self.sitting.save.notes, self._seat: text})

    def on_pass_phone(self, _arg: str) -> None:
        if self.sitting.save.mode == "one-phone":
            self._seat, self._covered, self.sheet = other(self._seat), True, ""
            self._passed_at = self.sitting.state

    def on_take_phone(self, _arg: str) -> None:
        self._covered = False

    def on_play_here(self, _arg: str) -> None:
        self._sit_down()
        self.phone.post.tell(self.sitting.id)

    def on_agree(self, _arg: str) -> None:
        self.sitting.amend(agreed=True)

    def on_give_up(self, _arg: str) -> None:
        self.sheet = ""
        self.sitting.give_up(self._seat)

    def on_retry_computer(self, _arg: str) -> None:
        if self.computer:
            self.computer.load()

    def on_computer_first(self, _arg: str) -> None:
        if self.computer:
            self.computer.move_now()

    def on_reconnect(self, _arg: str) -> None:
        self.shell.go(f"pair/{self.sitting.id}", replace=True)

    def on_pair_anew(self, _arg: str) -> None:
        self.phone.hang_up()
        self.on_reconnect("")

    def on_call_partner(self, _arg: str) -> None:
        self.sheet = ""
        self.phone.post.share(self.sitting.id)

    def on_hang_up(self, _arg: str) -> None:
        self.sheet = ""
        self.phone.hang_up()

    def on_branch(self, _arg: str) -> None:
        self._go_on_to(self.phone.branch(self.sitting).id)

    def on_replay(self, _arg: str) -> None:
        self.shell.go(f"replay/{self.sitting.id}")

    def on_next_game(self, asked: str) -> None:
        save = self.sitting.save
        if not save.options and not asked and link_status.together(self.phone, self.sitting):
            # The phone that dealt knows the mission, and has the word list.
            self.phone.post.ask_for_next(save.match.id)
            return
        setup = routes.load(f"{save.match.game}.setup:GameSetup")
        options = {**self.board.next_options(), "after": save.match.id}
        self._go_on_to(setup.start(self.shell, save.mode, options, save.partner))

    def _go_on_to(self, match_id: str) -> None:
        following = self.phone.open(match_id)
        following.just_begun = False  # Both players are looking at the result.
        if self.sitting.save.carried:
            following.amend(carried=True)
        if self.sitting.id in self.phone.post.shared:
            self.phone.post.share(match_id)
        self.shell.open_match(match_id)
