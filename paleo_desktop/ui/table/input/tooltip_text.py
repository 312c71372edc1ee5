"""Works out the tooltip for a point on the table, whether a mouse rests there or a finger holds it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from paleo_desktop.model.moves import Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.table.gestures import Gesture
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.hit_test import Selection
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Tip
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode, worded
from paleo_desktop.words.table import instructions
from paleo_desktop.words.table.odds import acting_line
from paleo_desktop.words.table.warning_question import warnings_by_group


def _lines_by_group(referee: Referee, choices: Sequence[Gesture]) -> list[str]:
    """Return the odds and the warnings of each group that could take an action."""
    moves = [each.move for each in choices if each.move.verb is Verb.ACT]
    odds = {move.group: referee.odds_of_action(move).get(None) for move in moves}
    lines = [acting_line(referee.view, group, each) for group, each in odds.items() if each]
    return lines + warnings_by_group(referee, moves)


def tooltip_at(
    layout: Layout, selection: Selection | None, point: QPointF, input_mode: InputMode
) -> tuple[Tip | None, QRectF]:
    """Return the tooltip, if there is one, and the rectangle that it speaks of."""
    intent = hit_test.click_intent(layout, selection, point)
    hit = next((hit for hit in layout.under(point) if hit.part.has_tip), None)
    tip = hit.part.tip if hit else None
    if intent.gesture and intent.hit:
        caption = intent.gesture.caption(input_mode)
        own = tip.lines if tip and hit and hit.part is intent.hit.part and not selection else ()
        own = tuple(line for line in own if not any(each.startswith(line) for each in caption.lines))
        lines = own + caption.lines
        tip, hit = Tip(caption.title, lines, tip.rule if tip else ""), intent.hit
    elif intent.selection and tip and hit and hit.part.row:
        lines = (*tip.lines, *_lines_by_group(layout.gestures.referee, intent.selection.choices))
        tip = Tip(tip.title, lines, tip.rule)
    elif intent.refusal and tip and hit and hit.part.row and not selection:
        tip = Tip(tip.title, tip.lines + intent.refusal.lines, intent.refusal.rule)
    if tip and hit and hit.part.icon_at and (icon := hit.part.icon_at(point)):
        meaning = _("{icon}: {meaning}").format(icon=icon.title, meaning=" ".join(icon.lines))
        tip = Tip(tip.title, (*tip.lines, meaning), icon.rule)
    can_enlarge = not selection and hit_test.small_card(layout, point) not in (None, intent.command)
    if tip and can_enlarge and input_mode is not InputMode.TOUCH:  # A finger is given a button for it.
        tip = Tip(tip.title, (*tip.lines, worded(instructions.ENLARGE, input_mode)), tip.rule)
    return tip, centred(16, 16, point) if hit is None or hit.part.rect.width() > 340 else hit.part.rect
