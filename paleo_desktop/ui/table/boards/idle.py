"""Lays out the stage of a group that has no card."""

from PySide6.QtCore import QRectF

from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.resting import paint_resting, resting_height
from paleo_desktop.ui.table.context import LayoutContext, zone_tip
from paleo_desktop.ui.table.nodes import Layer, Node, Part
from paleo_desktop.words.i18n import _

_HUMANS_SHOWN = 2


def resting(context: LayoutContext, index: int, asleep: bool) -> Node:
    group, lane = context.view.groups[index], Spot(Zone.LANE, index)
    text = _("Asleep until night") if asleep else _("Done for this turn")
    people = () if asleep else tuple(human.card.art for human in group.humans[:_HUMANS_SHOWN])
    seat = context.geometry.seats[index]
    height = resting_height(seat.card.width())
    place = QRectF(seat.card.x(), seat.stage.bottom() - height - 1, seat.card.width(), height)
    appearance = look(paint_resting, people, asleep, text if context.asks_for_moves else "")
    body = Part(place, (), (lane,), zone_tip(Zone.LANE), radius=10, name=text)
    return Node(("empty", index), appearance, body, Layer.BOARD, anchors=(lane,))
