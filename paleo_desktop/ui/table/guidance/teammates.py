"""The groups that the computer runs: each says what it means to do, and then does it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import PROMPT, TEAM
from paleo_desktop.session.seats import people, waits, whose_move
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.guidance.coach_worker import CoachRequest, suggestion_title
from paleo_desktop.ui.table.nodes import Note, UiCommand
from paleo_desktop.words.i18n import _

_GLANCE, _PER_LETTER, _LONGEST, _AGAIN = 700, 32, 4200, 200  # ms


class Teammates(QObject):
    """Plays for the computer's groups, with a pause in which each move can be read or stopped."""

    note_changed = Signal()
    moved = Signal(object)  # one move, or the pieces of a whole amount

    def __init__(self, parent: QObject, session: Session, is_quiet: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._session, self._is_quiet = session, is_quiet
        self.pace = 1.0
        self._paused = False
        self._request = CoachRequest(self, is_quiet, self._on_answer)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move)

    def reconsider(self) -> None:
        """Think afresh after a change in the game."""
        self._request.cancel()
        self._pause.stop()
        group = whose_move(self._session.referee)
        if group is not None:
            self._request.begin(self._session.request_hint(None if group == TEAM else group))

    def _holds_back(self, move: Move) -> bool:
        """Return whether to wait for the players. After an undo it waits, or it would play the move again."""
        return self._paused or self._session.has_undone_moves or waits(self._session.referee, move)

    def _on_answer(self) -> None:
        answer = self._request.answer
        if answer and not self._holds_back(answer.move):
            brief = answer.move.verb is Verb.EXPLORE or answer.move.source == PROMPT
            reading = _GLANCE + (0 if brief else _PER_LETTER * len(answer.why) + _GLANCE)
            self._pause.start(round(min(reading, _LONGEST) * self.pace))
        self.note_changed.emit()

    def _move(self) -> None:
        if not self._is_quiet():
            self._pause.start(_AGAIN)
        elif answer := self._request.answer:
            self.moved.emit(answer.moves)

    def go_ahead(self) -> None:
        self._paused = False
        if answer := self._request.answer:
            self.moved.emit(answer.moves)

    def hold(self) -> None:
        self._paused = True
        self._pause.stop()

    def note(self) -> Note | None:
        answer, referee = self._request.answer, self._session.referee
        if answer is None:
            return None
        move, view = answer.move, referee.view
        if self._holds_back(move):
            buttons, heading = ((_("Go ahead"), UiCommand.GO_AHEAD),), _("{intention}, when you say")
        else:
            buttons = ((_("Hold on") if people(view) else _("Pause"), UiCommand.HOLD),)
            heading = _("{intention}, in a moment")
        speaker = view.decision.leader if move.group == TEAM else move.group
        title = heading.format(intention=suggestion_title(referee, answer))
        return Note(
            title, answer.why, move=move, buttons=buttons, speaker=speaker, asks=self._holds_back(move)
        )
