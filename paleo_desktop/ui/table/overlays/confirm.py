"""Decides when a move needs confirming: sleeping early, or taking a skull that could be avoided."""

from paleo_desktop.files.preferences import Preferences
from paleo_desktop.model.moves import Verb
from paleo_desktop.ui.table.gestures import Gesture
from paleo_desktop.ui.table.nodes import Confirm, Play
from paleo_desktop.words.i18n import _
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.labels import sleep_question


def confirmation_for(gesture: Gesture, preferences: Preferences) -> Confirm | None:
    move, referee = gesture.move, gesture.referee
    anyway = Play(move, confirmed=True)
    if move.verb is Verb.SLEEP:
        preview = referee.preview(move)
        if preview.cards > preview.red:
            return Confirm(sleep_question(referee.view, move.group, preview), _("Sleep early"), anyway)
    elif preferences.skull_warning and (safer := referee.safer_move(move)):
        this, other = (caption(referee.view, each, referee.preview(each))[0] for each in (move, safer))
        question = _("“{this}” brings a skull. You could choose “{other}” instead.")
        return Confirm(question.format(this=this, other=other), _("Do it anyway"), anyway, True)
    return None
