"""The Night board: the painting, the skulls, the missions, the secrets and tonight's bill."""

from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.deal import GOAL
from paleo_desktop.model.spots import NIGHT, Spot, Zone
from paleo_desktop.model.view import Due
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.furniture import centred, inset, rounded
from paleo_desktop.ui.art.icons import paint_badge, paint_icon
from paleo_desktop.ui.art.palette import BONE, GOOD_ON_DARK, WARNING_ON_DARK
from paleo_desktop.ui.art.small_cards import paint_pile
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.table.geometry import in_a_column
from paleo_desktop.ui.table.sight import Sight, board, in_play, labelled_pile, zone_tip
from paleo_desktop.ui.table.things import Part, Thing, Tip
from paleo_desktop.words.language import _
from paleo_desktop.words.prompts import bill_line, bill_sentences

_BILL_ICON = 17
_ROOMY = 4  # missions


def _paint_victory(painter: QPainter, rect: QRectF, pieces: int) -> None:
    paint_painting(painter, rect, pieces)
    paint_badge(painter, rect.bottomRight() - QPointF(13, 8), f"{pieces}/{GOAL}")


def _paint_skulls(painter: QPainter, rect: QRectF, skulls: int) -> None:
    step = rect.width() / GOAL
    for index in range(GOAL):
        place = centred(23, 23, QRectF(rect.x() + index * step, rect.y(), step, rect.height()).center())
        if index < skulls:
            paint_icon(painter, "skull", place)
            continue
        painter.fillPath(rounded(inset(place, 1), 11), QColor(0, 0, 0, 90))
        painter.strokePath(rounded(inset(place, 1), 11), QPen(QColor(200, 205, 240, 70), 1))
        painter.save()
        painter.setOpacity(0.16)
        paint_icon(painter, "skull", inset(place, 4))
        painter.restore()


def _figures(due: Due) -> str:
    """What is held of what is due. A shortfall is marked in writing as well as in colour."""
    short = due.has < due.amount.count
    return f"{due.has}/{due.amount.count}" + ("!" if short else "")


def _bill_width(bill: tuple[Due, ...]) -> float:
    lines = sum(
        text_width(_figures(due), 13, bold=True) + _BILL_ICON * len(due.amount.names) + 9 for due in bill
    )
    return text_width(_("Tonight"), 13) + 12 + lines


def _paint_bill(painter: QPainter, rect: QRectF, bill: tuple[Due, ...]) -> None:
    painter.fillPath(rounded(rect, 6), QColor(6, 8, 20, 190))
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(min(1.0, rect.width() / _bill_width(bill)), 1)
    left = 12 + paint_text(painter, QRectF(7, 0, 200, rect.height()), _("Tonight"), 13, BONE)
    for due in bill:
        for name in due.amount.names:
            paint_icon(painter, name, QRectF(left, (rect.height() - _BILL_ICON) / 2, _BILL_ICON, _BILL_ICON))
            left += _BILL_ICON
        colour = WARNING_ON_DARK if due.has < due.amount.count else GOOD_ON_DARK
        left += 9 + paint_text(
            painter, QRectF(left + 2, 0, 90, rect.height()), _figures(due), 13, colour, bold=True
        )
    painter.restore()


def things(sight: Sight) -> Iterator[Thing]:
    view, rect = sight.view, sight.at.night
    yield board(
        "night",
        evolve(zone_tip(Zone.NIGHT), title=_("Night")),
        rect,
        targets=(NIGHT, Spot(Zone.MISSIONS)),
        homes=(NIGHT, Spot(Zone.MISSIONS)),
    )
    painting = QRectF(rect.x() + 8, rect.y() + 29, 126, 76)
    won = _("{count} of {goal} so far.").format(count=view.victory, goal=GOAL)
    name = _("Painting: {count} of {goal}").format(count=view.victory, goal=GOAL)
    body = Part(painting, tip=zone_tip(Zone.VICTORY, won), name=name)
    yield Thing("painting", look(_paint_victory, view.victory), body, homes=(Spot(Zone.VICTORY),))
    taken = _("{count} of {goal} so far.").format(count=view.skulls, goal=GOAL)
    body = Part(
        QRectF(painting.x(), painting.bottom() + 4, painting.width(), 26),
        tip=zone_tip(Zone.SKULLS, taken),
        name=_("Skulls: {count} of {goal}").format(count=view.skulls, goal=GOAL),
    )
    yield Thing("skulls", look(_paint_skulls, view.skulls), body, homes=(Spot(Zone.SKULLS),))
    if view.bill and not view.outcome:
        width = min(_bill_width(view.bill), rect.width() - 62)
        tip = Tip.of(bill_line(view), *bill_sentences(view), rule="N1")
        body = Part(QRectF(rect.right() - 6 - width, rect.y() + 4, width, 21), tip=tip)
        yield Thing("bill", look(_paint_bill, view.bill), body, homes=(NIGHT._replace(token="bill"),))
    secrets = QRectF(rect.right() - 52, rect.y() + 30, 48, rect.height() - 36)
    yield from labelled_pile(
        Spot(Zone.SECRETS),
        secrets,
        len(view.secrets),
        look(paint_pile, len(view.secrets), "secret"),
        _("Secrets"),
    )
    room = QRectF(painting.right() + 7, painting.y(), secrets.x() - painting.right() - 9, rect.height() - 33)
    count = len(view.missions)
    places = in_a_column(room, count, 50, 3 if count <= _ROOMY else 1)
    for slot, (mission, place) in enumerate(zip(view.missions, places, strict=True)):
        yield in_play(sight, Spot(Zone.MISSIONS, slot=slot), mission, place)
