"""W: damage, death and healing."""

from tests.support.table import (
    BLANK,
    DEFT,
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

FALL = danger("fall", "negative = true, suffer.damage = 2")
CHASM = danger("chasm", "negative = true, suffer.death = 1")
TREK = card("trek", "pay.cards = 3")
STOUT = human("stout", health=5)
ROOTS = {"roots": 1}


def trek(reds: int, **keys):
    """Three cards paid, so many of them red, with the damage about to be placed."""
    deck = [RED] * reds + [BLANK] * (3 - reds)
    game = table(group(TREK, deck=deck, **keys), sleeper(humans=[DEFT]), human_deck=[KEEN])
    return game.play("action 1")


def test_w1_one_source_goes_on_one_human_of_the_party():
    game = table(group(FALL, humans=[PLAIN, STRONG]), group(BLANK, humans=[KEEN]), group(LONE, humans=[DEFT]))
    game.play("group 2: help with fall", "action 1")
    assert game.refusal("on deft") == "H4: group 3 is not in the party"
    assert game.outcomes(lambda end: tuple(end.damage(name) for name in ("plain", "strong", "keen"))) == {
        (2, 0, 0),
        (0, 2, 0),
        (0, 0, 2),
    }


def test_w2_red_backs_may_be_divided():
    ends = trek(3, humans=[PLAIN, STOUT]).outcomes(lambda end: (end.damage("plain"), end.damage("stout")))
    assert ends == {(3, 0), (2, 1), (1, 2), (0, 3)}


def test_w2_they_are_one_source_or_one_each_and_nothing_between():
    ends = trek(3, humans=[FRAIL, STOUT]).outcomes(lambda end: (end.damage("frail"), end.damage("stout")))
    assert ends == {(None, 0), (None, 2), (0, 3)}


def test_w2_red_backs_and_printed_damage_are_different_sources():
    briar = card("briar", "pay.cards = 1, suffer.damage = 2")
    game = table(group(briar, humans=[FRAIL, STOUT], deck=[RED])).play("action 1", "on frail")
    assert game.damage("stout") == 2


def test_w3_any_number_of_tools_may_be_spent_while_damage_is_left():
    game = table(group(FALL, tools={"pelt": 3})).play("action 1")
    assert game.outcomes(lambda end: (end.damage("plain"), end.held("pelt"))) == {(2, 3), (1, 2), (0, 1)}


def test_w3_a_helpers_tools_protect_anyone_but_a_bystanders_do_not():
    game = table(group(FALL), group(BLANK, tools={"clothing": 1}), group(LONE, tools={"pelt": 1}))
    game.play("group 2: help with fall", "action 1")
    assert game.refusal("spend pelt").startswith("H4")
    assert game.play("spend clothing").damage("plain") == 0


def test_w3_prevention_never_removes_damage_already_there():
    sting = danger("sting", "negative = true, suffer.damage = 1")
    assert (
        table(group(sting, damage=[2], tools={"clothing": 1})).play("action 1", "clothing").damage("plain")
        == 2
    )


def test_w3_clothing_stops_two_red_backs_only_as_one_source():
    game = trek(3, humans=[PLAIN, STOUT], tools={"clothing": 1})
    assert game.after("clothing against 3").moves() == [
        "the team: put 1 damage on plain (human 1 of group 1)",
        "the team: put 1 damage on stout (human 2 of group 1)",
    ]
    game.play("put 1 damage on plain", "clothing against 1", "on plain")
    assert game.damage("plain") == 2


def test_w3_after_a_pelt_the_rest_may_still_be_divided_or_not():
    game = trek(3, humans=[FRAIL, STOUT], tools={"pelt": 1}).play("spend pelt")
    assert game.outcomes(lambda end: (end.damage("frail"), end.damage("stout"))) == {
        (None, 0),
        (None, 1),
        (0, 2),
    }


def test_w4_excess_damage_is_lost():
    game = table(group(FALL, humans=[FRAIL, STOUT], tools={"spear": 1})).play("action 1", "on frail")
    assert (game.humans(), game.damage("stout"), game.tools()) == (["stout"], 0, {"spear": 1})
    assert (game.graveyard, game.skulls) == (["frail"], 1)


def test_w4_a_human_dies_when_damage_reaches_its_health():
    assert table(group(FALL, damage=[2])).play("action 1").damage("plain") == 4
    assert table(group(FALL, damage=[3])).play("action 1").graveyard == ["plain"]


def test_w4_a_death_cannot_be_prevented():
    game = table(group(CHASM, humans=[PLAIN, KEEN], tools={"clothing": 2, "pelt": 3})).play("action 1")
    assert game.outcomes(lambda end: (*end.graveyard, end.skulls, end.held("pelt"))) == {
        ("plain", 1, 3),
        ("keen", 1, 3),
    }


def test_w5_the_replacement_goes_to_the_emptied_group_and_not_to_a_helper():
    newcomer = human("newcomer", tools={"rope": 1})
    game = table(group(CHASM), group(BLANK, humans=[KEEN]), human_deck=[newcomer])
    game.play("group 2: help", "action 1", "let plain")
    assert (game.humans(1), game.tools(1), game.humans(2)) == (["newcomer"], {"rope": 1}, ["keen"])


def test_w5_the_replacement_comes_at_once_and_takes_the_next_source():
    assert trek(2, humans=[FRAIL]).outcomes(lambda end: end.damage("keen")) == {0, 1}


def test_w5_nobody_is_drawn_after_the_fifth_skull():
    game = table(group(CHASM), human_deck=[KEEN], skulls=4).play("action 1")
    assert (game.outcome, game.humans(), game.human_deck) == ("lost", [], ["keen"])


def test_w5_with_none_to_draw_the_group_plays_on_and_harm_is_lost():
    both = danger("both", "negative = true, suffer = { damage = 2, death = 1 }")
    game = table(group(CHASM, deck=[both, BLANK], tools={"pelt": 1})).play("action 1")
    game.play("explore card 1", "reveal", "action 1")
    assert (game.humans(), game.skulls, game.tools(), game.step) == ([], 1, {"pelt": 1}, "choose")


def test_w5_a_helper_must_take_the_damage_of_a_group_with_nobody():
    game = table(group(FALL, humans=[]), group(BLANK)).play("group 2: help", "action 1")
    assert game.damage("plain") == 2


def test_w6_healing_is_up_to_and_may_be_divided_over_the_party():
    balm = card("balm", "gain.heal = 2")
    others = [group(BLANK, humans=[KEEN], damage=[1]), group(LONE, humans=[DEFT], damage=[1])]
    game = table(group(balm, damage=[3]), *others).play("group 2: help with balm", "action 1")
    assert game.outcomes(lambda end: (end.damage("plain"), end.damage("keen"), end.damage("deft"))) == {
        (3, 1, 1), (2, 1, 1), (1, 1, 1), (3, 0, 1), (2, 0, 1),
    }  # fmt: skip


def test_w7_roots_heal_three_before_or_after_the_action():
    game = table(group(FALL, damage=[1], tools=ROOTS)).play("with roots", "action 1")
    game.play("heal plain", "heal plain")
    assert (game.damage("plain"), game.tools(), game.step) == (0, {}, "choose")


def test_w7_never_during_an_action_so_they_do_not_save_a_life():
    game = table(group(FALL, humans=[PLAIN, KEEN], damage=[3], tools=ROOTS)).play("action 1")
    assert not game.can("heal")


def test_w7_not_between_an_action_and_its_secret_nor_at_night():
    den = card("den", back="secret", number=1)
    hurt = {"damage": [1], "tools": ROOTS}
    assert (
        not table(group(card("trail", "gain.secret = 1"), **hurt), secrets=[den]).play("action 1").can("heal")
    )
    assert not table(sleeper(**hurt), step="feed").can("heal")


def test_w7_they_reach_a_group_that_is_helped_or_helps_but_not_a_fellow_helper():
    hurt = {"damage": [1], "tools": ROOTS}
    game = table(
        group(LONE, **hurt), group(BLANK, humans=[KEEN], **hurt), group(RED, humans=[DEFT], damage=[1])
    )
    assert game.refusal("group 1: heal keen").startswith("W7")
    game.play("group 2: help with lone", "group 3: help with lone", "ignore lone")
    assert (
        game.can("group 1: heal keen") and game.can("group 1: heal deft") and game.can("group 2: heal plain")
    )
    assert game.refusal("group 2: heal deft").startswith("W7")


def test_w7_what_is_left_from_before_the_reveal_serves_the_turn_and_is_then_lost():
    game = table(group(damage=[1], tools=ROOTS, deck=[FALL, FALL, BLANK])).play("with roots")
    game.play("explore card 1", "reveal", "action 1")
    assert game.can("heal plain")
    assert not game.play("end the turn").can("heal")
