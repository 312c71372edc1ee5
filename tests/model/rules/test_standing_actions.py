"""K: cards that stay in play."""

from paleo_desktop.model.spots import Spot, Zone
from tests.support.table import (
    BLANK,
    FRAIL,
    KEEN,
    LONE,
    PLAIN,
    RED,
    STRONG,
    card,
    danger,
    group,
    human,
    sleeper,
    table,
)

STALL = card("stall", 'when = "free", pay.wood = 1, gain.food = 1')
LUCK = card("luck", 'when = "free", needs.dice = 1, gain.food = 1')
SHIELD = card("shield", 'when = "free", pay.wood = 1, gain.prevent = 2')
OWL = card("owl", 'when = "free", pay.wood = 1, gain.ignore_danger = true')
CRAG = card("crag", 'when = "help", needs.strength = 2, pay.cards = 1, gain.stone = 1')
RACK = card("rack", 'when = "free", stored.wood = 2, gain.victory = 1')
STAND = card("stand", 'when = "free", stored.spear = 1, gain.victory = 1')
FALL = danger("fall", "negative = true, suffer.damage = 3")
STICKS = card("sticks", "gain.wood = 3")
WOOD = {"wood": 2}


def test_k1_a_free_action_is_taken_any_number_of_times_besides_the_option():
    game = table(group(card("nuts", "gain.food = 5")), missions=[STALL], storage=WOOD)
    assert game.outcomes(lambda end: end.food) == {0, 1, 2, 5, 6, 7}


def test_k1_before_choosing_and_before_the_reveal():
    game = table(group(), waiting=[STALL], storage=WOOD).play("of stall", "explore", "of stall")
    assert (game.food, game.step) == (2, "choose")


def test_k1_the_turn_ends_by_itself_only_when_nothing_more_could_be_done():
    game = table(group(BLANK), waiting=[STALL], storage={"wood": 1}).play("ignore")
    assert game.moves() == ["the team: end the turn", "group 1: take action 1 of stall (waiting card 1)"]
    assert game.play("of stall").step == "choose"


def test_k1_only_on_its_own_cards():
    game = table(group(LONE), group(LONE, kept=[STALL]), storage=WOOD)
    assert game.moves("stall") == ["group 2: take action 1 of stall (card 1 of group 2)"]
    assert game.referee.why_not(Spot(Zone.MARKER, 0), Spot(Zone.KEPT, 1, 0, 0)).rule == "K1"


def test_k1_the_group_acts_alone_even_while_it_is_helped():
    heave = card("heave", 'when = "free", needs.strength = 1, pay.wood = 1')
    game = table(group(LONE), group(BLANK, humans=[STRONG]), waiting=[heave], storage=WOOD).play(
        "group 2: help"
    )
    assert game.refusal("group 1: take action 1 of heave") == "A1: needs 1 strength, has 0"
    assert game.can("group 2: take action 1 of heave")


def test_k1_not_during_an_action_before_its_secret_or_at_night():
    den = card("den", back="secret", number=1)
    hike = card("hike", "suffer.damage = 1, gain.secret = 1")
    game = table(group(hike, humans=[PLAIN, KEEN]), waiting=[STALL], secrets=[den], storage=WOOD)
    assert not game.play("of hike").can("stall")
    assert not game.play("on plain").can("stall")
    assert not table(sleeper(), step="feed", waiting=[STALL], storage=WOOD).can("stall")


def test_k1_each_group_tries_one_with_dice_once_a_turn():
    game = table(group(deck=[LONE, LONE]), group(deck=[LONE, LONE]), waiting=[LUCK], rolls=["skill 1"])
    game.play(
        "group 1: take action", "give up", "group 1: explore card 1", "group 2: explore card 1", "reveal"
    )
    assert game.refusal("group 1: take action") == "K1: group 1 has rolled for this action this turn"
    assert game.can("group 2: take action")
    assert game.play("group 1: ignore", "group 2: ignore", "end the turn").can("group 1: take action")


def test_k1_a_secret_from_a_free_action_is_resolved_before_the_reveal():
    sign = card("sign", 'when = "free", gain.secret = 1, then = "remove"')
    den = card("den", "gain.food = 1", back="secret", number=1)
    game = table(group(deck=[BLANK] * 4), waiting=[sign], secrets=[den]).play("explore card 1", "of sign")
    assert game.moves() == ["group 1: take action 1 of den", "group 1: ignore den"]
    assert game.play("of den").can("reveal")


def test_k1_a_secret_from_a_free_action_leaves_the_option_and_its_helper_in_place():
    sign = card("sign", 'when = "free", gain.secret = 1, then = "remove"')
    den = card("den", back="secret", number=1)
    elk = card("elk", "needs.strength = 1, gain.food = 1")
    game = table(group(elk, kept=[sign]), group(BLANK, humans=[STRONG]), group(RED), secrets=[den])
    game.play("group 2: help with elk", "of sign", "group 3: help with den", "ignore den")
    assert game.face_up == ["red", "den"]
    assert game.play("of elk").food == 1


def test_k1_prevention_is_taken_only_against_waiting_damage_and_as_often_as_it_is_paid():
    game = table(group(FALL, kept=[SHIELD]), storage={"wood": 3})
    assert game.refusal("of shield").startswith("K1")
    assert game.outcomes(lambda end: (end.damage("plain"), end.wood)) == {(3, 3), (1, 2), (0, 1)}


def test_k1_a_helpers_card_prevents_too():
    game = table(group(FALL), group(BLANK, kept=[SHIELD]), storage={"wood": 1})
    assert (
        game.play("group 2: help", "of fall", "of shield", "on plain (human 1 of group 1)").damage("plain")
        == 1
    )


def test_k1_a_shield_is_not_raised_against_its_own_cost():
    dodge = card("dodge", 'when = "free", pay.cards = 1, gain.prevent = 3')
    game = table(group(FALL, kept=[dodge], deck=[RED, RED]), sleeper()).play("of fall", "of dodge")
    assert (game.damage("plain"), game.deck()) == (1, ["red"])


def test_k1_a_shield_whose_roll_fails_leaves_the_damage_and_is_not_tried_again():
    dodge = card("dodge", 'when = "free", needs.dice = 1, gain.prevent = 3')
    game = table(group(FALL, kept=[dodge]), rolls=["skill 1"]).play("of fall", "of dodge", "give up")
    assert game.damage("plain") == 3


def test_k1_ignoring_a_danger_is_taken_only_against_one():
    assert table(group(BLANK, kept=[OWL]), storage=WOOD).refusal("of owl").startswith("K1")
    game = table(group(FALL), group(BLANK, kept=[OWL]), storage=WOOD)
    game.play("group 2: help", "of owl")
    assert (game.damage("plain"), game.wood, game.face_up) == (0, 1, ["blank", "fall"])


def test_k1_ignoring_a_danger_after_a_roll():
    lynx = danger("lynx", "needs.dice = 1", "negative = true, suffer.damage = 2")
    game = table(group(lynx, kept=[OWL]), storage=WOOD, rolls=["skill 1"]).play("action 1 of lynx")
    assert game.outcomes(lambda end: (end.damage("plain"), end.wood, *end.face_up)) == {
        (2, 2, "lynx"),
        (0, 1, "lynx"),
    }


def test_k1_a_ward_that_fails_its_own_roll_leaves_the_first_roll_standing():
    lynx = danger("lynx", "needs.dice = 1, gain.food = 1", "negative = true, suffer.damage = 2")
    omen = card("omen", 'when = "free", needs.dice = 1, gain.ignore_danger = true')
    game = table(group(lynx, humans=[KEEN], kept=[omen]), rolls=["awareness 1", "skill 2"])
    game.play("action 1 of lynx", "of omen", "give up omen")
    assert game.referee.view.decision.wanted == ((0, 1, 0),)
    assert game.play("go on with lynx").food == 1


def test_k2_a_help_action_takes_the_place_of_the_option():
    game = table(group(STICKS, humans=[STRONG, STRONG]), waiting=[CRAG]).play("of crag")
    assert (game.stone, game.wood, game.face_up, game.deck()) == (1, 0, ["sticks"], [])


def test_k2_it_needs_a_revealed_card_that_shows_help():
    able = {"humans": [STRONG, STRONG]}
    assert table(group(LONE, **able), waiting=[CRAG]).refusal("of crag").startswith("H1")
    assert table(group(**able), waiting=[CRAG]).refusal("of crag").startswith("K2")


def test_k2_others_may_help_and_the_owner_of_the_card_pays_its_cards():
    game = table(group(BLANK, humans=[STRONG]), group(RED, humans=[STRONG], kept=[CRAG]))
    assert not game.after("group 2: help").can("of crag")
    game.play("group 1: help", "group 2: take action 1 of crag")
    assert (game.stone, game.deck(1), game.deck(2), game.face_up) == (1, ["blank"], [], ["blank", "red"])


def test_k3_a_card_stays_unless_its_action_moves_it():
    once = card("once", 'when = "free", gain.food = 1, then = "discard"')
    game = table(group(kept=[once]), missions=[STALL], storage=WOOD).play("of stall", "of once")
    assert (game.missions, game.group()["kept"], game.face_up) == (["stall"], [], ["once"])


def test_k3_a_human_who_dies_of_its_own_action_stays_dead():
    hero = human("hero", 'when = "free", suffer.damage = 1, then = "discard"', health=1)
    game = table(group(humans=[hero]), human_deck=[KEEN]).play("of hero")
    assert (game.graveyard, game.face_up, game.humans()) == (["hero"], [], ["keen"])


def test_k3_a_last_human_who_leaves_is_replaced_without_a_skull():
    nomad = human("nomad", 'when = "free", gain.food = 1, then = "remove"')
    game = table(group(humans=[nomad]), human_deck=[KEEN]).play("of nomad")
    assert (game.humans(), game.skulls) == (["keen"], 0)


def test_k4_a_token_is_stored_only_as_it_is_gained_and_no_more_than_is_wanted():
    game = table(group(STICKS), waiting=[RACK], storage={"wood": 4})
    assert game.refusal("of rack") == "K4: wants 2 wood stored on the card, has 0"
    assert game.referee.why_not(Spot(Zone.STORAGE, token="wood"), Spot(Zone.WAITING, slot=0)).rule == "K4"
    game.play("of sticks", "in waiting card 1", "in waiting card 1")
    assert (game.wood, game.stored) == (5, {"rack": {"wood": 2}})


def test_k4_the_action_returns_them_to_the_supply():
    game = table(group(), waiting=[RACK], stored={"rack": {"wood": 2}}, storage={"wood": 10})
    assert game.referee.view.supply["wood"] == 0
    game.play("of rack")
    assert (game.victory, game.stored, game.referee.view.supply["wood"]) == (1, {}, 2)


def test_k4_stored_tokens_do_not_feed_pay_or_give_abilities():
    hoard = card("hoard", 'when = "free", stored = { food = 2, spear = 1 }, gain.victory = 1')
    locked = {"stored": {"hoard": {"food": 1, "spear": 1}}}
    game = table(group(card("elk", "needs.strength = 1", "pay.food = 1"), kept=[hoard], deck=[]), **locked)
    assert game.moves() == ["group 1: ignore elk"]
    assert game.play("ignore", "feed").skulls == 1


def test_k4_a_crafted_tool_and_a_new_humans_tool_may_be_stored():
    game = table(group(card("work", "gain.craft = 1")), waiting=[STAND], storage={"wood": 1, "stone": 1})
    assert game.play("of work", "craft spear for waiting card 1").stored == {"stand": {"spear": 1}}
    lancer = human("lancer", tools={"spear": 1})
    game = table(group(card("call", "gain.human = 1")), waiting=[STAND], human_deck=[lancer]).play("of call")
    assert game.outcomes(lambda end: (end.held("spear"), end.victory)) == {(1, 0), (0, 0), (0, 1)}


def test_k4_a_groups_card_takes_tokens_only_from_its_party():
    game = table(group(STICKS), group(BLANK, kept=[RACK]))
    assert game.after("of sticks").wood == 3
    assert game.play("group 2: help", "of sticks").can("in card 1 of group 2")


def test_k4_tokens_on_a_card_that_leaves_play_return_to_the_supply():
    porter = human("porter", 'when = "free", stored.wood = 2, gain.victory = 1', health=1)
    game = table(group(FALL, humans=[porter, FRAIL]), stored={"porter": {"wood": 1}}).play(
        "of fall", "on porter"
    )
    assert (game.stored, game.referee.view.supply["wood"]) == ({}, 12)


def test_k4_a_wide_want_is_not_filled_at_the_cost_of_a_narrow_one():
    kiln = card("kiln", 'when = "free", stored = { wood_or_stone = 1, wood = 1 }, gain.victory = 1')
    game = table(group(card("heap", "gain = { wood = 1, stone = 2 }")), waiting=[kiln])
    game.play("of heap", "wood in waiting", "stone in waiting")
    assert (game.stone, game.play("of kiln").victory) == (1, 1)
