"""The whole table for one decision, as things, and finding what lies under the pointer."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QPointF, QSizeF

from paleo_desktop.files.preferences import Preferences
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.cache import look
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
    wilderness,
    workbench,
)
from paleo_desktop.ui.table.context import LayoutContext, ViewState
from paleo_desktop.ui.table.geometry import geometry
from paleo_desktop.ui.table.gestures import Gestures
from paleo_desktop.ui.table.nodes import Layer, MoveButton, Node, Part, Play, Raise, scenery
from paleo_desktop.ui.table.overlays import modal, note

_SHARES = (0.5, 0.25, 0.75, 0.1, 0.9, 0.04, 0.96)


class Hit(NamedTuple):
    node: Node
    part: Part


def _nodes(context: LayoutContext) -> Iterator[Node]:
    wall = look(paint_cave_by_day, context.at.mouth, len(context.at.seats))
    yield scenery("wall", wall, context.at.whole, Layer.WALL)
    bar = replay_bar if context.focus.replay else prompt_bar
    for board in (daylight, base_camp, workbench, wilderness, graveyard, night, bar, play_area, modal):
        yield from board.things(context)
    for index in range(len(context.view.groups)):
        yield from group_panel.things(context, index)
    if log := context.at.log:
        yield scenery("log panel", look(log_panel.paint_backdrop), log, Layer.BOARD)
        yield from log_panel.things(context, log, Layer.PIECE)


def _read_only(node: Node) -> Node:
    """In a replay, cards can be read and piles opened, but nothing can be played."""

    def inert(part: Part) -> Part:
        plays = isinstance(part.command, Play | MoveButton | Raise)
        return evolve(
            part, sources=(), targets=(), row=False, command=part.enlarge if plays else part.command
        )

    return evolve(node, body=inert(node.body), parts=tuple(map(inert, node.parts)))


class Layout:
    def __init__(
        self, session: Session, size: QSizeF, view_state: ViewState, preferences: Preferences
    ) -> None:
        self.gestures = Gestures(session, view_state.replay)
        view = self.gestures.referee.view
        self.geometry = geometry(
            size, len(view.groups), wilderness.is_busy(view), preferences.text_size.scale
        )
        self.context = LayoutContext(session, self.gestures, self.geometry, view_state, preferences)
        nodes = map(_read_only, _nodes(self.context)) if view_state.replay else _nodes(self.context)
        self.nodes = {node.key: node for node in nodes}
        if view_state.note and not view_state.modals and not view_state.replay:
            said = list(note.things(self.context, view_state.note, list(self.nodes.values())))
            self.nodes |= {node.key: node for node in said}
        top_first = sorted(self.nodes.values(), key=lambda node: node.layer)[::-1]
        floor = Layer.VEIL if view_state.modals else Layer.WALL
        self.hits = [
            Hit(node, part)
            for node in top_first
            if node.layer >= floor and node.solid
            for part in (*node.parts, node.body)
        ]

    def under(self, point: QPointF) -> list[Hit]:
        """From the top down: a row, its card, the board beneath. A card or a sheet hides what it covers."""
        found = []
        for hit in self.hits:
            if hit.part.rect.contains(point):
                found.append(hit)
                if hit.part is hit.node.body and hit.node.layer >= Layer.CARD:
                    break
        return found

    def point_on(self, hit: Hit) -> QPointF | None:
        """Where it lies uppermost, or else where it is at least not hidden."""
        rect, fallback = hit.part.rect, None
        for down in _SHARES:
            for across in _SHARES:
                point = QPointF(rect.x() + rect.width() * across, rect.y() + rect.height() * down)
                parts = [each.part for each in self.under(point)]
                if parts and parts[0] is hit.part:
                    return point
                if fallback is None and any(part is hit.part for part in parts):
                    fallback = point
        return fallback
