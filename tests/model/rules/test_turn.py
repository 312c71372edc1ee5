"""T: a turn of the day."""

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
    sleeper,
    table,
)

ONE, TWO, THREE, FOUR = (card(name) for name in ("one", "two", "three", "four"))
ELK = card("elk", "needs.strength = 2, gain.food = 3")
EDDY = card("eddy", "pay.cards = 1, gain.food = 1", back="water", start="river")
RAFT = {"raft": 1}


def test_t1_one_of_the_top_three_and_the_rest_keep_their_order():
    game = table(group(deck=[ONE, TWO, THREE, FOUR]))
    assert len(game.moves("explore")) == 3
    game.play("explore card 2", "reveal")
    assert (game.group()["revealed"], game.deck()) == ("two", ["one", "three", "four"])


def test_t1_a_short_deck_offers_what_is_left():
    assert len(table(group(deck=[ONE, TWO])).moves("explore")) == 2


def test_t1_a_choice_is_final():
    game = table(group(deck=[ONE, TWO]), group()).play("group 1: explore card 1")
    assert game.refusal("group 1: explore") == "T1: group 1 has chosen already"
    assert not game.can("group 1: sleep")


def test_t2_sleeping_early_discards_the_deck_face_down_and_unhurt():
    game = table(group(deck=[RED, RED, ONE]), group()).play("group 1: sleep")
    assert (game.deck(), len(game.face_down), game.damage("plain")) == ([], 3, 0)
    assert game.group()["asleep"]


def test_t2_night_falls_when_the_last_group_sleeps_early():
    assert table(group(), sleeper()).play("group 1: sleep").step == "feed"


def test_t3_nothing_is_revealed_until_all_have_chosen():
    game = table(group(deck=[ONE]), group(deck=[TWO])).play("group 1: explore")
    assert game.refusal("reveal") == "T3: 1 of 2 groups have chosen"
    assert game.referee.view.groups[0].lane.face is None
    game.play("group 2: explore", "reveal")
    assert [each.lane.face.id for each in game.referee.view.groups] == ["one", "two"]


def test_t4_the_team_chooses_the_order():
    sticks, fire = card("sticks", "gain.wood = 1"), card("fire", "pay.wood = 1, gain.food = 1")
    game = table(group(fire), group(sticks))
    assert game.outcomes(lambda end: (end.wood, end.food)) == {(0, 0), (1, 0), (0, 1)}


def test_t4_one_option_and_no_more():
    game = table(group(card("nuts", "gain.food = 1")), group(LONE)).play("action 1")
    assert game.moves() == ["group 2: ignore lone"]


def test_t5_an_empty_deck_sleeps_only_when_the_turn_ends():
    game = table(group(ONE, deck=[]), group(TWO)).play("ignore one")
    assert not game.group(1)["asleep"]
    game.play("ignore two")
    assert (game.group(1)["asleep"], game.group(2)["asleep"], game.step) == (True, False, "choose")


def test_t5_a_sleeper_takes_no_action_and_spends_no_tool():
    stall = card("stall", 'when = "free", pay.wood = 1, gain.food = 1')
    dozing = sleeper(humans=[STRONG], damage=[1], tools={"roots": 1, "pelt": 1, "talisman": 1})
    sting = danger("sting", "negative = true, suffer.damage = 1")
    game = table(group(sting), dozing, waiting=[stall], storage={"wood": 1})
    assert game.refusal("group 2: take action 1 of stall") == "T5: group 2 is asleep"
    assert game.outcomes(lambda end: (end.damage("plain"), end.damage("strong"), len(end.tools(2)))) == {
        (1, 1, 3)
    }


def test_t5_night_falls_when_all_sleep():
    assert table(group(ONE, deck=[]), sleeper()).play("ignore").step == "feed"


def test_t6_backs_in_order_and_the_open_piles_are_shown_but_not_the_face_down_pile():
    game = table(group(deck=[ONE, ONE, ONE, RED]), face_up=[TWO], graveyard=[THREE], face_down=[FOUR])
    view = game.referee.view
    assert [seen.back for seen in view.groups[0].deck] == ["forest", "forest", "forest", "red"]
    assert (view.face_up[0].face.id, view.graveyard[0].face.id, view.face_down) == ("two", "three", 1)
    assert "'four'" not in repr(game.game.view()) and "'one'" not in repr(game.game.view())


def test_t7_only_a_group_with_a_raft_reaches_the_top_three_of_the_river():
    game = table(group(tools=RAFT), group(), river_deck=[EDDY] * 4)
    assert len(game.moves("river deck")) == len(game.moves("group 1: explore")) - 1 == 3
    assert game.refusal("group 2: explore card 1 of the river").startswith("T7")


def test_t7_card_costs_come_from_the_own_deck_and_the_raft_is_kept():
    game = table(group(tools=RAFT, deck=[ONE, TWO]), river_deck=[EDDY, EDDY])
    game.play("card 1 of the river", "reveal", "action 1")
    assert (game.deck(), game.face_down, game.river_deck, game.tools()) == (["two"], ["one"], ["eddy"], RAFT)


def test_t7_discarded_river_cards_are_set_aside_until_dawn():
    game = table(group(tools=RAFT), river_deck=[EDDY], storage={"food": 1})
    game.play("of the river", "reveal", "ignore")
    assert (game.river_deck, game.river_discard, game.face_up) == ([], ["eddy"], [])
    game.play("sleep", "feed")
    assert (game.river_deck, game.river_discard, game.deck()) == (["eddy"], [], ["blank"])


def test_t7_a_raft_does_not_keep_a_group_with_no_deck_awake():
    assert table(group(ONE, deck=[], tools=RAFT), river_deck=[EDDY]).play("ignore").step == "feed"


def test_t7_a_second_raft_chooses_among_what_the_first_left():
    game = table(group(tools=RAFT), group(tools=RAFT), river_deck=[EDDY, EDDY, EDDY, ONE])
    game.play("group 1: explore card 1 of the river", "group 2: explore card 3 of the river", "reveal")
    assert game.group(2)["revealed"] == "one"


def test_t8_two_cards_buy_one_die_and_four_buy_two():
    game = table(group(ELK, deck=[BLANK] * 5), rolls=["strength 1", "strength 1"])
    assert game.outcomes(lambda end: (end.food, len(end.deck()))) == {(0, 5), (0, 3), (0, 1), (3, 1)}


def test_t8_red_backs_hurt_before_the_roll():
    game = table(group(ELK, humans=[PLAIN, FRAIL], deck=[RED, BLANK])).play("one die")
    assert (game.referee.view.called, game.referee.view.decision.count) == ((), 1)
    assert len(game.play("on plain").referee.view.called) == 1


def test_t8_only_solo_only_after_the_reveal_and_only_once():
    deck = [BLANK] * 6
    assert not table(group(ELK, deck=deck), sleeper()).can("call")
    assert not table(group(deck=deck)).play("explore card 1").can("call")
    assert table(group(ELK, deck=deck)).play("one die").refusal("one die").startswith("T8")
    refusal = table(group(ELK, deck=deck), sleeper()).referee.why_not(Spot(Zone.DICE, slot=1))
    assert refusal.rule == "T8"


def test_t8_the_faces_last_through_a_secret_and_free_actions_until_the_turn_ends():
    den = card("den", "needs.strength = 2, gain.wood = 1", back="secret", number=1)
    heave = card("heave", 'when = "free", needs.strength = 2, pay.wood = 1, gain.stone = 1')
    trail = card("trail", "needs.strength = 2, gain.secret = 1")
    game = table(group(trail, deck=[BLANK] * 3), secrets=[den], waiting=[heave], rolls=["strength 2"])
    game.play("one die", "of trail", "of den")
    assert game.after("of heave").stone == 1
    assert game.play("end the turn").refusal("of heave") == "A1: needs 2 strength, has 0"


def test_t8_a_call_may_wait_for_the_secret():
    den = card("den", "needs.strength = 2, gain.wood = 1", back="secret", number=1)
    game = table(
        group(card("trail", "gain.secret = 1"), deck=[BLANK] * 2), secrets=[den], rolls=["strength 2"]
    )
    assert game.play("of trail", "one die", "of den").wood == 1


def test_t8_never_after_a_requirement_die_even_one_before_the_reveal():
    luck = card("luck", 'when = "free", needs.dice = 1, gain.food = 1')
    game = table(group(humans=[KEEN], deck=[BLANK] * 4), waiting=[luck], rolls=["awareness 1"])
    game.play("of luck", "go on", "explore card 1", "reveal")
    assert game.refusal("one die") == "T8: a requirement die has been rolled this turn"
    assert game.play("ignore", "explore card 1", "reveal").can("one die")


def test_t8_not_once_the_option_is_taken():
    stall = card("stall", 'when = "free", pay.wood = 1, gain.food = 1')
    game = table(group(ONE, deck=[BLANK] * 4), waiting=[stall], storage={"wood": 1}).play("ignore")
    assert game.step == "resolve" and not game.can("call")
