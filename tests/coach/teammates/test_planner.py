"""What teammates say and do: one plan, true reasons, and no knowledge of hidden cards."""

import random

import pytest
from attrs import evolve

from paleo_desktop import Game, load_box
from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.coach.teammates.answers import answer_to
from paleo_desktop.coach.teammates.planner import team_plan
from paleo_desktop.coach.teammates.requests import Request, RequestKind, known_goals
from paleo_desktop.model.queries.known_cards import KnownCards, scenario_cards
from paleo_desktop.model.referee import Referee
from paleo_desktop.session.seats import whose_move
from tests.coach.test_players import with_hidden_cards_swapped
from tests.support.table import BLANK, FRAIL, LONE, PLAIN, RED, STRONG, card, danger, group, sleeper, table

BEAR = card("bear", "label = 'Hunt', needs.strength = 2, gain.food = 6")
HILL = card("hill", "label = 'Dig', gain.stone = 1")
GROVE = card("grove", "label = 'Pick', gain.food = 1", "label = 'Chop', gain.wood = 1")
HELP_ME = Request(RequestKind.HELP, 1, 0)
SLEEP = Request(RequestKind.SLEEP, 1)
WOOD = Request(RequestKind.GATHER, token="wood", target=3)


def seated(*groups, computer=(1,), **keys):
    laid_out = table(*groups, **{"storage": {"food": 1}, **keys})
    laid_out.game.state.deal = evolve(laid_out.game.state.deal, computer=computer)
    return laid_out


def plan_of(game, *requests, declined=False):
    return team_plan(game.game, whose_move(game.referee), requests, help_is_declined=declined)


def said(plan):
    return {remark.group: remark.text for remark in plan.remarks}


def test_each_teammate_tells_its_part_of_one_plan():
    hunters = group(BEAR, humans=[STRONG]), group(BLANK, humans=[STRONG]), group(HILL)
    plan = plan_of(seated(*hunters, computer=(1, 2)))
    assert said(plan) == {
        1: "I'll help you with bear. Together we can try “Hunt”, for 6 food.",
        2: "I'll choose “Dig”. I'm after 1 stone.",
    }
    assert str(plan.moves[0]).startswith("group 2: help with bear")


def test_with_two_people_a_teammate_names_the_one_it_means():
    hunters = group(BEAR, humans=[STRONG]), group(BLANK, humans=[STRONG]), group(HILL)
    assert said(plan_of(seated(*hunters)))[1].startswith("I'll help Fox with bear.")


def test_a_teammate_asks_for_help_and_says_what_it_does_without():
    game = seated(group(BLANK, humans=[STRONG]), group(BEAR, humans=[STRONG]))
    plan = plan_of(game)
    assert plan.remarks[0].asks
    assert said(plan)[1] == (
        "Will you help me with bear? Together we can try “Hunt”, for 6 food. If not, I'll ignore my card."
    )
    assert str(plan.moves[0]) == "group 2: ignore bear"
    assert said(plan_of(game, declined=True))[1] == "I'll ignore bear. None of its actions is in my reach."
    assert said(plan_of(game.play("group 1: help")))[1].startswith("With your help, I'll choose “Hunt”.")


def test_nobody_counts_on_a_teammate_who_is_asking_for_help_itself():
    hunters = group(BLANK, humans=[STRONG]), group(BEAR, humans=[STRONG]), group(HILL)
    lines = said(plan_of(seated(*hunters, computer=(1, 2))))
    assert lines[1].startswith("Will you help me") and "Heron" not in lines[2]


def test_a_teammate_says_who_would_help_in_the_persons_place():
    hunters = group(BLANK, humans=[STRONG]), group(BEAR, humans=[STRONG]), group(HILL, humans=[STRONG])
    plan = plan_of(seated(*hunters, computer=(1, 2)))
    assert said(plan)[1].endswith("If not, Bison will help me.")
    assert said(plan)[2].endswith("But if nobody else helps Heron, I will.")
    assert str(plan.moves[0]).startswith("group 3: help with bear")


def test_a_teammate_says_when_the_game_hangs_on_the_help():
    lion = danger("lion", "needs.strength = 2", "negative = true, suffer.skull = 1", help=False)
    game = seated(group(BLANK, humans=[STRONG]), group(lion, humans=[STRONG]), skulls=4)
    assert said(plan_of(game))[1].startswith("Will you help me with lion? If not, we lose the game.")


def test_a_promised_help_is_part_of_the_plan():
    plan = plan_of(seated(group(GROVE), group(HILL)), HELP_ME)
    assert (
        said(plan)[1]
        == "I'll help you with grove. You asked for it, though by itself it opens no new action."
    )
    assert str(plan.moves[0]).startswith("group 2: help")


def test_a_promise_that_the_card_forbids_is_explained():
    assert said(plan_of(seated(group(GROVE), group(LONE)), HELP_ME))[1].startswith(
        "I can't help: my card has no Help on it. I'll ignore lone."
    )


@pytest.mark.parametrize(
    ("groups", "moves", "answer"),
    [
        ((group(BEAR), group(LONE)), (), "I can't help: my card has no Help on it."),
        ((group(BEAR), group(HILL)), ("of hill",), "I can't help: I have already dealt with my card."),
        (
            (group(HILL), group(BLANK)),
            ("of hill",),
            "It's too late to help: you have already dealt with your card.",
        ),
        ((group(BEAR), sleeper()), (), "I can't help: I am asleep for the rest of the day."),
        ((group(BLANK), group(BEAR)), ("group 1: help",), "I can't help: I am being helped myself."),
    ],
)
def test_help_is_refused_for_the_reason_that_the_rules_give(groups, moves, answer):
    assert answer_to(seated(*groups).play(*moves).referee, HELP_ME) == (answer, False, None)


def test_a_teammate_will_not_help_if_that_loses_the_game():
    lion = danger("lion", "needs.strength = 1", "negative = true, suffer.skull = 1", help=False)
    game = seated(group(HILL), group(BLANK, humans=[STRONG]), group(lion), computer=(1, 2), skulls=4)
    assert answer_to(game.referee, HELP_ME).text.startswith("I won't help: it would lose us the game.")


def test_the_last_group_awake_will_not_sleep_into_a_lost_night():
    tribe = sleeper(), group(humans=[FRAIL, FRAIL], deck=[GROVE, GROVE])
    refused = answer_to(seated(*tribe, skulls=4).referee, SLEEP)
    assert refused.text.startswith("I won't sleep yet") and not refused.agrees
    assert str(answer_to(seated(*tribe, storage={"food": 9}).referee, SLEEP).move) == "group 2: sleep early"


def test_a_teammate_gathers_what_it_is_asked_for():
    plan = plan_of(seated(group(BLANK), group(GROVE), storage={"food": 9}), WOOD)
    assert said(plan)[1] == "I'll choose “Chop”. I'm after 1 wood. That's for the wood that you asked for."


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("needs.skill = 2, gain.wood = 2", "The wood is out of my reach: it needs 2 skill, and I have none."),
        ("gain.wood = 1, suffer.skull = 1", "Going for the wood would bring a skull."),
        ("gain.stone = 1", "My card gives no wood."),
    ],
)
def test_or_it_says_why_not(action, reason):
    assert said(plan_of(seated(group(LONE), group(card("tree", action))), WOOD))[1].endswith(reason)


def test_a_teammate_pays_with_something_else_than_it_is_to_keep():
    toll = danger("toll", "negative = true, pay.any_resource = 1")
    for kept, paid in (("wood", "stone"), ("stone", "wood")):
        game = seated(sleeper(), group(toll), storage={"wood": 1, "stone": 1}).play("of toll")
        plan = plan_of(game, Request(RequestKind.KEEP, token=kept))
        assert said(plan)[1] == f"I'll pay 1 {paid}. That keeps our {kept}, as you asked."


def test_a_teammate_chooses_the_back_that_can_help_with_the_persons():
    herd = card("herd", "needs.strength = 2, gain.food = 8", back="river")
    alone = card("alone", "gain.stone = 1", back="mountain", help=False)
    free = card("free", "gain.stone = 1", back="camp")
    decks = group(deck=[herd], humans=[STRONG]), group(deck=[alone, free], humans=[STRONG])
    plan = plan_of(seated(*decks).play("group 1: explore"))
    assert said(plan)[1] == "I'm taking the Camp card. With your River card, we may get to help each other."


def test_a_teammate_asked_to_sleep_does_so_at_its_next_choice():
    plan = plan_of(seated(group(), group(deck=[GROVE, RED], humans=[PLAIN])), SLEEP)
    assert [str(move) for move in plan.moves] == ["group 2: sleep early"]


def test_only_a_met_card_is_offered_as_a_goal():
    box = load_box()
    view, cards = Referee(Game.new(box, ["A", "B"], 2, 1)).view, scenario_cards(box, ["A", "B"])
    every = [way.card for way in known_goals(KnownCards(view, cards, lambda card: True))]
    at_first = [way.card for way in known_goals(KnownCards(view, cards, lambda card: False))]
    met = next(card for card in every if card not in at_first and not card.number)
    assert {way.card for way in known_goals(KnownCards(view, cards, met.__eq__))} == {*at_first, met}


def test_swapping_hidden_cards_changes_no_choice_and_no_sentence():
    box, shuffler, person = load_box(), random.Random(1), Expert()
    game = Game.new(box, ["A", "B"], 3, seed=5)
    game.state.deal = evolve(game.state.deal, computer=(1, 2))
    known = KnownCards(Referee(game).view, scenario_cards(box, ["A", "B"]), lambda card: True)
    goal = Request(RequestKind.GO_FOR, card=known_goals(known)[0].card)
    asked = [(), (WOOD, HELP_ME), (goal, Request(RequestKind.KEEP, token="pelt"))]
    differed, sentences = 0, set()
    for step in range(60):
        referee, other, moves = Referee(game), with_hidden_cards_swapped(game, shuffler), ()
        for request in (HELP_ME, SLEEP):
            assert answer_to(Referee(other), request) == answer_to(referee, request)
        if (mover := whose_move(referee)) is not None:
            differed += other.position()["group"] != game.position()["group"]
            plan = team_plan(game, mover, asked[step % 3])
            assert team_plan(other, mover, asked[step % 3]) == plan
            moves = plan.moves
            sentences |= {remark.text for remark in plan.remarks}
        for move in moves or (person.decide(game),):
            game.play(move)
    assert differed > 20 and len(sentences) > 15
