"""Stages a death: the tribe sits by a cairn, and the one who has died rises to become a star."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.model.cards import Valley
from paleo_desktop.ui.art.backdrops.cave import brush, paint_figure
from paleo_desktop.ui.art.backdrops.landscape import mountain
from paleo_desktop.ui.art.controls import centred, inset
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.moments.props import (
    PICTURE,
    Prop,
    paint_human,
    paint_light,
    paint_seated,
    paint_sparks,
    picture,
)
from paleo_desktop.ui.art.outdoors.landmarks import paint_snowfall
from paleo_desktop.words.table.moments import Moment

_NIGHT = "#8c141838"
_STAR = QPointF(440, 62)


def _paint_hill(painter: QPainter, rect: QRectF, snowy: bool) -> None:
    with picture(painter, rect, "#3c4470") as canvas:
        width = canvas.width
        canvas.sky("#070a20", "#2c3464")
        canvas.curtain(44, "#24606c")
        canvas.specks(62, 1.4, "#fff6dc", 0.2)
        canvas.specks(48, 14, "#fff6dc", 0.4)
        canvas.glow(QRectF(width / 2 - 80, 36, 160, 70), "#8898d8", 0.5)
        for share, top in ((0.3, 56), (0.7, 54), (0.08, 42), (0.93, 45)):
            mountain(canvas, (width * share, top), 82, "#2c3460", "#1c2048", "#343c6c", "#6c78b0")
        canvas.wood(84, 11, 4, "#161a38")
        hill = [(float(x), 84 + ((x - width / 2) / width) ** 2 * 34) for x in range(-4, int(width) + 9, 4)]
        canvas.land(hill, *(("#7884b4", "#38406c") if snowy else ("#20264a", "#0a0c1c")), line=0, depth=16)
        for x, height in ((5, 66), (19, 44), (width - 6, 60), (width - 20, 38)):
            canvas.pine(x, 96, height, "#080a18")
        canvas.grass(92, 100, 7, "#06060e", 6)
        if snowy:
            paint_snowfall(canvas, 0.5)


def _paint_cairn(painter: QPainter, rect: QRectF) -> None:
    paint_figure(painter, "cairn", rect.center().x(), rect.bottom(), rect.height(), wash=QColor("#58202858"))
    for side in (-1, 1):
        foot = rect.center().x() + side * 46, rect.bottom() + 2
        paint_figure(painter, "flowers", *foot, 28, flip=side > 0, wash=QColor("#40202858"))


def _paint_star(painter: QPainter, rect: QRectF) -> None:
    paint_light(painter, rect, "#b8c8ff", 0.5)
    paint_light(painter, inset(rect, rect.width() * 0.36), "#ffffff", 0.9)
    x, y, reach = rect.center().x(), rect.center().y(), rect.width() * 0.42
    for across, down in ((0.75, 0), (0, 1), (0.3, 0.3), (0.3, -0.3)):
        ends = (x - across * reach, y - down * reach), (x + across * reach, y + down * reach)
        brush(painter).stroke(*ends, 3.4, tint("#ffffff", 0.95))


def props(moment: Moment, valley: tuple[Valley, ...]) -> list[Prop]:
    assert moment.card
    body, star = QRectF(290, 100, 300, 212), centred(104, 104, _STAR)
    risen, mourners = body.translated(0, -72), moment.company[:6]
    sparks = QRectF(350, 50, 180, 170)
    return [
        Prop(look(_paint_hill, Valley.SNOW in valley), PICTURE),
        Prop(look(paint_seated, mourners[::2], False, _NIGHT), QRectF(90, 222, 250, 98)),
        Prop(look(paint_seated, mourners[1::2], True, _NIGHT), QRectF(540, 222, 250, 98)),
        Prop(look(_paint_cairn), QRectF(370, 220, 140, 94), (0.34, 0.56)),
        Prop(look(paint_human, moment.card), body, leaves=(0.22, 0.38)),
        Prop(
            look(paint_human, moment.card, wash="#b4c8dcff"),
            risen,
            (0.18, 0.34),
            (0.48, 0.76),
            body,
            (0.24, 0.86),
        ),
        Prop(
            look(paint_sparks, "#b8c8ff", 1),
            sparks,
            (0.34, 0.5),
            (0.66, 0.92),
            sparks.translated(0, 80),
            (0.3, 1),
        ),
        Prop(look(_paint_star), star, (0.56, 0.72), origin=inset(star, 38), moves=(0.56, 0.78)),
    ]
