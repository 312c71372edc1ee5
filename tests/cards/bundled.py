"""The bundled box, by set and by card."""

from itertools import combinations

from paleo_desktop import load_box
from paleo_desktop.model.cards import Card, SetKind

BOX = load_box()
SETS = {card_set.id: card_set for card_set in BOX.sets}
CARDS = [card for card_set in BOX.sets for card in card_set.cards]
BY_ID = {card.id: card for card in CARDS}
SECRETS = {card.number: card for card in CARDS if card.number}
MODULES = sorted(card_set.id for card_set in BOX.sets if card_set.kind is SetKind.MODULE)
PAIRS = list(combinations([name for name in MODULES if not SETS[name].third], 2))
SCENARIOS = PAIRS + [(*pair, name) for name in MODULES if SETS[name].third for pair in PAIRS]


def with_secrets(module: str) -> list[Card]:
    return [*SETS[module].cards, *(SECRETS[number] for number in SETS[module].secrets)]
