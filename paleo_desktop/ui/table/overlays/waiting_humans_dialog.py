"""Lays out the dialog that shows every waiting human, with its abilities and health (M1)."""

from PySide6.QtCore import QRectF, QSizeF

from paleo_desktop.model.spots import TOP_WAITING_HUMAN, Zone
from paleo_desktop.ui.art.cards.small import paint_human
from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.table.context import LayoutContext, card_tip
from paleo_desktop.ui.table.geometry import in_a_grid
from paleo_desktop.ui.table.nodes import Enlarge, Layer, Node, Part
from paleo_desktop.words.briefing import why_humans_wait
from paleo_desktop.words.glossary import explain_zone
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import join_sentences
from paleo_desktop.words.table import screen_reader

_HUMAN, _GAP, _IN_A_ROW = QSizeF(136, 184), 10, 8


def lay_out(context: LayoutContext) -> tuple[QRectF, list[Node]]:
    """Return the dialog's rectangle and its contents."""
    view, humans = context.view, context.view.waiting_humans
    across, down = min(len(humans), _IN_A_ROW), 1 if len(humans) <= _IN_A_ROW else 2
    width = max(across * (_HUMAN.width() + _GAP) - _GAP, 580)
    why = join_sentences(why_humans_wait(context.view_state.modules))
    story = text_height(why, width, 15) + _GAP if why else 0
    rect = centred(width + 32, down * (_HUMAN.height() + _GAP) + 104 + story, context.geometry.whole.center())
    places = in_a_grid(rect.adjusted(16, 50 + story, -16, -60), len(humans), _HUMAN, _GAP)
    nodes = []
    if why:
        head = Part(QRectF(rect.x() + 16, rect.y() + 44, width, story), name=why)
        nodes.append(Node("story", look(paint_text, why, 15, BONE, wrap=True), head, Layer.ON_MODAL))
    for slot, (human, place) in enumerate(zip(humans, places, strict=True)):
        enlarge, name = (
            Enlarge(human.card, human.damage),
            screen_reader.staying(view, TOP_WAITING_HUMAN, human),
        )
        body = Part(
            place, tip=card_tip(context.view, human.card), command=enlarge, enlarge=enlarge, name=name
        )
        nodes.append(
            Node(("browsed", slot + 1), look(paint_human, human.card, human.damage), body, Layer.ON_MODAL)
        )
    rule = join_sentences([explain_zone(Zone.WAITING_HUMANS)[1], _("A death here is a skull.")])
    foot = Part(QRectF(rect.x() + 16, rect.bottom() - 54, width, 46), name=rule)
    return rect, [
        *nodes,
        Node("key", look(paint_text, rule, 15, DIM, wrap=True, smallest=12), foot, Layer.ON_MODAL),
    ]
