import re

import pytest
from attrs import evolve

from paleo_desktop import load_box
from paleo_desktop.model.cards import SetKind, Start
from paleo_desktop.words.briefing import briefing_of

MODULES = {each.id: each for each in load_box().sets if each.kind is SetKind.MODULE}


def bare(module):
    return evolve(module, story="", nights="", advice="")


@pytest.mark.parametrize("module", MODULES.values(), ids=MODULES)
def test_each_bundled_module_has_its_own_words_and_no_briefing_names_a_hidden_card(module):
    assert module.story and module.nights and module.advice
    secrets = [card for each in load_box().sets for card in each.cards if card.number]
    hidden = [card for card in module.cards if card.start in (Start.DECK, Start.RIVER)]
    for briefing in (briefing_of(module), briefing_of(bare(module))):
        said = " ".join((briefing.story, briefing.nights, briefing.advice))
        assert [card.title for card in hidden + secrets if card.title in said] == []


@pytest.mark.parametrize("module", MODULES.values(), ids=MODULES)
def test_the_words_on_the_nights_name_only_resources_that_the_mission_takes(module):
    options = briefing_of(module).options
    taken = {kind for action in options for amount in action.pay.tokens for kind in amount.kinds}
    assert set(re.findall("food|wood|stone|pelt|torch", module.nights)) <= taken


def test_a_module_without_words_is_briefed_from_its_cards():
    briefing = briefing_of(bare(MODULES["D"]))
    assert briefing.story == MODULES["D"].text
    assert "any tool, skill, wood and stone" in briefing.nights
    assert briefing.advice.startswith("Read Bone House, Clay Oven and Bone Flute, in play from the start.")
    assert "Camp" in briefing.advice


def test_the_mission_on_the_table_is_shown_if_the_box_has_changed_since():
    mission = briefing_of(MODULES["A"]).mission
    older = evolve(mission, actions=mission.actions[1:])
    assert briefing_of(MODULES["A"], (older,)).options == older.actions
