"""The story so far, newest at the bottom."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.spots import TEAM
from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.furniture import TOP_LEFT, button_width
from paleo_desktop.ui.art.icons import paint_marker
from paleo_desktop.ui.art.palette import BONE, GOLD
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.table.sight import Sight, button
from paleo_desktop.ui.table.things import ScrollLog, Thing, scenery
from paleo_desktop.words.language import _
from paleo_desktop.words.log import LogLine

_INDENT = 19


@lru_cache(maxsize=1024)
def _height(line: LogLine, width: float) -> float:
    return 26 if line.heading else text_height(line.text, width - _INDENT, 13) + 4


def _paint_line(painter: QPainter, rect: QRectF, line: LogLine) -> None:
    if line.heading:
        paint_text(painter, rect, line.text, 15, GOLD, bold=True, serif=True)
        return
    if line.group != TEAM:
        paint_marker(painter, line.group, QRectF(rect.x(), rect.y() + 1, 14, 14))
    paint_text(painter, rect.adjusted(_INDENT, 0, 0, 0), line.text, 13, BONE, align=TOP_LEFT, wrap=True)


def _paint_lines(painter: QPainter, rect: QRectF, lines: tuple[LogLine, ...]) -> None:
    top = rect.y()
    for line in lines:
        height = _height(line, rect.width())
        _paint_line(painter, QRectF(rect.x(), top, rect.width(), height), line)
        top += height


def things(sight: Sight, rect: QRectF, layer: float) -> Iterator[Thing]:
    """`rect` is the whole panel; its top is left for the title and the buttons that scroll."""
    log, room = sight.session.log, rect.adjusted(11, 38, -9, -6)
    last = max(len(log) - sight.focus.log_back, 1)
    first, used = last, 0.0
    while first and (used := used + _height(log[first - 1], room.width())) <= room.height():
        first -= 1
    title = look(paint_text, _("The story so far"), 14, BONE, bold=True, serif=True)
    yield scenery("log title", title, QRectF(rect.x() + 11, rect.y() + 6, rect.width() - 22, 26), layer)
    yield scenery("log", look(_paint_lines, tuple(log[first:last])), room, layer)
    right, page = rect.right() - 7, max(last - first - 1, 1)
    for label, lines, shown in ((_("Later"), -page, last < len(log)), (_("Earlier"), page, first > 0)):
        place = QRectF(right - button_width(label) + 8, rect.y() + 7, button_width(label) - 8, 24)
        if shown:
            yield button(("log", lines > 0), place, label, ScrollLog(lines), layer=layer + 1)
        right = place.x() - 4
