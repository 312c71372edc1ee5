"""Every verb in the table of effects is whole: it has a rule, words, an icon and a price."""

import pytest

from paleo_desktop.coach.expert.action_facts import WEIGHED_IN_CONTEXT
from paleo_desktop.coach.expert.base_values import effect_prices
from paleo_desktop.coach.expert.weights import WEIGHTS
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.model.effects import EFFECTS, GAINS, HARMS, Gain, Harm, effects_of
from paleo_desktop.model.rules.actions import STEPS_OF_EFFECT
from paleo_desktop.model.rules.instant_effects import RULES
from paleo_desktop.words.effects import EFFECT_WORDS
from paleo_desktop.words.rulebook.book import rulebook
from tests.support.trial_box import trial_box

each_effect = pytest.mark.parametrize("name", EFFECTS)


@each_effect
def test_an_effect_has_one_rule(name):
    assert (name in RULES) + (name in STEPS_OF_EFFECT) == 1, (
        f"Give {name!r} one rule: in RULES in paleo_desktop/model/rules/instant_effects.py or, if it asks "
        "the players something, in STEPS_OF_EFFECT in paleo_desktop/model/rules/actions.py."
    )


@each_effect
def test_an_effect_has_words(name):
    words = EFFECT_WORDS.get(name)
    assert words and words.title and words.meaning, (
        f"Add {name!r} to EFFECT_WORDS in paleo_desktop/words/effects.py."
    )
    assert words.clause or not EFFECTS[name].harmful, (
        f"A harm cannot be listed after 'gain'. Give {name!r} a clause in paleo_desktop/words/effects.py."
    )


@each_effect
def test_an_effect_has_an_icon(name):
    assert (bundled("assets") / "icons" / f"{name}.svg").is_file(), f"Add the icon assets/icons/{name}.svg."


@each_effect
def test_an_effect_has_a_price(name):
    # A verb that is weighed in context needs one too, since `BaseValues.effect` looks up every verb.
    assert name in effect_prices(WEIGHTS), (
        f"Add {name!r} to effect_prices in paleo_desktop/coach/expert/base_values.py."
    )
    assert (effect_prices(WEIGHTS)[name] < 0) == EFFECTS[name].harmful, (
        "In paleo_desktop/coach/expert/base_values.py, price a harm below 0, and a gain not."
    )


def test_every_effect_points_to_a_rule_of_the_rulebook():
    numbers = {rule.key for rule in rulebook(trial_box().kit).rules()}
    unexplained = [name for name, effect in EFFECTS.items() if effect.rule not in numbers]
    assert not unexplained, "In paleo_desktop/model/effects.py, give these a rule that the rulebook has."


def test_no_table_names_a_verb_that_is_not_declared():
    named = {*RULES, *STEPS_OF_EFFECT, *EFFECT_WORDS, *effect_prices(WEIGHTS), *WEIGHED_IN_CONTEXT}
    named |= {effect.undoes for effect in EFFECTS.values() if effect.undoes}
    assert not named - EFFECTS.keys(), "Declare these in paleo_desktop/model/effects.py, or take them out."


def test_no_verb_is_both_a_gain_and_a_harm():
    assert len(EFFECTS) == len(GAINS) + len(HARMS)


def test_the_effects_of_an_action_come_in_the_order_of_the_table_with_their_arguments():
    def listed(part):
        return [(effect.name, argument) for effect, argument in effects_of(part)]

    assert listed(Gain(secret=14, ignore_danger=True, heal=2)) == [
        ("heal", 2),
        ("ignore_danger", 1),
        ("secret", 14),
    ]
    assert listed(Harm(skull=1, damage=3)) == [("damage", 3), ("skull", 1)]
    assert listed(Gain()) == []
