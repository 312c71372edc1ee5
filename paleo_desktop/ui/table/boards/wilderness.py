"""Lays out the Wilderness, with the two discard piles, the river deck and the waiting area."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSizeF

from paleo_desktop.model.spots import FACE_DOWN, FACE_UP, Spot, Zone
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.cards.small import paint_pile
from paleo_desktop.ui.art.controls import paint_slot
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.boards import waiting_piles
from paleo_desktop.ui.table.context import LayoutContext, board, in_play, labelled_pile, pile_name
from paleo_desktop.ui.table.geometry import in_a_column, in_a_grid, in_a_row
from paleo_desktop.ui.table.nodes import Browse, Node, Tip
from paleo_desktop.words.i18n import _, pgettext

_WAITING = Spot(Zone.WAITING)
_RIVER = Spot(Zone.RIVER_DECK)
_MOST_WITH_LABEL = 2  # More strips than this need the room of the area's label.


def _has_river(view: View) -> bool:
    return bool(view.river_deck or view.river_discard)


def is_busy(view: View) -> bool:
    """Return whether the Wilderness needs more than its usual width."""
    return _has_river(view) or bool(view.waiting or view.waiting_humans or view.waiting_face_down)


def _has_hidden_pile(view: View) -> bool:
    """Return whether the hidden cards lie as a pile. Beside a river deck there is room only for a strip."""
    return bool(view.waiting_face_down) and not _has_river(view)


def _strips(view: View) -> int:
    """Return how many strips the waiting area holds."""
    hidden = bool(view.waiting_face_down) and not _has_hidden_pile(view)
    return len(view.waiting) + bool(view.waiting_humans) + hidden


def _columns(context: LayoutContext, strips: int) -> list[QRectF]:
    """Return the places of the piles, and then of the waiting area."""
    third_pile = _has_river(context.view) or _has_hidden_pile(context.view)
    widths = [58.0, 50.0, *[48.0] * third_pile, 148.0 if strips else 50.0]
    return in_a_row(context.geometry.wilderness.adjusted(5, 30, -5, -6), widths, 0)


def _strip_places(context: LayoutContext, count: int) -> list[QRectF]:
    area = _columns(context, count)[-1]
    room = area.adjusted(4, -4, -2, -19) if count <= _MOST_WITH_LABEL else area.adjusted(4, -21, -2, 0)
    if count > 7:
        return in_a_grid(room, count, QSizeF(60, 18), 2)
    return in_a_column(room, count, 72, 4 if count <= 4 else 2)


def strip_sizes_to_come(context: LayoutContext) -> list[QSizeF]:
    """Return the sizes of the waiting cards when there is one more or one fewer, for prerendering."""
    strips = _strips(context.view)
    return [_strip_places(context, count)[0].size() for count in (strips + 1, strips - 1) if strips and count]


def _waiting(context: LayoutContext) -> Iterator[Node]:
    view = context.view
    places = _strip_places(context, _strips(view))
    if view.waiting_humans:
        yield waiting_piles.humans(context, places.pop(0))
    if view.waiting_face_down and not _has_hidden_pile(view):
        yield waiting_piles.hidden_strip(view, places.pop(0))
    for slot, (card, place) in enumerate(zip(view.waiting, places, strict=True)):
        yield in_play(context, Spot(Zone.WAITING, slot=slot), card, place)


def facts(context: LayoutContext) -> object:
    view = context.view
    piles = view.face_down, view.face_up, view.river_deck, view.river_discard, view.waiting_face_down
    return piles, view.waiting, view.waiting_humans, context.facts_in_play(Zone.WAITING)


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    view, rect = context.view, context.geometry.wilderness
    anchors = (_WAITING, Spot(Zone.RIVER_DISCARD))
    about = _("Used cards lie here until dawn. Put a card here to ignore it, or a deck to sleep early.")
    yield board(
        "wilderness",
        Tip.of(_("Wilderness"), about, rule="S1"),
        rect,
        targets=(FACE_UP, FACE_DOWN, _WAITING),
        anchors=anchors,
    )
    strips = _strips(view)
    places = _columns(context, strips)
    yield from labelled_pile(
        FACE_DOWN,
        places[0],
        view.face_down,
        look(paint_pile, view.face_down, "discard"),
        pgettext("label under a pile, 10 letters", "Face down"),
        None,
    )
    top = view.face_up[0].face if view.face_up else None
    face_up = look(paint_pile, len(view.face_up), face=top)
    yield from labelled_pile(
        FACE_UP,
        places[1],
        len(view.face_up),
        face_up,
        pgettext("label under a pile, 10 letters", "Face up"),
        Browse(FACE_UP),
    )
    if _has_river(view):
        back = (view.river_deck[0].back, view.river_deck[0].hint) if view.river_deck else ("", "")
        river = look(paint_pile, len(view.river_deck), *back)
        yield from labelled_pile(
            _RIVER,
            places[2],
            len(view.river_deck),
            river,
            pgettext("label under a pile, 10 letters", "River"),
            Browse(_RIVER),
        )
    elif _has_hidden_pile(view):
        yield from waiting_piles.hidden_pile(view, places[2])
    if 0 < strips <= _MOST_WITH_LABEL:
        yield from _waiting(context)
        yield pile_name(_WAITING, places[-1], pgettext("label under a pile, 10 letters", "Waiting"))
    elif strips:
        yield from _waiting(context)
    else:
        yield from labelled_pile(
            _WAITING,
            places[-1],
            0,
            look(paint_slot),
            pgettext("label under a pile, 10 letters", "Waiting"),
            None,
        )
