"""Stages a new piece of the painting: it appears on the cave's wall, while the tribe looks on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Valley
from paleo_desktop.ui.art.backdrops.cave import paint_figure
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.illustration.rock import paint_cave_wall
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.moments.props import PICTURE, Prop, paint_light, paint_seated, paint_sparks, picture
from paleo_desktop.words.table.moments import Moment

PIECE_APPEARS = 0.2
SLAB = QRectF(205, 26, 470, 282)
_FIRELIGHT = "#58280c04"


def _paint_cave(painter: QPainter, rect: QRectF) -> None:
    with picture(painter, rect, "#a8763c") as canvas:
        painter.save()
        painter.scale(HEIGHT / rect.height(), HEIGHT / rect.height())
        paint_cave_wall(painter, QRectF(0, 0, rect.width(), rect.height()))
        painter.restore()
        canvas.glow(QRectF(canvas.width / 2 - 120, -20, 240, 150), "#e88a3c", 0.45)
        canvas.teeth("#1c100a", 7, 9)
        canvas.land(canvas.contour(90, 0.7, 60), "#5c341a", "#1c100a", 0, 11)


def _paint_torch(painter: QPainter, rect: QRectF) -> None:
    paint_light(painter, rect, "#ffae50", 0.4)
    paint_figure(painter, "fire", rect.center().x(), rect.bottom() - 14, 62)


def props(moment: Moment, _valley: tuple[Valley, ...]) -> list[Prop]:
    start, watchers, sparks = PIECE_APPEARS, moment.company[:4], QRectF(210, 30, 460, 220)
    return [
        Prop(look(_paint_cave), PICTURE),
        Prop(look(paint_painting, moment.before, hewn=True), SLAB),
        Prop(look(paint_painting, moment.after, hewn=True), SLAB, (start, start + 0.22)),
        Prop(
            look(paint_light, "#ffe8b0", 0.5), SLAB, (start - 0.06, start + 0.08), (start + 0.1, start + 0.34)
        ),
        Prop(
            look(paint_sparks, "#ffae50", 4),
            sparks,
            (start, start + 0.1),
            (0.6, 0.95),
            sparks.translated(0, 60),
            (start, 1),
        ),
        Prop(look(_paint_torch), QRectF(380, 252, 120, 100)),
        Prop(look(paint_seated, watchers[::2], False, _FIRELIGHT), QRectF(56, 228, 196, 112)),
        Prop(look(paint_seated, watchers[1::2], True, _FIRELIGHT), QRectF(628, 228, 196, 112)),
    ]
