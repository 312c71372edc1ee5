"""Lays out tonight's outlook, the meal, and every staying card in full, beside the stage or in a dialog."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from paleo_desktop.files.preferences import Guidance
from paleo_desktop.model.cards import Card, When
from paleo_desktop.model.config import NIGHT_PHASES
from paleo_desktop.model.spots import TEAM, Spot, Zone
from paleo_desktop.model.view import FinaleStage, NightCard, NightOption, Staying, View
from paleo_desktop.ui.art.cards.icon_row import stamp_icon
from paleo_desktop.ui.art.cards.summary import (
    RowMark,
    SummaryRow,
    paint_cross,
    paint_summary,
    paint_tick,
    row_places,
    summary_height,
)
from paleo_desktop.ui.art.controls import centred, paint_zoomed, rounded
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, GOOD_ON_DARK, WARNING_ON_DARK
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.table.boards.solo_call import lines_on_row
from paleo_desktop.ui.table.context import LayoutContext, button, card_tip
from paleo_desktop.ui.table.nodes import Enlarge, Layer, Node, Part, PinOption, Raise, Tip, UiCommand
from paleo_desktop.words.card_text import action_label, state_holder
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.printed import state_name, title_of
from paleo_desktop.words.table.refusals import graveyard_lines
from paleo_desktop.words.table.states import sentence_at_table, two_state_cards
from paleo_desktop.words.table.upkeep import (
    meal_line,
    option_sentences,
    outlook_line,
    outlook_sentences,
    summary_name,
)

GAP = 4
_MEAL = 24
_MORE_BUTTON = 26


class Summary(NamedTuple):
    """A summary is one staying card, with how each of its actions stands."""

    spot: Spot
    staying: Staying
    night: NightCard | None
    rows: tuple[SummaryRow, ...]

    def height(self, width: float, zoom: float) -> float:
        return summary_height(self.staying.card, self.rows, width / zoom) * zoom


def _night_row(card: NightCard, option: NightOption) -> SummaryRow:
    if option.action.negative:
        mark = RowMark.SETBACK_TAKEN if option == card.taken else RowMark.SETBACK
    else:
        mark = RowMark.UNPAYABLE if option.refusal else RowMark.PAYABLE
    billed = option == card.billed
    return SummaryRow(option.row, mark, billed, billed and card.pinned)


def _call_lines(context: LayoutContext, row: Spot) -> tuple[str, ...]:
    alone = len(context.view.groups) == 1
    return lines_on_row(context.referee, row) if alone and context.guidance is not Guidance.NONE else ()


def summaries(context: LayoutContext) -> list[Summary]:
    """Return the cards that stay in play and have actions there: tonight's first, then the others."""
    view = context.view
    piles = [(Zone.MISSIONS, TEAM, view.missions), (Zone.WAITING, TEAM, view.waiting)]
    for index, group in enumerate(view.groups):
        piles += [(Zone.KEPT, index, group.kept), (Zone.HUMANS, index, group.humans)]
    tonight = {card.handle: card for card in view.upkeep.cards if card.still_to_act and not view.outcome}
    found = []
    for zone, owner, cards in piles:
        for slot, staying in enumerate(cards):
            if not staying.card.actions:
                continue
            spot, night = Spot(zone, owner, slot), tonight.get(staying.handle)
            options = {option.row: _night_row(night, option) for option in night.options} if night else {}
            rows = tuple(
                options.get(row, SummaryRow(row, counts=view.counts(staying.card, action)))._replace(
                    notes=graveyard_lines(view, action) + _call_lines(context, spot.at_row(row))
                )
                for row, action in enumerate(staying.card.actions)
                if action.when is not When.REVEAL
            )
            if rows:
                found.append(Summary(spot, staying, night, rows))
    return sorted(found, key=lambda summary: summary.night is None)


def _option_part(view: View, card: NightCard, row: int, place: QRectF) -> Part:
    option = next(each for each in card.options if each.row == row)
    label = action_label(option.action, card.card)

    def tip() -> Tip:
        sentence = sentence_at_table(view, card.card, option.action)
        return Tip.of(label, sentence, *option_sentences(view, card, option), rule="N2")

    command = PinOption(card.card.id, row) if len(card.options) > 1 else None
    name = _("{card}: {action}").format(card=title_of(card.card), action=label)
    return Part(place, tip=tip, command=command, name=name, radius=4)


def _idle_part(view: View, card: Card, row: int, place: QRectF) -> Part:
    action = card.actions[row]
    holder = state_holder(action.state, card, two_state_cards(view))
    reason = (
        # Translators: {state} names a card's side, such as "wounded". It cannot agree with the card.
        _("It does not count until {card} is {state}.")
        if holder
        else _("It does not count now, since no card in play is {state}.")
    ).format(card=holder, state=state_name(action.state))
    name = _("{card}: {action}").format(card=title_of(card), action=action_label(action, card))
    tip = Tip.of(action_label(action, card), reason, sentence_at_table(view, card, action), rule="M3")
    return Part(place, tip=tip, command=Enlarge(card), name=name, radius=4)


def summary_node(context: LayoutContext, summary: Summary, rect: QRectF, zoom: float, layer: float) -> Node:
    view, spot, staying = context.view, summary.spot, summary.staying
    unzoomed = row_places(QRectF(0, 0, rect.width() / zoom, 0), staying.card, summary.rows)
    places = map(QTransform(zoom, 0, 0, zoom, rect.x(), rect.y()).mapRect, unzoomed)
    parts = tuple(
        _option_part(view, summary.night, state.row, place)
        if summary.night and state.mark
        else _idle_part(view, staying.card, state.row, place)
        for state, place in zip(summary.rows, places, strict=True)
        if state.mark or not state.counts
    )
    enlarge = Enlarge(staying.card, staying.damage, staying.stored)
    command = Raise(spot) if layer < Layer.MODAL and context.open_rows(spot) else enlarge
    name = summary_name(view, spot, staying.card)
    body = Part(rect, tip=lambda: card_tip(view, staying.card), command=command, enlarge=enlarge, name=name)
    face = look(paint_summary, staying.card, summary.rows, staying.stored, spot.group)
    return Node(("summary", layer, staying.handle), look(paint_zoomed, face, zoom), body, layer, parts)


def paint_outlook(painter: QPainter, rect: QRectF, text: str, icon: str, size: float) -> None:
    """Paint the outlook on a plate. With no `icon` the night is safe, and it gets a tick."""
    colour = WARNING_ON_DARK if icon else GOOD_ON_DARK
    plate = rounded(rect.adjusted(0.5, 0.5, -0.5, -0.5), 6)
    painter.fillPath(plate, QColor(74, 18, 12, 235) if icon else QColor(20, 44, 18, 235))
    painter.strokePath(plate, QPen(QColor(colour).darker(150), 1))
    sign = centred(19, 19, QPointF(rect.x() + 15, rect.center().y()))
    if icon:
        stamp_icon(painter, icon, sign)
    else:
        paint_tick(painter, sign.center(), colour)
    paint_text(painter, rect.adjusted(29, 0, -5, 0), text, size, colour, bold=True, wrap=True, smallest=12)


def has_outlook(view: View) -> bool:
    """Return whether tonight's outlook is shown. It leaves the finale out, so it waits while that is on."""
    return not view.outcome and view.finale is not FinaleStage.NOW


def outlook_node(view: View, rect: QRectF, text: str, size: float, layer: float = Layer.PIECE) -> Node:
    outlook = view.upkeep.outlook
    icon = "" if outlook.is_safe else "skull" if outlook.skulls else "damage"
    icon = "skull" if outlook.fatal_finale else icon or "finale" * (view.finale is FinaleStage.AT_DAWN)
    command = UiCommand.TONIGHT if layer < Layer.MODAL else None
    body = Part(
        rect, tip=lambda: Tip.of(outlook_line(view), *outlook_sentences(view), rule="N1"), command=command
    )
    return Node(("outlook", layer), look(paint_outlook, text, icon, size), body, layer)


def _paint_meal(painter: QPainter, rect: QRectF, text: str, enough: bool, size: float) -> None:
    painter.fillPath(rounded(rect, 5), QColor(6, 8, 20, 170))
    (paint_tick if enough else paint_cross)(
        painter, QPointF(rect.x() + 16, rect.center().y()), BONE if enough else WARNING_ON_DARK
    )
    stamp_icon(painter, "food", centred(18, 18, QPointF(rect.x() + 37, rect.center().y())))
    paint_text(
        painter, rect.adjusted(50, 0, -4, 0), text, size, BONE if enough else WARNING_ON_DARK, smallest=12
    )


def heading_nodes(context: LayoutContext, room: QRectF, layer: float) -> list[Node]:
    """Return the outlook and the meal, stacked from the top of `room`."""
    view, zoom = context.view, context.text_scale
    if not has_outlook(view):
        return []
    text, size = outlook_line(view), 13 * zoom
    height = max(text_height(text, room.width() - 34, size, bold=True), 2 * size * 1.25) + 6
    nodes = [outlook_node(view, QRectF(room.x(), room.y(), room.width(), height), text, size, layer)]
    if view.upkeep.mouths:
        place = QRectF(room.x(), room.y() + height + GAP, room.width(), _MEAL * zoom)
        meal = look(_paint_meal, meal_line(view), not view.upkeep.outlook.unfed, size)
        tip = Tip.of(
            meal_line(view), _("Each human eats 1 food. Each who goes without is a skull."), rule="N1"
        )
        nodes.append(Node(("meal", layer), meal, Part(place, tip=tip), layer))
    return nodes


def facts(context: LayoutContext) -> object:
    view = context.view
    alone = len(view.groups) == 1 and context.referee  # The odds of a call for help change with any move.
    cards = view.missions, view.waiting, [(group.kept, group.humans) for group in view.groups]
    is_dark = view.phase in NIGHT_PHASES
    night = view.upkeep, view.storage["food"], is_dark, view.finale, view.outcome
    return alone, cards, night, context.facts_in_play(Zone.MISSIONS, Zone.WAITING, Zone.KEPT, Zone.HUMANS)


def side_nodes(context: LayoutContext) -> Iterator[Node]:
    """Yield as much as fits in the column beside the stage, and a button for the cards that do not."""
    side = context.geometry.side
    assert side is not None
    heading = heading_nodes(context, side, Layer.PIECE)
    yield from heading
    top, zoom = heading[-1].rect.bottom() + GAP if heading else side.y(), context.text_scale
    cards = summaries(context)
    for index, summary in enumerate(cards):
        height, left = summary.height(side.width(), zoom), len(cards) - index
        if top + height + (_MORE_BUTTON + GAP) * (left > 1) > side.bottom():
            label = ngettext("{count} more card in play", "{count} more cards in play", left).format(
                count=left
            )
            place = QRectF(side.x(), top, side.width(), _MORE_BUTTON)
            yield button("more in play", place, label, UiCommand.TONIGHT)
            return
        yield summary_node(context, summary, QRectF(side.x(), top, side.width(), height), zoom, Layer.PIECE)
        top += height + GAP
