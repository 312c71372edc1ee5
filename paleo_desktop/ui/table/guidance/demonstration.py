"""Plays a game in which the computer runs every group, with a note that explains each move."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import PROMPT, TEAM
from paleo_desktop.session.seats import people
from paleo_desktop.session.session import Session, Suggestion
from paleo_desktop.ui.table.guidance.coach_worker import CoachRequest, suggestion_title
from paleo_desktop.ui.table.guidance.pauses import RETRY, pause_for
from paleo_desktop.ui.table.nodes import Note, UiCommand
from paleo_desktop.words.i18n import _, pgettext


class Demonstration(QObject):
    """Plays for all the groups, with a pause in which each move can be read or stopped."""

    note_changed = Signal()
    moved = Signal(object)  # one move, or the pieces of a whole amount

    def __init__(self, parent: QObject, session: Session, is_quiet: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._session, self._is_quiet = session, is_quiet
        self.pace = 1.0
        self._paused = False
        self._request: CoachRequest[Suggestion] = CoachRequest(self, is_quiet, self._on_answer)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move)

    def reconsider(self) -> None:
        """Think afresh after a change in the game."""
        self._request.cancel()
        self._pause.stop()
        view = self._session.referee.view
        if not (people(view) or view.outcome):
            self._request.begin(self._session.request_hint(None))

    @property
    def _holds_back(self) -> bool:
        """After an undo it waits, or it would play the move again."""
        return self._paused or self._session.has_undone_moves

    def _on_answer(self) -> None:
        if (answer := self._request.answer) and not self._holds_back:
            brief = answer.move.verb is Verb.EXPLORE or answer.move.source == PROMPT
            self._pause.start(pause_for("" if brief else answer.why, self.pace))
        self.note_changed.emit()

    def _move(self) -> None:
        if not self._is_quiet():
            self._pause.start(RETRY)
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
        if self._holds_back:
            # Translators: {intention} is a clause without a full stop, on what a group is about to do.
            buttons, heading = ((_("Go ahead"), UiCommand.GO_AHEAD),), _("{intention}, when you say")
        else:
            buttons, heading = (
                ((pgettext("replay button", "Pause"), UiCommand.HOLD),),
                _("{intention}, in a moment"),
            )
        move = answer.move
        speaker = referee.view.decision.leader if move.group == TEAM else move.group
        title = heading.format(intention=suggestion_title(referee, answer))
        return Note(title, answer.why, move=move, buttons=buttons, speaker=speaker, asks=self._holds_back)
