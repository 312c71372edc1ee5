"""Lays out the dialog that shows tonight's outlook and every staying card in full."""

from PySide6.QtCore import QRectF

from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import DIM
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.boards import tonight
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.nodes import Layer, Node, Part
from paleo_desktop.words.i18n import _

_COLUMN, _BETWEEN = 290, 10
_LEAST_COLUMNS = 2


def _columns(heights: list[float], limit: float) -> list[tuple[int, float]]:
    """Return the column and the top of each block, when they are stacked in columns of that height."""
    column, top, places = 0, 0.0, []
    for height in heights:
        if top and top + height > limit:
            column, top = column + 1, 0
        places.append((column, top))
        top += height + tonight.GAP
    return places


def lay_out(context: LayoutContext) -> tuple[QRectF, list[Node]]:
    """Return the dialog's rectangle and its contents. With very many cards, all are drawn smaller."""
    whole, cards = context.geometry.whole, tonight.summaries(context)
    zoom = 1.15 * context.text_scale
    while True:
        width = _COLUMN * zoom
        probe = tonight.heading_nodes(context, QRectF(0, 0, width, 0), Layer.ON_MODAL)
        heights = [probe[-1].rect.bottom() if probe else 0, *(card.height(width, zoom) for card in cards)]
        even = sum(heights) / _LEAST_COLUMNS + max(heights)
        places = _columns(heights, min(whole.height() - 112, even))
        across = (max(places[-1][0], 1) + 1) * (width + _BETWEEN) - _BETWEEN
        if across <= whole.width() - 56:
            break
        zoom *= 0.95
    down = max(top + height for (_column, top), height in zip(places, heights, strict=True))
    rect = QRectF(0, 0, across + 32, down + 92)
    rect.moveCenter(whole.center())
    first, *others = (
        QRectF(rect.x() + 16 + column * (width + _BETWEEN), rect.y() + 50 + top, width, height)
        for (column, top), height in zip(places, heights, strict=True)
    )
    nodes = tonight.heading_nodes(context, first, Layer.ON_MODAL)
    for card, place in zip(cards, others, strict=True):
        nodes.append(tonight.summary_node(context, card, place, zoom, Layer.ON_MODAL))
    key = _("A ticked option can be paid now. The bill counts the framed one; pin another to change that.")
    foot = QRectF(rect.x() + 16, rect.bottom() - 38, rect.width() - 32, 34)
    nodes.append(
        Node(
            "key",
            look(paint_text, key, 14, DIM, wrap=True, smallest=12),
            Part(foot, name=key),
            Layer.ON_MODAL,
        )
    )
    return rect, nodes
