"""Lays out the middle of the table: each group's card by day, and the cards that are due by night."""

from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Art, Card
from paleo_desktop.model.config import Phase
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import DRAWN, FOUND, NIGHT, TEAM, TOP_WAITING_HUMAN, Spot, Zone
from paleo_desktop.model.view import Ask, FinaleStage, View
from paleo_desktop.ui.art.cards.face import ASPECT, paint_face
from paleo_desktop.ui.art.cards.small import paint_heap, paint_thumbnail
from paleo_desktop.ui.art.controls import CENTRE, centred, paint_panel
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.night_camp import moon_place
from paleo_desktop.ui.art.palette import BONE, GROUP_COLOURS
from paleo_desktop.ui.art.text import paint_text, text_height, text_width
from paleo_desktop.ui.art.valley import paint_camp_outside
from paleo_desktop.ui.table.boards import choosing, finale, tray
from paleo_desktop.ui.table.boards.big_card import big_card
from paleo_desktop.ui.table.boards.group_panel import marker, paint_pawn
from paleo_desktop.ui.table.boards.idle import resting
from paleo_desktop.ui.table.context import LayoutContext, card_tip
from paleo_desktop.ui.table.nodes import Enlarge, Layer, Node, Part, Tip, card_key, scenery
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import group_name
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.valley import is_night, storm

_NARROWEST_CARD = 178
_CORNER = 40  # This much of the night's stage is kept for the tribe's marker.


def _paint_helping(painter: QPainter, rect: QRectF, card: Card, helped: int, text: str) -> None:
    paint_thumbnail(painter, rect.adjusted(0, 0, 0, -34), card)
    ribbon = QRectF(rect.x() - 7, rect.bottom() - 40, rect.width() + 14, 38)
    paint_panel(painter, ribbon, 240, GROUP_COLOURS[helped])
    paint_pawn(painter, QRectF(ribbon.x() + 6, ribbon.y() + 7, 24, 24), helped)
    paint_text(
        painter,
        ribbon.adjusted(32, 0, -4, 0),
        text,
        15,
        BONE,
        bold=True,
        align=CENTRE,
        wrap=True,
        smallest=12,
    )


def _helping_place(place: QRectF) -> QRectF:
    return centred(place.width() * 0.66, place.height() * 0.66, place.center())


def look_when_helping(context: LayoutContext, card: Card) -> tuple[Look, QSizeF]:
    """Return the look and size that `card` has while its group helps, for prerendering."""
    return look(_paint_helping, card, 0, ""), _helping_place(context.geometry.seats[0].card).size()


def _own_card(context: LayoutContext, index: int) -> Iterator[Node]:
    view, place, lane = context.view, context.geometry.seats[index].card, Spot(Zone.LANE, index)
    group = view.groups[index]
    card = group.lane.face if group.lane else None
    if group.lane is None or card is None:
        if not (view.found and view.decision.leader == index):  # A found secret would lie there.
            yield resting(context, index, group.asleep)
    elif group.helping == TEAM:
        yield big_card(context, card_key(group.lane.handle), lane, card, place)
    else:
        small = _helping_place(place)
        # Translators: On the card of a group that is helping the group {name}.
        text = _("Helping {name}").format(name=group_name(view, group.helping))
        body = Part(small, (lane,), (lane,), card_tip(context.view, card), Enlarge(card), Enlarge(card))
        tilt = 4 if group.helping > index else -4
        helping = look(_paint_helping, card, group.helping, text)
        yield Node(card_key(group.lane.handle), helping, body, Layer.CARD, anchors=(lane,), tilt=tilt)


def _in_front(context: LayoutContext, place: QRectF) -> Iterator[Node]:
    """Yield the found secret, a newly drawn idea, or the staying card whose action is under way."""
    view, decision = context.view, context.view.decision
    if view.found and view.found.face:
        yield big_card(context, card_key(view.found.handle), FOUND, view.found.face, place, Layer.RISEN)
    if decision.ask is Ask.MAKE_ROOM and decision.drawn and (idea := decision.drawn.face):
        body = Part(place, tip=card_tip(context.view, idea), command=Enlarge(idea), enlarge=Enlarge(idea))
        yield Node(
            card_key(decision.drawn.handle), look(paint_face, idea), body, Layer.RISEN + 1, anchors=(DRAWN,)
        )
        return
    begun = context.view.under_way
    # A rescued human lies in the tray, so the card in front is the one whose action rescues it.
    asked = None if decision.spot == TOP_WAITING_HUMAN else decision.spot
    row = asked or (begun.spot if begun else None)
    staying = context.staying(row) if row else None
    # A death in the course of the action may have put another human in its place.
    if row and staying and (asked or (begun and begun.card in staying.card.sides)):
        yield big_card(
            context, ("risen", staying.handle), row.whole_card, staying.card, place, Layer.RISEN + 1
        )


def _risen(context: LayoutContext, spot: Spot) -> Iterator[Node]:
    """Yield the card that was clicked to bring it forward, as near as possible to where it lies."""
    geometry = context.geometry
    if staying := context.staying(spot):
        home = geometry.seats[spot.group].stage if spot.group != TEAM else geometry.night
        home = geometry.wilderness if spot.zone is Zone.WAITING else home
        place = QRectF(geometry.seats[0].card)
        half = place.width() / 2
        middle = min(max(home.center().x(), geometry.stage.left() + half), geometry.stage.right() - half)
        place.moveLeft(middle - half)
        yield big_card(context, ("risen", staying.handle), spot, staying.card, place, Layer.IN_TRAY + 1)


def _by_day(context: LayoutContext) -> Iterator[Node]:
    view, decision = context.view, context.view.decision
    geometry, trays = tray.by_day(context)
    context = evolve(context, geometry=geometry)
    for index, group in enumerate(view.groups):
        hidden = group.lane is None or group.lane.face is None
        if view.phase is Phase.CHOOSE and not group.asleep and hidden and context.asks_for_moves:
            yield from choosing.build_nodes(context, index)
        else:
            yield from _own_card(context, index)
    yield from _in_front(context, geometry.seats[max(decision.leader, 0)].card)
    yield from trays


def _paint_meal(painter: QPainter, rect: QRectF, title: str, detail: str) -> None:
    paint_panel(painter, rect, 215)
    words = rect.adjusted(82, 8, -10, -8)
    paint_text(
        painter,
        QRectF(words.x(), words.y(), words.width(), 24),
        title,
        18,
        BONE,
        bold=True,
        serif=True,
        smallest=13,
    )
    paint_text(painter, words.adjusted(0, 24, 0, 0), detail, 14, BONE, wrap=True, smallest=12)


def _meal(context: LayoutContext) -> Iterator[Node]:
    view, stage = context.view, context.geometry.stage
    move = context.referee.legal[0]
    title, detail = caption(view, move, context.referee.preview(move))
    width = min(max(text_width(title, 18, bold=True, serif=True), text_width(detail, 14)) + 100, 420)
    sky = QRectF(stage.topLeft(), moon_place(stage).bottomLeft()).adjusted(14, 0, -4, 0)
    width = min(width, sky.width())
    height = max(text_height(detail, width - 92, 14) + 42, 82)
    panel = QRectF(stage.center().x() - width / 2, stage.y() + 15, width, height)
    panel.moveRight(min(panel.right(), sky.right()))
    yield scenery("meal", look(_paint_meal, title, detail), panel, Layer.TRAY)
    food = min(view.storage[move.source.token], view.decision.count)
    body = Part(
        QRectF(panel.x() + 12, panel.y() + 14, 54, 54),
        sources=(move.source,),
        tip=Tip.of(title, detail, rule="N1"),
        radius=27,
    )
    yield Node(
        "supper", look(paint_heap, move.source.token, food, always=True), body, Layer.IN_TRAY, badged=True
    )


def _due_cards(context: LayoutContext) -> Iterator[Node]:
    """Yield as many due night cards as fit. The rest are lit where they lie, and come forward on a click."""
    stage, usual = context.geometry.stage, context.geometry.seats[0].card
    tall = stage.height() - 290 > _CORNER
    if not tall:  # The cards cannot stand below the marker, so they stand beside it.
        stage = stage.adjusted(_CORNER - 6, 0, 0, 0)
    moves = [move for move in context.referee.legal if move.verb is Verb.ACT]
    spots = list(dict.fromkeys(move.target.whole_card for move in moves))
    spots = [spot for spot in spots if spot != context.view_state.risen][
        : int(stage.width() // (_NARROWEST_CARD + 10))
    ]
    width = min(usual.width(), stage.width() / max(len(spots), 1) - 12)
    height = min(stage.height() - 12, max(width / ASPECT, 290))
    centre = stage.center()
    if tall and (stage.width() - len(spots) * (width + 10)) / 2 < _CORNER:
        height = min(height, stage.height() - _CORNER)
        centre.setY(max(centre.y(), stage.y() + _CORNER + height / 2))
    for index, spot in enumerate(spots):
        middle = centre + QPointF((index - (len(spots) - 1) / 2) * (width + 10), 0)
        if staying := context.staying(spot):
            yield big_card(
                context, ("risen", staying.handle), spot, staying.card, centred(width, height, middle)
            )


def people_in_camp(view: View) -> tuple[Art, ...]:
    return tuple(human.card.art for group in view.groups for human in group.humans)


def _tribe_marker(context: LayoutContext) -> Iterator[Node]:
    if any(move.source == Spot(Zone.MARKER, TEAM) for move in context.referee.legal):
        yield marker(TEAM, centred(30, 30, context.geometry.stage.topLeft() + QPointF(18, 18)), Layer.TRAY)


def _in_the_finale(context: LayoutContext) -> Iterator[Node]:
    """Yield the finale, which takes the whole stage. Cards in the lanes come back when it is over."""
    places = finale.places(context.geometry.stage)
    yield from finale.scene(context, places)
    yield from _tribe_marker(context)
    yield from _in_front(context, places.card)
    yield from list(tray.build_nodes(context, places.side)) or finale.party_totals(context, places.side)


def _by_night(context: LayoutContext) -> Iterator[Node]:
    view, stage = context.view, context.geometry.stage
    yield Node(
        "night camp",
        look(paint_camp_outside, people_in_camp(view), context.valley, storm(view)),
        Part(stage, targets=(NIGHT,), radius=10, name=_("The camp at night")),
        Layer.BOARD,
    )
    if not context.asks_for_moves:
        return
    yield from _tribe_marker(context)
    if view.decision.ask is Ask.FEED:
        yield from _meal(context)
    elif view.decision.ask is Ask.NIGHT:
        yield from _due_cards(context)
    else:
        card = QRectF(context.geometry.seats[0].card)
        card.moveCenter(stage.center())
        front = list(_in_front(context, card))
        yield from front
        side = QRectF(card.right() + 8 if front else card.center().x() - 70, card.y(), 140, card.height())
        yield from tray.build_nodes(context, side)


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    if context.view.finale is FinaleStage.NOW and not context.view.outcome:
        yield from _in_the_finale(context)
    elif is_night(context.view):
        yield from _by_night(context)
    else:
        yield from _by_day(context)
    if context.view_state.risen:
        yield from _risen(context, context.view_state.risen)
