"""Places a note near its subject, covering as little as possible, with rings and arrows that point."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import cast

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import PROMPT, Spot, Zone
from paleo_desktop.ui.art.callout import (
    PAD,
    note_height,
    paint_arrow,
    paint_leader_line,
    paint_note,
    paint_ring,
)
from paleo_desktop.ui.art.controls import button_width, centred, inset
from paleo_desktop.ui.art.looks import Bounds, Look, look
from paleo_desktop.ui.table.boards.choosing import question_plate
from paleo_desktop.ui.table.context import LayoutContext, button
from paleo_desktop.ui.table.gestures import ONE_CLICK, source_of
from paleo_desktop.ui.table.nodes import Layer, MoveButton, Node, Note, Part, Play, Raise
from paleo_desktop.ui.table.overlays.tooltip_placement import gap

_WIDTHS = (340, 246)
_STEP = 32
_BUTTON, _BETWEEN = 30, 7
_BAR_BUTTON = 170
_LARGE = 240
_OVER_A_HUMAN = 10_000  # Where the computer plays, its moves are judged by the health of the humans.
_NEAR = 26  # This is a note's ideal distance from its subject.
_PULL, _LESSON_PULL = 140, 700  # Each unit away from that distance costs as much as covering this area.
_NEEDED = 150.0
_OVER_WORDS = 90.0


def _is_part_of(wanted: Spot, spot: Spot) -> bool:
    """Return whether `spot` matches `wanted`, whose unset fields match anything."""
    return wanted.zone is spot.zone and all(
        ours in (-1, "", theirs) for ours, theirs in zip(wanted[1:], spot[1:], strict=True)
    )


def place_of(nodes: Sequence[Node], wanted: Spot) -> QRectF | None:
    """Return the rectangle of the part that stands for `wanted`, or of all the parts that make it up."""
    parts = [part for node in nodes for part in (*node.parts, node.body)]
    if wanted.row >= 0 and (
        row := next((part for part in parts if part.row and wanted in part.targets), None)
    ):
        return row.rect
    wanted = wanted.whole_card
    searches: tuple[Callable[[], list[QRectF]], ...] = (
        lambda: [part.rect for part in parts if wanted in part.sources][-1:],
        lambda: [part.rect for part in parts if any(_is_part_of(wanted, spot) for spot in part.sources)],
        lambda: [node.rect for node in nodes if wanted in node.anchors][-1:],
        lambda: [part.rect for part in parts if wanted in part.targets][-1:],
    )
    return next((reduce(QRectF.united, rects) for search in searches if (rects := search())), None)


def _ends(context: LayoutContext, nodes: Sequence[Node], move: Move) -> list[QRectF]:
    """Return the rectangle to click for `move`, or the two to drag from and drop on."""
    for node in nodes:
        if node.body.command == Play(move):
            return [node.rect]
    if move.source == PROMPT:
        return []
    start = next((node.rect for node in nodes[::-1] if source_of(move) in node.body.sources), None)
    zone = move.target.zone
    panel = next(
        (node.rect for node in nodes if zone is Zone.GROUP and move.target in node.body.targets), None
    )
    end = panel or place_of(nodes, move.target)
    if move.source.zone is Zone.MARKER:
        start = None
    elif move.verb in ONE_CLICK and len(context.gestures.from_sources([source_of(move)])) == 1:
        end = None
    return [rect for rect in (start, end) if rect]


def _is_step(note: Note) -> bool:
    """Return whether the note is a step of a lesson."""
    return note.share >= 0


def _cards_holding(rects: Sequence[QRectF], nodes: Sequence[Node]) -> list[QRectF]:
    """Return the cards and trays on which `rects` lie. A row is read with the rest of its card."""
    cards = (node.rect for node in nodes if node.layer >= Layer.CARD)
    return [card for card in cards if any(card != rect and card.contains(rect) for rect in rects)]


def _to_be_read(node: Node) -> list[QRectF]:
    """Return the parts of a node that a learner reads: a card's rows, a group's totals, a lane's question."""
    if any(spot.zone is Zone.GROUP for spot in node.anchors):
        return [node.rect]
    if any(node.key == ("lane", spot.group) for spot in node.anchors):
        return [question_plate(node.rect)]
    return [part.rect for part in node.parts if part.row or isinstance(part.command, MoveButton)]


def _obstacles(context: LayoutContext, note: Note, nodes: Sequence[Node]) -> Iterator[tuple[QRectF, float]]:
    """Yield each rectangle that a note should avoid, with the cost of covering it."""
    yield context.geometry.prompt, 12
    live = {spot for gesture in context.gestures.all for spot in (gesture.source, gesture.target.whole_card)}
    exploring = [move for move in context.referee.legal if move.verb is Verb.EXPLORE]
    backs = [place_of(nodes, source_of(move)) for move in exploring] if note.move in exploring else []
    is_step, has_computer = _is_step(note), bool(context.view.deal.computer)
    for node in nodes:
        body = node.body
        if is_step:
            yield from ((rect, _OVER_WORDS) for rect in _to_be_read(node))
            if node.rect in backs:
                # A note that touched the row of backs would seem to be about any of them.
                yield node.rect.adjusted(-8, -_NEAR - 8, 8, 0), _OVER_WORDS
        if has_computer and any(spot.zone is Zone.HUMANS for spot in body.sources):
            yield node.rect, _OVER_A_HUMAN
        elif node.layer == Layer.SPEECH:
            yield node.rect, 30
        elif isinstance(body.command, Play | Raise) or not live.isdisjoint(body.sources):
            yield node.rect, 4 if is_step else 14  # A step allows no move but its own.
        elif node.layer >= Layer.CARD or (node.layer > Layer.BOARD and (body.has_tip or body.sources)):
            yield node.rect, 4
        elif body.targets:
            yield node.rect, 0.5 if live.isdisjoint(body.targets) else 1.5


def _best_place(
    room: QRectF,
    sizes: Sequence[QSizeF],
    obstacles: Sequence[tuple[QRectF, float]],
    near: QRectF,
    pull: float,
) -> QRectF:
    edges = [(*cast(Bounds, rect.getCoords()), cost) for rect, cost in obstacles]
    # This runs within a move, for some thousand places, so the nearest and costliest come first.
    edges.sort(key=lambda edge: -edge[4] * (edge[2] - edge[0]) * (edge[3] - edge[1]))
    west, east = near.left(), near.right()
    best, least = QRectF(room.topLeft(), sizes[0]), math.inf
    for narrowing, size in enumerate(sizes):
        width, height = size.width(), size.height()
        across, down = room.width() - width, room.height() - height
        columns, rows = max(round(across / _STEP), 1), max(round(down / _STEP), 1)
        tops = [room.y() + down * row / rows for row in range(rows + 1)]
        lefts = [room.x() + across * column / columns for column in range(columns + 1)]
        spans = sorted((max(west - (x + width), x - east, 0), x) for x in lefts)
        for apart, y in sorted((max(near.top() - (y + height), y - near.bottom(), 0), y) for y in tops):
            if pull * (apart - _NEAR) + 2500 * narrowing >= least:
                break
            foot = y + height
            band = [
                (left, right, cost * ((bottom if bottom < foot else foot) - (top if top > y else y)))
                for left, top, right, bottom, cost in edges
                if bottom > y and top < foot
            ]
            for aside, x in spans:
                end, beyond = x + width, math.hypot(aside, apart) - _NEAR
                total = pull * abs(beyond) + 2500 * narrowing
                if total >= least and beyond > 0:
                    break
                for left, right, cost in band:
                    if right > x and left < end:
                        total += cost * ((right if right < end else end) - (left if left > x else x))
                        if total >= least:
                            break
                if total < least:
                    best, least = QRectF(x, y, width, height), total
    return best


def _edge(rect: QRectF, toward: QPointF) -> QPointF:
    """Return the point at which the line from the centre of `rect` to `toward` leaves it."""
    offset = toward - rect.center()
    share = min(rect.width() / 2 / max(abs(offset.x()), 0.01), rect.height() / 2 / max(abs(offset.y()), 0.01))
    return rect.center() + offset * min(share, 1)


def _nearest(rect: QRectF, point: QPointF) -> QPointF:
    return QPointF(
        min(max(point.x(), rect.left()), rect.right()), min(max(point.y(), rect.top()), rect.bottom())
    )


def _line(paint: Callable[..., None], start: QPointF, end: QPointF) -> Node:
    rect = inset(QRectF(start, end).normalized(), -6)
    start, end = start - rect.topLeft(), end - rect.topLeft()
    appearance = look(paint, (start.x(), start.y()), (end.x(), end.y()))
    return Node(appearance, appearance, Part(rect), Layer.POINTING, solid=False)


def _ring(rect: QRectF, table: Sequence[Node]) -> Node:
    own = next((node for node in table if node.rect == rect), None)
    tilt, rect = own.tilt if own else 0, inset(rect, -5 if own and own.badged else 0)
    return Node(
        ("ring", rect.getRect()), look(paint_ring), Part(rect), Layer.POINTING, tilt=tilt, solid=False
    )


def rings_for(context: LayoutContext, move: Move, table: Sequence[Node]) -> Iterator[Node]:
    """Yield a ring around the button that makes the move, or else around each of its ends."""
    table = sorted(table, key=lambda node: node.layer)
    pressed = MoveButton(move.source, move.verb)
    buttons = [part.rect for node in table for part in node.parts if part.command == pressed]
    return (_ring(rect, table) for rect in buttons[-1:] or _ends(context, table, move))


def _arrow_area(rect: QRectF) -> QRectF:
    """Return the area where an arrow may end. On a large card that is its picture, clear of the text."""
    core = inset(rect, min(rect.width(), rect.height()) * 0.22)
    return QRectF(core.x(), rect.y() + 44, core.width(), 12) if rect.height() > _LARGE else core


def _crosses_text(start: QPointF, end: QPointF, table: Sequence[Node]) -> bool:
    span = inset(QRectF(start, end).normalized(), -8)
    near = (node for node in table if node.layer > Layer.BOARD and span.intersects(node.rect))
    worded = [inset(node.rect, 8) for node in near if node.key != "prompt"]
    steps = max(round(QLineF(start, end).length() / 8), 1)
    x, y, across, down = start.x(), start.y(), (end.x() - start.x()) / steps, (end.y() - start.y()) / steps
    return any(rect.contains(x + across * step, y + down * step) for rect in worded for step in range(steps))


def _leader_lines(place: QRectF, subject: QRectF) -> list[QLineF]:
    """Return the lines that could join a note to its subject, shortest first."""
    ring = inset(subject, -3)
    corners = (ring.topLeft(), ring.topRight(), ring.bottomLeft(), ring.bottomRight())
    ends = (_nearest(ring, place.center()), *corners)
    lines = [QLineF(_nearest(inset(place, 6), end), end) for end in ends]
    return [lines[0], *sorted(lines[1:], key=QLineF.length)[:2]]


def _pointing(
    note: Note, place: QRectF, subjects: Sequence[QRectF], ends: Sequence[QRectF], table: Sequence[Node]
) -> Iterator[Node]:
    """Yield the arrow of a drag, and the line to the subject. Only a step's line may have to cross words."""
    if len(ends) == 2:
        source, target = map(_arrow_area, ends)
        if note.move and note.move.target.zone is Zone.GROUP and ends[1].height() > _LARGE:
            target.moveBottom(ends[1].bottom() - 24)  # A tall panel keeps its tools at its foot.
        start, end = _edge(source, target.center()), _edge(target, source.center())
        if QLineF(start, end).length() > 24:
            yield _line(paint_arrow, start, end)
    if nearest := min(subjects or ends, key=lambda rect: gap(place, rect), default=None):
        if _is_step(note) and note.move and note.move.verb is Verb.EXPLORE and nearest in ends:
            # Backs lie close together, so a line to a corner could mean either of two.
            start = _nearest(inset(place, 6), nearest.center())
            yield _line(paint_arrow, start, _edge(inset(nearest, -3), start))
            return
        lines = _leader_lines(place, nearest)
        clear = (line for line in lines if not _crosses_text(_nearest(place, line.p2()), line.p2(), table))
        if (line := next(clear, lines[0] if _is_step(note) else None)) is not None:
            yield _line(paint_leader_line, line.p1(), line.p2())


def _bar_button(context: LayoutContext, note: Note) -> Node | None:
    """Return the button that ends a step of reading. It lies in the bar, so that it never moves."""
    if not (note.asks and _is_step(note)):
        return None
    (label, command), bar = note.buttons[0], context.geometry.prompt
    rect = centred(max(button_width(label), _BAR_BUTTON), bar.height() - 10, bar.center())
    return button(("note", label), rect, label, command, primary=True, layer=Layer.NOTE + 1)


def _button_width(label: str) -> float:
    return max(button_width(label), 76)


def face_and_sizes(context: LayoutContext, note: Note) -> tuple[Look, list[QSizeF]]:
    """Return the note's look, and the sizes that it may have, of which the first is preferred."""
    scale, buttons = context.text_scale, () if _bar_button(context, note) else note.buttons
    foot = (_BUTTON + 6) * bool(buttons) + 4 * _is_step(note)
    row = sum(_button_width(label) + _BETWEEN for label, _command in buttons) - _BETWEEN + 2 * PAD
    widths = dict.fromkeys(max(width * scale, row) for width in _WIDTHS)
    sizes = [QSizeF(width, note_height(note.title, note.text, width, scale) + foot) for width in widths]
    return look(paint_note, note.title, note.text, note.icon, note.speaker, note.share, scale), sizes


def build_nodes(context: LayoutContext, note: Note, table: Sequence[Node]) -> Iterator[Node]:
    table = sorted(table, key=lambda node: node.layer)
    pieces = [node for node in table if node.layer != Layer.SPEECH]
    subjects = [rect for spot in note.points if (rect := place_of(pieces, spot))]
    ends = _ends(context, pieces, note.move) if note.move else []
    in_bar = _bar_button(context, note)
    face, sizes = face_and_sizes(context, note)
    others = [rect for move in (note.only or ())[1:] for rect in _ends(context, pieces, move)]
    marked = list({rect.getRect(): rect for rect in (*subjects, *ends, *others)}.values())
    obstacles = [*_obstacles(context, note, table), *((inset(rect, -12), _NEEDED) for rect in marked)]
    if _is_step(note):
        # An action can also be taken by dragging a marker, which has no ring.
        sources = [rect for move in note.only or () if (rect := place_of(pieces, source_of(move)))]
        needed = [*_cards_holding(marked, pieces), *sources, *([in_bar.rect] if in_bar else [])]
        obstacles += [(inset(rect, -4), _NEEDED) for rect in needed]
    near = reduce(QRectF.united, subjects or ends or [inset(context.geometry.stage, 60)])
    pull = _LESSON_PULL if _is_step(note) else _PULL
    place = _best_place(inset(context.geometry.whole, 12), sizes, obstacles, near, pull)
    yield from (_ring(rect, table) for rect in marked)
    yield from _pointing(note, place, subjects, ends, table)
    yield Node(("note", face), face, Part(place, name=f"{note.title}. {note.text}", radius=11), Layer.NOTE)
    if in_bar:
        yield in_bar
    right = place.right() - PAD
    for index, (label, command) in enumerate(() if in_bar else note.buttons):
        width = _button_width(label)
        rect = QRectF(right - width, place.bottom() - PAD - _BUTTON, width, _BUTTON)
        primary = not index and (note.asks or len(note.buttons) > 1)
        yield button(("note", face, index), rect, label, command, primary=primary, layer=Layer.NOTE + 1)
        right -= width + _BETWEEN
