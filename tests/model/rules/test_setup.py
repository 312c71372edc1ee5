"""S: from the box to the first decision."""

from collections import Counter

import pytest
from attrs import evolve

from paleo_desktop import Game, load_box
from paleo_desktop.model.cards import Box, CardSet, SetKind
from paleo_desktop.model.rng import Rng
from tests.support.table import Table
from tests.support.trial_box import MODULES, trial_box


def deal(groups: int = 2, seed: int = 0) -> Table:
    return Table(Game.new(trial_box(), MODULES, groups, seed))


def with_modules(*modules: CardSet) -> Box:
    return evolve(trial_box(), sets=trial_box().sets + modules)


def module(name: str, **keys) -> CardSet:
    return CardSet(name, name, SetKind.MODULE, (), **keys)


def test_s1_the_decks_are_shuffled_and_the_piles_start_empty():
    game = deal()
    assert (game.face_up, game.face_down, game.graveyard, game.victory, game.skulls) == ([], [], [], 0, 0)
    assert (game.step, game.day) == ("choose", 1)
    for deck in ("human_deck", "dream_deck", "idea_deck", "river_deck"):
        assert len({tuple(getattr(deal(seed=seed), deck)) for seed in range(6)}) > 1


def test_s1_the_workbench_has_three_printed_recipes_and_five_slots():
    kit = load_box().kit
    assert [name for name, tool in kit.tools.items() if tool.recipe] == ["torch", "hand_axe", "spear"]
    assert kit.idea_slots == 5


def test_s2_five_food_but_none_for_a_lone_group():
    assert [deal(groups).food for groups in (1, 2, 3, 4)] == [0, 5, 5, 5]


@pytest.mark.parametrize("names", ["", "X", "XX", "XYZ", "XJ", "XYJK", "XQ"])
def test_s3_a_scenario_is_two_modules_and_at_most_one_third(names):
    box = with_modules(module("Z"), module("J", third=True), module("K", third=True))
    with pytest.raises(ValueError, match="S3"):
        Game.new(box, list(names))


def test_s3_a_third_module_joins_a_pair_and_the_order_does_not_matter():
    box = with_modules(module("J", third=True))
    assert Game.new(box, ["J", "y", "X"]).position() == Game.new(box, ["X", "Y", "J"]).position()


def test_s4_each_module_lays_out_its_own():
    game = deal()
    assert (game.missions, game.waiting) == (["keep-the-fire", "high-water"], ["stone-ring"])
    assert sorted(game.workbench) == ["lashed-logs", "twisted-bast"]
    assert not set(game.workbench) & set(game.idea_deck)
    assert len(game.river_deck) == 5


def test_s4_a_secret_named_twice_is_there_once_and_one_not_named_stays_out():
    box = with_modules(module("P", secrets=(1, 4)))
    assert Game.new(box, ["P", "Y"]).position()["secrets"] == ["low-passage", "vow"]


def test_s4_the_dice_come_with_a_module_or_with_solo_play():
    box = with_modules(module("P"))
    scenarios = [("PY", 2), ("PX", 2), ("PY", 1)]
    assert [Game.new(box, *each).state.deal.dice for each in scenarios] == [False, True, True]


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_s5_the_base_and_module_cards_are_dealt_evenly(groups):
    decks = [deal(groups).deck(number + 1) for number in range(groups)]
    sets = [each for each in trial_box().sets if each.id in ("base", *MODULES)]
    cards = {card.id: card.copies for each in sets for card in each.cards if card.start == "deck"}
    assert Counter(name for deck in decks for name in deck) == cards
    sizes = [len(deck) for deck in decks]
    assert sizes == sorted(sizes, reverse=True) and sizes[0] - sizes[-1] <= 1


@pytest.mark.parametrize("groups", [0, 5, "2"])
def test_s6_one_to_four_groups(groups):
    with pytest.raises(ValueError, match="S6"):
        deal(groups)


def test_s7_each_group_draws_two_humans_with_their_tools():
    game = deal(groups=2)
    printed = {card.id: card.human for each in trial_box().sets for card in each.cards}
    for number in (1, 2):
        assert len(game.humans(number)) == 2
        shown = Counter(tool.name for name in game.humans(number) for tool in printed[name].tools)
        assert game.tools(number) == shown != {}


def test_the_generator_is_pinned():
    chance = Rng(7)
    assert [chance.below(1000) for _ in range(4)] == [390, 16, 965, 582]
    assert Rng(7).shuffled("abcdef") == list("febdac")


def test_a_seed_means_the_same_deal_everywhere():
    """If this fails, every deal number that players have noted down has changed."""
    game = deal(groups=2, seed=7)
    assert (game.humans(1), game.humans(2)) == (["rafter", "seer"], ["nurse", "seer"])
    assert game.deck(1)[:4] == ["long-evening", "hyenas", "dark-opening", "fish-weir"]
    assert game.deck(2)[:4] == ["castaway", "hazel-wood", "otter-slide", "hyenas"]


def test_every_whole_number_is_a_seed():
    assert len({tuple(deal(seed=seed).deck()) for seed in (-1, 0, 1, 2**70 + 5)}) == 4
    with pytest.raises(ValueError, match="seed"):
        deal(seed="7")
