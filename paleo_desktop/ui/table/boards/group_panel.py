"""Lays out a group's panel, with its marker, ability totals, deck, humans, tools and kept cards."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.coach.teammates.requests import people
from paleo_desktop.coach.teammates.status import standing_line
from paleo_desktop.model.amounts import ABILITIES, Abilities, Amount
from paleo_desktop.model.cards import Tool
from paleo_desktop.model.events import Seen
from paleo_desktop.model.spots import TEAM, Spot, Zone
from paleo_desktop.model.view import Ask, GroupView
from paleo_desktop.ui.art.boards import paint_board
from paleo_desktop.ui.art.cache import stamp
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.icon_row import paint_amounts
from paleo_desktop.ui.art.cards.small import SMALLEST_CHIP, paint_heap, paint_human, paint_pile
from paleo_desktop.ui.art.controls import CENTRE, RIGHT, button_width, inset, paint_panel, rounded
from paleo_desktop.ui.art.icons import paint_marker
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM, GROUP_COLOURS
from paleo_desktop.ui.art.shadows import paint_shadow
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.table.context import PILE_ASPECT, LayoutContext, button, in_play, token_tip, zone_tip
from paleo_desktop.ui.table.geometry import in_a_column, in_a_grid
from paleo_desktop.ui.table.nodes import Browse, Layer, Node, Part, Tip, UiCommand, scenery
from paleo_desktop.ui.table.reuse import reused
from paleo_desktop.words.glossary import explain
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import counted, group_name, join_and

_PORTRAIT = QSizeF(68, 88)
_LYING = QSizeF(140, 60)
_WIDEST_PORTRAIT = 77
_RESERVED_HEAPS = 6  # Room is kept for this many, so that the humans hold still as tools come and go.
_WIDE_ROOM = 230
_CHIP = QSizeF(74, 34)
_CROWD_GAP = 2
_TOOL = QSizeF(27, 27)
_KEPT = QSizeF(110, 21)


class _Places(NamedTuple):
    name: QRectF
    totals: QRectF
    deck: QRectF
    next_backs: QRectF
    humans: QRectF
    tools: QRectF
    kept: QRectF


def _wide_places(panel: QRectF, group: GroupView) -> _Places:
    inner = panel.adjusted(8, 35, -8, -6)
    kept = QRectF(inner.x(), inner.bottom() - 21, inner.width(), 21)
    floor = kept.y() - 2 if group.kept else inner.bottom()
    tools = QRectF(inner.x(), floor - 27, inner.width(), 27)
    body = QRectF(inner.x(), inner.y(), inner.width(), tools.y() - 1 - inner.y())
    deck_height = min(64.0, body.height() - 26)
    humans = body.adjusted(59, 0, 0, 0)
    # A small group stands taller, with its tools beside it.
    whole = QRectF(humans.x(), humans.y(), humans.width(), floor - humans.y() - 2)
    each = min(whole.height() / _PORTRAIT.height() * _PORTRAIT.width(), _WIDEST_PORTRAIT) + 5
    beside = whole.adjusted(each * len(group.humans) + 2, 2, 0, 0)
    heaps = max(len(group.tools) + bool(group.healing), _RESERVED_HEAPS)
    if not group.kept and (beside.width() // 32) * (beside.height() // 32) >= heaps:
        humans, tools = QRectF(whole.x(), whole.y(), each * len(group.humans) - 5, whole.height()), beside
    return _Places(
        name=QRectF(panel.x() + 41, panel.y() + 8, panel.width() - 165, 24),
        totals=QRectF(panel.right() - 122, panel.y() + 9, 114, 22),
        deck=QRectF(body.x() + 3, body.y(), deck_height / PILE_ASPECT, deck_height),
        next_backs=QRectF(body.x(), body.y() + deck_height + 5, 53, 22),
        humans=humans,
        tools=tools,
        kept=kept,
    )


def _tall_places(panel: QRectF, group: GroupView) -> _Places:
    inner = panel.adjusted(9, 0, -9, -8)
    kept_height = min(len(group.kept), 3) * 25
    kept = QRectF(inner.x(), inner.bottom() - kept_height, inner.width(), kept_height)
    heaps = len(group.tools) + bool(group.healing)
    shelf = 46 if heaps * 48 <= inner.width() else 74
    tools = QRectF(inner.x() + 3, kept.y() - shelf - 6, inner.width() - 6, shelf)
    deck = QRectF(inner.x(), panel.y() + 44, 52, 52 * PILE_ASPECT)
    beside = QRectF(deck.right() + 11, deck.y(), inner.right() - deck.right() - 11, 27)
    return _Places(
        name=QRectF(panel.x() + 41, panel.y() + 8, panel.width() - 49, 24),
        totals=beside if beside.width() > 150 else beside.adjusted(0, 2, 0, -2),
        deck=deck,
        next_backs=QRectF(beside.x(), deck.bottom() - 40, beside.width(), 40),
        humans=QRectF(inner.x(), deck.bottom() + 12, inner.width(), tools.y() - deck.bottom() - 22),
        tools=tools,
        kept=kept,
    )


def _paint_panel(painter: QPainter, rect: QRectF, index: int) -> None:
    paint_shadow(painter, rect, 10)
    paint_board(painter, rect, "lane", index)
    edge = rounded(QRectF(rect.x(), rect.y(), rect.width(), 4), 0).intersected(rounded(rect, 10))
    painter.fillPath(edge, QColor(GROUP_COLOURS[index]))


def _paint_shelf(painter: QPainter, rect: QRectF, text: str) -> None:
    paint_panel(painter, rect, 60)
    paint_text(painter, rect, text, 13, DIM, align=CENTRE)


def paint_totals(painter: QPainter, rect: QRectF, totals: Abilities) -> None:
    amounts = [Amount((ability,), count) for ability, count in zip(ABILITIES, totals, strict=True)]
    paint_amounts(painter, rect, amounts, rect.height() - 1, on_dark=True, align=RIGHT)


def paint_pawn(painter: QPainter, rect: QRectF, group: int) -> None:
    paint_marker(painter, group, rect)


def paint_next_backs(painter: QPainter, rect: QRectF, backs: tuple[tuple[str, str], ...]) -> None:
    width = rect.height() / PILE_ASPECT
    for index, (back, hint) in enumerate(backs):
        place = QRectF(rect.x() + index * (width + 2), rect.y(), width, rect.height())
        stamp(painter, place, look(paint_back, back, hint))


def marker(group: int, rect: QRectF, layer: float = Layer.PIECE) -> Node:
    body = Part(rect, sources=(Spot(Zone.MARKER, group),), tip=zone_tip(Zone.MARKER), radius=rect.width() / 2)
    return Node(("marker", group), look(paint_pawn, group), body, layer)


@reused
def _deck(index: int, cards: tuple[Seen, ...], pile: QRectF, next_backs: QRectF) -> Iterator[Node]:
    spot = Spot(Zone.DECK, index)
    top = (cards[0].back, cards[0].hint) if cards else ("", "")
    body = Part(pile, sources=(spot,), tip=zone_tip(Zone.DECK), command=Browse(spot), radius=4)
    yield Node(("deck", index), look(paint_pile, len(cards), *top), body, anchors=(spot,), badged=True)
    room = int((next_backs.width() + 2) / (next_backs.height() / PILE_ASPECT + 2))
    backs = tuple((card.back, card.hint) for card in cards[1 : 1 + room])
    tip = Tip.of(
        _("The next backs"), _("They follow the top card, from left to right. Open them to see all.")
    )
    body = Part(next_backs, tip=tip, command=Browse(spot))
    yield Node(
        ("next backs", index),
        look(paint_next_backs, backs),
        body,
        anchors=(spot, spot._replace(token="next")),
    )


def _chips(room: QRectF, count: int) -> list[QRectF]:
    """Return the rectangles of small chips. In a crowd they change shape, to keep the names readable."""
    chips = in_a_grid(room, count, _CHIP, 3, largest=1.25, widest=150)
    if not chips or chips[0].height() >= _CHIP.height():
        return chips

    def cell(columns: int) -> QSizeF:
        height = (room.height() + _CROWD_GAP) / ceil(count / columns) - _CROWD_GAP
        width = (room.width() + _CROWD_GAP) / columns - _CROWD_GAP
        return QSizeF(width, min(height, width, _CHIP.height()))

    def share(size: QSizeF, of: QSizeF) -> float:
        return min(size.width() / of.width(), size.height() / of.height(), 1)

    columns = max(range(1, count + 1), key=lambda n: (share(cell(n), SMALLEST_CHIP), share(cell(n), _CHIP)))
    size = cell(columns)
    across, down = size.width() + _CROWD_GAP, size.height() + _CROWD_GAP
    return [
        QRectF(room.topLeft() + QPointF(slot % columns * across, slot // columns * down), size)
        for slot in range(count)
    ]


def _human_places(room: QRectF, count: int) -> list[QRectF]:
    """Return the humans' rectangles: upright or sideways, whichever is larger, or else small chips."""
    upright = in_a_grid(room, count, _PORTRAIT, 5, largest=2.1)
    lying = in_a_grid(room, count, _LYING, 5, largest=1.8, widest=room.width())
    fits = [upright] * (count > 0 and upright[0].width() >= _PORTRAIT.width() * 0.97)
    # In a wide panel sideways cards would be mostly blank.
    if lying and lying[0].height() >= _LYING.height() and not (fits and room.width() > _WIDE_ROOM):
        height = min(lying[0].width() * 0.62, (room.height() + 5) / count - 5)
        lying = (
            in_a_column(room, count, height, 5)
            if height > lying[0].height() and lying[0].width() == room.width()
            else lying
        )
        fits.append(lying)
    return max(fits, key=lambda places: places[0].width() * places[0].height(), default=_chips(room, count))


@reused
def _placed_humans(room: QRectF, count: int) -> list[QRectF]:
    places = _human_places(room, count)
    if count == 1 and room.height() > _PORTRAIT.height() * 1.5:
        places[0].moveLeft(room.center().x() - places[0].width() / 2)
    return places


def _humans(context: LayoutContext, index: int, group: GroupView, room: QRectF) -> Iterator[Node]:
    places = _placed_humans(room, len(group.humans))
    for slot, (human, place) in enumerate(zip(group.humans, places, strict=True)):
        appearance = look(paint_human, human.card, human.damage, human.stored)
        node = in_play(context, Spot(Zone.HUMANS, index, slot), human, place, appearance)
        healing = context.view.decision.ask is Ask.HEAL
        yield evolve(node, ghost=look(paint_heap, "damage", 1)) if healing else node


@reused
def _tools(index: int, tools: tuple[tuple[Tool, int], ...], healing: int, room: QRectF) -> Iterator[Node]:
    heaps = [
        (Spot(Zone.TOOLS, index, token=tool.name), tool.name, count, token_tip(tool, tool.name))
        for tool, count in tools
    ]
    if healing:
        heaps.append((Spot(Zone.HEALING, index), "heal", healing, zone_tip(Zone.HEALING)))
    for (spot, kind, count, tip), place in zip(
        heaps,
        in_a_grid(room, len(heaps), _TOOL, 2.5, 1.7 if room.height() < 80 else 1.25),
        strict=True,
    ):
        name = counted(kind, count)
        if spot.zone is Zone.HEALING:
            name = _("Healing for {damage}").format(damage=counted("damage", count))
        body = Part(place, sources=(spot,), tip=tip, radius=place.width() / 2, name=name)
        yield Node(
            spot,
            look(paint_heap, kind, count),
            body,
            anchors=(spot,),
            ghost=look(paint_heap, kind, 1),
            badged=True,
        )


def _name(context: LayoutContext, index: int, place: QRectF) -> Iterator[Node]:
    """Yield the group's name and, for a computer's group, the button that opens the dialog of requests."""
    view, name = context.view, group_name(context.view, index)
    if index in view.deal.computer and not (context.view_state.replay or view.outcome):
        asked = [
            standing_line(view, each) for each in context.session.requests if each.group in (TEAM, index)
        ]
        label = (
            pgettext("small button by a teammate's name", "Ask ({count})").format(count=len(asked))
            if asked
            else pgettext("small button by a teammate's name", "Ask")
        )
        label = label if people(view) else pgettext("small button by a teammate's name", "Seats")
        rect = QRectF(
            place.right() - button_width(label) + 6, place.y(), button_width(label) - 8, place.height()
        )
        about = _("The computer plays {group}. Ask it for something, or take its seat.").format(group=name)
        yield button(
            ("ask", index),
            rect,
            label,
            UiCommand.TEAMMATES,
            tip=Tip.of(_("Teammates and seats"), about, *asked),
        )
        place = place.adjusted(0, 0, -rect.width() - 6, 0)
    if index in view.deal.computer:
        marked = _("{name} (computer)").format(name=name)
        name = marked if text_width(marked, 12, bold=True, serif=True) <= place.width() else name
    yield scenery(
        ("name", index), look(paint_text, name, 16, BONE, bold=True, serif=True, smallest=12), place
    )


def _totals_tip(totals: Abilities) -> Tip:
    figures = join_and([counted(ability, count) for ability, count in zip(ABILITIES, totals, strict=True)])
    lines = (
        _("{icon}: {meaning}").format(icon=title, meaning=text) for title, text in map(explain, ABILITIES)
    )
    return Tip.of(figures, *lines, rule="A1")


@reused
def _panel(index: int, name: str, panel: QRectF) -> Iterator[Node]:
    tip = evolve(zone_tip(Zone.GROUP), title=name)
    body = Part(panel, targets=(Spot(Zone.GROUP, index),), tip=tip, radius=10)
    yield Node(("panel", index), look(_paint_panel, index), body, Layer.BOARD)
    yield marker(index, QRectF(panel.x() + 7, panel.y() + 7, 26, 26))


@reused
def _totals(index: int, abilities: Abilities, place: QRectF) -> Iterator[Node]:
    anchors = tuple(Spot(zone, index) for zone in (Zone.HUMANS, Zone.TOOLS, Zone.GROUP))
    body = Part(place, tip=partial(_totals_tip, abilities))
    yield Node(("totals", index), look(paint_totals, abilities), body, anchors=anchors)


def _places(panel: QRectF, group: GroupView) -> _Places:
    return (_wide_places if panel.width() > panel.height() else _tall_places)(panel, group)


def human_sizes_to_come(context: LayoutContext, index: int) -> list[QSizeF]:
    """Return the sizes of a group's humans after a death and then beside a newcomer, for prerendering."""
    group, panel = context.view.groups[index], context.geometry.seats[index].panel
    return [
        _placed_humans(_places(panel, evolve(group, humans=humans)).humans, len(humans))[0].size()
        for humans in (group.humans[1:] or group.humans, group.humans + group.humans[:1])
        if humans
    ]


def facts(context: LayoutContext, index: int) -> object:
    view, group = context.view, context.view.groups[index]
    # The button for a teammate tells of requests, which may speak of anything on the table.
    seat = index in view.deal.computer and (view, context.session.requests, bool(context.view_state.replay))
    own = group.deck, group.humans, group.kept, list(group.tools.items()), group.abilities, group.healing
    cards = context.facts_in_play(Zone.HUMANS, Zone.KEPT, group=index)
    return seat, own, cards, view.decision.ask is Ask.HEAL


def build_nodes(context: LayoutContext, index: int) -> Iterator[Node]:
    group, panel = context.view.groups[index], context.geometry.seats[index].panel
    plan = _places(panel, group)
    yield from _panel(index, group_name(context.view, index), panel)
    yield from _name(context, index, plan.name)
    yield from _totals(index, group.abilities, plan.totals)
    yield from _deck(index, group.deck, plan.deck, plan.next_backs)
    yield from _humans(context, index, group, plan.humans)
    if panel.width() <= panel.height():
        shelf = look(_paint_shelf, "" if group.tools or group.healing else _("No tools yet"))
        yield Node(("shelf", index), shelf, Part(inset(plan.tools, -3)), Layer.BOARD + 1, solid=False)
    tools = tuple((context.view.kit.tools[name], count) for name, count in group.tools.items())
    yield from _tools(index, tools, group.healing, plan.tools)
    places = in_a_grid(plan.kept, len(group.kept), _KEPT, 4, widest=300)
    for slot, (card, place) in enumerate(zip(group.kept, places, strict=True)):
        yield in_play(context, Spot(Zone.KEPT, index, slot), card, place)
