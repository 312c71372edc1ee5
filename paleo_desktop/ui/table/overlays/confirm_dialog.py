"""Lays out the question that is asked before a move is made. Its default answer changes nothing."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.ui.art.controls import button_width, centred, paint_modal
from paleo_desktop.ui.art.icons import paint_token
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, WARNING_ON_DARK
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.table.context import LayoutContext, button
from paleo_desktop.ui.table.nodes import Confirm, Layer, Node, Part, UiCommand, scenery
from paleo_desktop.words.i18n import _

_HEADING = 42


def _paint_heading(painter: QPainter, rect: QRectF, heading: str) -> None:
    paint_token(painter, "skull", QRectF(rect.x(), rect.y(), rect.height(), rect.height()))
    words = rect.adjusted(rect.height() + 10, 0, 0, 0)
    paint_text(painter, words, heading, 21, WARNING_ON_DARK, bold=True, serif=True, smallest=14)


def build_nodes(context: LayoutContext, modal: Confirm) -> Iterator[Node]:
    back = _("Choose again") if modal.heading else _("Not now")
    stop = _("Do it, and stop warning") if modal.can_be_turned_off else ""
    buttons = sum(button_width(label) + 16 for label in (back, modal.answer, stop))
    size, width = 17 * context.text_scale, max(460 * context.text_scale, buttons)
    height, above = text_height(modal.question, width, size), _HEADING * bool(modal.heading)
    rect = centred(width + 44, above + height + 96, context.geometry.stage.center())
    yield scenery("modal", look(paint_modal), rect, Layer.MODAL)
    if modal.heading:
        place = QRectF(rect.x() + 22, rect.y() + 18, width, _HEADING - 8)
        yield Node(
            "modal title",
            look(_paint_heading, modal.heading),
            Part(place, name=modal.heading),
            Layer.ON_MODAL,
        )
    words = QRectF(rect.x() + 22, rect.y() + 20 + above, width, height)
    question = look(paint_text, modal.question, size, BONE, wrap=True)
    yield Node("question", question, Part(words, name=modal.question), Layer.ON_MODAL)
    no = QRectF(0, 0, button_width(back) + 20, 34)
    no.moveBottomRight(rect.bottomRight() - QPointF(22, 18))
    yes = QRectF(0, no.y(), button_width(modal.answer), 34)
    yes.moveRight(no.x() - 10)
    yield button("close", no, back, UiCommand.CLOSE, primary=True, layer=Layer.ON_MODAL)
    yield button("yes", yes, modal.answer, modal.command, layer=Layer.ON_MODAL)
    if stop:
        never = QRectF(words.x(), yes.y(), button_width(stop), 34)
        yield button("never", never, stop, UiCommand.STOP_WARNING, layer=Layer.ON_MODAL)
