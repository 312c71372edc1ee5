"""Paints a staying card without its picture: its title, and every action whole on a line of its own."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.cards import Card, When
from paleo_desktop.ui.art.cards.icon_row import SMALLEST_ICON, fit_action, paint_action, stamp_icon
from paleo_desktop.ui.art.cards.states import paint_state, painted_actions, state_width
from paleo_desktop.ui.art.cards.strip import (
    paint_card_edge,
    paint_narrowed_title,
    paint_stored_counts,
    tokens_to_store,
    without_timing_mark,
)
from paleo_desktop.ui.art.cards.vitals import paint_stored
from paleo_desktop.ui.art.controls import centred, rounded
from paleo_desktop.ui.art.icons import paint_marker
from paleo_desktop.ui.art.palette import INK, WARNING_ON_LIGHT
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.words.i18n import cached_by_language
from paleo_desktop.words.printed import title_of

_TITLE, _ROW, _MARK, _NOTE = 20, 22, 19, 15
_PIN = ((3, -6.5), (2, -5), (2, -1.5), (4.2, 1.5))  # the right half of its head
_BILLED = "#8a5a10"


class RowMark(StrEnum):
    """A mark says how a night option stands."""

    PAYABLE = auto()
    UNPAYABLE = auto()
    SETBACK = auto()
    SETBACK_TAKEN = auto()


class SummaryRow(NamedTuple):
    """A summary row is one action of the card. Only a night option has a mark."""

    row: int
    mark: RowMark | None = None
    billed: bool = False
    pinned: bool = False
    counts: bool = True  # It does not if it is marked for a state that no card is in.
    notes: tuple[str, ...] = ()  # Each has a line under the icons.


def _icons_place(row: QRectF, state: SummaryRow) -> QRectF:
    return row.adjusted(
        _MARK if state.mark else 2, 1, -17 if state.mark else -2, -1 - _NOTE * len(state.notes)
    )


@cached_by_language(256)
def _row_height(card: Card, row: int, width: float, marked: bool) -> float:
    """Return the height of one line, or of as many as keep the icons at their readable size."""
    action = painted_actions(card)[row]
    action = without_timing_mark(action) if marked else action
    room = QRectF(0, 0, width - (_MARK + 17 if marked else 4), _ROW - 2)
    return _ROW if fit_action(action, room, SMALLEST_ICON).scale == 1 else 2 * _ROW - 4


def row_places(rect: QRectF, card: Card, rows: tuple[SummaryRow, ...]) -> list[QRectF]:
    """Return where each row lies in a summary whose top and width are those of `rect`."""
    top, places = rect.y() + _TITLE + 18 * bool(tokens_to_store(card)), []
    for state in rows:
        height = _row_height(card, state.row, rect.width() - 10, state.mark is not None)
        height += _NOTE * len(state.notes)
        places.append(QRectF(rect.x() + 7, top, rect.width() - 10, height))
        top += height
    return places


@lru_cache(maxsize=256)
def summary_height(card: Card, rows: tuple[SummaryRow, ...], width: float) -> float:
    places = row_places(QRectF(0, 0, width, 0), card, rows)
    return places[-1].bottom() + 3 if places else _TITLE + 2


def paint_tick(painter: QPainter, centre: QPointF, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 2.2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-4.5, 0.5), (-1.5, 4), (4.5, -4))])


def paint_cross(painter: QPainter, centre: QPointF, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 2, c=Qt.PenCapStyle.RoundCap))
    for corner in (QPointF(3.5, 3.5), QPointF(3.5, -3.5)):
        painter.drawLine(centre - corner, centre + corner)


def _paint_pin(painter: QPainter, centre: QPointF, pinned: bool) -> None:
    """Paint a drawing pin, which leans and is hollow until it is pushed in."""
    colour = QColor(WARNING_ON_LIGHT) if pinned else QColor(90, 60, 30, 170)
    painter.translate(centre)
    painter.rotate(0 if pinned else 35)
    painter.setPen(QPen(colour, 1.1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(colour if pinned else Qt.BrushStyle.NoBrush)
    painter.drawPolygon([QPointF(x, y) for x, y in (*_PIN, *((-x, y) for x, y in reversed(_PIN)))])
    painter.drawLine(QPointF(0, 2), QPointF(0, 7))


def _paint_mark(painter: QPainter, centre: QPointF, mark: RowMark) -> None:
    if mark is RowMark.PAYABLE:
        paint_tick(painter, centre, INK)
    elif mark is RowMark.UNPAYABLE:
        paint_cross(painter, centre, WARNING_ON_LIGHT)
    elif mark is RowMark.SETBACK_TAKEN:
        stamp_icon(painter, "arrow", centred(12, 15, centre), WARNING_ON_LIGHT)
    else:  # A setback has the same dotted edge as on the card.
        for step in (-6, -2, 2, 6):
            dot = centred(2.4, 2.4, centre + QPointF(0, step))
            painter.fillPath(rounded(dot, 1.2), QColor(WARNING_ON_LIGHT))


def _paint_row(painter: QPainter, rect: QRectF, card: Card, state: SummaryRow, can_pin: bool) -> None:
    action, shape = painted_actions(card)[state.row], rounded(rect.adjusted(0, 0.5, 0, -0.5), 4)
    painter.save()
    if state.mark is RowMark.SETBACK_TAKEN:
        painter.fillPath(shape, QColor(190, 50, 30, 48))
    elif state.billed:
        painter.fillPath(shape, QColor(255, 252, 240, 200))
    if state.billed:
        painter.strokePath(shape, QPen(QColor(_BILLED), 1))
    if state.mark:
        _paint_mark(painter, QPointF(rect.x() + _MARK / 2, rect.center().y()), state.mark)
        action = without_timing_mark(action)
        if can_pin:
            _paint_pin(painter, QPointF(rect.right() - 9, rect.center().y()), state.pinned)
    painter.restore()
    painter.save()
    painter.setOpacity(painter.opacity() * (1 if state.counts else 0.45))
    icons = _icons_place(rect, state)
    paint_action(painter, icons, action, 18)
    for index, note in enumerate(state.notes):
        line = QRectF(icons.x(), icons.bottom() + index * _NOTE, icons.width(), _NOTE)
        paint_text(painter, line, note, 12, INK)
    painter.restore()


def paint_summary(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    rows: tuple[SummaryRow, ...],
    stored: tuple[str, ...],
    group: int,
) -> None:
    """Paint the summary. `group` is the card's owner, or negative if it is the whole tribe's."""
    paint_card_edge(painter, rect, card)
    title = QRectF(rect.x() + 9, rect.y() + 1, rect.width() - 13, _TITLE - 1)
    if group >= 0:
        paint_marker(painter, group, QRectF(title.right() - 16, title.y() + 2, 16, 16))
        title.setRight(title.right() - 18)
    if card.state:
        label = QRectF(0, title.y() + 2, state_width(card, 12), 16)
        label.moveRight(title.right())
        paint_state(painter, label, card, 12)
        title.setRight(label.left() - 3)
    if any(action.when is When.NIGHT for action in card.actions):
        stamp_icon(painter, "night", QRectF(title.x(), title.y() + 2, 15, 15))
        title.setLeft(title.x() + 18)
    paint_narrowed_title(painter, title, title_of(card))
    amounts = tokens_to_store(card)
    paint_stored_counts(painter, QRectF(rect.x() + 9, title.bottom(), rect.width(), 18), amounts, stored)
    others = tuple(kind for kind in stored if not any(kind in amount.kinds for amount in amounts))
    paint_stored(painter, QRectF(title.center().x(), title.y() + 1, title.width() / 2, 16), others)
    can_pin = sum(state.mark is not None for state in rows) > 1
    for state, place in zip(rows, row_places(rect, card, rows), strict=True):
        _paint_row(painter, place, card, state, can_pin)
