"""Paints the cave as a game has left it: the tribe at rest, a feast, or a cold hearth."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QConicalGradient, QPainter, QPen, QRadialGradient

from paleo_desktop.model.config import GOAL
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.backdrops.cave import (
    SOOT,
    brush,
    glow,
    paint_figure,
    paint_fire,
    paint_floor,
    paint_roof,
    paint_wall,
    veil,
)
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.figures import Figure, read_figure
from paleo_desktop.ui.art.illustration.strokes import path_through, tint
from paleo_desktop.ui.widgets.panels import chipped, paint_slab

_PAINTING = QRectF(60, 52, 690, 414)
_MIDDLE = _PAINTING.center().x()
_FLOOR, _FOOT = 548, 626
_MOST_SHOWN = 10


def paint_end_scene(painter: QPainter, whole: QRectF, view: View) -> None:
    paint_wall(painter, whole)
    if view.outcome == "won":
        _paint_feast(painter, whole, view)
    elif view.outcome == "lost":
        _paint_cold_hearth(painter, whole, view)
    else:
        _paint_rest(painter, whole, view)


def _paint_rest(painter: QPainter, whole: QRectF, view: View) -> None:
    glow(painter, _MIDDLE, 420, 560, 380, "#e08a34", 0.3)
    _paint_wall_painting(painter, view.victory)
    veil(painter, whole, QColor("#e6c9ae"))
    paint_floor(painter, whole, _FLOOR)
    paint_roof(painter, whole)
    paint_fire(painter, _MIDDLE, _FOOT + 8, 104)
    _paint_survivors(painter, view, None)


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
    paint_floor(painter, whole, _FLOOR, "#4a3626")
    _paint_wall_painting(painter, view.victory)
    veil(painter, whole, QColor("#93a6e6"))
    _paint_moonlight(painter, whole)
    paint_roof(painter, whole)
    _paint_survivors(painter, view, tint("#141a33", 0.35))
    paint_figure(painter, "rocks", _MIDDLE, _FOOT + 6, 48, wash=tint("#141a33", 0.5))
    glow(painter, _MIDDLE, _FOOT - 8, 30, 12, "#ff6a2a", 0.55)
    smoke = brush(painter, 1)
    for rise, bend in ((0, 12), (34, -12)):
        ends = (_MIDDLE, _FOOT - 36 - rise), (_MIDDLE, _FOOT - 84 - rise)
        smoke.stroke(*ends, 4, tint("#aab4d4", 0.25), bend)
    ledge = QRectF(_MIDDLE - 270, 474, 540, 20)
    paint_slab(painter, chipped(ledge, 8, 1), QColor("#565a74"), QColor("#2c2e42"), 5)
    for step in range(view.skulls):
        place = step - (GOAL - 1) / 2
        side = 104 - abs(place) * 11
        painter.save()
        painter.translate(_MIDDLE + place * 100, ledge.top() + 8)
        glow(painter, 0, -side * 0.4, side * 0.8, side * 0.7, SOOT, 0.55)
        painter.rotate(place * 5)
        paint_icon(painter, "skull", QRectF(-side / 2, -side * 0.95, side, side))
        painter.restore()
    veil(painter, whole, QColor("#ccd4f2"))


def _paint_moonlight(painter: QPainter, whole: QRectF) -> None:
    """Paint one shaft of light from a crack in the roof, and darken all around it."""
    dark = QRadialGradient(_MIDDLE, 330, 560)
    dark.setStops([(0.35, tint("#070a1a", 0)), (1.0, tint("#070a1a", 0.7))])
    painter.fillRect(whole, dark)
    shaft = QConicalGradient(190, -260, 268)
    shaft.setStops([(0.0, tint("#b9ccff", 0)), (0.05, tint("#b9ccff", 0.24)), (0.105, tint("#b9ccff", 0))])
    painter.fillRect(whole, shaft)
    glow(painter, _MIDDLE, _FOOT - 20, 400, 70, "#6f88d0", 0.3)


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
    """Paint each human as on their own card, to either side of the hearth and facing it."""
    cards = [human.card for group in view.groups for human in group.humans]
    figures: list[Figure] = [
        figure for card in cards for entry in card.art.figures[:1] if (figure := read_figure(entry))
    ][:_MOST_SHOWN]
    step = min(104, 222 / max((len(figures) - 1) // 2, 1))
    for index, figure in reversed(list(enumerate(figures))):
        side, rank = (1 if index % 2 else -1), index // 2
        x, foot = _MIDDLE + side * (116 + rank * step), _FOOT - rank % 2 * 16
        glow(painter, x, foot - 2, 54, 9, SOOT, 0.7)
        height = figure.height * (190 if wash is None else 150)
        paint_figure(painter, figure.name, x, foot, height, flip=side > 0, pigment=figure.pigment, wash=wash)
