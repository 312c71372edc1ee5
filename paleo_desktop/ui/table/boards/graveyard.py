"""Lays out the Graveyard, which holds the cards that have left the game."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.spots import GRAVEYARD, Zone
from paleo_desktop.ui.art.cards.small import paint_pile
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.context import LayoutContext, board, labelled_pile, zone_tip
from paleo_desktop.ui.table.nodes import Browse, Node
from paleo_desktop.words.card_text import tagged_cards
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import join_and


def _paint_nothing(painter: QPainter, rect: QRectF) -> None:
    pass


def facts(context: LayoutContext) -> object:
    return context.view.graveyard


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    cards, rect = context.view.graveyard, context.geometry.graveyard
    # Some actions count the cards of a kind that lie here.
    tags = Counter(tag for card in cards if card.face for tag in card.face.tags)
    tally = join_and(tagged_cards((tag,), count) for tag, count in sorted(tags.items()))
    # Translators: {cards} is a list such as "2 mammoth cards and 1 wolf card".
    about = zone_tip(Zone.GRAVEYARD, _("Among them: {cards}.").format(cards=tally) if tally else "")
    yield board("graveyard", about, rect, targets=(GRAVEYARD,))
    # Until a card lies here, the board's own cairn marks the place.
    pile = look(paint_pile, len(cards), face=cards[0].face) if cards else look(_paint_nothing)
    place = rect.adjusted(10, 30, -10, -6)
    # Translators: A label with room for about 14 letters.
    heap, name = labelled_pile(GRAVEYARD, place, len(cards), pile, _("Out of play"), Browse(GRAVEYARD))
    yield from (evolve(heap, body=evolve(heap.body, tip=about)), name)
