"""Paints the tooltip that explains what is pointed at, or why a move is refused."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.ui.art.controls import CENTRE, RIGHT, TOP_LEFT, inset, rounded
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, SHADE, WARNING_ON_DARK
from paleo_desktop.ui.art.shadows import paint_shadow
from paleo_desktop.ui.art.text import paint_text, text_height, text_width

_MAX_WIDTH = 310
_PAD = 10
_LINK = 23


class TooltipText(NamedTuple):
    """This holds a tooltip's title, lines and rule link, with the scale of its text."""

    title: str
    lines: tuple[str, ...]
    link: str
    scale: float


def _link_width(content: TooltipText) -> float:
    return text_width(content.link, 13 * content.scale, bold=True) + 18


def _measure(content: TooltipText) -> tuple[float, list[float]]:
    title, text = 15 * content.scale, 14 * content.scale
    widths = [
        text_width(content.title, title, bold=True),
        *(text_width(line, text) for line in content.lines),
    ]
    width = min(max(*widths, _link_width(content)) + 2, _MAX_WIDTH * content.scale)
    lines = [text_height(line, width, text) for line in content.lines]
    return width, [text_height(content.title, width, title, bold=True), *lines]


def tooltip_size(content: TooltipText) -> QSizeF:
    width, heights = _measure(content)
    link = _LINK * content.scale if content.link else 0
    return QSizeF(width + 2 * _PAD, sum(heights) + 3 * len(content.lines) + 2 * _PAD - 4 + link)


def link_rect(tooltip: QRectF, content: TooltipText) -> QRectF:
    width, height = _link_width(content), _LINK * content.scale
    return QRectF(tooltip.right() - 6 - width, tooltip.bottom() - 5 - height, width, height)


def paint_tooltip(painter: QPainter, rect: QRectF, content: TooltipText, refusal: bool) -> None:
    accent = WARNING_ON_DARK if refusal else GOLD
    paint_shadow(painter, rect, 8, 6)
    painter.fillPath(rounded(rect, 8), QColor(SHADE))
    painter.strokePath(rounded(inset(rect, 0.5), 8), QPen(QColor(accent), 1))
    width, heights = _measure(content)
    top = rect.y() + _PAD - 2
    for index, (text, height) in enumerate(zip((content.title, *content.lines), heights, strict=True)):
        box = QRectF(rect.x() + _PAD, top, width, height)
        size, colour = (14, BONE) if index else (15, accent)
        paint_text(
            painter, box, text, size * content.scale, colour, bold=not index, align=TOP_LEFT, wrap=True
        )
        top += height + 3
    link = link_rect(rect, content)
    if content.link and refusal:
        painter.fillPath(rounded(link, 6), QColor("#56422d"))
        paint_text(painter, link, content.link, 13 * content.scale, BONE, bold=True, align=CENTRE)
    else:
        paint_text(painter, link.adjusted(0, 0, -4, 0), content.link, 13 * content.scale, DIM, align=RIGHT)
