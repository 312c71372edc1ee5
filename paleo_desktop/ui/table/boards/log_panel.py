"""Lays out the game log, newest line last. A click on a line shows that moment in the replay."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath

from paleo_desktop.ui.art.cache import stamp
from paleo_desktop.ui.art.controls import TOP_LEFT, button_width, panel_fills, rounded
from paleo_desktop.ui.art.fills import Fill, as_fills
from paleo_desktop.ui.art.icons import paint_marker
from paleo_desktop.ui.art.looks import look, uncached
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, OCHRE
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.table.context import LayoutContext, button
from paleo_desktop.ui.table.nodes import Node, Part, ScrollLog, Seek, Tip, scenery
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.log import LogLine

_INDENT = 19
_LINES_AHEAD = 5  # A replay shows this many lines beyond its position.


@lru_cache(maxsize=1024)
def _height(line: LogLine, width: float, scale: float) -> float:
    return 26 * scale if line.heading else text_height(line.text, width - _INDENT, 13 * scale) + 4


def _paint_marker(painter: QPainter, rect: QRectF, group: int) -> None:
    paint_marker(painter, group, rect)


def _paint_line(painter: QPainter, rect: QRectF, line: LogLine, when: int, scale: float) -> None:
    """Paint one log line. `when` is -1 before the replay's position, 0 at it, and 1 after it."""
    if when == 0:
        painter.fillPath(rounded(rect.adjusted(-4, -1, 4, -1), 3), QColor(255, 207, 77, 44))
    if line.heading:
        paint_text(painter, rect, line.text, 15 * scale, GOLD, bold=True, serif=True, smallest=12)
        return
    stamp(painter, QRectF(rect.x(), rect.y() + 1, 14, 14), look(_paint_marker, line.group))
    words = rect.adjusted(_INDENT, 0, 0, 0)
    paint_text(painter, words, line.text, 13 * scale, DIM if when > 0 else BONE, align=TOP_LEFT, wrap=True)


@uncached
def _paint_lines(
    painter: QPainter, rect: QRectF, lines: tuple[tuple[LogLine, int], ...], scale: float
) -> None:
    top = rect.y()
    for line, when in lines:
        height = _height(line, rect.width(), scale)
        stamp(
            painter,
            QRectF(rect.x(), top, rect.width(), height),
            look(_paint_line, line, when, scale),
            spills=True,
        )
        top += height


@as_fills
def paint_backdrop(rect: QRectF, /) -> list[Fill]:
    """Paint the log's translucent panel, with a row of dots under the title."""
    dots = QPainterPath()
    for step in range(int((rect.width() - 14) // 8)):
        dots.addEllipse(QPointF(rect.x() + 13 + step * 8, rect.y() + 35.5), 1.7, 1.7)
    return [*panel_fills(rect, 70), Fill(dots, QBrush(QColor(OCHRE)))]


def _visible_range(context: LayoutContext, room: QRectF) -> tuple[int, int]:
    """Return the index of the first visible line, and of the line after the last."""
    log, replay = context.session.log, context.view_state.replay
    newest = sum(entry.moves <= replay.position for entry in log) + _LINES_AHEAD if replay else len(log)
    first = last = min(max(min(newest, len(log)) - context.view_state.log_back, 1), len(log))
    left = room.height()
    while first and (height := _height(log[first - 1].line, room.width(), context.text_scale)) <= left:
        first, left = first - 1, left - height
    while (
        not first
        and last < len(log)
        and (height := _height(log[last].line, room.width(), context.text_scale)) <= left
    ):
        last, left = last + 1, left - height
    return first, last


def build_nodes(context: LayoutContext, rect: QRectF, layer: float) -> Iterator[Node]:
    """Yield the log's title, lines and scroll buttons, all within the panel `rect`."""
    log, replay, room = context.session.log, context.view_state.replay, rect.adjusted(11, 41, -9, -6)
    first, last = _visible_range(context, room)
    # Translators: The title of the game's log, in room for about 12 letters.
    title = look(paint_text, _("The story"), 15, BONE, bold=True, serif=True, smallest=12)
    yield scenery("log title", title, QRectF(rect.x() + 11, rect.y() + 6, 100, 26), layer)
    lines, parts, top = [], [], room.y()
    for line, moves in log[first:last]:
        lines.append((line, (moves > replay.position) - (moves < replay.position) if replay else -1))
        place = QRectF(
            room.x() - 4, top - 1, room.width() + 8, _height(line, room.width(), context.text_scale)
        )
        parts.append(
            Part(
                place,
                command=Seek(moves),
                name=line.text,
                tip=None if replay else Tip(_("Replay from here")),
            )
        )
        top += place.height()
    yield Node("log", look(_paint_lines, tuple(lines), context.text_scale), Part(room), layer, tuple(parts))
    right, page = rect.right() - 7, max(last - first - 1, 1)
    for label, by, shown in (
        (pgettext("small button that scrolls the log", "Earlier"), page, first > 0),
        (pgettext("small button that scrolls the log", "Later"), -page, last < len(log)),
    ):
        place = QRectF(right - button_width(label) + 8, rect.y() + 7, button_width(label) - 8, 24)
        if shown:
            yield button(("log", by > 0), place, label, ScrollLog(by), layer=layer + 1)
        right = place.x() - 4
