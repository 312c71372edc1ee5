"""Builds the nodes of the whole table for one decision, and finds what lies under the pointer."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF

from paleo_desktop.files.preferences import Preferences
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.behind_boards import paint_behind
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.valley import paint_cave_by_day
from paleo_desktop.ui.table.boards import (
    base_camp,
    daylight,
    graveyard,
    group_panel,
    log_panel,
    night,
    play_area,
    prompt_bar,
    replay_bar,
    tonight,
    wilderness,
    workbench,
)
from paleo_desktop.ui.table.context import LayoutContext, ViewState
from paleo_desktop.ui.table.geometry import GAP, always_covered, geometry
from paleo_desktop.ui.table.gestures import Gestures
from paleo_desktop.ui.table.nodes import (
    Layer,
    MoveButton,
    Node,
    Part,
    Play,
    PlayAll,
    Raise,
    UiCommand,
    scenery,
)
from paleo_desktop.ui.table.overlays import danger_marks, modal, note, speech
from paleo_desktop.ui.table.reuse import KeptBoards
from paleo_desktop.words.i18n import language

_LEAST_LOG = 96
_SAMPLE_POINTS = (0.5, 0.25, 0.75, 0.1, 0.9, 0.04, 0.96)


class Hit(NamedTuple):
    """A hit is one part of a node that can be pointed at."""

    node: Node
    part: Part


def _nodes(context: LayoutContext, boards: KeptBoards) -> Iterator[Node]:
    wall = look(paint_cave_by_day, context.geometry.stage_bounds, len(context.geometry.seats), context.valley)
    covered = always_covered(context.geometry.whole.size(), len(context.geometry.seats), context.text_scale)
    yield scenery("wall", look(paint_behind, wall, covered), context.geometry.whole, Layer.WALL)
    yield from daylight.build_nodes(context)
    for board in (base_camp, workbench, wilderness, graveyard, night):
        yield from boards.nodes(board.build_nodes, board.facts, context)
    for board in (replay_bar if context.view_state.replay else prompt_bar, play_area, modal):
        yield from board.build_nodes(context)
    for index in range(len(context.view.groups)):
        yield from boards.nodes(group_panel.build_nodes, group_panel.facts, context, index)


def _log_nodes(context: LayoutContext, log: QRectF | None) -> Iterator[Node]:
    if log:
        yield scenery("log panel", look(log_panel.paint_backdrop), log, Layer.BOARD)
        if context.view_state.modals[-1:] != (UiCommand.LOG,):  # The log's dialog has these same nodes.
            yield from log_panel.build_nodes(context, log, Layer.PIECE)


def _side_nodes(context: LayoutContext, boards: KeptBoards) -> list[Node]:
    """Return the top of the side column. The log has all of it in a replay, and while a lesson speaks."""
    side, view_state = context.geometry.side, context.view_state
    if side is None or view_state.replay or view_state.in_a_lesson:
        return []
    return boards.nodes(tonight.side_nodes, tonight.facts, context)


def _room_for_log(side: QRectF | None, above: list[Node]) -> QRectF | None:
    if side is None:
        return None
    room = QRectF(side)
    room.setTop(above[-1].rect.bottom() + GAP if above else side.y())
    return room if room.height() >= _LEAST_LOG else None


def _clear_of(log: QRectF | None, notes: list[Node]) -> QRectF | None:
    """Return the room that a note leaves the log, which makes way for it above or below."""
    cover = next((node.rect for node in notes if node.layer == Layer.NOTE), None)
    if log is None or cover is None or not cover.intersects(log):
        return log
    above, below = QRectF(log), QRectF(log)
    above.setBottom(cover.top() - GAP)
    below.setTop(cover.bottom() + GAP)
    room = max(above, below, key=QRectF.height)
    return room if room.height() >= _LEAST_LOG else None


def _read_only(node: Node) -> Node:
    """Return `node` for a replay, in which cards can be read and piles opened but nothing can be played."""

    def inert(part: Part) -> Part:
        plays = isinstance(part.command, Play | PlayAll | MoveButton | Raise)
        return evolve(
            part, sources=(), targets=(), row=False, command=part.enlarge if plays else part.command
        )

    return evolve(node, body=inert(node.body), parts=tuple(map(inert, node.parts)))


class Layout:
    """A layout holds every node on the table for one decision, and their parts from the top down."""

    def __init__(
        self,
        session: Session,
        size: QSizeF,
        view_state: ViewState,
        preferences: Preferences,
        before: "Layout | None" = None,
    ) -> None:
        """Lay out the table. A board that would be as it was in `before` keeps its nodes."""
        self.gestures = Gestures(session, view_state.replay)
        view = self.gestures.referee.view
        self.geometry = geometry(
            size, len(view.groups), wilderness.is_busy(view), preferences.text_size.scale
        )
        self.context = LayoutContext(session, self.gestures, self.geometry, view_state, preferences)
        setting = self.geometry, preferences, view_state.modules, view.kit, view.deal, language()
        self.boards: KeptBoards = (before.boards if before else KeptBoards()).carried_into(setting)
        side = _side_nodes(self.context, self.boards)
        self.geometry = evolve(self.geometry, log=_room_for_log(self.geometry.side, side))
        self.context = evolve(self.context, geometry=self.geometry)
        nodes: Iterator[Node] = chain(_nodes(self.context, self.boards), side)
        nodes = map(_read_only, nodes) if view_state.replay else nodes
        self.nodes = {node.key: node for node in nodes}
        self.nodes |= {mark.key: mark for mark in danger_marks.build_nodes(self.context, self.nodes.values())}
        if view_state.talk.remarks and not view_state.modals and not view_state.replay:
            remarks = speech.build_nodes(self.context, view_state.talk.remarks, list(self.nodes.values()))
            self.nodes |= {node.key: node for node in remarks}
        note_nodes: list[Node] = []
        if view_state.note and not view_state.modals and not view_state.replay:
            note_nodes = list(note.build_nodes(self.context, view_state.note, list(self.nodes.values())))
        log = _log_nodes(self.context, _clear_of(self.geometry.log, note_nodes))
        self.nodes |= {node.key: node for node in chain(log, note_nodes)}
        top_first = sorted(self.nodes.values(), key=lambda node: node.layer)[::-1]
        floor = Layer.SCRIM if view_state.modals else Layer.WALL
        self.hits = [
            Hit(node, part)
            for node in top_first
            if node.layer >= floor and node.solid
            for part in (*node.parts, node.body)
        ]

    def under(self, point: QPointF) -> list[Hit]:
        """Return the hits at `point` from the top down, as far as the first card or overlay."""
        found = []
        for hit in self.hits:
            if hit.part.rect.contains(point):
                found.append(hit)
                if hit.part is hit.node.body and hit.node.layer >= Layer.CARD:
                    break
        return found

    def point_on(self, hit: Hit) -> QPointF | None:
        """Return a point at which `hit` is topmost, or else one at which it is at least not covered."""
        rect, fallback = hit.part.rect, None
        for down in _SAMPLE_POINTS:
            for across in _SAMPLE_POINTS:
                point = QPointF(rect.x() + rect.width() * across, rect.y() + rect.height() * down)
                parts = [each.part for each in self.under(point)]
                if parts and parts[0] is hit.part:
                    return point
                if fallback is None and any(part is hit.part for part in parts):
                    fallback = point
        return fallback
