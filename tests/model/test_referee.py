"""What the window may ask: why not, what if, whose help, and what goes without saying."""

import pytest

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.refusals import Refusal, RefusalCode
from paleo_desktop.model.spots import FACE_UP, TEAM, Spot, Zone
from paleo_desktop.model.view import Ask
from tests.support.table import (
    BLANK,
    DEFT,
    FRAIL,
    KEEN,
    LONE,
    PLAIN,
    RED,
    STRONG,
    Table,
    card,
    danger,
    group,
    sleeper,
    table,
)

ELK = card("elk", "needs.strength = 2, gain.food = 1")
FALL = danger("fall", "negative = true, suffer.damage = 2")
STALL = card("stall", 'when = "free", pay.wood = 1, gain.food = 1')
COLD = card(
    "cold",
    'when = "night", pay = { food = 1, pelt = 1 }',
    'when = "night", negative = true, suffer.skull = 1',
)
MARKER, LANE = Spot(Zone.MARKER, 0), Spot(Zone.LANE, 0)


def forecast(game: Table, words: str):
    return game.referee.preview(game.offer(words))


def test_why_not_gives_the_figures_of_a_near_miss():
    refusal = table(group(ELK, humans=[STRONG])).referee.why_not(MARKER, LANE.at_row(0))
    assert refusal == Refusal(RefusalCode.ABILITY, need=2, has=1, kinds=("strength",))


def test_why_not_counts_the_tools_that_could_be_spent():
    bull = card("bull", "needs.strength = 6")
    assert table(group(bull, tools={"trap": 1, "rope": 1})).refusal("action") == "A1: needs 6 strength, has 4"


@pytest.mark.parametrize(
    ("source", "target", "why"),
    [
        (Spot(Zone.DECK, 0, 3), LANE, RefusalCode.TOO_DEEP),
        (Spot(Zone.DECK, 1, 0), None, RefusalCode.ASLEEP),
        (Spot(Zone.TOOLS, 0, token="pelt"), Spot(Zone.GROUP, 1), RefusalCode.TOOLS_STAY),
        (Spot(Zone.RECIPE, token="torch"), None, RefusalCode.NOT_CRAFTING),
        (MARKER, Spot(Zone.MISSIONS, slot=0, row=0), RefusalCode.ONLY_AT_NIGHT),
        (Spot(Zone.STORAGE, token="food"), None, RefusalCode.CHOOSE_FIRST),
    ],
)
def test_why_not_while_choosing(source, target, why):
    game = table(group(deck=[BLANK] * 4, tools={"pelt": 1}), sleeper(), missions=[COLD])
    assert game.referee.why_not(source, target).why is why


def test_why_not_in_the_midst_of_an_action_says_what_comes_first():
    game = table(group(FALL, humans=[PLAIN, KEEN]), group(BLANK)).play("action 1")
    assert game.referee.why_not(Spot(Zone.LANE, 1), FACE_UP) == Refusal(RefusalCode.DAMAGE_FIRST, need=2)


def test_why_not_for_a_helpers_card():
    game = table(group(ELK), group(BLANK)).play("group 2: help")
    assert game.referee.why_not(Spot(Zone.LANE, 1)).why is RefusalCode.IS_HELPING


def test_every_reason_can_be_spelled_out():
    for why in RefusalCode:
        reason = Refusal(why, 2, 1, ("hand_axe", "spear"), 0).reason
        assert reason and "{" not in reason and "_" not in reason


def test_a_referee_answers_for_its_own_decision_after_the_game_moves_on():
    game = table(group(ELK, humans=[STRONG, STRONG]))
    referee, move = game.referee, game.offer("action 1")
    game.play("action 1")
    assert referee.preview(move).card.id == "elk" and referee.view.storage["food"] == 0


def test_forecast_counts_the_cards_and_red_backs_of_a_cost_a_call_and_sleep():
    deck = [RED, BLANK, RED, BLANK, RED]
    game = table(group(card("trek", "pay.cards = 3"), deck=deck))
    said = [forecast(game, "action 1"), forecast(game, "one die"), forecast(table(group(deck=deck)), "sleep")]
    assert [(each.cards, each.red) for each in said] == [(3, 2), (2, 1), (5, 3)]


def test_forecast_tells_what_must_be_made_up_with_tools():
    hurl = card("hurl", "needs.strength = 2, pay.spear = 1")
    assert forecast(table(group(hurl, humans=[STRONG], tools={"spear": 1, "rope": 1})), "action").short == (
        1,
        0,
        0,
    )
    assert forecast(table(group(hurl, humans=[STRONG, STRONG])), "action").short == (0, 0, 0)


def test_forecast_after_a_roll_counts_the_dice():
    luck = card("luck", "needs.dice = 1")
    game = table(group(luck, tools={"torch": 2}), rolls=["awareness 2"]).play("action 1")
    assert forecast(game, "go on").short == (0, 2, 0)


def test_forecast_names_the_gains_that_will_fall_short():
    wish = card(
        "wish", "pay.any_resource = 1, gain = { wood = 2, stone = 1, food = 1, human = 1, secret = 1 }"
    )
    game = table(group(wish), storage={"wood": 12, "stone": 8})
    assert forecast(game, "action").lacking == ("wood", "human", "secret")


def test_forecast_of_paying_in_part():
    raid = danger("raid", "negative = true, pay.food = 2, gain.return_skull = 1, suffer.skull = 1")
    said = forecast(table(group(raid), skulls=4), "action")
    assert (said.in_part, said.skulls, said.loses) == (True, 1, True)


def test_forecast_counts_only_the_deaths_that_can_happen():
    plague = danger("plague", "negative = true, suffer.death = 3")
    game = table(group(plague), human_deck=[KEEN])
    assert forecast(game, "action").skulls == game.after("action").skulls == 2


def test_forecast_of_damage_and_its_prevention():
    game = table(group(FALL, humans=[PLAIN, FRAIL], tools={"pelt": 1}), skulls=4).play("action 1")
    assert (forecast(game, "on plain").health, forecast(game, "on plain").loses) == (3, False)
    assert (forecast(game, "on frail").health, forecast(game, "on frail").loses) == (0, True)
    assert forecast(game, "spend pelt").prevented == 1


def test_forecast_knows_that_a_fifth_skull_on_the_way_to_the_fifth_victory_token_does_not_lose():
    climb = card("climb", "pay.cards = 1, gain.victory = 1")
    game = table(group(climb, humans=[PLAIN, FRAIL], deck=[RED]), skulls=4, victory=4).play("action 1")
    assert not forecast(game, "on frail").loses
    assert game.play("on frail").outcome == "won"


def test_forecast_of_help_and_of_a_drawn_human():
    both = card("both", "gain.human = 1", "needs.strength = 2", "needs.skill = 1")
    game = table(group(both, humans=[STRONG]), group(BLANK, humans=[STRONG, KEEN]), human_deck=[DEFT])
    said = forecast(game, "group 2: help")
    assert (said.together, said.opens) == ((2, 1, 0), (1,))
    assert forecast(game.play("group 2: help", "action 1"), "to group 2").card.id == "deft"


def test_forecast_of_feeding():
    said = forecast(
        table(sleeper(humans=[PLAIN, KEEN, DEFT]), step="feed", storage={"food": 1}, skulls=3), "feed"
    )
    assert (said.unfed, said.loses) == (2, True)


def test_whose_help_would_do_lists_the_smallest_sets():
    def helpers(*others):
        game = table(group(ELK), *others)
        return game.referee.whose_help_would_do(game.offer("action 1 of elk"))

    one, two = group(BLANK, humans=[STRONG]), group(BLANK, humans=[STRONG, STRONG])
    assert helpers(two, one, two) == [(1,), (3,)]
    assert helpers(one, group(BLANK), one) == [(1, 3)]
    assert helpers(one, group(LONE, humans=[STRONG, STRONG]), sleeper(humans=[STRONG])) == []


def test_nobodys_help_is_named_for_a_card_cost_or_a_legal_action():
    game = table(group(card("trek", "pay.cards = 2", "gain.food = 1")), group(BLANK, deck=[BLANK] * 3))
    assert [game.referee.whose_help_would_do(game.offer(f"action {row}")) for row in (1, 2)] == [[], []]


def test_the_reveal_is_a_formality_only_for_a_group_that_is_awake_alone():
    assert table(group(), sleeper()).referee.auto_move() is None
    assert table(group(), sleeper()).play("group 1: explore").referee.auto_move() == Move(Verb.REVEAL)
    assert table(group(), group()).play("group 1: explore", "group 2: explore").referee.auto_move() is None


def test_ending_the_turn_is_a_formality_when_all_that_is_left_can_wait():
    def auto_move(**own):
        return table(group(BLANK, **own), storage={"wood": 1}).play("ignore").referee.auto_move()

    assert auto_move(kept=[STALL]) == auto_move(damage=[1], tools={"roots": 1}) == Move(Verb.END_TURN)
    assert auto_move(kept=[STALL], deck=[]) is None
    assert auto_move(kept=[card("luck", 'when = "free", needs.dice = 1')]) is None


def test_ending_the_turn_is_asked_for_while_healing_would_be_lost():
    game = table(group(BLANK, damage=[2], tools={"roots": 1})).play("ignore", "with roots")
    assert game.can("end the turn") and game.referee.auto_move() is None
    game = table(group(LONE, damage=[2]), group(BLANK, humans=[KEEN], tools={"roots": 1}))
    assert game.play("group 2: help", "ignore").referee.auto_move() is None


def test_the_decision_names_who_is_asked_and_what():
    trade = card("trade", "pay.wood_or_stone = 1, gain.food_or_pelt = 1")
    game = table(group(trade), group(LONE), storage={"wood": 1, "stone": 1})

    def asked():
        decision = game.referee.view.decision
        return decision.ask, decision.leader, decision.party, decision.amount and decision.amount.name

    assert asked() == (Ask.OPTIONS, TEAM, (0, 1), None)
    assert game.play("action 1") and asked() == (Ask.PAY, 0, (0,), "wood_or_stone")
    assert game.play("pay 1 wood") and asked() == (Ask.GAIN, 0, (0,), "food_or_pelt")
    assert game.play("1 pelt") and asked() == (Ask.OPTIONS, TEAM, (1,), None)


HOLD, PAY = "needs.holding.tent = 1", "pay.tent = 1"
BOTH = f"{HOLD}, {PAY}"


def nightly(*asks):
    or_else = "when = 'night', negative = true, suffer.skull = 1"
    return [card(f"ask-{index}", f"when = 'night', {ask}", or_else) for index, ask in enumerate(asks)]


@pytest.mark.parametrize(
    ("missions", "first", "second", "tents"),
    [
        ([HOLD, HOLD], [], [], 1),
        ([HOLD, "needs.holding.tent = 2"], [], [], 2),
        ([PAY, HOLD], [], [], 1),  # shown first, then paid
        ([BOTH], [], [], 1),
        ([BOTH, BOTH], [], [], 2),
        ([HOLD], [HOLD, HOLD], [], 1),
        ([HOLD], [PAY], [], 1),
        ([PAY], [HOLD], [], 2),  # the missions come first
        ([], [HOLD], [HOLD], 2),  # each group acts alone
    ],
)
def test_a7_the_bill_counts_once_what_need_only_be_held(missions, first, second, tents):
    cards = iter(nightly(*missions, *first, *second))
    missions, first, second = ([next(cards) for _ in each] for each in (missions, first, second))
    game = table(sleeper(kept=first), sleeper(kept=second), step="feed", missions=missions)
    assert {due.amount.name: due.amount.count for due in game.referee.view.bill} == {"food": 2, "tent": tents}


def test_the_bill_counts_no_token_on_two_lines():
    game = table(
        sleeper(), sleeper(), step="feed", missions=nightly("pay.food_or_wood = 4"), storage={"food": 5}
    )
    assert [(due.amount.count, due.has) for due in game.referee.view.bill] == [(2, 5), (4, 3)]


def test_the_bill_passes_over_an_action_whose_card_is_not_there():
    deed = card("deed", tags=["deed"])
    tales = card(
        "tales",
        "when = 'night', needs.graveyard.deed = 1, pay.wood = 3",
        "when = 'night', pay.pelt = 3",
        "when = 'night', negative = true, suffer.skull = 1",
    )

    def billed(**piles):
        game = table(sleeper(), step="feed", missions=[tales], **piles)
        return [due.amount.name for due in game.referee.view.bill]

    assert billed(face_up=[deed]) == ["food", "pelt"]
    assert billed(graveyard=[deed]) == ["food", "wood"]


def test_the_bill_adds_up_what_the_night_still_asks():
    game = table(sleeper(kept=[COLD], tools={"pelt": 1}), step="feed", missions=[COLD], storage={"food": 2})

    def bill():
        return [(due.amount.name, due.amount.count, due.has) for due in game.referee.view.bill]

    assert bill() == [("food", 3, 2), ("pelt", 2, 1)]
    game.play("feed", "the team: take action 1")
    assert bill() == [("food", 1, 0), ("pelt", 1, 0)]
