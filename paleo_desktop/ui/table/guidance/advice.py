"""Chooses the one note on the table: a lesson's, a hint, a rule tip, or a demonstration's."""

from collections.abc import Callable, Sequence

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from paleo_desktop.coach.teaching.rule_tips import rules_that_applied
from paleo_desktop.files.preferences import Guidance, Preferences, Speed
from paleo_desktop.model.events import Event
from paleo_desktop.model.spots import Spot
from paleo_desktop.model.view import View
from paleo_desktop.session.seats import people
from paleo_desktop.session.session import Session, Suggestion
from paleo_desktop.ui.table.guidance.coach_worker import CoachRequest, suggestion_title
from paleo_desktop.ui.table.guidance.demonstration import Demonstration
from paleo_desktop.ui.table.guidance.lesson import LessonGuide
from paleo_desktop.ui.table.guidance.teammates import Teammates
from paleo_desktop.ui.table.nodes import Command, Note, OpenRule, Play, PlayAll, UiCommand
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.rule_tips import first_note

_TEAMMATES_PACE = {Speed.OFF: 0.6, Speed.QUICK: 0.6, Speed.NORMAL: 1.0, Speed.SLOW: 1.6}


def rule_tip(rule: str, place: Spot | None, input_mode: InputMode, view: View) -> Note:
    buttons = ((_("Got it"), UiCommand.DISMISS_NOTE), (_("Read the rule"), OpenRule(rule)))
    words = first_note(rule, input_mode, solo=len(view.groups) == 1)
    return Note(*words, (place,) if place else (), buttons=buttons)


class Advice(QObject):
    """Holds every source of notes, and says which of them is shown."""

    note_changed = Signal()
    preferences_changed = Signal(Preferences)

    def __init__(self, parent: QObject, session: Session, is_quiet: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._session = session
        self._preferences = Preferences()
        self.input_mode = InputMode.POINTER
        self._rule_tip: tuple[str, Spot | None] | None = None  # a rule, and where it applied
        self._hint: CoachRequest[Suggestion] = CoachRequest(
            self, is_quiet, self.note_changed.emit, self.note_changed.emit
        )
        self.lesson_guide = LessonGuide.of(session)
        self.teammates = Teammates(self, session, is_quiet, self._has_note)
        self.teammates.talk_changed.connect(self.note_changed)
        self.demonstration = Demonstration(self, session, lambda: is_quiet() and not self._has_note())
        self.demonstration.note_changed.connect(self.note_changed)
        self._reconsider()

    def _reconsider(self) -> None:
        self.teammates.reconsider()
        self.demonstration.reconsider()

    @property
    def _computer(self) -> Teammates | Demonstration:
        return self.teammates if people(self._session.referee.view) else self.demonstration

    def go_ahead(self) -> None:
        """Let the computer make its move. Any hint or rule tip is dropped, since that would hold it up."""
        self.dismiss()
        self._computer.go_ahead()

    def hold(self) -> None:
        self._computer.hold()

    @property
    def preferences(self) -> Preferences:
        """The preferences in force. A lesson always teaches, and lets its mistakes be made."""
        preferences = evolve(self._preferences, input_mode=self.input_mode)
        if self.in_a_lesson:
            return evolve(preferences, guidance=Guidance.TEACHING, skull_warning=False)
        return preferences

    def set_preferences(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.teammates.pace = self.demonstration.pace = _TEAMMATES_PACE[preferences.speed]
        self.teammates.set_waiting(preferences.teammates_wait)
        if preferences.guidance is not Guidance.TEACHING:
            self._rule_tip = None

    def disable_skull_warning(self) -> None:
        self._remember(evolve(self._preferences, skull_warning=False))

    def _remember(self, preferences: Preferences) -> None:
        if preferences != self._preferences:
            self._preferences = preferences
            self.preferences_changed.emit(preferences)

    @property
    def in_a_lesson(self) -> bool:
        return self.lesson_guide is not None and not self.lesson_guide.progress.is_over

    def _has_note(self) -> bool:
        return self._rule_tip is not None or self._hint.is_running or self._hint.answer is not None

    def follow(self, events: Sequence[Event] = ()) -> None:
        """Catch up with a change in the game, and drop the note that was on show."""
        was_in_a_lesson = self.in_a_lesson
        self.dismiss()
        self._reconsider()
        if self.lesson_guide:
            self.lesson_guide.follow()
            if was_in_a_lesson:
                self._note_progress(self.lesson_guide)
        if events and not was_in_a_lesson and self.preferences.guidance is Guidance.TEACHING:
            self._show_rule_tip(events)

    def read_on(self) -> None:
        if self.lesson_guide:
            self.lesson_guide.read_on()
            self._note_progress(self.lesson_guide)

    def on_victory_ways_opened(self) -> None:
        if self.lesson_guide and self.lesson_guide.waits_for_journal:
            self.read_on()
            self.note_changed.emit()

    def _note_progress(self, lesson_guide: LessonGuide) -> None:
        """Remember a lesson that is passed, and the rules that it has taught, which need no tip."""
        progress, before = lesson_guide.progress, self._preferences
        done = before.lessons_done | ({progress.lesson.id} if progress.is_passed else set())
        seen = before.notes_seen | progress.rules_taught
        self._remember(evolve(before, lessons_done=done, notes_seen=seen))

    def _show_rule_tip(self, events: Sequence[Event]) -> None:
        referee, seen = self._session.referee, self._preferences.notes_seen
        if referee.view.outcome or not people(referee.view):
            return
        for rule, place in rules_that_applied(events, referee):
            if rule not in seen:
                self._rule_tip = rule, place
                self._remember(evolve(self._preferences, notes_seen=seen | {rule}))
                return

    def dismiss(self) -> bool:
        """Drop the hint or rule tip, and return whether there was one."""
        spoken = self._has_note()
        self._rule_tip = None
        self._hint.cancel()
        return spoken

    def ask_for_hint(self) -> None:
        referee = self._session.referee
        if referee.view.outcome or self.in_a_lesson:
            return
        ours = [group for group in people(referee.view) if any(move.group == group for move in referee.legal)]
        # Where the computer's groups are to move as well, the hint is for a person.
        shared = any(move.group in referee.view.deal.computer for move in referee.legal)
        owing = [group for group in ours if group in referee.view.decision.party]
        self._rule_tip = None
        self._hint.begin(self._session.request_hint(owing[0] if shared and owing else None))

    def note(self) -> Note | None:
        if self.lesson_guide and self.in_a_lesson:
            return self.lesson_guide.note(self.input_mode)
        buttons: tuple[tuple[str, Command], ...]
        if answer := self._hint.answer:
            do_it = PlayAll(answer.moves) if answer.whole else Play(answer.move, confirmed=True)
            buttons = ((_("Do it"), do_it), (_("Close"), UiCommand.DISMISS_NOTE))
            title = suggestion_title(self._session.referee, answer)
            return Note(title, answer.why, move=answer.move, buttons=buttons)
        if self._hint.is_slow:
            waiting = _("The hint is being worked out. You can go on playing meanwhile.")
            return Note(_("Thinking…"), waiting, buttons=((_("Cancel"), UiCommand.DISMISS_NOTE),))
        if self._rule_tip:
            return rule_tip(*self._rule_tip, self.input_mode, self._session.referee.view)
        return self.demonstration.note()

    @property
    def is_thinking(self) -> bool:
        return self._hint.is_running
