"""Decides when a move needs confirming: sleeping early, losing the game, or taking a needless skull."""

from paleo_desktop.files.preferences import Guidance, Preferences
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
    # A lesson teaches with the warning off, and lets its mistakes be made.
    teaching = preferences.guidance is Guidance.TEACHING and not preferences.skull_warning
    if referee.view.deal.lesson and teaching:
        return False
    # When every move loses, one question at the last skull is enough.
    return warning.last_skull or any(
        other not in referee.warnings or referee.warnings[other].mark is Mark.SKULL for other in referee.legal
    )


def confirmation_for(gesture: Gesture, preferences: Preferences) -> Confirm | None:
    move, referee = gesture.move, gesture.referee
    anyway = Play(move, confirmed=True)
    if move.verb is Verb.SLEEP:
        preview = referee.preview(move)
        if preview.cards > preview.red:
            return Confirm(sleep_question(referee.view, move.group, preview), _("Sleep early"), anyway)
    elif (warning := referee.warnings.get(move)) and _is_asked_about(gesture, warning, preferences):
        lost = warning.mark is Mark.LOSS
        return Confirm(
            question(referee, move, warning),
            _("Lose the game") if lost else _("Do it anyway"),
            anyway,
            can_be_turned_off=not lost,
            heading=heading(warning),
        )
    return None
