"""Stages a secret: two slabs of rock swing open, and show the picture on its card."""

from math import cos, sin, tau

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.cards import Card, Valley
from paleo_desktop.ui.art.backdrops.cave import brush, paint_figure
from paleo_desktop.ui.art.backdrops.landscape import jagged
from paleo_desktop.ui.art.controls import centred, inset
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.illustration.rock import paint_grain
from paleo_desktop.ui.art.illustration.strokes import path_through, tint
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.moments.props import PICTURE, Prop, paint_light, paint_sparks, picture
from paleo_desktop.ui.art.outdoors.cave_mouth import clear_outside
from paleo_desktop.words.table.moments import Moment

_OVERLAP = 24  # Each slab reaches this far past the middle, which leaves room for its broken edge.
_OPENS, _GONE = (0.1, 0.36), (0.28, 0.36)


def _paint_find(painter: QPainter, rect: QRectF, card: Card) -> None:
    with picture(painter, rect, "#b08cd8") as canvas:
        painter.save()
        painter.setTransform(painter.transform().scale(100 / rect.height(), 100 / rect.height()))
        paint_picture(painter, QRectF(0, 0, rect.width(), rect.height()), card.art, card.id)
        painter.restore()
        canvas.shafts("#fff0c0", 0.16)


def _paint_slab(painter: QPainter, rect: QRectF, side: int) -> None:
    """Paint the left slab (-1) or the right one (1). Both are broken along the same line."""
    whole = PICTURE.translated(rect.topLeft())
    whole.translate(0 if side < 0 else _OVERLAP - PICTURE.width() / 2, 0)
    canvas, middle = brush(painter, 4), whole.center().x()
    crack = jagged(canvas, [(middle + 6, 0), (middle - 6, 130), (middle + 7, 240), (middle - 4, 360)], 0.08)
    outer = middle + side * whole.width() / 2
    slab = path_through([*crack, (outer, whole.bottom()), (outer, 0)])
    canvas.fill(slab, "#463c50", "#241c28", 0, whole.height())
    painter.save()
    painter.setClipPath(slab, Qt.ClipOperation.IntersectClip)
    paint_light(painter, centred(520, 460, whole.center()), "#a878c8", 0.3)
    for ring in range(3):
        for step in range(count := 22 + ring * 9):
            angle, reach = tau * step / count, 84 + ring * 26
            at = middle + cos(angle) * reach, whole.center().y() + sin(angle) * reach
            canvas.dot(*at, 4.6 - ring, tint("#e0b060", 0.8 - ring * 0.2))
    paint_figure(painter, "hands", middle + side * 280, 250, 130, flip=side > 0, opacity=0.4)
    paint_grain(painter, slab, 0.5, 3)
    painter.restore()
    painter.strokePath(path_through(crack), QPen(QColor("#ffe2a0"), 2.5))
    clear_outside(painter, whole, 6)


def _paint_seal(painter: QPainter, rect: QRectF) -> None:
    paint_light(painter, rect, "#ffd890", 0.6)
    paint_icon(painter, "secret", inset(rect, rect.width() * 0.26))


def props(moment: Moment, _valley: tuple[Valley, ...]) -> list[Prop]:
    assert moment.card
    half = PICTURE.width() / 2
    left, right = PICTURE.adjusted(0, 0, _OVERLAP - half, 0), PICTURE.adjusted(half - _OVERLAP, 0, 0, 0)
    folded = left.width() - 40
    seal, sparks = centred(230, 230, PICTURE.center()), QRectF(140, 30, 600, 250)
    return [
        Prop(look(_paint_find, moment.card), PICTURE, (0.07, 0.08)),
        Prop(look(paint_sparks, "#ffd890", 3), sparks, (0.2, 0.4), (0.6, 0.95), sparks.translated(0, 50)),
        Prop(look(_paint_slab, -1), left, leaves=_GONE, moves=_OPENS, goal=left.adjusted(0, 0, -folded, 0)),
        Prop(look(_paint_slab, 1), right, leaves=_GONE, moves=_OPENS, goal=right.adjusted(folded, 0, 0, 0)),
        Prop(look(_paint_seal), seal, leaves=(0.08, 0.15)),
    ]
