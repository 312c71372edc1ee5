"""Who speaks on the table: a lesson, a hint, a teammate, or a rule that has just bitten. One at a time."""

from collections.abc import Callable, Sequence

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from paleo_desktop.coach.teaching.rule_tips import bites
from paleo_desktop.files.preferences import Guidance, Preferences, Speed
from paleo_desktop.model.events import Event
from paleo_desktop.model.spots import Spot
from paleo_desktop.session.seats import people
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.guidance.coach_worker import CoachRequest
from paleo_desktop.ui.table.guidance.lesson import LessonGuide
from paleo_desktop.ui.table.guidance.teammates import Teammates
from paleo_desktop.ui.table.nodes import Note, OpenRule, Play, UiCommand
from paleo_desktop.words.hints import intention
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.rule_tips import first_note

_TEAMMATES_PACE = {Speed.OFF: 0.6, Speed.QUICK: 0.6, Speed.NORMAL: 1.0, Speed.SLOW: 1.6}


class Advice(QObject):
    spoke = Signal()
    preferences_changed = Signal(Preferences)

    def __init__(self, parent: QObject, session: Session, is_quiet: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._session = session
        self._preferences = Preferences()
        self.manner = InputMode.POINTER
        self._first: tuple[str, Spot | None] | None = None  # a rule, and where it bit
        self._hint = CoachRequest(self, is_quiet, self.spoke.emit)
        self.schooling = LessonGuide.of(session)
        self.teammates = Teammates(self, session, lambda: is_quiet() and not self._has_the_floor())
        self.teammates.spoke.connect(self.spoke)
        self.teammates.reconsider()

    @property
    def preferences(self) -> Preferences:
        """A lesson teaches whatever the settings say, and lets its mistakes be made."""
        preferences = evolve(self._preferences, manner=self.manner)
        if self.in_a_lesson:
            return evolve(preferences, guidance=Guidance.TEACHING, skull_warning=False)
        return preferences

    def set_preferences(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.teammates.pace = _TEAMMATES_PACE[preferences.speed]
        if preferences.guidance is not Guidance.TEACHING:
            self._first = None

    def stop_warning_of_skulls(self) -> None:
        self._remember(evolve(self._preferences, skull_warning=False))

    def _remember(self, preferences: Preferences) -> None:
        if preferences != self._preferences:
            self._preferences = preferences
            self.preferences_changed.emit(preferences)

    @property
    def in_a_lesson(self) -> bool:
        return self.schooling is not None and not self.schooling.is_over

    def _has_the_floor(self) -> bool:
        return self._first is not None or self._hint.under_way or self._hint.answer is not None

    def follow(self, events: Sequence[Event] = ()) -> None:
        """The game has changed. A note that was on show has had its time."""
        was_in_a_lesson = self.in_a_lesson
        self.dismiss()
        self.teammates.reconsider()
        if self.schooling:
            self.schooling.follow()
            self._note_progress(self.schooling)
        if events and not was_in_a_lesson and self.preferences.guidance is Guidance.TEACHING:
            self._introduce_a_rule(events)

    def read_on(self) -> None:
        if self.schooling:
            self.schooling.read_on()
            self._note_progress(self.schooling)

    def _note_progress(self, schooling: LessonGuide) -> None:
        if schooling.is_done:
            done = self._preferences.lessons_done | {schooling.tutor.lesson.id}
            self._remember(evolve(self._preferences, lessons_done=done))

    def _introduce_a_rule(self, events: Sequence[Event]) -> None:
        referee, seen = self._session.referee, self._preferences.notes_seen
        if referee.view.outcome or not people(referee.view):
            return
        for rule, place in bites(events, referee):
            if rule not in seen:
                self._first = rule, place
                self._remember(evolve(self._preferences, notes_seen=seen | {rule}))
                return

    def dismiss(self) -> bool:
        """Returns whether there was anything to dismiss."""
        spoken = self._has_the_floor()
        self._first = None
        self._hint.forget()
        return spoken

    def ask_for_hint(self) -> None:
        referee = self._session.referee
        if referee.view.outcome or self.in_a_lesson:
            return
        ours = [group for group in people(referee.view) if any(move.group == group for move in referee.legal)]
        # Where the computer's groups are to move as well, the hint is for a person.
        shared = any(move.group in referee.view.deal.computer for move in referee.legal)
        owing = [group for group in ours if group in referee.view.decision.party]
        self._first = None
        self._hint.begin(self._session.game, owing[0] if shared and owing else None)

    def note(self) -> Note | None:
        if self.schooling and self.in_a_lesson:
            return self.schooling.note(self.manner)
        if answer := self._hint.answer:
            referee, move = self._session.referee, answer.move
            buttons = ((_("Do it"), Play(move, confirmed=True)), (_("Close"), UiCommand.DISMISS_NOTE))
            title = intention(referee.view, move, referee.preview(move))
            return Note(title, answer.why, move=move, buttons=buttons)
        if self._first:
            rule, place = self._first
            ways = ((_("Got it"), UiCommand.DISMISS_NOTE), (_("Read the rule"), OpenRule(rule)))
            return Note(*first_note(rule, self.manner), (place,) if place else (), buttons=ways)
        return self.teammates.note()

    @property
    def is_thinking(self) -> bool:
        return self._hint.under_way
