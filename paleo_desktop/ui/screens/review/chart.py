"""Charts a game along a line of days, with victory tokens above it and skulls below."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPainterPathStroker, QPen

from paleo_desktop.model.config import GOAL
from paleo_desktop.ui.art.controls import centred, rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import BONE, INK, OCHRE
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.widgets.panels import chipped, paint_slab
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.review import moment_tag
from paleo_desktop.words.review_moments import Moment, Review, Turn

_CENTRE = Qt.AlignmentFlag.AlignCenter
_AXIS, _WORDS, _LARGEST = 28, 16, 36
_NIGHT, _DUSK, _SOOT = "#93a3e0", "#c98a9a", "#3a322e"
_UP, _DOWN = -1, 1
# An empty day and an empty night are as wide as this many moments.
_QUIET_DAY, _QUIET_NIGHT = 0.9, 0.35


class _Day(NamedTuple):
    number: int
    left: float
    dusk: float
    right: float


def moment_icon(moment: Moment) -> str:
    return {Turn.VICTORY: "victory", Turn.SKULL_BACK: "return_skull"}.get(moment.turn, "skull")


def _side_of(moment: Moment) -> int:
    return _UP if moment.turn is Turn.VICTORY else _DOWN


class Chart:
    """Lays out and paints a game's chart. A busy day is made wider, so that no tokens overlap."""

    def __init__(self, review: Review, frame: QRectF) -> None:
        self._review, self._frame = review, frame
        self._plot = frame.adjusted(70, 24, -20, -8)
        self._step = (self._plot.height() - _AXIS) / 2 / (GOAL + 0.5)
        self._xs = [0.0] * len(review.moments)
        parts = self._parts()
        each = self._plot.width() / sum(width for _moments, width in parts)
        self._side = min(_LARGEST, self._step, max(each, 20))
        edges = [self._plot.left()]
        for moments, width in parts:
            for place, index in enumerate(moments):
                self._xs[index] = edges[-1] + each * width * (place + 0.5) / len(moments)
            edges.append(edges[-1] + each * width)
        self._days = [_Day(day, *edges[2 * at : 2 * at + 3]) for at, day in enumerate(review.days)]

    def _parts(self) -> list[tuple[list[int], float]]:
        """Return each day and night with its moments and its width. The last night may be missing."""
        review, parts = self._review, []
        shrink = min(1.0, 14 / len(review.days))
        for day in review.days:
            for night, quiet in ((False, _QUIET_DAY), (True, _QUIET_NIGHT)):
                moments = [at for at, m in enumerate(review.moments) if (m.day, m.night) == (day, night)]
                unreached = night and day == review.days[-1]
                parts.append((moments, len(moments) or (0 if unreached else quiet * shrink)))
        return parts

    def _y(self, side: int, level: float) -> float:
        return self._plot.center().y() + side * (_AXIS / 2 + level * self._step)

    def _tokens(self, index: int) -> list[QRectF]:
        """Place each token at the count that it made or, if it was put back, at the count it undid."""
        moment = self._review.moments[index]
        top = moment.total + (moment.count if moment.turn is Turn.SKULL_BACK else 0)
        side = _side_of(moment)
        centres = (QPointF(self._xs[index], self._y(side, top - back)) for back in range(moment.count))
        return [centred(self._side, self._side, centre) for centre in centres]

    def place(self, index: int) -> QRectF:
        tokens = self._tokens(index)
        return tokens[0].united(tokens[-1])

    def paint(self, painter: QPainter) -> None:
        paint_slab(painter, chipped(self._frame, 13, 3), QColor("#f1e0b8"), QColor("#e2c896"), 4)
        painter.fillPath(chipped(self._frame, 13, 3), QColor(238, 220, 178, 120))
        plot = self._plot
        for day in self._days:
            self._paint_night(
                painter, QRectF(day.dusk, plot.top() - 15, day.right - day.dusk, plot.height() + 12)
            )
        self._paint_scale(painter, _UP, pgettext("end of the chart’s scale", "Win"), OCHRE)
        self._paint_scale(painter, _DOWN, pgettext("end of the chart’s scale", "Lose"), _SOOT)
        self._paint_trail(painter, _UP, OCHRE)
        self._paint_trail(painter, _DOWN, _SOOT)
        self._paint_days(painter)
        for index, moment in enumerate(self._review.moments):
            for token in self._tokens(index):
                paint_icon(painter, moment_icon(moment), token)
        for index, box in self.tags().items():
            painter.fillPath(rounded(box, 6), QColor("#f8efd8"))
            paint_text(painter, box, moment_tag(self._review.moments[index]), _WORDS, INK, align=_CENTRE)

    def _paint_night(self, painter: QPainter, night: QRectF) -> None:
        if night.width() < 7:  # in a very long game, so many stripes would only dazzle
            return
        sky = QLinearGradient(night.topLeft(), night.bottomLeft())
        sky.setStops([(0.0, tint(_NIGHT, 0.75)), (0.45, tint(_NIGHT, 0.5)), (1.0, tint(_DUSK, 0.3))])
        painter.fillPath(rounded(night, 5), sky)
        word = text_width(_("Night"), _WORDS) + 4
        word = word if night.width() > word + 30 else 0
        moon = centred(17, 17, QPointF(night.center().x() - word / 2, night.top() + 11))
        paint_icon(painter, "night", moon)
        if word:
            paint_text(
                painter, QRectF(moon.right() + 4, moon.top(), word, moon.height()), _("Night"), _WORDS, INK
            )

    def tags(self) -> dict[int, QRectF]:
        """Return where each moment's label goes: before or beyond its token, where it covers nothing."""
        moments, placed = self._review.moments, dict[int, QRectF]()
        tokens = [self.place(index) for index in range(len(moments))]
        trails = [
            QPainterPathStroker(QPen(QColor(INK), 4)).createStroke(self._trail(s)) for s in (_UP, _DOWN)
        ]
        for beyond in (False, True):
            for index, moment in enumerate(moments):
                token, tag = self._tokens(index)[0], moment_tag(moment)
                box = centred(text_width(tag, _WORDS) + 12, 22, token.center())
                if beyond:
                    box.translate(0, _side_of(moment) * (self._side / 2 + 16))
                    box.moveLeft(max(min(box.left(), token.right() - box.width() + 8), self._plot.left()))
                else:
                    box.moveRight(token.left() - 7)
                covers = any(box.intersects(other) for other in (*tokens, *placed.values()))
                free = not covers and not any(trail.intersects(box) for trail in trails)
                if tag and free and self._plot.contains(box):
                    placed.setdefault(index, box)
        return placed

    def _paint_scale(self, painter: QPainter, side: int, goal: str, colour: str) -> None:
        plot, left = self._plot, self._frame.left() + 8
        for level in range(1, GOAL + 1):
            y, last = self._y(side, level), level == GOAL
            pen = QPen(QColor(colour), 2, Qt.PenStyle.DashLine) if last else QPen(tint(INK, 0.13), 1)
            painter.setPen(pen)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            box = QRectF(left, y - 12, plot.left() - left - 8, 24)
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            words = goal if last else str(level)
            paint_text(
                painter,
                box,
                words,
                20 if last else _WORDS,
                INK,
                bold=last,
                serif=last,
                align=right,
                smallest=12,
            )
        sign = centred(28, 28, QPointF(left + 20, self._y(side, GOAL / 2)))
        paint_icon(painter, "victory" if side == _UP else "skull", sign)

    def _trail(self, side: int) -> QPainterPath:
        level = self._review.victory_at_start if side == _UP else self._review.skulls_at_start
        trail = QPainterPath(QPointF(self._plot.left(), self._y(side, level)))
        for x, moment in zip(self._xs, self._review.moments, strict=True):
            if _side_of(moment) == side:
                trail.lineTo(x, self._y(side, level))
                trail.lineTo(x, self._y(side, level := moment.total))
        trail.lineTo(self._plot.right(), self._y(side, level))
        return trail

    def _paint_trail(self, painter: QPainter, side: int, colour: str) -> None:
        trail, area = self._trail(side), self._trail(side)
        area.lineTo(self._plot.right(), self._y(side, 0))
        area.lineTo(self._plot.left(), self._y(side, 0))
        painter.fillPath(area, tint("#e09a20", 0.42) if side == _UP else tint("#7a2e1c", 0.26))
        pen = QPen(
            QColor(colour), 3.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        )
        painter.strokePath(trail, pen)

    def _paint_days(self, painter: QPainter) -> None:
        left = self._frame.left() + 14
        band = QRectF(left, self._y(_UP, 0) - 2, self._plot.right() + 3 - left, _AXIS + 4)
        painter.fillPath(rounded(band, 6), QColor("#43301f"))
        word = QRectF(left, band.top(), self._plot.left() - left, band.height())
        paint_text(painter, word, _("Day"), _WORDS + 1, BONE, bold=True, align=_CENTRE, smallest=12)
        free = 0.0
        for day in self._days:
            number, middle = str(day.number), (day.left + day.right) / 2
            half = text_width(number, _WORDS + 1, bold=True) / 2 + 3
            roomy = day.right - day.left >= 2 * half
            if roomy:
                painter.setPen(QPen(tint(BONE, 0.4), 1))
                painter.drawLine(QLineF(day.left, band.top() + 5, day.left, band.bottom() - 5))
            if middle - half >= free and (roomy or day.number % 5 == 0 or day is self._days[0]):
                box = QRectF(middle - half, band.top(), 2 * half, band.height())
                paint_text(painter, box, number, _WORDS + 1, BONE, bold=True, align=_CENTRE)
                free = middle + half
