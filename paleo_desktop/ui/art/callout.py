"""Paints notes and teammates' remarks, the rings and arrows that point, and the keyboard focus."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPolygonF

from paleo_desktop.ui.art.cards.face import paint_paper
from paleo_desktop.ui.art.cards.icon_row import stamp_icon
from paleo_desktop.ui.art.controls import TOP_LEFT, inset, rounded
from paleo_desktop.ui.art.fills import Fill, as_fills, stroke
from paleo_desktop.ui.art.icons import paint_marker
from paleo_desktop.ui.art.illustration.strokes import Point
from paleo_desktop.ui.art.looks import uncached
from paleo_desktop.ui.art.palette import BONE, GROUP_COLOURS, INK, SHADE
from paleo_desktop.ui.art.shadows import paint_shadow
from paleo_desktop.ui.art.text import paint_text, text_height, text_width

PAD = 13
_ICON = 24
_TITLE, _TEXT = 15, 16
_NARROW_SPEECH = 140
_POINTER_COLOUR = "#8ff0ff"  # Nothing else on the table has this colour.
_HEADING_COLOUR = "#6b2a14"


def _title_height(title: str, width: float, scale: float) -> float:
    return max(text_height(title, width - 2 * PAD - _ICON - 7, _TITLE * scale, bold=True, serif=True), _ICON)


def note_height(title: str, text: str, width: float, scale: float) -> float:
    """Return the height of a note without its buttons."""
    words = text_height(text, width - 2 * PAD, _TEXT * scale) + 4 if text else 0
    return 2 * PAD - 3 + _title_height(title, width, scale) + words


@uncached
def paint_note(
    painter: QPainter,
    rect: QRectF,
    title: str,
    text: str,
    icon: str,
    speaker: int,
    share: float,
    scale: float,
) -> None:
    paint_paper(painter, rect, 11)
    painter.strokePath(rounded(inset(rect, -1), 12), QPen(QColor(_POINTER_COLOUR), 2))
    inner = rect.adjusted(PAD, PAD - 3, -PAD, -PAD)
    badge = QRectF(inner.x(), inner.y(), _ICON, _ICON)
    if speaker >= 0:
        paint_marker(painter, speaker, badge)
    else:
        stamp_icon(painter, icon, badge)
    heading = inner.adjusted(_ICON + 7, 0, 0, 0)
    heading.setHeight(_title_height(title, rect.width(), scale))
    paint_text(painter, heading, title, _TITLE * scale, _HEADING_COLOUR, bold=True, serif=True, wrap=True)
    words = inner.adjusted(0, heading.height() + 4, 0, PAD)
    paint_text(painter, words, text, _TEXT * scale, INK, align=TOP_LEFT, wrap=True)
    if share >= 0:
        track = QRectF(inner.x(), rect.bottom() - 7, inner.width(), 3)
        painter.fillPath(rounded(track, 1.5), QColor(90, 60, 30, 50))
        track.setWidth(track.width() * share)
        painter.fillPath(rounded(track, 1.5), QColor(_HEADING_COLOUR))


def _outlined(path: QPainterPath, width: float, colour: str = _POINTER_COLOUR) -> list[Fill]:
    ends = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return [
        stroke(path, QPen(QColor(shade), width + extra, *ends)) for shade, extra in ((SHADE, 3), (colour, 0))
    ]


@as_fills
def paint_ring(rect: QRectF, /) -> list[Fill]:
    return _outlined(rounded(inset(rect, -3), 9), 3)


@as_fills
def paint_focus_brackets(rect: QRectF, /) -> list[Fill]:
    """Paint the keyboard focus as four white corners."""
    box, path = inset(rect, -3.5), QPainterPath()
    arm = min(16.0, box.width() / 3, box.height() / 3)
    for x, across in ((box.left(), arm), (box.right(), -arm)):
        for y, down in ((box.top(), arm), (box.bottom(), -arm)):
            path.addPolygon(QPolygonF([QPointF(x + across, y), QPointF(x, y), QPointF(x, y + down)]))
    return _outlined(path, 3.5, "#ffffff")


@as_fills
def paint_leader_line(rect: QRectF, /, start: Point, end: Point) -> list[Fill]:
    """Paint the line from a note to its subject."""
    path = QPainterPath(QPointF(*start))
    path.lineTo(QPointF(*end))
    return _outlined(path, 2)


@as_fills
def paint_arrow(rect: QRectF, /, start: Point, end: Point) -> list[Fill]:
    line = QLineF(QPointF(*start), QPointF(*end))
    angle = math.atan2(line.dy(), line.dx())

    def behind(length: float, turn: float = 0) -> QPointF:
        return line.p2() - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * length

    head = QPainterPath()
    head.addPolygon(QPolygonF([line.p2(), behind(19, 0.5), behind(19, -0.5), line.p2()]))
    path = QPainterPath(line.p1())
    path.lineTo(behind(14))
    path.addPath(head)
    return [*_outlined(path, 5), Fill(head, QBrush(QColor(_POINTER_COLOUR)))]


def _speech_parts(says: str, reasons: str, width: float, size: int) -> tuple[QRectF, QRectF, QRectF]:
    """Return the places of a remark's marker, sentence and reasons. A narrow one has its marker on top."""
    narrow, side = width < _NARROW_SPEECH, size + 5
    marker = QRectF((width - side) / 2 if narrow else 6, 4, side, side)
    left, top = (5, marker.bottom() + 1) if narrow else (marker.right() + 5, 5)
    first = QRectF(left, top, width - left - 5, text_height(says, width - left - 5, size, bold=True))
    rest = QRectF(5 if narrow else 8, first.bottom() + 1, width - (10 if narrow else 14), 0)
    rest.setHeight(text_height(reasons, rest.width(), max(size - 1, 12)) if reasons else 0)
    return marker, first, rest


def speech_width(says: str, reasons: str, size: int) -> float:
    """Return the width in which a remark's sentence and its reasons take one line each."""
    widths = text_width(says, size, bold=True) + size + 26, text_width(reasons, max(size - 1, 12)) + 18
    return max(*widths, _NARROW_SPEECH)


def speech_height(says: str, reasons: str, width: float, size: int) -> float:
    marker, _first, rest = _speech_parts(says, reasons, width, size)
    return max(marker.bottom(), rest.bottom()) + 4


@uncached
def paint_speech(
    painter: QPainter, rect: QRectF, group: int, says: str, reasons: str, size: int, tail: int
) -> None:
    """Paint a teammate's remark in its colour. A `tail` of -1 or 1 points to a card at its left or right."""
    paint_shadow(painter, rect, 8, 4)
    painter.fillPath(rounded(rect, 8), QColor("#20160f"))
    painter.strokePath(rounded(inset(rect, 0.5), 8), QPen(QColor(GROUP_COLOURS[group]), 2))
    if tail:
        root = QPointF(rect.right() if tail > 0 else rect.x(), rect.y() + 16)
        point = QPainterPath()
        point.addPolygon(QPolygonF([root - QPointF(0, 7), root + QPointF(7 * tail, 0), root + QPointF(0, 7)]))
        painter.fillPath(point, QColor(GROUP_COLOURS[group]))
    marker, first, rest = (
        part.translated(rect.topLeft()) for part in _speech_parts(says, reasons, rect.width(), size)
    )
    paint_marker(painter, group, marker)
    paint_text(painter, first, says, size, "#fffaf0", bold=True, align=TOP_LEFT, wrap=True)
    paint_text(painter, rest, reasons, max(size - 1, 12), BONE, align=TOP_LEFT, wrap=True)
