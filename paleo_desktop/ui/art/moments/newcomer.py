"""Stages an arrival: the newcomer walks out of the sunrise, and up to the tribe's fire."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.model.cards import Card, Valley
from paleo_desktop.ui.art.backdrops.cave import paint_figure
from paleo_desktop.ui.art.backdrops.landscape import birds, mountain
from paleo_desktop.ui.art.illustration.figures import AT_REST
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.moments.props import (
    PICTURE,
    Prop,
    figure_of,
    paint_human,
    paint_light,
    paint_seated,
    paint_sparks,
    picture,
)
from paleo_desktop.ui.art.outdoors.climate import Climate
from paleo_desktop.ui.art.outdoors.landmarks import paint_snowfall
from paleo_desktop.words.table.moments import Moment


def _paint_camp(painter: QPainter, rect: QRectF, climate: Climate) -> None:
    with picture(painter, rect, "#a8763c") as canvas:
        width, ground = canvas.width, climate.ground
        sun = width * 0.7
        canvas.sky("#4c5890", "#ffc080")
        canvas.glow(QRectF(sun - 70, 6, 140, 96), "#ffe2a0", 0.8)
        canvas.dot(sun, 50, 13, QColor("#fff6dc"))
        canvas.clouds(10, 32, 46, tint("#ffd8b8", 0.45), 0.7)
        for share, top in ((0.48, 42), (0.97, 36), (0.28, 30), (0.07, 24)):
            mountain(canvas, (width * share, top), 66, "#8c7498", "#b08898", "#e8b090", "#ffe8d8")
        birds(canvas, width * 0.5, 20, 1.4, "#4c3850")
        canvas.wood(66, 7, 2.6, climate.woods("#8c7470"))
        canvas.land(canvas.contour(66, 0.8), ground("#d0a458", 0.7), ground("#4c4c24", 0.6), 0, 34)
        canvas.streaks(69, 84, 10, tint("#ffdc98", 0.3), 24)
        for x, height in ((4, 74), (17, 50), (width - 3, 54)):
            canvas.pine(x, 84, height, "#28302c")
        for x, foot, height in ((66, 75, 27), (36, 80, 38)):
            paint_figure(painter, "tent", x, foot, height, wash=QColor("#38402038"))
        canvas.grass(92, 101, 6, "#34381c", 6)
        if Valley.SNOW in climate.looks:
            paint_snowfall(canvas, 0.8)
    paint_light(painter, QRectF(250, 290, 240, 56), "#ffae50", 0.5)


def _paint_hearth(painter: QPainter, rect: QRectF) -> None:
    paint_light(painter, rect, "#ffae50", 0.4)
    paint_figure(painter, "fire", rect.center().x(), rect.bottom() - 30, 104)


def _arrival(card: Card) -> list[Prop]:
    """Return the newcomer, who is a shadow against the sun at first."""
    near, far = QRectF(430, 92, 320, 236), QRectF(590, 140, 176, 130)
    lit, shadow = look(paint_human, card, True), look(paint_human, card, True, "#e0482c30")
    figure = figure_of(card)
    if figure is None or figure.name in AT_REST:
        return [Prop(lit, near, (0.1, 0.24)), Prop(shadow, near, (0.02, 0.12), (0.2, 0.45))]
    walk = (0, 0.55)
    return [
        Prop(lit, near, origin=far, moves=walk, steps=5),
        Prop(shadow, near, (0, 0), (0.1, 0.42), far, walk, 5),
    ]


def props(moment: Moment, valley: tuple[Valley, ...]) -> list[Prop]:
    assert moment.card
    sparks = QRectF(335, 110, 80, 130)
    return [
        Prop(look(_paint_camp, Climate(valley)), PICTURE),
        Prop(look(paint_seated, moment.company[:3], False, "#20ff9a3c"), QRectF(40, 212, 290, 114)),
        Prop(look(_paint_hearth), QRectF(285, 180, 180, 176)),
        Prop(look(paint_sparks, "#ff9a3c", 2), sparks, origin=sparks.translated(0, 40)),
        *_arrival(moment.card),
    ]
