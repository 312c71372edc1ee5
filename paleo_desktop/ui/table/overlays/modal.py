"""Lays out the table's dialogs (enlarged card, pile, log, keys, confirmation) and its notice."""

import math
from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Card
from paleo_desktop.model.events import Seen
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.art.cards.face import ASPECT, paint_face
from paleo_desktop.ui.art.cards.small import paint_card_back, paint_thumbnail
from paleo_desktop.ui.art.controls import CENTRE, button_width, centred, paint_modal, paint_panel, paint_scrim
from paleo_desktop.ui.art.icons import paint_badge
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.art.text import paint_text, text_height, text_width
from paleo_desktop.ui.platform.key_names import table_keys
from paleo_desktop.ui.table.boards import log_panel
from paleo_desktop.ui.table.boards.choosing import back_tip
from paleo_desktop.ui.table.context import LayoutContext, button, card_tip
from paleo_desktop.ui.table.geometry import in_a_grid
from paleo_desktop.ui.table.nodes import (
    Browse,
    Confirm,
    Enlarge,
    Layer,
    Node,
    Part,
    TurnOver,
    UiCommand,
    scenery,
)
from paleo_desktop.ui.table.overlays import (
    confirm_dialog,
    teammates_dialog,
    tonight_dialog,
    waiting_humans_dialog,
)
from paleo_desktop.ui.table.overlays.card_help import card_help
from paleo_desktop.words.glossary import explain_zone
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import group_name
from paleo_desktop.words.printed import state_name
from paleo_desktop.words.table.screen_reader import back

_PAGE = 70  # With this many cards, titles can still be read on the smallest table.
_THUMBNAIL = QSizeF(78, 100)


def _close_width() -> float:
    return max(button_width(_("Close")) + 14, 84)


def _close_button(edge: float, top: float) -> Node:
    place = QRectF(edge - 12 - _close_width(), top, _close_width(), 28)
    return button("close", place, _("Close"), UiCommand.CLOSE, icon="close", layer=Layer.ON_MODAL)


def _frame(rect: QRectF, title: str = "") -> Iterator[Node]:
    yield scenery("modal", look(paint_modal), rect, Layer.MODAL)
    heading = QRectF(rect.x() + 16, rect.y() + 9, rect.width() - _close_width() - 150, 28)
    yield Node(
        "modal title",
        look(paint_text, title, 19, GOLD, bold=True, serif=True, smallest=13),
        Part(heading, name=title),
        Layer.ON_MODAL,
    )
    yield _close_button(rect.right(), rect.y() + 10)


def _enlarged(context: LayoutContext, modal: Enlarge) -> Iterator[Node]:
    rect = centred(440 + 460 * context.text_scale, 580, context.geometry.whole.center())
    yield from _frame(rect)
    card = QRectF(rect.x() + 20, rect.y() + 20, 540 * ASPECT, 540)
    face = look(paint_face, modal.card, damage=modal.damage, stored=modal.stored)
    yield scenery("enlarged", face, card, Layer.ON_MODAL)
    words = QRectF(card.right() + 26, rect.y() + 56, rect.right() - card.right() - 50, rect.height() - 72)
    yield card_help(context, modal.card, words)
    if modal.card.state and (other := modal.card.other_side):
        yield from _other_side(
            context, modal, other, QRectF(words.x(), rect.y() + 10, words.width() - _close_width(), 28)
        )


def _other_side(context: LayoutContext, modal: Enlarge, other: Card, room: QRectF) -> Iterator[Node]:
    """Yield the button that turns a two-state card over, and a line on which of its sides is up."""
    label = _("Read the other side")
    place = QRectF(room.x(), room.y(), button_width(label) + 26, room.height())
    turn = TurnOver(evolve(modal, card=other))
    yield button("turn over", place, label, turn, icon="becomes", layer=Layer.ON_MODAL)
    if now := context.view.states.get(other.id):
        # Translators: {state} names a card's side, such as "wounded". It cannot agree with the card.
        said = _("It is {state} now.").format(state=state_name(now))
        colour = DIM if now == modal.card.state else WARNING_ON_DARK
        body = Part(room.adjusted(place.width() + 10, 0, 0, 0), name=said)
        yield Node("side up", look(paint_text, said, 15, colour, smallest=12), body, Layer.ON_MODAL)


def _paint_numbered_back(painter: QPainter, rect: QRectF, card: Seen, number: int) -> None:
    paint_card_back(painter, rect, card.back, card.hint)
    paint_badge(painter, rect.topLeft() + QPointF(5, 5), str(number))


def _pile(context: LayoutContext, spot: Spot) -> tuple[str, tuple[Seen, ...]]:
    if spot.zone is Zone.DECK:
        # Translators: {name} is a group's name.
        title = _("{name}'s deck, from the top").format(name=group_name(context.view, spot.group))
        return title, context.view.groups[spot.group].deck
    return explain_zone(spot.zone)[0], getattr(context.view, spot.zone)


def _browsed(context: LayoutContext, modal: Browse) -> Iterator[Node]:
    title, cards = _pile(context, modal.pile)
    first, zone = modal.page * _PAGE, modal.pile.zone
    shown = cards[first : first + _PAGE]
    room = context.geometry.whole.adjusted(28, 62, -28, -26)
    room.setWidth(min(room.width(), max(8, math.ceil(len(shown) / 3)) * 126))
    places = in_a_grid(room, len(shown), _THUMBNAIL, 7, largest=1.5)
    used = QRectF(room.topLeft(), QSizeF(620, 70))
    for place in places:
        used = used.united(place)
    rect = used.adjusted(-16, -50, 16, 16)
    shift = context.geometry.whole.center() - rect.center()
    rect.translate(shift)
    count = ngettext("{title}: {count} card", "{title}: {count} cards", len(cards))
    yield from _frame(rect, count.format(title=title, count=len(cards)))
    if not cards:
        empty = look(paint_text, _("Nothing lies here."), 16, DIM, align=CENTRE)
        yield scenery("empty pile", empty, used.translated(shift), Layer.ON_MODAL)
    for number, (card, place) in enumerate(zip(shown, places, strict=True), first + 1):
        if face := card.face:
            appearance = look(paint_thumbnail, face)
            body = Part(
                place.translated(shift),
                tip=card_tip(context.view, face),
                command=Enlarge(face),
                enlarge=Enlarge(face),
            )
        else:
            appearance = look(_paint_numbered_back, card, number)
            body = Part(
                place.translated(shift).adjusted(3, 0, -3, 0),
                tip=back_tip(
                    context, card, river=zone is Zone.RIVER_DECK, waiting=zone is Zone.WAITING_FACE_DOWN
                ),
                name=_("Card {number}: {back}").format(number=number, back=back(card)),
            )
        yield Node(("browsed", number), appearance, body, Layer.ON_MODAL)
    if len(cards) > _PAGE:
        turn = Browse(modal.pile, modal.page + 1 if first + _PAGE < len(cards) else 0)
        yield button(
            "page",
            QRectF(rect.right() - _close_width() - 130, rect.y() + 10, 110, 28),
            _("Next page"),
            turn,
            layer=Layer.ON_MODAL,
        )


def _keys(context: LayoutContext) -> Iterator[Node]:
    rows = table_keys()
    size = 15 * context.text_scale
    step = min(28 * context.text_scale, (context.geometry.whole.height() - 84) / len(rows))
    keys = max(text_width(key, size, bold=True) for key, _use in rows) + 20
    width = min(
        keys + max(text_width(use, size) for _key, use in rows) + 40, context.geometry.whole.width() - 24
    )
    rect = centred(width, 68 + step * len(rows), context.geometry.whole.center())
    yield from _frame(rect, _("Keys"))
    for index, (key, use) in enumerate(rows):
        row = QRectF(rect.x() + 18, rect.y() + 52 + index * step, rect.width() - 36, step)
        named = QRectF(row.x(), row.y(), keys, step)
        yield scenery(("key", index), look(paint_text, key, size, GOLD, bold=True), named, Layer.ON_MODAL)
        body = Part(row.adjusted(named.width(), 0, 0, 0), name=_("{key}: {use}").format(key=key, use=use))
        yield Node(("use", index), look(paint_text, use, size, BONE, smallest=12), body, Layer.ON_MODAL)


def _log(context: LayoutContext) -> Iterator[Node]:
    whole = context.geometry.whole
    rect = QRectF(whole.right() - 468, whole.y() + 16, 452, whole.height() - 32)
    yield scenery("modal", look(paint_modal), rect, Layer.MODAL)
    yield from log_panel.build_nodes(context, rect.adjusted(4, 2, -4, -42), Layer.ON_MODAL)
    yield _close_button(rect.right(), rect.bottom() - 38)


def _notice(context: LayoutContext, text: str) -> Iterator[Node]:
    stage = context.geometry.stage
    width = min(stage.width() - 20, 620)
    across = max(button_width(_("Dismiss")), 80)
    height = max(text_height(text, width - across - 40, 15) + 24, 52)
    rect = QRectF(stage.center().x() - width / 2, stage.y() + 6, width, height)
    yield scenery("notice", look(paint_panel, 250, WARNING_ON_DARK), rect, Layer.FLYING)
    words = look(paint_text, text, 15, BONE, wrap=True)
    yield Node("notice text", words, Part(rect.adjusted(16, 0, -across - 24, 0), name=text), Layer.FLYING + 1)
    place = QRectF(rect.right() - across - 12, rect.center().y() - 14, across, 28)
    yield button("dismiss", place, _("Dismiss"), UiCommand.DISMISS_NOTICE, layer=Layer.FLYING + 1)


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    if context.view_state.notice:
        yield from _notice(context, context.view_state.notice)
    if not context.view_state.modals:
        return
    yield Node(
        "scrim",
        look(paint_scrim),
        Part(context.geometry.whole, command=UiCommand.CLOSE),
        Layer.SCRIM,
    )
    match modal := context.view_state.modals[-1]:
        case Enlarge():
            yield from _enlarged(context, modal)
        case Browse(pile=Spot(zone=Zone.WAITING_HUMANS)):
            rect, contents = waiting_humans_dialog.lay_out(context)
            yield from _frame(rect, _("Waiting humans, from the top"))
            yield from contents
        case Browse():
            yield from _browsed(context, modal)
        case Confirm():
            yield from confirm_dialog.build_nodes(context, modal)
        case UiCommand.TONIGHT:
            rect, contents = tonight_dialog.lay_out(context)
            yield from _frame(rect, _("Tonight, and the cards in play"))
            yield from contents
        case UiCommand.TEAMMATES:
            rect, contents = teammates_dialog.lay_out(context)
            yield from _frame(rect, _("Teammates and seats"))
            yield from contents
        case UiCommand.KEYS:
            yield from _keys(context)
        case UiCommand.LOG:
            yield from _log(context)
