"""Lays out the question that is asked before a move is made."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF

from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.controls import button_width, centred, paint_modal
from paleo_desktop.ui.art.palette import BONE
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.table.context import LayoutContext, button
from paleo_desktop.ui.table.nodes import Confirm, Layer, Node, Part, UiCommand, scenery
from paleo_desktop.words.i18n import _


def build_nodes(context: LayoutContext, modal: Confirm) -> Iterator[Node]:
    size, width = 17 * context.text_scale, 440 * context.text_scale
    height = text_height(modal.question, width, size)
    rect = centred(width + 44, height + 96, context.geometry.stage.center())
    yield scenery("modal", look(paint_modal), rect, Layer.MODAL)
    words = QRectF(rect.x() + 22, rect.y() + 20, width, height)
    question = look(paint_text, modal.question, size, BONE, wrap=True)
    yield Node("question", question, Part(words, name=modal.question), Layer.ON_MODAL)
    yes = QRectF(0, 0, button_width(modal.answer) + 20, 34)
    yes.moveBottomRight(rect.bottomRight() - QPointF(22, 18))
    no = QRectF(yes.x() - 118, yes.y(), 108, 34)
    yield button("yes", yes, modal.answer, modal.command, primary=True, layer=Layer.ON_MODAL)
    yield button("close", no, _("Not now"), UiCommand.CLOSE, layer=Layer.ON_MODAL)
    if modal.can_be_turned_off:
        label = _("Do it, and stop warning")
        never = QRectF(words.x(), yes.y(), button_width(label), 34)
        yield button("never", never, label, UiCommand.STOP_WARNING, layer=Layer.ON_MODAL)
