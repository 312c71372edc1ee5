import pytest

from paleo_desktop import load_box
from paleo_desktop.model.amounts import Abilities, Amount
from paleo_desktop.model.cards import Action, Card, Cost, Human, Needs, Then, Tool, When
from paleo_desktop.model.effects import Gain, Harm
from paleo_desktop.words.card_text import action_label, action_sentence, card_notes, tool_sentence
from paleo_desktop.words.nouns import amount_phrase, back_name, counted, join_and, join_or, token_name


def some(count: int, *kinds: str) -> Amount:
    return Amount(kinds, count)


@pytest.mark.parametrize(
    ("kind", "count", "phrase"),
    [
        ("pelt", 1, "a pelt"),
        ("torch", 2, "2 torches"),
        ("food", 3, "3 food"),
        ("tame_wolf", 2, "2 tame wolves"),
        ("any_resource", 2, "any 2 resources"),
        ("bone_flute", 1, "1 bone flute"),
        ("bone_flute", 2, "2 × bone flute"),
    ],
)
def test_things_are_counted(kind, count, phrase):
    assert counted(kind, count) == phrase


def test_names_and_lists():
    assert token_name("hand_axe") == "hand axe"
    assert back_name("ice_cave", "cave_bear") == "Ice cave (cave bear)"
    assert [join_and("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert join_or("abc") == "a, b or c"


def test_tokens_may_be_mixed_but_abilities_may_not():
    assert amount_phrase(some(2, "wood", "stone")) == "2 wood or 2 stone (or a mix)"
    assert amount_phrase(some(2, "strength", "skill")) == "2 strength or 2 skill"


@pytest.mark.parametrize(
    ("action", "sentence"),
    [
        (
            Action(
                needs=Needs((some(5, "strength"),)),
                pay=Cost(2),
                gain=Gain((some(5, "food"), some(1, "pelt")), secret=1),
                then=Then.REMOVE,
            ),
            "Needs 5 strength. Pay 2 cards: gain 5 food and a pelt, and find secret 1. "
            "The card leaves the game.",
        ),
        (
            Action(negative=True, pay=Cost(1, (some(1, "wood", "pelt"),)), suffer=Harm(2, 1, 1)),
            "A setback. Pay 1 card and either 1 wood or a pelt, "
            "and take 2 damage, lose a human and take a skull.",
        ),
        (
            Action(when=When.NIGHT, needs=Needs(holding=(some(1, "tent"),))),
            "At night. Needs a tent (not used up). Nothing is lost or gained.",
        ),
        (
            Action(needs=Needs(dice=2), gain=Gain(craft=2), suffer=Harm(1)),
            "Roll 2 dice: they add to what is needed. Craft up to 2 things, but take 1 damage.",
        ),
        (
            Action(needs=Needs(humans=3, card="old-map", graveyard=(some(2, "wolf"),)), gain=Gain(victory=1)),
            "Needs 3 humans in one group, the card Old Map in your group and 2 wolf cards in the Graveyard. "
            "Gain a victory token.",
        ),
        (
            Action(when=When.FREE, stored=(some(2, "wood"),), gain=Gain(prevent=2)),
            "Free action. Uses up 2 wood stored on this card. Prevent 2 damage.",
        ),
        (Action(), "Nothing happens."),
    ],
)
def test_rule_text(action, sentence):
    assert action_sentence(action) == sentence


def test_every_key_changes_the_rule_text():
    gains = ["human", "dream", "idea", "craft", "heal", "return_skull", "victory", "secret", "prevent"]
    actions = [Action(negative=True), Action(gain=Gain(ignore_danger=True))]
    actions += [Action(gain=Gain(**{key: count})) for key in gains for count in (1, 2)]
    actions += [
        Action(suffer=Harm(**{key: count})) for key in ("damage", "death", "skull") for count in (1, 2)
    ]
    actions += [Action(when=when) for when in When] + [Action(then=then) for then in Then]
    assert len({action_sentence(action) for action in actions}) == len(actions)


def test_an_action_without_a_label_gets_one():
    assert action_label(Action(label="Run"), None) == "Run"
    assert action_label(Action(pay=Cost(1), gain=Gain((some(2, "food"),), heal=1)), None) == "Gain 2 food"
    assert action_label(Action(pay=Cost(3)), None) == "Pay 3 cards"
    assert action_label(Tool("torch", 5, recipe=(some(1, "wood"),)).printed_recipe, None) == "Craft a torch"


def test_card_notes():
    human = Human(3, Abilities(1, 0, 2), (some(2, "pelt"),))
    assert card_notes(Card("a", "A", "human", human=human)) == [
        "Has 3 health, and dies at 3 damage.",
        "Gives the group 1 strength and 2 skill.",
        "Brings 2 pelts on joining.",
    ]
    assert card_notes(
        Card("b", "B", "red", danger=True, help=False, tags=("wolf",), actions=(Action(),))
    ) == [
        "A danger: you cannot ignore it, or leave it to help another group.",
        "Counts as: wolf.",
    ]
    assert card_notes(Card("c", "C", "camp", help=False, place=Then.GROUP)) == [
        "Must be placed in your group, where it stays."
    ]


def test_a_tool_is_described_from_its_data():
    tool = Tool("torch", 5, gives=Abilities(skill=1), prevent=2, recipe=(some(1, "stone"),))
    assert tool_sentence(tool) == (
        "Gives its group 1 skill, and is not used up. Spend one to prevent 2 damage. Crafted from 1 stone."
    )


def test_every_bundled_card_and_tool_has_words():
    box = load_box()
    sentences = [tool_sentence(tool) for tool in box.kit.tools.values()]
    for card in (card for each in box.sets for card in each.cards):
        said = card_notes(card) + [action_sentence(action) for action in card.actions]
        assert said, card.id
        sentences += said
    for sentence in sentences:
        assert sentence[0].isupper() and sentence.endswith(".") and not set(sentence) & set("{}_")
