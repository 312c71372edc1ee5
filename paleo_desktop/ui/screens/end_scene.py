"""The cave at the end of a game: a feast under the finished painting, or a cold hearth."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.deal import GOAL
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.picture_cast import Figure, read_figure
from paleo_desktop.ui.art.picture_strokes import path_through, tint
from paleo_desktop.ui.art.rock import paint_cave_wall
from paleo_desktop.ui.screens.scenery import (
    SOOT,
    brush,
    glow,
    paint_figure,
    paint_fire,
    paint_floor,
    paint_roof,
    veil,
)
from paleo_desktop.ui.screens.slabs import chipped

_PAINTING = QRectF(60, 52, 690, 414)
_MIDDLE = _PAINTING.center().x()
_FLOOR, _FOOT = 548, 626
_MOST_SHOWN = 12


def paint_end_scene(painter: QPainter, whole: QRectF, view: View) -> None:
    paint_cave_wall(painter, whole)
    if view.outcome == "won":
        _paint_feast(painter, whole, view)
    else:
        _paint_cold_hearth(painter, whole, view)


def _paint_feast(painter: QPainter, whole: QRectF, view: View) -> None:
    glow(painter, _MIDDLE, 280, 640, 460, "#ffab45", 0.6)
    painter.save()
    painter.translate(_PAINTING.center())
    for _ray in range(24):
        painter.rotate(15)
        painter.fillPath(path_through([(0, 0), (1500, -80), (1500, 80)]), tint("#ffd98a", 0.06))
    painter.restore()
    _paint_wall_painting(painter, view.victory)
    paint_floor(painter, whole, _FLOOR, "#4a2c16")
    paint_roof(painter, whole)
    paint_fire(painter, _MIDDLE, _FOOT + 8, 138)
    _paint_survivors(painter, view, None)


def _paint_cold_hearth(painter: QPainter, whole: QRectF, view: View) -> None:
    paint_floor(painter, whole, _FLOOR)
    _paint_wall_painting(painter, view.victory)
    veil(painter, whole, QColor("#8291c4"))
    glow(painter, _MIDDLE, 520, 480, 170, "#5a72b8", 0.3)
    paint_roof(painter, whole)
    _paint_survivors(painter, view, tint("#141a33", 0.55))
    paint_figure(painter, "rocks", _MIDDLE, _FOOT + 6, 48, wash=tint("#141a33", 0.6))
    smoke = brush(painter, 1)
    for rise, bend in ((0, 12), (34, -12)):
        smoke.stroke(
            (_MIDDLE, _FOOT - 36 - rise), (_MIDDLE, _FOOT - 84 - rise), 4, tint("#aab4d4", 0.25), bend
        )
    for step in range(view.skulls):
        x = _MIDDLE + (step - (GOAL - 1) / 2) * 104
        glow(painter, x, 458, 72, 66, SOOT, 0.75)
        paint_icon(painter, "skull", QRectF(x - 46, 408, 92, 92))


def _paint_wall_painting(painter: QPainter, pieces: int) -> None:
    shape = chipped(_PAINTING, 30, 3)
    for width in (34, 22, 12):
        painter.strokePath(shape.translated(0, 4), QPen(tint(SOOT, 0.16), width))
    painter.save()
    painter.setClipPath(shape)
    paint_painting(painter, _PAINTING.adjusted(-5, -3, 5, 3), pieces)
    painter.restore()
    painter.strokePath(shape, QPen(QColor("#2a180d"), 3))


def _paint_survivors(painter: QPainter, view: View, wash: QColor | None) -> None:
    """Each as on their own card, to either side of the hearth and facing it."""
    cards = [human.card for group in view.groups for human in group.humans]
    figures: list[Figure] = [
        figure for card in cards for entry in card.art.figures[:1] if (figure := read_figure(entry))
    ][:_MOST_SHOWN]
    step = min(104, 500 / max(len(figures) - 1, 1))
    for index, figure in reversed(list(enumerate(figures))):
        side, rank = (1 if index % 2 else -1), index // 2
        x, foot = _MIDDLE + side * (122 + rank * step), _FOOT - rank % 2 * 16
        glow(painter, x, foot - 2, 54, 9, SOOT, 0.7)
        height = figure.height * (196 if wash is None else 150)
        paint_figure(
            painter,
            figure.name,
            x,
            foot,
            height,
            flip=side > 0,
            pigment=figure.pigment if wash else None,
            wash=wash,
        )
