"""The exact words at some typical moments of a game."""

from paleo_desktop.model.moves import Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.refusals import Refusal, RefusalCode
from paleo_desktop.model.spots import TEAM
from paleo_desktop.words.log import LogLine, log_lines
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.cost_warnings import cost_warning
from paleo_desktop.words.table.labels import button_label, ending, sleep_question, tray_title
from paleo_desktop.words.table.prompt import prompt
from paleo_desktop.words.table.refusals import help_sentence, missing_line, refusal_sentence
from paleo_desktop.words.table.upkeep import bill_line, bill_sentences
from tests.support.table import BLANK, STRONG, card, human
from tests.support.table import group as rules_group
from tests.support.table import table as rules_table
from tests.words.tables import group, moves, table, told


def asked(game):
    referee = Referee(game)
    return prompt(referee.view, referee.legal)


def captioned(game, verb, index=0):
    referee, move = Referee(game), moves(game, verb)[index]
    return caption(referee.view, move, referee.preview(move))


def warned(game, index=0):
    return cost_warning(Referee(game).preview(moves(game, Verb.ACT)[index]))


def test_a_hunt_is_warned_of_and_then_told():
    game = table(group("ox", "elk", card="bull", deck="viper grass grass"))
    assert captioned(game, Verb.ACT) == ("Bring it down", "2 cards, one of them red: 1 damage")
    assert warned(game) == "2 cards, 1 red: 1 damage"
    assert told(game, Verb.ACT) == ["Fox chose “Bring it down” (Bull).", "Fox paid 2 cards, one of them red."]
    assert asked(game) == "1 damage for Fox: drag it onto a lit human."
    assert tray_title(Referee(game).view) == "1 damage"
    assert told(game, Verb.HURT)[0] == "Ox took 1 damage."


def test_gains_are_merged_and_routine_is_left_out():
    game = table(group("ox", "elk", card="bull", deck="grass grass grass"))
    assert warned(game) == ""
    assert told(game, Verb.ACT)[1:] == [
        "Fox paid 2 cards.",
        "Fox gained 3 food and a pelt.",
        "Bull left the game.",
    ]
    assert told(game, Verb.EXPLORE) == []


def test_a_dimmed_action_says_whose_help_would_do():
    game = table(group("ox", card="bull", deck="grass grass"), group("elk", card="grass"))
    referee = Referee(game)
    move, refusal = next(offer for offer in referee.offers if offer[0].verb is Verb.ACT)
    view, helpers = referee.view, referee.whose_help_would_do(move)
    assert refusal_sentence(view, refusal) == "This needs 5 strength, and you can muster 3."
    assert missing_line(view, refusal, 0, []) == "Needs 5 strength; Fox has 3"
    assert missing_line(view, refusal, 0, helpers) == "Has 3 of 5 strength: ask Heron"
    assert help_sentence(view, helpers) == "With Heron's help it could be done."
    assert help_sentence(view, [(1,), (2,)]) == "With help from Heron or Bison it could be done."
    assert help_sentence(view, [(1, 2)]) == "With help from Heron and Bison together it could be done."
    assert help_sentence(view, []) == ""
    assert captioned(game, Verb.HELP, 1) == (
        "Help Fox",
        "Together: 5 strength and 0 awareness. Enough for “Bring it down”!",
    )
    assert told(game, Verb.HELP, 1) == ["Heron went to help Fox with Bull."]


def test_a_helper_who_has_only_the_other_ability_is_named_with_both():
    lodge = card("lodge", "needs.strength_or_skill = 3, gain.wood = 1")
    strong, deft = rules_group(lodge, humans=[STRONG]), rules_group(lodge, humans=[human("adept", skill=3)])
    referee = Referee(rules_table(strong, deft).game)
    move, refusal = next(offer for offer in referee.offers if offer[0].verb is Verb.ACT)
    helpers, preview = referee.whose_help_would_do(move), referee.preview(move)
    line = missing_line(referee.view, refusal, 0, helpers, preview.short, preview.action)
    assert line == "Has 1 of 3 strength or 3 skill: ask Heron"


def test_a_helped_group_without_a_tool_does_not_speak_for_the_others():
    bystander = group("elk", card="grass", tools={"pelt": 1})
    game = table(group("ox", card="bull"), group("elk", card="grass"), bystander)
    told(game, Verb.HELP, 2)
    view, refusal = Referee(game).view, Refusal(RefusalCode.TOKENS, 2, 0, ("pelt",))
    assert len(view.groups[0].party) == 2
    assert missing_line(view, refusal, 0, []) == "Needs 2 pelts; together none"


def test_a_setback_that_cannot_be_paid_points_to_another():
    view = Referee(table(group("ox", card="viper"))).view
    refusal = Refusal(RefusalCode.TOKENS, 2, 0, ("wood",), other_negative=True)
    assert refusal_sentence(view, refusal) == (
        "This costs 2 wood, and you have none. Choose a setback that you can pay in full."
    )
    assert missing_line(view, refusal, 0, []) == "Costs 2 wood; storage has none"


def test_spending_and_an_empty_supply_are_warned_of():
    game = table(group("ox", card="bull", tools={"torch": 1}), storage={"wood": 12})
    assert captioned(game, Verb.ACT)[1] == (
        "Spends a torch for 1 awareness. The storage is full, and takes no more wood"
    )
    assert warned(game) == "Spends a torch"


def test_the_prompt_offers_only_what_is_legal():
    assert (
        asked(table(group("ox", card="bull")))
        == "Fox: no action is in reach. Drag the card to the Wilderness."
    )
    assert asked(table(group("ox", card="viper"))) == "Fox: a danger cannot be ignored. Click a lit action."
    assert "call for help" in asked(table(group("ox", card="viper", deck="grass grass")))
    assert "talisman" in asked(table(group("ox", card="viper", tools={"talisman": 1})))
    assert "help" in asked(table(group("ox", card="bull"), group("elk", card="grass")))


def test_the_prompt_offers_no_action_of_this_card_for_one_that_stays_in_play():
    rite = card("rite", 'when = "free", pay.wood = 1, gain.food = 1')
    referee = rules_table(rules_group(BLANK), missions=[rite], storage={"wood": 1}).referee
    assert prompt(referee.view, referee.legal) == (
        "Fox: no action is in reach. Drag the card to the Wilderness. Other lit cards can be used too."
    )


def test_damage_a_pelt_and_the_last_skull():
    game = table(group("ox", "elk", card="viper", tools={"pelt": 1}), skulls=4)
    told(game, Verb.ACT)
    assert asked(game) == "2 damage for Fox: drag it onto a lit human. To lessen it, drag a pelt onto it."
    assert captioned(game, Verb.HURT) == ("Ox takes 2 damage", "Ox would die: a skull. This loses the game")
    assert captioned(game, Verb.PREVENT) == ("Spend a pelt", "Prevents 1 damage, leaving 1")
    assert told(game.copy(), Verb.PREVENT) == ["Fox spent a pelt to prevent 1 damage."]
    assert told(game, Verb.HURT) == [
        "Ox took 2 damage and died. The tribe took a skull.",
        "That was one skull too many. The tribe is lost.",
    ]
    assert ending(Referee(game).view)[0] == "The fire has gone out"


def test_after_the_last_skull_the_action_is_only_finished():
    hunters = group("ox", card="bull", deck="viper viper")
    game = table(hunters, group("elk", card="grass"), skulls=4)
    told(game, Verb.HELP, 1)
    told(game, Verb.ACT)
    told(game, Verb.HURT)
    assert asked(game).startswith("Last skull: finish the action. Fox gains a pelt.")


def test_crafting_is_one_sentence():
    game = table(group("ox", card="bench"), storage={"wood": 2})
    told(game, Verb.ACT)
    view = Referee(game).view
    assert tray_title(view) == "Craft 2 more"
    assert button_label(view, moves(game, Verb.FINISH)[0]) == "Finish crafting"
    assert told(game, Verb.CRAFT) == ["Fox crafted a torch from 1 wood."]


def test_a_night_from_sleep_to_dawn():
    sleepers = group("ox", "elk", deck="grass viper grass", tools={"pelt": 1})
    game = table(sleepers, step="choose", missions=["t-cold"], storage={"food": 1})
    referee, sleep = Referee(game), moves(game, Verb.SLEEP)[0]
    view = referee.view
    assert bill_line(view) == "Tonight: 3 food, a pelt"
    assert bill_sentences(view) == [
        "Tonight takes 3 food, and the tribe has 1: 2 short.",
        "Tonight takes a pelt, and the tribe has 1: enough.",
    ]
    assert sleep_question(view, 0, referee.preview(sleep)) == (
        "Fox still has 2 cards that are not red. If night fell now: 2 skulls. "
        "Sleep for the rest of the day anyway?"
    )
    assert log_lines(view, game.play(sleep)) == [
        LogLine("Fox went to sleep early, with 3 cards left.", 0),
        LogLine("Night 1", TEAM, heading=True),
    ]
    assert captioned(game, Verb.FEED) == ("Feed the tribe", "One human goes hungry: a skull")
    assert told(game, Verb.FEED) == ["The tribe ate 1 food.", "Hunger brought the tribe a skull."]
    assert told(game, Verb.ACT) == ["The tribe chose “Freeze” (Cold).", "The tribe took a skull.", "Day 2"]
