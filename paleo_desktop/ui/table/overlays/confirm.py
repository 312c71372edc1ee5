"""Decides when a move needs confirming: sleeping early, losing the game, or taking a needless skull."""

from paleo_desktop.files.preferences import Preferences
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.queries.marks import Mark, MoveWarning
from paleo_desktop.ui.table.gestures import Gesture
from paleo_desktop.ui.table.nodes import Confirm, Play
from paleo_desktop.words.i18n import _
from paleo_desktop.words.table.labels import sleep_question
from paleo_desktop.words.table.warning_question import heading, question


def _is_asked_about(gesture: Gesture, warning: MoveWarning, preferences: Preferences) -> bool:
    referee = gesture.referee
    if warning.mark is Mark.SKULL:
        return preferences.skull_warning and referee.safer_move(gesture.move) is not None
    # When every move loses, one question at the last skull is enough.
    return warning.last_skull or any(
        other not in referee.warnings or referee.warnings[other].mark is Mark.SKULL for other in referee.legal
    )


def confirmation_for(gesture: Gesture, preferences: Preferences, in_a_lesson: bool = False) -> Confirm | None:
    """Return the question to ask before the move, if any. A lesson lets its mistakes be made."""
    move, referee = gesture.move, gesture.referee
    anyway, warning = Play(move, confirmed=True), referee.warnings.get(move)
    if warning and not in_a_lesson and _is_asked_about(gesture, warning, preferences):
        lost = warning.mark is Mark.LOSS
        return Confirm(
            question(referee, move, warning),
            _("Lose the game") if lost else _("Do it anyway"),
            anyway,
            can_be_turned_off=not lost,
            heading=heading(warning),
        )
    if move.verb is Verb.SLEEP and (preview := referee.preview(move)).cards > preview.red:
        return Confirm(sleep_question(referee.view, move.group, preview), _("Sleep early"), anyway)
    return None
