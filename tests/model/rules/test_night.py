"""N: the night."""

from tests.support.table import BLANK, DEFT, KEEN, PLAIN, RED, STRONG, card, human, sleeper, table


def nightly(name: str, wish: str, harm: str = "suffer.skull = 1", **keys):
    return card(name, f'when = "night", {wish}', f'when = "night", negative = true, {harm}', **keys)


def night(*groups, **keys):
    return table(*groups, step="night", **keys)


COLD = nightly("cold", "pay.pelt = 1")
ACHE = nightly("ache", "pay.pelt = 1", "suffer.damage = 1")


def test_n1_one_food_for_each_human_and_feeding_is_a_move():
    game = table(sleeper(humans=[PLAIN, KEEN]), sleeper(), step="feed", storage={"food": 4})
    assert game.moves() == ["the team: feed the tribe"]
    assert (game.play("feed").food, game.skulls, game.day) == (1, 0, 2)


def test_n1_each_one_unfed_is_a_skull_and_nobody_dies():
    game = table(sleeper(humans=[PLAIN, KEEN, DEFT]), step="feed", storage={"food": 1}).play("feed")
    assert (game.food, game.skulls, len(game.humans())) == (0, 2, 3)


def test_n1_starving_ends_the_game_before_the_missions():
    glory = nightly("glory", "gain.victory = 1")
    assert table(sleeper(), step="feed", missions=[glory], skulls=4, victory=4).play("feed").outcome == "lost"


def test_n2_each_mission_takes_one_action_in_any_order():
    skins = nightly("skins", "gain.pelt = 1")
    game = night(sleeper(), missions=[COLD, skins])
    assert game.outcomes(lambda end: (end.skulls, end.held("pelt"))) == {(0, 0), (1, 1), (2, 0)}


def test_n2_even_a_forced_action_is_a_move():
    assert night(sleeper(), missions=[COLD]).moves() == ["the team: take action 2 of cold (mission 1)"]


def test_n2_the_whole_tribe_is_the_party():
    watch = nightly("watch", "needs.awareness = 2, pay.pelt = 1", "suffer.damage = 1")
    groups = [sleeper(humans=[KEEN], tools={"pelt": 1}), sleeper(humans=[DEFT], tools={"torch": 1})]
    game = night(*groups, missions=[watch])
    paid = game.after("action 1")
    assert (paid.tools(1), paid.tools(2), paid.day) == ({}, {}, 2)
    assert len(game.play("action 2").moves("damage on")) == 2


def test_n2_no_talisman_helps_not_even_after_a_roll():
    howl = nightly("howl", "needs.dice = 1", danger=True, start="mission")
    game = night(sleeper(tools={"talisman": 1}), missions=[howl], rolls=["skill 1"])
    assert game.outcomes(lambda end: (end.skulls, end.held("talisman"))) == {(1, 1)}


def test_n2_card_costs_cannot_be_paid():
    march = nightly("march", "pay.cards = 1", "pay.cards = 1, suffer.damage = 1")
    game = night(sleeper(deck=[RED]), missions=[march])
    assert game.refusal("action 1") == "N2: card costs cannot be paid at night"
    assert (game.play("action 2").deck(), game.damage("plain")) == (["red"], 1)


def test_n2_damage_may_be_prevented_by_tools_and_free_actions():
    shield = card("shield", 'when = "free", pay.wood = 1, gain.prevent = 1')
    game = night(sleeper(kept=[shield], tools={"clothing": 1}), missions=[ACHE], storage={"wood": 1})
    assert game.outcomes(lambda end: (end.damage("plain"), end.wood, end.held("clothing"))) == {
        (1, 1, 1),
        (0, 0, 1),
        (0, 1, 0),
    }


def test_n2_a_waiting_card_does_not_act_and_a_night_action_is_not_for_the_day():
    assert night(sleeper(), waiting=[COLD]).day == 2
    assert table(sleeper(asleep=False), missions=[COLD]).refusal("action 2").startswith("N2")


def test_n2_a_secret_of_the_night_is_the_tribes_and_any_group_may_keep_it():
    totem = card("totem", back="secret", number=1, place="group")
    game = night(sleeper(), sleeper(), missions=[nightly("vigil", "gain.secret = 1")], secrets=[totem])
    assert game.play("action 1", "place totem in group 2").group(2)["kept"] == ["totem"]


def test_n3_the_groups_cards_come_after_the_missions():
    game = night(sleeper(kept=[ACHE]), missions=[COLD])
    assert game.refusal("action 2 of ache").startswith("N3")
    assert game.play("action 2 of cold", "action 2 of ache").day == 2


def test_n3_a_group_is_alone_with_its_own_card():
    game = night(sleeper(kept=[ACHE]), sleeper(humans=[KEEN], tools={"pelt": 2}))
    assert game.outcomes(lambda end: (end.damage("plain"), end.damage("keen"), end.held("pelt", 2))) == {
        (1, 0, 2)
    }


def test_n3_each_copy_acts():
    assert night(sleeper(kept=[ACHE, ACHE])).outcomes(lambda end: end.damage("plain")) == {2}


def test_n3_a_card_that_has_left_play_does_not_act():
    moaner = human("moaner", 'when = "night", negative = true, pay.food = 1', health=1)
    game = night(sleeper(humans=[moaner, PLAIN], kept=[ACHE]), storage={"food": 1})
    assert game.play("action 2 of ache", "on moaner").food == 1
    assert game.day == 2


def test_n3_a_card_acts_only_if_it_was_there_when_its_part_of_the_night_began():
    eater = human("eater", 'when = "night", negative = true, pay.food = 1')
    birth = nightly("birth", "gain.human = 1")
    keys = {"human_deck": [eater], "storage": {"food": 1}}
    assert night(sleeper(), missions=[birth], **keys).play("action 1").can("of eater")
    assert night(sleeper(kept=[birth]), **keys).play("action 1").day == 2


def test_n3_a_mission_that_arrives_in_the_night_waits_for_the_next():
    oath = nightly("oath", "pay.food = 1", back="secret", number=1, place="mission")
    game = night(sleeper(), missions=[nightly("vigil", "gain.secret = 1")], secrets=[oath])
    assert (game.play("action 1", "place oath").day, game.skulls) == (2, 0)


def test_n4_both_piles_are_dealt_evenly_all_wake_and_damage_stays():
    groups = [sleeper(damage=[2]), sleeper(humans=[KEEN]), sleeper(humans=[STRONG])]
    game = table(
        *groups, step="feed", storage={"food": 3}, face_up=[BLANK] * 4, face_down=[RED] * 3, graveyard=[DEFT]
    )
    game.play("feed")
    assert [len(game.deck(number)) for number in (1, 2, 3)] == [3, 2, 2]
    assert sorted(game.deck(1) + game.deck(2) + game.deck(3)) == ["blank"] * 4 + ["red"] * 3
    assert (game.step, game.face_up, game.face_down, game.damage("plain")) == ("choose", [], [], 2)
    assert not any(game.group(number)["asleep"] for number in (1, 2, 3))


def test_n4_no_card_can_be_followed_through_the_shuffle():
    game = table(sleeper(), step="feed", storage={"food": 1}, face_up=[BLANK, RED])
    before = {seen.handle for seen in game.referee.view.face_up}
    assert before.isdisjoint(seen.handle for seen in game.play("feed").referee.view.groups[0].deck)


def test_n4_a_dream_of_the_night_stays_on_top():
    keys = {"dream_deck": [card("vision", back="dream")], "face_up": [BLANK] * 5}
    assert (
        night(sleeper(), missions=[nightly("doze", "gain.dream = 1")], **keys).play("action 1").deck()[0]
        == "vision"
    )


def test_n4_a_group_that_is_dealt_nothing_can_only_sleep():
    game = night(sleeper(), sleeper(), face_up=[BLANK])
    assert game.moves("group 2") == ["group 2: sleep early"]
