"""Lays out the two piles of the waiting area: the waiting humans (M1) and the hidden cards (M4)."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Card
from paleo_desktop.model.spots import TOP_WAITING_FACE_DOWN, TOP_WAITING_HUMAN, Zone
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.small import paint_pile
from paleo_desktop.ui.art.cards.strip import paint_card_edge, paint_narrowed_title
from paleo_desktop.ui.art.cards.vitals import paint_health
from paleo_desktop.ui.art.controls import paint_panel
from paleo_desktop.ui.art.icons import paint_badge, paint_icon
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.context import PILE_ASPECT, LayoutContext, labelled_pile, zone_tip
from paleo_desktop.ui.table.nodes import Browse, Enlarge, Node, Part
from paleo_desktop.words.briefing import why_humans_wait
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.table import screen_reader

_TWO_LINES = 32  # A strip this tall has the name above the health.
_HEART = 13


def _paint_humans(painter: QPainter, rect: QRectF, top: Card, damage: int, count: int) -> None:
    """Paint the top human's name and health, and how many the pile holds."""
    paint_card_edge(painter, rect, top)
    side = min(rect.height() - 3, 28, rect.width() / 5)
    paint_icon(painter, "waiting_human", QRectF(rect.x() + 6, rect.center().y() - side / 2, side, side))
    paint_badge(painter, QPointF(rect.right() - 12, rect.center().y()), str(count), 8)
    name = rect.adjusted(side + 9, 0, -23, 0)
    tall = rect.height() >= _TWO_LINES
    if tall:
        name = QRectF(name.x(), rect.center().y() - 16, name.width(), 16)
    if top.human:
        width = min(_HEART * top.human.health, name.width() * (1 if tall else 0.55))
        health = QRectF(name.right() - width, name.center().y() - _HEART / 2, width, _HEART)
        if tall:
            health.moveTopLeft(name.bottomLeft() + QPointF(0, 1))
        else:
            name.setRight(health.left() - 2)
        paint_health(painter, health, top.human, damage)
    paint_narrowed_title(painter, name, title_of(top))


def humans(context: LayoutContext, rect: QRectF) -> Node:
    view, why = context.view, why_humans_wait(context.view_state.modules)
    top, name = view.waiting_humans[0], screen_reader.waiting_humans(view)
    tip = zone_tip(Zone.WAITING_HUMANS, *why, name, _("Open the pile to see them all."))
    body = Part(
        rect,
        tip=tip,
        command=Browse(TOP_WAITING_HUMAN),
        enlarge=Enlarge(top.card, top.damage),
        name=name,
    )
    appearance = look(_paint_humans, top.card, top.damage, len(view.waiting_humans))
    return Node(("pile", TOP_WAITING_HUMAN), appearance, body, anchors=(TOP_WAITING_HUMAN,))


def _hidden_name(view: View) -> str:
    count = len(view.waiting_face_down)
    return ngettext("Hidden: {count} card", "Hidden: {count} cards", count).format(count=count)


def hidden_pile(view: View, place: QRectF) -> Iterator[Node]:
    spot, cards = TOP_WAITING_FACE_DOWN, view.waiting_face_down
    appearance = look(paint_pile, len(cards), cards[0].back, cards[0].hint)
    yield from labelled_pile(
        spot,
        place,
        len(cards),
        appearance,
        pgettext("label under a pile, 10 letters", "Hidden"),
        Browse(spot),
    )


def _paint_hidden_strip(painter: QPainter, rect: QRectF, back: str, hint: str, count: int) -> None:
    paint_panel(painter, rect, 215, DIM)
    height = min(rect.height() - 4, 30)
    card = QRectF(rect.x() + 6, rect.center().y() - height / 2, height / PILE_ASPECT, height)
    paint_back(painter, card, back, hint)
    paint_text(
        painter,
        rect.adjusted(card.width() + 11, 0, -22, 0),
        pgettext("label under a pile, 10 letters", "Hidden"),
        13,
        BONE,
        smallest=12,
    )
    paint_badge(painter, QPointF(rect.right() - 12, rect.center().y()), str(count), 8)


def hidden_strip(view: View, rect: QRectF) -> Node:
    spot, cards = TOP_WAITING_FACE_DOWN, view.waiting_face_down
    body = Part(rect, tip=zone_tip(spot.zone), command=Browse(spot), name=_hidden_name(view))
    appearance = look(_paint_hidden_strip, cards[0].back, cards[0].hint, len(cards))
    return Node(("pile", spot), appearance, body, anchors=(spot,))
