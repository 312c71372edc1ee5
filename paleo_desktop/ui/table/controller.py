"""Carries out what the players meant: a move, going back, the replay, or opening something to read."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from paleo_desktop.coach.teammates.remarks import Remark
from paleo_desktop.coach.teammates.requests import Request
from paleo_desktop.model.events import Event
from paleo_desktop.model.moves import Move
from paleo_desktop.model.spots import TEAM
from paleo_desktop.session.journal import Journal
from paleo_desktop.session.replay import Replay
from paleo_desktop.session.seats import people, whose_move
from paleo_desktop.session.session import Session, UndoOutcome
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.gestures import Gesture, Gestures
from paleo_desktop.ui.table.guidance.advice import Advice
from paleo_desktop.ui.table.nodes import (
    AskFor,
    Browse,
    ChangeSeat,
    Command,
    Confirm,
    Enlarge,
    OpenRule,
    PinOption,
    Play,
    PlayAll,
    Raise,
    ScrollLog,
    Seek,
    TakeBack,
    TurnOver,
    UiCommand,
    Withdraw,
)
from paleo_desktop.ui.table.overlays.confirm import confirmation_for
from paleo_desktop.words.i18n import _

_REPLAY_PAUSE = 550  # ms between the moves of a running replay


class Controller(QObject):
    """Turns the table's commands into commands for the session, and asks for a redraw after each."""

    menu_requested = Signal()
    game_over = Signal()
    branched = Signal(Session)
    replay_closed = Signal()
    rule_requested = Signal(str)
    lesson_left = Signal()
    journal_requested = Signal()
    victory_ways_requested = Signal()
    escaped = Signal()  # Esc found nothing to back out of

    def __init__(
        self,
        parent: QObject,
        session: Session,
        redraw: Callable[[Sequence[Event]], None],
        is_idle: Callable[[], bool],
    ) -> None:
        super().__init__(parent)
        self.session, self.view_state, self._draw = session, ViewState(), redraw
        self.journal: Journal | None = None
        self.advice = Advice(
            self, session, lambda: is_idle() and not (self.view_state.modals or self.view_state.replay)
        )
        self.advice.note_changed.connect(self._redraw)
        self.advice.teammates.moved.connect(self._play_for_teammates)
        self.advice.demonstration.moved.connect(self._play_all)
        self._copy_advice()
        self._ending = False
        self._next_move = QTimer(self, singleShot=True, interval=_REPLAY_PAUSE)
        self._next_move.timeout.connect(self._step_replay)

    def _copy_advice(self) -> None:
        view_state, advice = self.view_state, self.advice
        view_state.journal, view_state.talk = self.journal, advice.teammates.talk()
        view_state.note, view_state.thinking, view_state.in_a_lesson = (
            advice.note(),
            advice.is_thinking,
            advice.in_a_lesson,
        )

    def _redraw(self, events: Sequence[Event] = ()) -> None:
        self._copy_advice()
        self._draw(events)

    def retranslate(self) -> None:
        """Drop or word afresh all that was worded in another language."""
        view_state = self.view_state
        view_state.modals = tuple(each for each in view_state.modals if not isinstance(each, Confirm))
        view_state.reply = None
        self.advice.teammates.forget_remarks()
        self.advice.follow()
        self._redraw()

    def on_animations_finished(self) -> None:
        """Step the replay on, or announce the end of the game, now that the last move has been seen."""
        if self.view_state.replay and self.view_state.replay.playing:
            self._next_move.start()
        if self._ending:
            self._ending = False
            self.game_over.emit()

    def _show(self, events: Sequence[Event] = ()) -> None:
        """Redraw the table after a change, and close whatever was open on it."""
        old = self.view_state
        self.view_state = ViewState(notice=old.notice, replay=old.replay, modules=old.modules)
        self._redraw(events)

    def _play_all(self, moves: Sequence[Move]) -> None:
        self._show_played([event for move in moves for event in self.session.play(move)])

    def _play_for_teammates(self, moves: Sequence[Move]) -> None:
        """Play the teammates' move, but ask first if it brings a harm that a person could still avert."""
        referee = self.session.referee
        safer = referee.safer_move(moves[0])
        gesture = Gesture(moves[0].source, moves[0].target, moves[0], referee)
        if safer and safer.group in people(referee.view) and (question := self._confirmation_for(gesture)):
            self.advice.teammates.stop_to_ask()
            self.execute(question)
        else:
            self._play_all(moves)

    def _ask_for(self, request: Request) -> None:
        """Put a request. One that is met at once closes the dialog, and any other is answered in it."""
        answer, view = self.session.ask(request), self.session.referee.view
        if answer.move:
            self._play_all([answer.move])
            self.advice.teammates.reply(request.group, answer.text)
        else:
            awake_first = sorted(view.deal.computer, key=lambda group: view.groups[group].asleep)
            self.view_state.reply = Remark(
                awake_first[0] if request.group == TEAM else request.group, answer.text
            )
            self.advice.follow()
        self._redraw()

    def _change_seat(self, group: int, computer: bool) -> None:
        self.session.set_seat(group, computer=computer)
        self.advice.teammates.begin_again()
        self.advice.follow()
        # A question about the seat has been answered, and a demonstration should begin at once.
        self.view_state.modals = (UiCommand.TEAMMATES,) if people(self.session.referee.view) else ()
        self.view_state.reply = None
        self._redraw()

    def _take_back(self, group: int) -> None:
        """Put back a chosen card. Teammates who chose in view of it put theirs back too."""
        for each in (*self.session.teammates_who_chose_after(group), group):
            self.session.take_back_choice(each)
        if group in self.session.referee.view.deal.computer:
            self.advice.hold()  # Otherwise it would choose the same card again at once.
        self.advice.follow()
        self._show()

    def _show_played(self, events: Sequence[Event]) -> None:
        self.advice.follow(events)
        self._ending = self.session.referee.view.outcome is not None and not self.advice.in_a_lesson
        self._show(events)

    def _confirmation_for(self, gesture: Gesture) -> Confirm | None:
        return confirmation_for(gesture, self.advice.preferences, self.advice.in_a_lesson)

    def make_move(self, gesture: Gesture, confirmed: bool = False) -> None:
        move, lesson_guide = gesture.move, self.advice.lesson_guide
        if lesson_guide and lesson_guide.refuses(move):
            self._redraw()
        elif not confirmed and (question := self._confirmation_for(gesture)):
            self.execute(question)
        else:
            later = []
            if gesture.referee is not self.session.referee:
                later = self.session.teammates_who_chose_after(move.group)
                self.session.take_back_choice(move.group)
            self._play_until_asked(gesture.moves)
            if later:  # They choose again, in view of the new back.
                for group in later:
                    self.session.take_back_choice(group)
                self.advice.follow()
                self._show()

    def _play_until_asked(self, moves: Sequence[Move]) -> None:
        """Play the first move, and the others up to one that a lesson forbids or that needs confirming."""
        events, lesson_guide = self.session.play(moves[0]), self.advice.lesson_guide
        for move in moves[1:]:
            if lesson_guide:
                lesson_guide.follow()
            piece = Gesture(move.source, move.target, move, self.session.referee)
            if (lesson_guide and lesson_guide.refuses(move)) or self._confirmation_for(piece):
                self._show_played(events)
                self.make_move(piece)  # This asks the question, or gives the lesson's objection.
                return
            events += self.session.play(move)
        self._show_played(events)

    def _went_back(self) -> None:
        self._ending = False
        self.advice.teammates.begin_again()
        self.advice.follow()
        self._show()

    def _undo(self, may_rewind: bool) -> None:
        match self.session.undo(may_rewind=may_rewind):
            case UndoOutcome.UNDONE:
                self._went_back()
            case UndoOutcome.OTHER_RULES:
                self.warn(
                    _("The game cannot go back further: its earlier moves were played under other rules.")
                )
            case UndoOutcome.NEEDS_REWIND:
                question = _(
                    "You have seen a card, a roll or a shuffle since then. You can rewind past it, but the "
                    "game will be marked as assisted. The cards and dice will stay the same."
                )
                self.view_state.modals = (Confirm(question, _("Rewind"), UiCommand.REWIND),)
                self._redraw()

    def seek(self, moves: int) -> None:
        """Show the game after that many moves, and open the replay if it is not open."""
        replay = self.view_state.replay = self.view_state.replay or self.session.replay()
        events = replay.seek(moves)
        if events is None:
            self.view_state.notice = _(
                "That part of the game cannot be shown: it was played under other rules."
            )
        replay.playing = replay.playing and events is not None and replay.position < replay.length
        self._show(events or ())

    def _step_replay(self) -> None:
        if (replay := self.view_state.replay) and replay.playing and not self.view_state.modals:
            self.seek(replay.position + 1)

    def _replay_command(self, command: UiCommand, replay: Replay) -> None:
        if command is UiCommand.RUN_OR_PAUSE:
            replay.playing = not replay.playing
            self.seek(
                0 if replay.playing and replay.position == replay.length else replay.position + replay.playing
            )
            return
        self.view_state.replay = None
        self._show()
        if command is UiCommand.PLAY_ON:
            self.branched.emit(self.session.branched_at(replay))
        else:
            self.replay_closed.emit()

    def warn(self, text: str) -> None:
        self.view_state.notice = text
        self._redraw()

    @property
    def _can_change_seats(self) -> bool:
        return not (self.view_state.replay or self.advice.in_a_lesson or self.session.referee.view.outcome)

    @property
    def _can_go_ahead(self) -> bool:
        """Whether the computer has a move to make, and nothing hides the table. The key works at any time."""
        view_state = self.view_state
        has_move = whose_move(self.session.referee) is not None
        return has_move and not (view_state.modals or view_state.replay)

    def _open(self, command: Command) -> None:
        view_state = self.view_state
        match command:
            case Raise(spot):
                view_state.risen = None if view_state.risen == spot else spot
            case UiCommand.LOWER:
                view_state.risen = None
            case UiCommand.TOGGLE_SPREAD:
                view_state.spread_aside = not view_state.spread_aside
            case UiCommand.CLOSE:
                view_state.modals = view_state.modals[:-1]
            case UiCommand.DISMISS_NOTICE:
                view_state.notice = ""
            case Browse():
                view_state.modals = (command,)
            case UiCommand.LOG | UiCommand.KEYS | UiCommand.TONIGHT:
                view_state.modals = () if view_state.modals == (command,) else (command,)
            case UiCommand.TEAMMATES if self._can_change_seats:
                view_state.modals = () if view_state.modals == (command,) else (command,)
                view_state.reply = None
            case UiCommand.MORE_REQUESTS:
                view_state.request_page += 1
            case Withdraw(request):
                self.session.withdraw(request)
                view_state.reply = None
                self.advice.follow()
            case TurnOver(side):
                view_state.modals = (*view_state.modals[:-1], side)
            case Enlarge() | Confirm():
                view_state.modals += (command,)
            case UiCommand.HINT if not view_state.replay:
                self.advice.ask_for_hint()
            case UiCommand.DISMISS_NOTE:
                self.advice.dismiss()
            case UiCommand.HOLD:
                self.advice.hold()
            case UiCommand.NEXT:
                self.advice.read_on()
            case PinOption(card_id, row) if not view_state.replay:
                self.session.toggle_pin(card_id, row)
                self.advice.follow()
            case ScrollLog(lines):
                view_state.log_back = (
                    view_state.log_back + lines if view_state.replay else max(view_state.log_back + lines, 0)
                )
        self._redraw()

    def execute(self, command: Command) -> None:
        replay = self.view_state.replay
        match command:
            case Play(move):
                if gesture := Gestures(self.session).for_move(move):
                    self.make_move(gesture, confirmed=True)
            case PlayAll(moves) if moves[0] in self.session.referee.legal:
                self._play_until_asked(moves)
            case TakeBack(group):
                self._take_back(group)
            case AskFor(request):
                self._ask_for(request)
            case ChangeSeat(group, computer):
                self._change_seat(group, computer)
            case UiCommand.UNDO | UiCommand.REWIND if not replay:
                self._undo(may_rewind=command is UiCommand.REWIND)
            case UiCommand.REDO if not replay and (moves_again := self.session.redo_moves):
                self._play_all(moves_again)
            case Seek(moves):
                if replay:
                    replay.playing = False
                self.seek(moves)
            case UiCommand.RUN_OR_PAUSE | UiCommand.PLAY_ON | UiCommand.LEAVE_REPLAY if replay:
                self._replay_command(command, replay)
            case UiCommand.STOP_WARNING if isinstance(asked := self.view_state.modals[-1], Confirm):
                self.advice.disable_skull_warning()
                self.execute(asked.command)
            case UiCommand.GO_AHEAD if self._can_go_ahead:
                self.advice.go_ahead()
            case UiCommand.TRY_AGAIN | UiCommand.SHOW_ME if self.advice.lesson_guide:
                if self.advice.lesson_guide.try_again(show_solution=command is UiCommand.SHOW_ME):
                    self._went_back()
                else:
                    self._redraw()
            case UiCommand.NEXT_LESSON:
                self.lesson_left.emit()
            case OpenRule(rule):
                self.rule_requested.emit(rule)
            case UiCommand.JOURNAL:
                self.journal_requested.emit()
            case UiCommand.VICTORY_WAYS:
                self.victory_ways_requested.emit()
            case UiCommand.MENU:
                self.menu_requested.emit()
            case _:
                self._open(command)

    def close_topmost(self) -> bool:
        if self.view_state.modals or self.view_state.risen:
            self.execute(UiCommand.CLOSE if self.view_state.modals else UiCommand.LOWER)
            return True
        return False

    def escape(self) -> None:
        """Close what is open, or else leave the replay, or else cancel the action that is half made."""
        if self.close_topmost():
            return
        if self.view_state.replay:
            self.execute(UiCommand.LEAVE_REPLAY)
        elif self.advice.dismiss():
            self._redraw()
        elif self.session.cancel_action():
            self._went_back()
        else:
            self.escaped.emit()
