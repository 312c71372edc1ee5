"""Lays out a group's stage while it chooses a card: three fanned backs, and the lane to drop one on."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.config import CHOICES
from paleo_desktop.model.events import Seen
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import FACE_DOWN, Spot, Zone
from paleo_desktop.ui.art.cards.face import face_scale
from paleo_desktop.ui.art.cards.small import paint_card_back
from paleo_desktop.ui.art.controls import CENTRE, centred, inset, paint_label, rounded, tilted
from paleo_desktop.ui.art.glows import Glow, paint_glow
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import BONE, GROUP_COLOURS, INK
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.boards.group_panel import paint_pawn
from paleo_desktop.ui.table.context import PILE_ASPECT, LayoutContext, button, icon_tip, zone_tip
from paleo_desktop.ui.table.nodes import Layer, Node, Part, Play, TakeBack, Tip, card_key, scenery
from paleo_desktop.words.glossary import explain_back
from paleo_desktop.words.i18n import _
from paleo_desktop.words.journal import back_lines
from paleo_desktop.words.nouns import group_name

_TILT = 5
_RIVER = Spot(Zone.RIVER_DECK)


class _Places(NamedTuple):
    lane: QRectF
    fan: list[QRectF]
    sleep: QRectF
    river: list[QRectF]


def _places(stage: QRectF, river: bool) -> _Places:
    tall = stage.height() > 400
    floor = stage.bottom() - (52 if tall else 8)
    width = min((stage.width() - (56 if tall else 66)) / CHOICES, stage.height() * (0.27 if tall else 0.29))
    height = width * PILE_ASPECT
    middle = stage.center().x()
    fan = [
        centred(width, height, QPointF(middle + step * (width + 9), floor - height / 2 - (0 if step else 5)))
        for step in range(-1, CHOICES - 1)
    ]
    room = min(
        floor - height - (44 if tall else 28) - stage.y(),
        210,
        (stage.width() - (20 if tall else 200)) * PILE_ASPECT,
    )
    lane = centred(
        room / PILE_ASPECT, room, QPointF(middle, (stage.y() + floor - height - (0 if tall else 6)) / 2)
    )
    sleep = QRectF(middle - 58, stage.bottom() - 36, 116, 30)
    if not river:
        beside = QRectF(lane.x() - 86, lane.center().y() - 20, 80, 40)
        return _Places(lane, fan, sleep if tall else beside, [])
    # The lane shrinks and moves left, and the river's backs lie in a row beside it.
    wide = min(lane.width(), stage.width() * 0.33)
    each = min((stage.width() - wide - 44) / CHOICES - 4, 84)
    left = middle - (wide + 16 + CHOICES * (each + 4)) / 2
    lane = QRectF(left, lane.center().y() - wide * PILE_ASPECT / 2, wide, wide * PILE_ASPECT)
    top = lane.center().y() - each * PILE_ASPECT / 2 + (10 if tall else -6)
    row = [
        QRectF(lane.right() + 18 + slot * (each + 4), top, each, each * PILE_ASPECT)
        for slot in range(CHOICES)
    ]
    beneath = centred(116, 26, QPointF(row[1].center().x(), row[1].bottom() + 19))
    return _Places(lane, fan, sleep if tall else beneath, row)


def looks_for_choosing(context: LayoutContext, backs: list[tuple[str, str]]) -> Iterator[tuple[Look, QSizeF]]:
    """Yield the looks and sizes that the next choice and reveal may need, for prerendering."""
    river = bool(context.view.river_deck)
    places = _places(context.geometry.seats[0].stage, river=False)
    by_the_river = _places(context.geometry.seats[0].stage, river=True)
    lanes = [places.lane, *[by_the_river.lane] * river]
    card = context.geometry.seats[0].card.size()
    yield look(paint_glow, Glow.LIFT, 10 * face_scale(card)), card
    # A turn's end shows all the fans and lanes at once, so they come first.
    glow = look(paint_glow, Glow.LIFT, places.fan[0].width() * 0.08)
    for each in (glow, *(look(paint_card_back, *back) for back in backs)):
        for slot, rect in enumerate(places.fan):
            in_the_fan, bounds = tilted(each, rect, (slot - 1) * _TILT)
            yield in_the_fan, bounds.size()
    groups = range(len(context.view.groups))
    yield from ((_empty_lane(context, index), lane.size()) for lane in lanes[::-1] for index in groups)
    for rect in lanes:
        yield from ((look(paint_card_back, *back), rect.size()) for back in backs)
    for back in dict.fromkeys((card.back, card.hint) for card in context.view.river_deck):
        yield look(paint_card_back, *back), by_the_river.river[0].size()


def _question_size(lane: QRectF) -> int:
    return 15 if lane.width() > 130 else 14


def question_plate(lane: QRectF) -> QRectF:
    """Return the foot of an empty lane, which asks where the group goes."""
    plate = inset(lane, 2.5)
    plate.setTop(plate.bottom() - _question_size(lane) * 2.5 - 8)
    return plate


def _paint_lane(painter: QPainter, rect: QRectF, group: int, question: str) -> None:
    shape = rounded(inset(rect, 1.5), rect.width() * 0.08)
    painter.fillPath(shape, QColor(16, 12, 10, 44))
    for colour, width in ((INK, 3.6), (GROUP_COLOURS[group], 2)):
        painter.strokePath(shape, QPen(QColor(colour), width))
    size, plate = _question_size(rect), question_plate(rect)
    painter.fillPath(
        rounded(plate, 0).intersected(rounded(inset(rect, 2.5), rect.width() * 0.07)), QColor(20, 13, 9, 225)
    )
    words = inset(plate, 3) if rect.width() <= 130 else plate.adjusted(14, 0, -14, 0)
    paint_text(
        painter, words, question, size, BONE, bold=True, serif=True, align=CENTRE, wrap=True, smallest=12
    )
    side = min(rect.width() * 0.5, 68)
    paint_pawn(painter, centred(side, side, QPointF(rect.center().x(), (rect.y() + plate.y()) / 2)), group)


def _empty_lane(context: LayoutContext, index: int) -> Look:
    # Translators: {name} is a group's name. There is room for two lines of about 12 letters.
    return look(_paint_lane, index, _("Where does {name} go?").format(name=group_name(context.view, index)))


def back_tip(
    context: LayoutContext, card: Seen, *more: str, river: bool | None = False, waiting: bool = False
) -> Tip:
    """Return the tooltip of a card back, with what the journal says that it could be.

    `river` says whether the card is from the river deck, and is None if the view does not tell.
    `waiting` says that it is one of the hidden cards in the waiting area.
    """
    journal = context.view_state.journal
    known = (
        back_lines(journal.known_cards(context.view), card.back, card.hint, river, waiting) if journal else []
    )
    return Tip.of(*explain_back(card.back, card.hint), *known, *more, rule="B6")


def _back(context: LayoutContext, card: Seen, rect: QRectF, source: Spot) -> Part:
    tip = partial(back_tip, context, card, river=source.zone is Zone.RIVER_DECK)
    return Part(rect, sources=(source,), tip=tip, radius=rect.width() * 0.08)


def build_nodes(context: LayoutContext, index: int) -> Iterator[Node]:
    crossings = [Spot(Zone.RIVER_DECK, index, slot) for slot in range(CHOICES)]
    places = _places(context.geometry.seats[index].stage, bool(context.gestures.from_sources(crossings)))
    chosen, lane, deck = context.view.groups[index].lane, Spot(Zone.LANE, index), Spot(Zone.DECK, index)
    unchosen = context.before_choice(index)
    yield Node(
        ("lane", index),
        _empty_lane(context, index),
        Part(places.lane, targets=(lane,), tip=zone_tip(Zone.LANE), radius=9),
        Layer.BOARD,
        anchors=(lane,),
    )
    if chosen:
        again = _("Choose it again to put it back, or choose another.") if unchosen else ""
        tip = partial(
            back_tip, context, chosen, again, river=chosen in unchosen.backs(_RIVER) if unchosen else None
        )
        body = Part(places.lane, tip=tip, command=TakeBack(index) if unchosen else None, radius=9)
        yield Node(
            card_key(chosen.handle), look(paint_card_back, chosen.back, chosen.hint), body, anchors=(lane,)
        )
        # The pawn marks the chosen card apart from the backs that were passed over.
        pawn = Part(centred(38, 38, places.lane.bottomRight() - QPointF(3, 20)))
        yield Node(("gone", index), look(paint_pawn, index), pawn, Layer.PIECE + 1, solid=False)
        if not unchosen:
            return
    before = unchosen or context.referee
    for slot, (card, rect) in enumerate(zip(before.backs(deck), places.fan, strict=False)):
        if card != chosen:
            back = look(paint_card_back, card.back, card.hint)
            body = _back(context, card, rect, deck._replace(slot=slot))
            yield Node(
                card_key(card.handle), back, body, Layer.CARD, comes_from=deck, tilt=(slot - 1) * _TILT
            )
    if places.river:
        row = places.river[0].united(places.river[-1])
        label = look(paint_label, _("Across the river"), 13)
        yield scenery(("river", index), label, QRectF(row.x(), row.y() - 23, row.width(), 18))
    for slot, (card, rect) in enumerate(zip(before.backs(_RIVER), places.river, strict=False)):
        source = Spot(Zone.RIVER_DECK, index, slot)
        if card != chosen and context.gestures.from_sources([source]):
            back = look(paint_card_back, card.back, card.hint)
            body = _back(context, card, rect, source)
            yield Node(("river", index, card.handle), back, body, Layer.CARD, comes_from=_RIVER)
    sleep = Play(Move(Verb.SLEEP, index, deck, FACE_DOWN))
    yield button(
        ("sleep", index),
        places.sleep,
        # Translators: A button with room for two lines of about 8 letters.
        _("Sleep early"),
        sleep,
        icon="sleep",
        tip=icon_tip(context.view, "sleep"),
    )
