"""Shows the time of day: the sun crosses its dial, and the backdrop darkens with the hour and the skulls."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.behind_boards import paint_behind
from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.outdoors.storm import SKY, WORST, gloom, paint_clouds, paint_dusk
from paleo_desktop.ui.art.palette import DIM
from paleo_desktop.ui.art.valley import SUNS, paint_sun, paint_sunset
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.nodes import Layer, Node, Part, Tip
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.table.valley import is_night, storm

DIAL = 40
WEATHER = Spot(Zone.SKULLS, token="sky")  # The timeline says when this changes.
_HOURS = 8


def _cards_left(view: View) -> int:
    return sum(len(group.deck) + (group.lane is not None) for group in view.groups)


def _hour(view: View) -> int:
    left, spent = _cards_left(view), view.face_down + len(view.face_up)
    if view.deal.lesson == GUIDED and view.day == 1:  # Its short first day begins with cards put aside.
        spent = max(bundled_lessons()[GUIDED].cards_dealt(len(view.groups)) - left, 0)
    return round(_HOURS * spent / max(left + spent, 1))


def _paint_dial(painter: QPainter, rect: QRectF, hour: int, night: bool) -> None:
    if night:
        paint_icon(painter, "night", centred(26, 26, rect.center()))
        return
    foot, radius = QPointF(rect.center().x(), rect.bottom() - 4), rect.width() / 2 - 4
    painter.setPen(QPen(QColor(DIM), 1.2, Qt.PenStyle.DotLine))
    painter.drawArc(centred(2 * radius, 2 * radius, foot), 0, 180 * 16)
    painter.setPen(QPen(QColor(DIM), 1.5))
    painter.drawLine(QPointF(rect.left(), foot.y()), QPointF(rect.right(), foot.y()))
    angle = math.pi * (0.9 - 0.8 * hour / _HOURS)
    sun = foot + QPointF(math.cos(angle), -math.sin(angle)) * radius
    colour = QColor("#ffd75e" if hour < _HOURS * 0.7 else "#ff8a45")
    painter.setPen(Qt.PenStyle.NoPen)
    for reach, alpha in ((8.0, 60), (5.0, 255)):
        colour.setAlpha(alpha)
        painter.setBrush(colour)
        painter.drawEllipse(sun, reach, reach)


def _clouds(context: LayoutContext, skulls: int) -> Node:
    stage = context.geometry.stage
    sky = Part(stage.adjusted(0, 0, 0, -stage.height() * (1 - SKY)))
    clouds = look(paint_clouds, min(skulls, WORST))
    return Node(("clouds", min(skulls, WORST)), clouds, sky, Layer.WALL + 0.5, follows=WEATHER, solid=False)


def clouds_to_come(context: LayoutContext) -> list[Node]:
    """Return the clouds that more skulls would bring, for prerendering."""
    return [_clouds(context, skulls) for skulls in range(storm(context.view) + 1, WORST + 1)]


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    view, bar = context.view, context.geometry.prompt
    night, hour, left = is_night(view), _hour(view), _cards_left(view)
    dusk = 1 if night else max(hour / _HOURS - 0.25, 0) / 0.85
    dusk *= night or view.outcome != "won"
    whole, stage = Part(context.geometry.whole), Part(context.geometry.stage)
    skulls = storm(view)
    shadow = look(paint_behind, look(paint_dusk, skulls), context.geometry.covered)
    dark = 1 - (1 - dusk) * (1 - gloom(skulls))
    yield Node("dusk", shadow, whole, Layer.WALL + 1, follows=WEATHER, solid=False, opacity=dark)
    if skulls and not night:
        yield _clouds(context, skulls)
    # The sun lies over the shadow, which would turn it grey. Clouds hide it once the morning is past.
    place = (hour - 1) // 2 if dusk else 0
    if not night and place < (1 if skulls else len(SUNS)):
        sun, layer = SUNS[place], Layer.WALL + (0.25 if skulls else 1.5)
        disc = Part(sun.bounds(stage.rect))
        yield Node(("sun", place), look(paint_sun, sun.colour), disc, layer, follows=WEATHER, solid=False)
    red = 0 if night else dusk * (1 - gloom(skulls))  # A storm hides the sunset, and so does the camp.
    yield Node(
        "sunset",
        look(paint_sunset),
        stage,
        Layer.WALL + 2,
        follows=WEATHER,
        solid=False,
        opacity=red,
    )
    time = ngettext("One card is left today.", "{count} cards are left today.", left).format(count=left)
    tip = Tip.of(_("Daylight"), time, _("When every group sleeps, night falls."), rule="T5")
    when = (_("Night {day}.") if night else _("Day {day}.")).format(day=view.day)
    dial = QRectF(bar.x() + 8, bar.y() + 5, DIAL, bar.height() - 10)
    yield Node("dial", look(_paint_dial, hour, night), Part(dial, tip=tip, name=f"{when} {time}"))
