"""Lays out the Base Camp board, with the storage and the decks of humans, dreams and ideas."""

from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.art.backdrops.places import paint_hearth
from paleo_desktop.ui.art.cards.small import paint_heap, paint_pile
from paleo_desktop.ui.art.controls import RIGHT
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, GOLD
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.context import PILE_ASPECT, LayoutContext, board, icon_tip, labelled_pile
from paleo_desktop.ui.table.geometry import in_a_column
from paleo_desktop.ui.table.nodes import Layer, Node, Part, Tip
from paleo_desktop.ui.table.reuse import reused
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import counted

_DECK_COLUMN_WIDTH = 72


def _paint_store(painter: QPainter, rect: QRectF, kind: str, count: int, full: str) -> None:
    paint_icon(painter, kind, QRectF(rect.x() + 2, rect.center().y() - 14, 28, 28))
    words = rect.adjusted(33, 0, 0, 0)
    if full:
        below = QRectF(words.x(), rect.center().y() + 3, words.width(), 15)
        words = QRectF(words.x(), below.y() - 21, words.width(), 21)
        paint_text(painter, below, full, 12, GOLD, bold=True)
    paint_text(painter, words, str(count), 17 if full else 21, BONE, bold=True, smallest=14)


def _paint_deck_name(painter: QPainter, rect: QRectF, label: str, count: int) -> None:
    upper = rect.adjusted(0, 0, 0, -rect.height() / 2)
    paint_text(painter, upper, str(count), 14, BONE, bold=True, align=RIGHT)
    paint_text(painter, upper.translated(0, upper.height()), label, 12, BONE, align=RIGHT)


@reused
def _deck(spot: Spot, place: QRectF, count: int, back: str, label: str) -> Iterator[Node]:
    """Yield a deck and its label. It is small, because players never draw from it themselves."""
    width = (place.height() - 2) / PILE_ASPECT
    rect = QRectF(place.right() - width, place.y(), width, place.height() - 2)
    pile = look(paint_pile, count, back, counted=False)
    heap, name = labelled_pile(spot, place, count, pile, label, None)
    words = QRectF(place.x() - 4, rect.center().y() - 16, place.width() - width, 32)
    yield evolve(heap, body=evolve(heap.body, rect=rect))
    yield evolve(name, look=look(_paint_deck_name, label, count), body=Part(words))


def facts(context: LayoutContext) -> object:
    view = context.view
    return view.storage, view.supply, view.human_deck, view.dream_deck, view.idea_deck


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    view, rect = context.view, context.geometry.base_camp
    heaps = tuple(Spot(Zone.STORAGE, token=kind) for kind in view.storage)
    about = _("The tribe's storage, and the decks from which new humans, dreams and ideas come.")
    yield board("base_camp", Tip.of(_("Base Camp"), about, rule="S1"), rect, targets=heaps)
    column = QRectF(rect.x() + 6, rect.y() + 27, 58, rect.height() - 32)
    for heap, place in zip(heaps, in_a_column(column, len(heaps), 44, 2), strict=True):
        kind = heap.token
        left = _("Left in the supply: {count}.").format(count=view.supply[kind])
        full = _("The storage is full: the supply has no more, so any further gain is lost.")
        tip = icon_tip(view, kind, left if view.supply[kind] else full)
        yield Node(
            ("storage", kind),
            look(
                _paint_store,
                kind,
                view.storage[kind],
                "" if view.supply[kind] else pgettext("the storage can hold no more", "full"),
            ),
            Part(place, sources=(heap,), tip=tip, name=counted(kind, view.storage[kind])),
            anchors=(heap,),
            ghost=look(paint_heap, kind, 1),
        )
    decks = (
        (Zone.HUMAN_DECK, view.human_deck, "human", pgettext("label under a pile, 10 letters", "Humans")),
        (Zone.DREAM_DECK, view.dream_deck, "dream", pgettext("label under a pile, 10 letters", "Dreams")),
        (Zone.IDEA_DECK, view.idea_deck, "idea", pgettext("label under a pile, 10 letters", "Ideas")),
    )
    right = QRectF(rect.right() - _DECK_COLUMN_WIDTH - 9, column.y(), _DECK_COLUMN_WIDTH, column.height())
    for (zone, count, back, label), place in zip(decks, in_a_column(right, len(decks), 44, 2), strict=True):
        yield from _deck(Spot(zone), place, count, back, label)
    between = QRectF(column.right(), rect.y() + 26, right.x() - column.right(), rect.height() - 32)
    yield Node("hearth", look(paint_hearth), Part(between), Layer.BOARD + 1, solid=False)
