"""Base Camp: the storage, and the decks of humans, dreams and ideas."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import BONE
from paleo_desktop.ui.art.small_cards import paint_heap, paint_pile
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.geometry import in_a_column, in_a_row
from paleo_desktop.ui.table.sight import Sight, board, icon_tip, labelled_pile
from paleo_desktop.ui.table.things import Part, Thing, Tip
from paleo_desktop.words.language import _
from paleo_desktop.words.names import counted


def _paint_store(painter: QPainter, rect: QRectF, kind: str, count: int) -> None:
    paint_icon(painter, kind, QRectF(rect.x() + 2, rect.center().y() - 14, 28, 28))
    paint_text(painter, rect.adjusted(34, 0, 0, 0), str(count), 21, BONE, bold=True, smallest=14)


def things(sight: Sight) -> Iterator[Thing]:
    view, rect = sight.view, sight.at.base_camp
    heaps = tuple(Spot(Zone.STORAGE, token=kind) for kind in view.storage)
    about = _("The tribe's storage, and the decks from which new humans, dreams and ideas come.")
    yield board("base_camp", Tip.of(_("Base Camp"), about, rule="S1"), rect, targets=heaps)
    column = QRectF(rect.x() + 6, rect.y() + 28, 60, rect.height() - 34)
    for heap, place in zip(heaps, in_a_column(column, len(heaps), 34, 2), strict=True):
        kind = heap.token
        tip = icon_tip(view, kind, _("Left in the supply: {count}.").format(count=view.supply[kind]))
        yield Thing(
            ("storage", kind),
            look(_paint_store, kind, view.storage[kind]),
            Part(place, sources=(heap,), tip=tip, name=counted(kind, view.storage[kind])),
            homes=(heap,),
            ghost=look(paint_heap, kind, 1),
        )
    decks = (
        (Zone.HUMAN_DECK, view.human_deck, "human", _("Humans")),
        (Zone.DREAM_DECK, view.dream_deck, "dream", _("Dreams")),
        (Zone.IDEA_DECK, view.idea_deck, "idea", _("Ideas")),
    )
    places = in_a_row(rect.adjusted(66, 30, -4, -6), [0.0] * len(decks), 0)
    for (zone, count, back, label), place in zip(decks, places, strict=True):
        yield from labelled_pile(Spot(zone), place, count, look(paint_pile, count, back), label)
