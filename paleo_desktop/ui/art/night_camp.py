"""The stage at night: the tribe's own people round the fire, under the stars."""

import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.furniture import rounded
from paleo_desktop.ui.art.rock import paint_grain
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect, svg_names

_BOTTOM = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom


def _paint_sky(painter: QPainter, rect: QRectF, horizon: float) -> None:
    sky = QLinearGradient(rect.topLeft(), QPointF(rect.x(), horizon))
    sky.setStops([(0.0, QColor("#0c1027")), (0.7, QColor("#222a55")), (1.0, QColor("#4a3a5c"))])
    painter.fillRect(rect, sky)
    chance = random.Random(5)
    painter.setPen(Qt.PenStyle.NoPen)
    for _ in range(int(rect.width() * rect.height() / 2200)):
        painter.setBrush(QColor(255, 246, 220, chance.randrange(60, 230)))
        size = 0.5 + chance.random() ** 3 * 1.3
        star = QPointF(chance.uniform(rect.left(), rect.right()), chance.uniform(rect.top(), horizon))
        painter.drawEllipse(star, size, size)
    paint_svg(painter, "figures", "moon", QRectF(rect.right() - 84, rect.y() + 18, 56, 56), pigment="#f3e7cf")
    for rise, colour in ((0.2, "#1a1c38"), (0.09, "#131226")):
        hills = QPainterPath(rect.bottomLeft())
        for step in range(int(rect.width() / 60) + 2):
            hills.lineTo(rect.x() + step * 60, horizon - rect.height() * rise * chance.random())
        hills.lineTo(rect.bottomRight())
        painter.fillPath(hills, QColor(colour))


def _paint_ground(painter: QPainter, rect: QRectF, horizon: float, hearth: QPointF) -> None:
    painter.fillRect(QRectF(rect.x(), horizon, rect.width(), rect.bottom() - horizon), QColor("#17110f"))
    reach = max(rect.width() * 0.42, rect.height() * 0.7)
    light = QRadialGradient(QPointF(0, 0), reach)
    light.setStops(
        [(0.0, QColor(255, 186, 96, 235)), (0.4, QColor(214, 120, 54, 130)), (1.0, QColor(0, 0, 0, 0))]
    )
    painter.save()
    painter.translate(hearth)
    painter.scale(1, min(1.0, rect.height() * 0.62 / reach))
    painter.fillRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), light)
    painter.restore()


def paint_night_camp(painter: QPainter, rect: QRectF, people: tuple[Art, ...]) -> None:
    shape = rounded(rect, 10)
    horizon = rect.y() + rect.height() * 0.68
    hearth = QPointF(rect.center().x(), rect.bottom() - rect.height() * 0.12)
    painter.save()
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    _paint_sky(painter, rect, horizon)
    _paint_ground(painter, rect, horizon, hearth)
    height = min(rect.height() * 0.36, 120)
    step = min(height * 0.8, (rect.width() / 2 - height) / max(len(people) / 2, 1))
    for index, art in reversed(list(enumerate(people))):
        names = [figure.split()[0] for figure in art.figures if figure.split()]
        name = names[0] if names and names[0] in svg_names("figures") else "hunter"
        side = 1 if index % 2 else -1
        width = height * svg_aspect("figures", name)
        middle = hearth.x() + side * (height * 0.95 + index // 2 * step)
        place = QRectF(middle - width / 2, hearth.y() - height + 8 - index // 2 % 2 * 9, width, height)
        paint_svg(painter, "figures", name, place, flip=side > 0, align=_BOTTOM)
    fire = QRectF(hearth.x() - height * 0.45, hearth.y() - height * 0.75, height * 0.9, height * 0.9)
    paint_svg(painter, "figures", "fire", fire, align=_BOTTOM)
    painter.restore()
    paint_grain(painter, shape, 0.25)
