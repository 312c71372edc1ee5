"""Lays out the Night board, with the painting, skulls, missions, secrets and tonight's upkeep."""

from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.config import GOAL, NIGHT_PHASES
from paleo_desktop.model.spots import NIGHT, Spot, Zone
from paleo_desktop.model.view import Due, View
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.cards.icon_row import stamp_icon
from paleo_desktop.ui.art.cards.small import paint_pile
from paleo_desktop.ui.art.controls import centred, inset, rounded
from paleo_desktop.ui.art.icons import paint_badge, paint_icon
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, GOOD_ON_DARK, INK, WARNING_ON_DARK
from paleo_desktop.ui.art.svg import paint_svg
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.table.context import LayoutContext, board, in_play, labelled_pile, zone_tip
from paleo_desktop.ui.table.geometry import in_a_column
from paleo_desktop.ui.table.nodes import Enlarge, Layer, Node, Part, Tip, UiCommand
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.table.finale import finale_demands, finale_missions, finale_standing, finale_tag
from paleo_desktop.words.table.upkeep import bill_line, bill_sentences, outlook_line

_BILL_ICON = 17
_SLASH_WIDTH = 5  # A slash separates kinds of which any will do.
_ROOMY = 4  # More missions than this are packed closer.


def _paint_victory(painter: QPainter, rect: QRectF, pieces: int) -> None:
    paint_painting(painter, rect, pieces, hewn=True)
    paint_badge(painter, rect.bottomRight() - QPointF(13, 8), f"{pieces}/{GOAL}")


def next_painting(context: LayoutContext) -> Look:
    """Return the look of the painting with one more piece, for prerendering."""
    return look(_paint_victory, min(context.view.victory + 1, GOAL))


def _paint_skulls(painter: QPainter, rect: QRectF, skulls: int) -> None:
    step = rect.width() / GOAL
    for index in range(GOAL):
        place = centred(23, 23, QRectF(rect.x() + index * step, rect.y(), step, rect.height()).center())
        if index < skulls:
            paint_icon(painter, "skull", place)
            continue
        painter.fillPath(rounded(inset(place, 1), 11), QColor(10, 5, 2, 150))
        painter.strokePath(rounded(inset(place, 1), 11), QPen(QColor(255, 226, 180, 50), 1))
        painter.save()
        painter.setOpacity(0.2)
        paint_icon(painter, "skull", inset(place, 4))
        painter.restore()


def _due_text(due: Due) -> str:
    """Return "has/needs" for one item, with "!" for a shortfall so that colour is not the only cue."""
    short = due.has < due.amount.count
    return f"{due.has}/{due.amount.count}" + ("!" if short else "")


def _due_width(due: Due) -> float:
    icons = len(due.amount.names)
    signs = _BILL_ICON * (icons + due.held) + _SLASH_WIDTH * (icons - 1)
    return signs + text_width(_due_text(due), 13, bold=True) + (16 if due.held else 9)


def _bill_width(bill: tuple[Due, ...]) -> float:
    return (
        text_width(pgettext("before the night's costs, 8 letters", "Tonight"), 13)
        + 12
        + sum(_due_width(due) for due in bill)
    )


def _paint_due(painter: QPainter, rect: QRectF, due: Due, safe: bool) -> None:
    """Paint one item of the upkeep. One that need only be held gets a plaque and a fist, as on a card."""
    left, top = rect.x(), rect.center().y() - _BILL_ICON / 2
    if due.held:
        plaque = rounded(rect.adjusted(0, 1, -4, -1), 5)
        painter.fillPath(plaque, QColor(INK))
        painter.strokePath(plaque, QPen(QColor(DIM), 1))
        stamp_icon(painter, "holding", QRectF(left + 3, top + 1, _BILL_ICON - 2, _BILL_ICON - 2))
        left += _BILL_ICON + 2
    for index, name in enumerate(due.amount.names):
        if index:
            paint_text(painter, QRectF(left, rect.y(), _SLASH_WIDTH, rect.height()), "/", 13, BONE)
            left += _SLASH_WIDTH
        stamp_icon(painter, name, QRectF(left, top, _BILL_ICON, _BILL_ICON))
        left += _BILL_ICON
    colour = WARNING_ON_DARK if due.has < due.amount.count else GOOD_ON_DARK if safe else BONE
    paint_text(painter, QRectF(left + 2, rect.y(), 90, rect.height()), _due_text(due), 13, colour, bold=True)


def _paint_bill(painter: QPainter, rect: QRectF, bill: tuple[Due, ...], safe: bool) -> None:
    """Paint the bill. What the tribe has enough of is green only if the whole night is `safe`."""
    painter.fillPath(rounded(rect, 6), QColor(6, 8, 20, 190))
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(min(1.0, rect.width() / _bill_width(bill)), 1)
    left = 12 + paint_text(
        painter,
        QRectF(7, 0, 200, rect.height()),
        pgettext("before the night's costs, 8 letters", "Tonight"),
        13,
        BONE,
    )
    for due in bill:
        width = _due_width(due)
        _paint_due(painter, QRectF(left, 0, width, rect.height()), due, safe)
        left += width
    painter.restore()


def _paint_moon(painter: QPainter, rect: QRectF) -> None:
    paint_svg(painter, "figures", "moon", rect, pigment=BONE)


def _bill(view: View, rect: QRectF, indent: float) -> Node:
    width = min(_bill_width(view.bill), rect.width() - indent - 6)

    def tip() -> Tip:
        return Tip.of(bill_line(view), *bill_sentences(view), outlook_line(view), rule="N1")

    body = Part(QRectF(rect.right() - 6 - width, rect.y() + 4, width, 21), tip=tip, command=UiCommand.TONIGHT)
    return Node(
        "bill",
        look(_paint_bill, view.bill, view.upkeep.outlook.is_safe),
        body,
        anchors=(NIGHT._replace(token="bill"),),
    )


def _paint_finale_tag(painter: QPainter, rect: QRectF, text: str) -> None:
    plate = rounded(inset(rect, 0.5), 6)
    painter.fillPath(plate, QColor(74, 18, 12, 240))
    painter.strokePath(plate, QPen(QColor(GOLD).darker(130), 1))
    paint_icon(painter, "finale", QRectF(rect.x() + 3, rect.center().y() - 8, 16, 16))
    paint_text(painter, rect.adjusted(22, 0, -2, 0), text, 13, BONE, bold=True, smallest=12)


def _finale_tag(view: View, rect: QRectF) -> Node:
    """Return the label on the painting which says that five tokens do not win, and what the finale asks."""
    mission, text = Enlarge(finale_missions(view)[0]), finale_tag(view)
    tip = Tip.of(text, finale_standing(view), *finale_demands(view), rule="M2")
    body = Part(rect, tip=tip, command=mission, enlarge=mission)
    return Node("finale tag", look(_paint_finale_tag, text), body, Layer.PIECE + 1)


def facts(context: LayoutContext) -> object:
    view = context.view
    scores = view.victory, view.skulls, view.outcome, view.finale, len(view.secrets)
    tonight = view.upkeep, view.phase in NIGHT_PHASES
    missions = view.missions, context.facts_in_play(Zone.MISSIONS)
    return scores, tonight, missions, bool(context.view_state.journal)


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    view, rect = context.view, context.geometry.night
    title = pgettext("title of a board", "Night")
    indent = text_width(title, 14, bold=True, serif=True) + 16
    yield board(
        "night",
        evolve(zone_tip(Zone.NIGHT), title=title),
        rect,
        targets=(NIGHT, Spot(Zone.MISSIONS)),
        anchors=(NIGHT, Spot(Zone.MISSIONS)),
    )
    painting = QRectF(rect.x() + 8, rect.y() + 29, 126, rect.height() - 64)
    won = _("{count} of {goal} so far.").format(count=view.victory, goal=GOAL)
    name = _("Painting: {count} of {goal}").format(count=view.victory, goal=GOAL)
    ways = UiCommand.VICTORY_WAYS if context.view_state.journal else None
    opens = _("Open it to see the ways to a victory token that you know.") * bool(ways)
    tip = zone_tip(Zone.VICTORY, won, opens)
    if standing := finale_standing(view):
        tip = Tip.of(tip.title, won, standing, opens, rule="M2")
    body = Part(painting, tip=tip, command=ways, name=name)
    yield Node("painting", look(_paint_victory, view.victory), body, anchors=(Spot(Zone.VICTORY),))
    if standing:
        yield _finale_tag(view, QRectF(painting.x(), painting.y(), painting.width(), 19))
    taken = _("{count} of {goal} so far.").format(count=view.skulls, goal=GOAL)
    body = Part(
        QRectF(painting.x(), painting.bottom() + 4, painting.width(), 26),
        tip=zone_tip(Zone.SKULLS, taken),
        name=_("Skulls: {count} of {goal}").format(count=view.skulls, goal=GOAL),
    )
    yield Node("skulls", look(_paint_skulls, view.skulls), body, anchors=(Spot(Zone.SKULLS),))
    moon = QRectF(rect.x() + indent, rect.y() + 2, 24, 24)
    bill = [_bill(view, rect, indent)] if view.bill and not view.outcome else []
    yield from bill
    if not any(each.rect.intersects(moon) for each in bill):
        yield Node("moon", look(_paint_moon), Part(moon), Layer.BOARD + 1, solid=False)
    secrets = QRectF(rect.right() - 52, rect.y() + 30, 48, rect.height() - 36)
    yield from labelled_pile(
        Spot(Zone.SECRETS),
        secrets,
        len(view.secrets),
        look(paint_pile, len(view.secrets), "secret"),
        pgettext("label under a pile, 10 letters", "Secrets"),
        None,
    )
    room = QRectF(painting.right() + 7, painting.y(), secrets.x() - painting.right() - 9, rect.height() - 33)
    count = len(view.missions)
    places = in_a_column(room, count, 72, 3 if count <= _ROOMY else 1)
    for slot, (mission, place) in enumerate(zip(view.missions, places, strict=True)):
        yield in_play(context, Spot(Zone.MISSIONS, slot=slot), mission, place)
