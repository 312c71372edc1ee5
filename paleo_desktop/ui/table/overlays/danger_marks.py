"""Puts a skull on each human, token or button whose move is marked. A card paints its own marks."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPointF

from paleo_desktop.model.config import GOAL
from paleo_desktop.model.queries.marks import Mark
from paleo_desktop.model.spots import Zone
from paleo_desktop.ui.art.cards.face import paint_mark
from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.nodes import Layer, Node, Part, Play
from paleo_desktop.ui.table.part_moves import moves_of_part, shared_mark

_SIDE, _ON_A_BUTTON = 24, 20


def build_nodes(context: LayoutContext, nodes: Iterable[Node]) -> Iterator[Node]:
    """Yield a badge for each of these nodes that needs one."""
    referee = context.referee
    # After the last skull, every move only finishes the action, and the prompt says so.
    if context.view_state.replay or not referee.warnings or context.view.skulls >= GOAL:
        return
    for node in nodes:
        # A marker stands for rows, which show their own marks.
        is_marker = any(spot.zone is Zone.MARKER for spot in node.body.sources)
        if node.parts or is_marker or node.layer >= Layer.NOTE:
            continue
        if mark := shared_mark(referee, moves_of_part(context.gestures, node.body)):
            # A button's label runs nearly to its edge, so its badge sits further out.
            is_button = isinstance(node.body.command, Play)
            side, shift = (_ON_A_BUTTON, QPointF(-3, -1)) if is_button else (_SIDE, QPointF(-7, 7))
            corner = centred(side, side, node.rect.topRight() + shift)
            badge = look(paint_mark, mark is Mark.LOSS)
            yield Node(("danger mark", node.key), badge, Part(corner), node.layer + 0.6, solid=False)
