"""The Graveyard: the cards that have left the game."""

from collections.abc import Iterator

from paleo_desktop.model.spots import GRAVEYARD, Zone
from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.small_cards import paint_pile
from paleo_desktop.ui.table.sight import Sight, board, labelled_pile, zone_tip
from paleo_desktop.ui.table.things import Browse, Thing
from paleo_desktop.words.language import _


def things(sight: Sight) -> Iterator[Thing]:
    cards, rect = sight.view.graveyard, sight.at.graveyard
    yield board("graveyard", zone_tip(Zone.GRAVEYARD), rect, targets=(GRAVEYARD,))
    pile = look(paint_pile, len(cards), face=cards[0].face if cards else None)
    yield from labelled_pile(
        GRAVEYARD, rect.adjusted(10, 30, -10, -6), len(cards), pile, _("Out of play"), Browse(GRAVEYARD)
    )
