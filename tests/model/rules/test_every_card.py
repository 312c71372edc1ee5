"""No compulsory choice is ever without an option, however bare or full the table."""

import pytest

from paleo_desktop import Game, load_box
from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.cards import Box, Card, Human, SetKind, Start, When
from paleo_desktop.model.position import state_from
from tests.support.table import ends_of_the_step
from tests.support.trial_box import trial_box

BOXES = {"bundled": load_box, "trial": trial_box}
EXTRAS = {
    "last": Card("last", "Last", "human", human=Human(1)),
    "filler": Card("filler", "Filler", "idea"),
}


def cards_of(box: Box, *kinds: SetKind) -> list[Card]:
    return [card for each in box.sets if not kinds or each.kind in kinds for card in each.cards]


def bare_table(box: Box, storage: dict[str, int], **own) -> dict:
    """Empty decks, a full Workbench, and a sleeper who holds every tool."""
    hoarder = {"humans": ["last"], "asleep": True, "tools": {n: t.count for n, t in box.kit.tools.items()}}
    return {
        "step": "resolve",
        "storage": storage,
        "workbench": ["filler"] * box.kit.idea_slots,
        "group": [{"humans": ["last"], **own}, hoarder],
    }


def count_lines(box: Box, position: dict) -> int:
    """Every line must end, and none in a decision with no move."""
    cards = {card.id: card for card in cards_of(box)} | EXTRAS
    return sum(1 for _ in ends_of_the_step(Game(state_from(position, cards, box.kit))))


@pytest.mark.parametrize("storage", [{}, RESOURCES], ids=["nothing to pay with", "nothing to gain"])
@pytest.mark.parametrize("name", BOXES)
def test_every_card_can_be_resolved(name, storage):
    box = BOXES[name]()
    secrets = [card.id for card in cards_of(box, SetKind.SECRETS)]
    revealed = cards_of(box, SetKind.BASE, SetKind.MODULE, SetKind.DREAMS, SetKind.SECRETS)
    for card in revealed:
        if card.start in (Start.DECK, Start.RIVER):
            position = bare_table(box, storage, revealed=card.id)
            position["secrets"] = [secret for secret in secrets if secret != card.id]
            assert count_lines(box, position), card.id


@pytest.mark.parametrize("storage", [{}, RESOURCES], ids=["nothing to pay with", "nothing to gain"])
@pytest.mark.parametrize("name", BOXES)
def test_every_card_that_stays_can_be_got_past_by_day_and_by_night(name, storage):
    box = BOXES[name]()
    for card in cards_of(box):
        if card.timings & {When.FREE, When.HELP}:
            assert count_lines(box, bare_table(box, storage, revealed="filler", kept=[card.id])), card.id
        if When.NIGHT in card.timings:
            as_mission = bare_table(box, storage, asleep=True) | {"missions": [card.id]}
            for position in (as_mission, bare_table(box, storage, asleep=True, kept=[card.id])):
                assert count_lines(box, position | {"step": "night"}), card.id
