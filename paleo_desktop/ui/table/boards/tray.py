"""Lays out the tray beside a card: the current decision's tokens, the party's totals or the solo dice."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from paleo_desktop.model.amounts import ABILITIES, Amount, Face
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import COST, DRAWN, TOP_WAITING_HUMAN, Spot, Zone
from paleo_desktop.model.view import Ask
from paleo_desktop.ui.art.cards.icon_row import paint_amounts
from paleo_desktop.ui.art.cards.small import paint_card_back, paint_heap, paint_human
from paleo_desktop.ui.art.controls import CENTRE, centred, paint_button, paint_panel, paint_slot
from paleo_desktop.ui.art.icons import paint_die, paint_icon
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import BONE, GOLD
from paleo_desktop.ui.art.text import paint_text, text_height, text_width
from paleo_desktop.ui.table.boards.needs import Standing, needs_of, paint_need
from paleo_desktop.ui.table.boards.solo_call import label_of_call, tip_of_call
from paleo_desktop.ui.table.context import LayoutContext, card_tip, token_tip, zone_tip
from paleo_desktop.ui.table.geometry import Geometry, with_trays
from paleo_desktop.ui.table.nodes import Enlarge, Layer, Node, Part, Tip, card_key
from paleo_desktop.words.glossary import explain, explain_back
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import abilities_phrase, amount_phrase, counted, join_commas, join_or
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.table import screen_reader
from paleo_desktop.words.table.labels import tray_title

_DECISION_TRAY = "tray"
_TITLE = 38
_APART = 10  # Buttons lie this far apart, so that their highlights do not touch.
_TOKEN = QSizeF(46, 46)
_HEAPS_IN_LINE = 3


class _Item(NamedTuple):
    key: Hashable
    look: Look
    size: QSizeF
    tip: Tip | None = None
    sources: tuple[Spot, ...] = ()
    targets: tuple[Spot, ...] = ()
    ghost: Look | None = None
    enlarge: Enlarge | None = None
    name: str = ""


_Placed = list[tuple[_Item, QRectF]]


def _paint_tray(painter: QPainter, rect: QRectF, title: str, deciding: bool) -> None:
    paint_panel(painter, rect, 240 if deciding else 220, GOLD if deciding else "")
    heading = QRectF(rect.x() + 4, rect.y() + 3, rect.width() - 8, _TITLE - 4)
    if _is_horizontal(rect):
        heading = QRectF(rect.x() + 6, rect.y() + 2, 74, rect.height() - 4)
    paint_text(
        painter,
        heading,
        title,
        14,
        GOLD if deciding else BONE,
        bold=True,
        align=CENTRE,
        wrap=True,
        smallest=12,
    )


def _is_horizontal(rect: QRectF) -> bool:
    return rect.width() > 200


def paint_dice(painter: QPainter, rect: QRectF, faces: tuple[Face | None, ...], label: str = "") -> None:
    side = min(rect.height() - (16 if label else 0), rect.width() / len(faces) - 2)
    for index, face in enumerate(faces):
        middle = QPointF(rect.center().x() + (index - (len(faces) - 1) / 2) * (side + 2), rect.y() + side / 2)
        paint_die(painter, centred(side, side, middle), face)
    paint_text(painter, QRectF(rect.x(), rect.bottom() - 16, rect.width(), 16), label, 12, BONE, align=CENTRE)


def _paint_or(painter: QPainter, rect: QRectF) -> None:
    paint_text(
        painter, centred(rect.width() + 8, 18, rect.center()), _("or"), 14, GOLD, bold=True, align=CENTRE
    )


def _paint_cost(painter: QPainter, rect: QRectF, amount: Amount) -> None:
    paint_slot(painter, rect)
    paint_amounts(painter, rect.adjusted(4, 0, -4, 0), [amount], 24, on_dark=True, align=CENTRE)


def _paint_whole_amount(painter: QPainter, rect: QRectF, label: str) -> None:
    paint_button(painter, rect, "")
    words = rect.adjusted(3, 0, -3, 0)
    paint_text(painter, words, label, 13, BONE, bold=True, align=CENTRE, wrap=True, smallest=12)


def _paint_damage(painter: QPainter, rect: QRectF, count: int, label: str) -> None:
    room = rect.adjusted(3, 3, -3, -17 if label else -3)
    side = min(room.height(), (46, 38, 28)[min(count, 3) - 1])
    step = min(side * 0.72, (room.width() - side) / max(count - 1, 1))
    for index in range(count):
        middle = room.center() + QPointF((index - (count - 1) / 2) * step, 0)
        paint_icon(painter, "damage", centred(side, side, middle))
    paint_text(painter, QRectF(rect.x(), rect.bottom() - 18, rect.width(), 16), label, 12, BONE, align=CENTRE)


def _paint_together(painter: QPainter, rect: QRectF, ability: str, count: int) -> None:
    paint_amounts(painter, rect, [Amount((ability,), count)], 24, on_dark=True, align=CENTRE)


def _needs(context: LayoutContext) -> Iterator[_Item]:
    view, decision = context.view, context.view.decision
    if decision.ask is Ask.ROLLED:
        yield _Item(
            "rolled",
            look(paint_dice, view.dice),
            QSizeF(40 * len(view.dice), 40),
            Tip.of(*explain("die")),
            name=screen_reader.dice_name(_("The roll"), view.dice),
        )
    ways = join_or(abilities_phrase(way) for way in decision.wanted)
    # Translators: {abilities} is a list such as "3 strength or 2 skill".
    in_full = _("It takes {abilities}.").format(abilities=ways)
    for need in needs_of(decision):
        if need.after_or:
            yield _Item(("or", need.ability), look(_paint_or), QSizeF(18, 12))
        if need.standing is Standing.SET_ASIDE:
            # Translators: {need} is "3 strength" and {has} is a number. The party is the subject.
            name = _("Could have taken {need} instead, and has {has}")
        else:
            # Translators: {need} is "3 strength" and {has} is a number. The party is the subject.
            name = _("Or needs {need}, and has {has}") if need.after_or else _("Needs {need}, and has {has}")
        name = name.format(need=counted(need.ability, need.need), has=need.has)
        spot, tip = Spot(Zone.NEED, token=need.ability), Tip.of(*explain(need.ability), in_full)
        yield _Item(spot, look(paint_need, need), QSizeF(56, 46), tip, targets=(spot,), name=name)


def _damage(context: LayoutContext) -> Iterator[_Item]:
    spots = {
        spot
        for move in context.referee.legal
        for spot in (move.source, move.target)
        if spot.zone is Zone.DAMAGE
    }
    lots = sorted(spots, reverse=True)
    for spot in lots:
        # Translators: Under drops of damage, in room for about 13 letters.
        label = "" if len(lots) == 1 else _("All together") if spot.slot > 1 else _("One by one")
        damage = look(_paint_damage, spot.slot, label)
        targets = tuple(dict.fromkeys((spot, lots[0])))
        ghost = look(paint_heap, "damage", spot.slot)
        yield _Item(
            ("drops", spot is lots[0]),
            damage,
            QSizeF(78, 56),
            zone_tip(Zone.DAMAGE),
            (spot,),
            targets,
            ghost,
            name=screen_reader.sentences(counted("damage", spot.slot), label),
        )


def _items(context: LayoutContext, horizontal: bool) -> Iterator[_Item]:
    decision = context.view.decision
    ask, drawn, amount = decision.ask, decision.drawn, decision.amount
    if ask in (Ask.ROLLED, Ask.SPEND):
        yield from _needs(context)
    elif ask is Ask.DAMAGE:
        yield from _damage(context)
    elif ask is Ask.PAY and amount:
        yield _Item(
            COST,
            look(_paint_cost, amount),
            QSizeF(82, 52),
            zone_tip(Zone.COST),
            targets=(COST,),
            name=_("To pay: {things}").format(things=amount_phrase(amount)),
        )
    elif ask is Ask.GAIN and amount:
        for spot in dict.fromkeys(move.source for move in context.referee.legal):
            tool = context.view.kit.tools.get(spot.token)
            heap, one = look(paint_heap, spot.token, amount.count), look(paint_heap, spot.token, 1)
            yield _Item(
                spot,
                heap,
                _TOKEN,
                token_tip(tool, spot.token) if tool and len(amount.kinds) > 1 else zone_tip(Zone.GAIN),
                (spot,),
                ghost=one,
                name=_("To take: {things}").format(things=counted(spot.token, amount.count)),
            )
    elif ask is Ask.HEAL:
        spot, heap = Spot(Zone.HEALING), look(paint_heap, "heal", decision.count)
        yield _Item(
            spot,
            heap,
            _TOKEN,
            zone_tip(Zone.HEALING),
            (spot,),
            ghost=look(paint_heap, "heal", 1),
            # Translators: {damage} is a phrase such as "2 damage".
            name=_("Healing for {damage}").format(damage=counted("damage", decision.count)),
        )
    elif ask is Ask.HUMAN and drawn and (card := drawn.face):
        size = QSizeF(160, 54) if horizontal else QSizeF(80, 108)
        yield _Item(
            card_key(drawn.handle),
            look(paint_human, card),
            size,
            card_tip(context.view, card),
            (DRAWN,),
            (),
            None,
            Enlarge(card),
            join_commas([_("Newcomer: {card}").format(card=title_of(card)), *screen_reader.vitals(card)]),
        )
    elif decision.spot == TOP_WAITING_HUMAN:
        rescued = context.view.waiting_humans[0]
        vitals = screen_reader.vitals(rescued.card, rescued.damage)
        yield _Item(
            "rescued",
            look(paint_human, rescued.card, rescued.damage),
            QSizeF(160, 54) if horizontal else QSizeF(80, 108),
            card_tip(context.view, rescued.card),
            (TOP_WAITING_HUMAN,),
            enlarge=Enlarge(rescued.card, rescued.damage),
            name=join_commas([_("Rescued: {card}").format(card=title_of(rescued.card)), *vitals]),
        )
    elif ask is Ask.DREAM and drawn:
        back, size = (
            look(paint_card_back, drawn.back, drawn.hint),
            QSizeF(46, 64) if horizontal else QSizeF(70, 98),
        )
        yield _Item(
            card_key(drawn.handle),
            back,
            size,
            Tip.of(*explain_back(drawn.back)),
            (DRAWN,),
            name=screen_reader.back(drawn),
        )


def _whole_amounts(context: LayoutContext, mixed: bool) -> list[_Item]:
    """Return a button for each whole amount. There is none while a lesson asks for certain moves."""
    note, buttons = context.view_state.note, {}
    for gesture in context.gestures.all:
        if gesture.whole and (note is None or note.only is None) and (mixed or len(set(gesture.moves)) == 1):
            tip, first = gesture.caption(), gesture.whole.tokens[0]
            ghost = look(paint_heap, "heal" if gesture.move.verb is Verb.HEAL else first.kind, first.count)
            spot, appearance = gesture.source, look(_paint_whole_amount, tip.title)
            buttons[spot] = _Item(spot, appearance, QSizeF(), tip, (spot,), ghost=ghost, name=tip.title)
    return list(buttons.values())


def _label_height(button: _Item, width: float) -> float:
    return text_height(button.name, width - 6, 12, bold=True) + 8


def _is_wide_choice(items: list[_Item]) -> bool:
    """Return whether there are more kinds of token to choose from than fit in one line, as for any tool."""
    return len(items) > _HEAPS_IN_LINE and all(item.size == _TOKEN for item in items)


def _stacked(room: QRectF, items: list[_Item], buttons: list[_Item]) -> tuple[QRectF, _Placed]:
    """Return an upright tray and the places in it. Heaps lie in pairs, to leave room for the buttons."""
    paired = (bool(buttons) and len(items) > 1) or _is_wide_choice(items)
    rows = [items[at : at + 1 + paired] for at in range(0, len(items), 1 + paired)]
    length = sum(row[0].size.height() + 6 for row in rows)
    shrink = min((room.width() - 18) / 2 / _TOKEN.width() if paired else 1, 1)
    shrink = min(shrink, (room.height() - _TITLE - 2) / length)
    placed, top = [], room.y() + _TITLE
    for row in rows:
        size = row[0].size * shrink
        for index, item in enumerate(row):
            left = room.center().x() - size.width() / 2 + (index - (len(row) - 1) / 2) * (size.width() + 6)
            placed.append((item, QRectF(QPointF(left, top), size)))
        top += size.height() + 6 * shrink
    for button in buttons:
        place = QRectF(room.x() + 7, top + 4, room.width() - 14, 0)
        place.setHeight(max(_label_height(button, place.width()), 28))
        if place.bottom() + 8 <= room.bottom():
            placed.append((button, place))
            top = place.bottom() + 6
    return QRectF(room.x(), room.y(), room.width(), top + 2 - room.y()), placed


def _in_a_line(
    room: QRectF, items: list[_Item], buttons: list[_Item], stage: QRectF
) -> tuple[QRectF, _Placed]:
    """Return a tray that lies under a card, and the places in it. Buttons widen it across the stage."""
    length = sum(item.size.width() + 6 for item in items)
    if _is_wide_choice(items):
        width = max(room.width(), min(length + 94, stage.width()))
        left = max(min(room.center().x() - width / 2, stage.right() - width), stage.x())
        room, buttons = QRectF(left, room.y(), width, room.height()), []
    shrink = min(1.0, (room.width() - 86) / length)
    rect, start = QRectF(room), 84 + (room.width() - 86 - length * shrink) / 2
    used = 88 + length * shrink + 6
    widest = max((text_width(button.name, 13, bold=True) for button in buttons), default=0) + 20
    spare = stage.width() - used
    rows = 1 if len(buttons) * max(widest / 2 + _APART + 24, 96) <= spare else 2
    columns = min(math.ceil(len(buttons) / rows), int(spare // 96))
    size = QSizeF(min(widest, spare / max(columns, 1) - _APART), 40 if rows == 1 else 28)
    if buttons:
        rect.setWidth(max(room.width(), used + columns * (size.width() + _APART)))
        rect.moveLeft(max(min(room.center().x() - rect.width() / 2, stage.right() - rect.width()), stage.x()))
        start = 88 + (rect.width() - used - columns * (size.width() + _APART)) / 2
    placed, left = [], rect.x() + start
    for item in items:
        small = item.size * shrink
        placed.append((item, QRectF(QPointF(left, rect.center().y() - small.height() / 2), small)))
        left += small.width() + 6 * shrink
    legible = [button for button in buttons if _label_height(button, size.width()) <= size.height()]
    top = rect.center().y() - (rows * (size.height() + 8) - 8) / 2
    for index, button in enumerate(legible[: columns * rows]):
        corner = QPointF(left + 6 + index // rows * (size.width() + _APART), top)
        placed.append((button, QRectF(corner, size).translated(0, index % rows * (size.height() + 8))))
    return rect, placed


def _lay_out(
    context: LayoutContext, key: Hashable, room: QRectF, title: str, items: list[_Item]
) -> Iterator[Node]:
    deciding = key == _DECISION_TRAY
    # Some mixes without the others would look like the only ones allowed, so all are shown or none.
    for mixed in (True, False):
        buttons = _whole_amounts(context, mixed) if deciding else []
        if _is_horizontal(room):
            rect, placed = _in_a_line(room, items, buttons, context.geometry.stage)
        else:
            rect, placed = _stacked(room, items, buttons)
        if len(placed) == len(items) + len(buttons):
            break
    # At the foot of its room, a decision is near the humans and tools that it concerns.
    drop = room.bottom() - rect.bottom() if deciding else 0
    body = Part(
        rect.translated(0, drop), targets=(Spot(Zone.HEALING),) if deciding else (), radius=9, name=title
    )
    yield Node(key, look(_paint_tray, title, deciding), body, Layer.TRAY if deciding else Layer.BOARD)
    for item, place in placed:
        place.translate(0, drop)
        radius = place.width() / 2 if item.size == _TOKEN else 7
        body = Part(
            place, item.sources, item.targets, item.tip, enlarge=item.enlarge, radius=radius, name=item.name
        )
        layer = Layer.IN_TRAY if deciding else Layer.PIECE
        yield Node(
            item.key,
            item.look,
            body,
            layer,
            anchors=item.sources + item.targets,
            ghost=item.ghost,
            badged=item.size == _TOKEN,
        )


def build_nodes(context: LayoutContext, room: QRectF) -> Iterator[Node]:
    if items := list(_items(context, _is_horizontal(room))):
        yield from _lay_out(context, _DECISION_TRAY, room, tray_title(context.view), items)


def _call_for_help(context: LayoutContext) -> tuple[str, list[_Item]]:
    if called := context.view.called:
        return _("Help has come"), [
            _Item(
                "called",
                look(paint_dice, called),
                QSizeF(96, 46),
                zone_tip(Zone.DICE),
                name=screen_reader.dice_name(_("Help has come"), called),
            )
        ]
    items = []
    for move, _refusal in context.referee.offers:
        if move.verb is Verb.CALL:
            dice, label = (None,) * move.source.slot, label_of_call(context.referee, move)
            appearance, ghost = look(paint_dice, dice, label), look(paint_dice, dice)
            items.append(
                _Item(
                    move.source,
                    appearance,
                    QSizeF(100, 62),
                    tip_of_call(context.referee, move) or zone_tip(Zone.DICE),
                    (move.source,),
                    (),
                    ghost,
                    name=join_commas([counted("die", len(dice)), label]),
                )
            )
    return _("Call for help"), items


def _beside_the_card(context: LayoutContext, index: int) -> tuple[str, list[_Item]]:
    """Return a tray's title and items: a helped party's totals, or the dice that a lone group may call."""
    view = context.view
    if len(view.groups) == 1:
        return _call_for_help(context)
    party = view.groups[index].party
    if len(party) < 2:
        return "", []
    return _("Together"), [
        _Item(
            ("together", index, name),
            look(_paint_together, name, count),
            QSizeF(50, 30),
            name=_("Together: {abilities}").format(abilities=counted(name, count)),
        )
        for name, count in zip(ABILITIES, context.referee.abilities(party), strict=True)
    ]


def by_day(context: LayoutContext) -> tuple[Geometry, list[Node]]:
    """Return the geometry with the cards moved aside for the trays, and the nodes of every seat's tray."""
    seats, leader = context.geometry.seats, max(context.view.decision.leader, 0)
    trays: dict[int, tuple[Hashable, str, list[_Item]]] = {}
    for index, seat in enumerate(seats):
        if index == leader and (items := list(_items(context, _is_horizontal(seat.side)))):
            trays[index] = (_DECISION_TRAY, tray_title(context.view), items)
        elif (beside := _beside_the_card(context, index))[1]:
            trays[index] = (("beside", index), *beside)
    geometry = with_trays(context.geometry, trays)
    return geometry, [
        node
        for index, (key, title, items) in trays.items()
        for node in _lay_out(context, key, geometry.seats[index].side, title, items)
    ]
