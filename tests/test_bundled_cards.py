"""The bundled cards keep to the principles in docs/cards.md."""

from collections import Counter
from itertools import permutations

import pytest

from paleo_desktop.files.box import load_box
from paleo_desktop.model.cards import RED, Action, Amount, Card, Cost, Gain, Harm, Needs, Start, Then

SETS = {card_set.id: card_set for card_set in load_box().sets}
CARDS = [card for card_set in SETS.values() for card in card_set.cards]
SECRETS = {card.number: card for card in SETS["secrets"].cards}
MODULES = ["A", "B"]
PROMISES = {"forest": {"wood", "food"}, "river": {"food", "pelt"}, "mountain": {"stone", "pelt"}}
PLAIN_GAINS = ("human", "dream", "idea", "craft", "heal", "return_skull", "victory", "prevent")


def amounts(prefix: str, listed: tuple[Amount, ...], sign: int) -> dict[str, int]:
    return {f"{prefix} {amount.name}": sign * amount.count for amount in listed}


def merits(action: Action) -> Counter[str]:
    """One entry for each icon group of the action, signed so that more is better."""
    needs, pay, gain, harm = action.needs, action.pay, action.gain, action.suffer
    figures = {
        **amounts("needs", needs.abilities + needs.holding + needs.graveyard, -1),
        **amounts("pay", pay.tokens + action.stored, -1),
        **amounts("gain", gain.tokens, 1),
        **{name: getattr(gain, name) for name in PLAIN_GAINS},
        **{name: -getattr(harm, name) for name in ("damage", "death", "skull")},
        "dice": -needs.dice,
        "humans": -needs.humans,
        "cards": -pay.cards,
        f"secret {gain.secret}": int(gain.secret > 0),
        "joins": int(action.then is Then.JOIN),
    }
    return Counter({name: figure for name, figure in figures.items() if figure})


def dominates(card: Card, better: Action, worse: Action) -> bool:
    """No harder, no dearer and no poorer. Losing a danger is a merit; losing any other card is not."""
    first, second = merits(better), merits(worse)
    for figures, action in ((first, better), (second, worse)):
        if action.then is Then.REMOVE:
            figures["removed"] = 1 if card.danger else -1
    return better.when == worse.when and all(first[name] >= second[name] for name in {*first, *second})


def misleads(card: Card) -> bool:
    if card.danger or card.back == RED:
        return card.danger != (card.back == RED)
    found = {kind for action in card.actions for amount in action.gain.tokens for kind in amount.kinds}
    return card.back in PROMISES and not found & PROMISES[card.back]


def with_secrets(module: str) -> list[Card]:
    return [*SETS[module].cards, *(SECRETS[number] for number in SETS[module].secrets)]


@pytest.mark.parametrize(
    ("set_id", "count"), [("base", 32), ("humans", 20), ("dreams", 16), ("ideas", 8), ("A", 9), ("B", 11)]
)
def test_b5_each_set_has_the_published_count(set_id: str, count: int) -> None:
    assert sum(card.copies for card in SETS[set_id].cards) == count


def test_the_wording_fits_on_a_card() -> None:
    for card in CARDS:
        assert len(card.title) <= 18 and len(card.title.split()) <= 3, card.id
        assert 0 < len(card.text) <= 70, card.id
        assert all(0 < len(action.label) <= 26 for action in card.actions), card.id
        if card.human:
            assert card.title.isalpha() and len(card.title) <= 8, card.id


def test_the_actions_fit_on_a_card() -> None:
    for card in CARDS:
        assert len(card.actions) <= 3, card.id
        for action in card.actions:
            assert len(merits(action)) + (action.then is Then.REMOVE) <= 6, action.label


def test_every_card_has_its_own_title_and_picture() -> None:
    assert all(card.art.setting and 1 <= len(card.art.figures) <= 3 for card in CARDS)
    assert len({card.title for card in CARDS}) == len(CARDS)
    assert len({(card.art.setting, frozenset(card.art.figures)) for card in CARDS}) == len(CARDS)
    assert len({card.art.figures[0].split()[0] for card in SETS["humans"].cards}) == 20


def test_every_dealt_card_offers_a_choice() -> None:
    for card in CARDS:
        if card.back not in ("human", "idea"):
            assert len(card.actions) >= 2, card.id


def test_no_option_is_better_than_its_neighbour_in_every_way() -> None:
    beaten = [
        (card.id, worse.label)
        for card in CARDS
        for better, worse in permutations(card.actions, 2)
        # A negative action is the fallback, so it need only be a fair choice beside another one.
        if better.negative == worse.negative and dominates(card, better, worse)
    ]
    assert beaten == []


def test_the_dominance_check_tells_a_bargain_from_a_trade_off() -> None:
    card, food = Card("bush", "Bush", "forest"), (Amount(("food",), 2),)
    cheap = Action(pay=Cost(cards=1), gain=Gain(food))
    assert dominates(card, cheap, Action(pay=Cost(cards=2), gain=Gain(food)))
    assert dominates(card, cheap, Action(pay=Cost(cards=1), gain=Gain(food), then=Then.REMOVE))
    assert not dominates(card, cheap, Action(gain=Gain(food), suffer=Harm(damage=1)))
    assert not dominates(card, cheap, Action(needs=Needs(humans=3), gain=Gain(food)))


def test_backs_are_honest_about_four_times_in_five() -> None:
    dealt = [card for name in ("base", *MODULES) for card in SETS[name].cards if card.start is Start.DECK]
    assert 0.12 <= sum(map(misleads, dealt)) / len(dealt) <= 0.25
    assert any(card.danger and card.back != RED for card in dealt)
    assert any(not card.danger and card.back == RED for card in dealt)


def test_mammoths_are_hinted_on_the_back() -> None:
    for card in SETS["A"].cards:
        if card.start is Start.DECK:
            assert (card.hint == "mammoth") == any("mammoth" in figure for figure in card.art.figures)


@pytest.mark.parametrize("module", MODULES)
def test_a_module_offers_three_or_four_victory_tokens(module: str) -> None:
    assert sum(max(action.gain.victory for action in card.actions) for card in with_secrets(module)) in (3, 4)


@pytest.mark.parametrize("module", MODULES)
def test_a_module_has_one_mission_and_leads_to_each_of_its_secrets(module: str) -> None:
    assert sum(card.start is Start.MISSION for card in SETS[module].cards) == 1
    named = [action.gain.secret for card in with_secrets(module) for action in card.actions]
    assert sorted(filter(None, named)) == sorted(SETS[module].secrets)
    assert len(SETS[module].secrets) in (2, 3)


def test_a_victory_token_or_a_secret_is_offered_once() -> None:
    for card in CARDS:
        for action in card.actions:
            if action.gain.victory or action.gain.secret:
                assert action.then is Then.REMOVE and card.copies == 1, card.id


def test_outside_the_modules_only_one_idea_paints_the_wall() -> None:
    painters = [
        set_id
        for set_id in ("base", "humans", "dreams", "ideas")
        for card in SETS[set_id].cards
        if any(action.gain.victory for action in card.actions)
    ]
    assert painters == ["ideas"]


def test_level_one_rolls_no_dice() -> None:
    for name in ("base", "dreams", *MODULES):
        assert not any(action.needs.dice for card in SETS[name].cards for action in card.actions)
