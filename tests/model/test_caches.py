"""What is worked out once, or shared, must never give another answer than working it out again."""

import pickle
from itertools import combinations_with_replacement, product

from attrs import evolve

from paleo_desktop.model.amounts import RESOURCES, Amount
from paleo_desktop.model.cards import Action, Card, Cost, When
from paleo_desktop.model.rules import requirements
from paleo_desktop.model.steps import Party
from tests.support.table import BLANK, group, table


def test_a_changed_card_does_not_keep_the_facts_of_the_old_one():
    card = Card("fire", "Fire", "forest", actions=(Action(),))
    assert (card.timings, card.rows[When.REVEAL]) == ({When.REVEAL}, (0,))
    changed = evolve(card, actions=(Action(when=When.NIGHT),))
    assert (changed.timings, changed.rows[When.REVEAL]) == ({When.NIGHT}, ())


def test_a_card_is_the_same_value_whatever_has_been_worked_out_about_it():
    asked, fresh = (Card("fire", "Fire", "forest", actions=(Action(),)) for _ in range(2))
    assert asked.timings and asked.actions[0].wanted
    assert len({asked, fresh, pickle.loads(pickle.dumps(asked))}) == 1


def test_a4_an_action_is_refused_for_its_costs_just_when_no_way_of_paying_them_exists():
    kinds = [("food",), ("wood",), ("food", "wood"), ("wood", "pelt"), ("pelt",)]
    costs = [Amount(each, count) for each in kinds for count in (1, 2)]
    state = table(group(BLANK, tools={"pelt": 1})).game.state
    quick = set()
    for food, wood in product(range(4), repeat=2):
        state.storage = dict.fromkeys(RESOURCES, 0) | {"food": food, "wood": wood}
        for owed in combinations_with_replacement(costs, 2):
            action = Action(pay=Cost(tokens=owed))
            payable = requirements.payable(requirements.pool(state, (0,)), owed) == sum(
                cost.count for cost in owed
            )
            assert (requirements.check_action(state, Party.alone(0), None, action) is None) == payable
            quick.add(action.storage_decides)
    assert quick == {True, False}
