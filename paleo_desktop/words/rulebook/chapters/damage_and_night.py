"""These chapters cover damage and the night."""

from paleo_desktop.words.i18n import N_
from paleo_desktop.words.rulebook.parts import Chapter, Rule, RuleFigure

DAMAGE = Chapter(
    "damage",
    N_("Damage and death"),
    "damage",
    ("healer", "bear"),
    N_("Wounds stay until they are healed, and every death is a skull. You choose who takes each blow."),
    (
        Rule(
            "W1",
            N_("One human takes it all"),
            N_(
                "[damage] *Damage* from a single source is never split. Choose one human in the party to "
                "take it."
            ),
        ),
        Rule(
            "W4",
            N_("Too much damage kills"),
            N_(
                "A human dies when its damage equals or exceeds its [heart] *health*. Put it in the "
                "Graveyard and take a [skull] skull. Leftover damage goes nowhere, and the group loses "
                "nothing else. The harm [death] *death* kills one human of your choice in the party."
            ),
            ruling=N_("Nothing prevents the harm “death”."),
            figures=(
                RuleFigure(
                    "death",
                    N_(
                        "The 2 damage cannot be split. Put on the Fowler, who has 1 health left, it "
                        "kills, and the other point is lost. The Porter would have lived through it."
                    ),
                ),
            ),
        ),
        Rule(
            "W3",
            N_("Prevent it before it lands"),
            N_(
                "Just before damage is placed, any group in the party can spend tools, such as a [pelt] "
                "pelt, to [prevent] reduce it. This does nothing for earlier wounds."
            ),
            ruling=N_(
                "One tool works against one source, so clothing stops two red backs only if you take them "
                "together."
            ),
            figures=(
                RuleFigure(
                    "pelt",
                    N_(
                        "The scree does 2 damage. The group spends its pelt to stop 1, and the Porter "
                        "takes the other."
                    ),
                ),
            ),
        ),
        Rule(
            "W2",
            N_("What counts as one source"),
            N_(
                "The damage printed on an action is a single source. For the [back:red] red backs in one "
                "payment you choose: either they are one source together, or each is a source by itself."
            ),
        ),
        Rule(
            "W5",
            N_("A group is never wiped out"),
            N_(
                "A group that has lost its last [human] human draws another at once (R3), except after the "
                "fifth skull."
            ),
            ruling=N_(
                "A last human who leaves alive is replaced too. If the deck is empty the group carries on "
                "without humans, and damage or a death that finds nobody in the party has no effect."
            ),
        ),
        Rule(
            "W6",
            N_("Healing can be shared"),
            N_(
                "Each point of [heal] *healing* takes away 1 damage. You can spread it over any of the "
                "party’s humans."
            ),
        ),
        Rule(
            "W7",
            N_("Roots heal between actions"),
            N_(
                "Use [roots] roots between actions, not in the middle of one. Spread their healing over the "
                "group’s own humans and those of any group that it has helped, or been helped by, in this "
                "turn. What you do not use at once can wait until the turn ends, and is then lost."
            ),
            ruling=N_(
                "Roots are spent with the first point that they heal, so they cannot be spent for nothing."
            ),
        ),
    ),
)

NIGHT = Chapter(
    "night",
    N_("The night"),
    "night",
    ("sleeper", "fire", "tent"),
    N_(
        "When every group sleeps, the tribe must eat and face its missions. Plan the day with the "
        "night’s bill in mind."
    ),
    (
        Rule(
            "N1",
            N_("Everybody eats"),
            N_(
                "Every [human] human eats 1 [food] food from the storage. Take a [skull] skull for each one "
                "that goes without. Hunger kills nobody."
            ),
            figures=(
                RuleFigure(
                    "hunger",
                    N_(
                        "Four humans, and only 3 food. All of it is eaten, and the one who goes hungry "
                        "costs a skull."
                    ),
                ),
            ),
        ),
        Rule(
            "N2",
            N_("Face each mission"),
            N_(
                "Next, every [mission] *mission* with [night] night actions has you take one of them. One "
                "is always a setback. Any group can pay, and not even a talisman gets you out of it."
            ),
            ruling=N_(
                "You choose the order of the missions, the whole tribe is the party, and no cards can be "
                "paid at night. A secret found this way is the whole tribe’s too, and you choose which "
                "group keeps a card. Waiting cards do nothing at night."
            ),
            figures=(
                RuleFigure(
                    "mission",
                    N_(
                        "This mission asks for 2 wood each night, and the storage has 1. The tribe has to "
                        "take the setback, a skull, and keeps its wood."
                    ),
                ),
            ),
        ),
        Rule(
            "N3",
            N_("Then each group’s own cards"),
            N_(
                "After the missions, every group does likewise for each of its own cards with night "
                "actions. A card acts only if it was there when this part of the night began, and has not "
                "left since."
            ),
            ruling=N_("A group faces its own cards at night without help."),
        ),
        Rule(
            "N4",
            N_("Dawn"),
            N_(
                "Shuffle the two discard piles together and deal them out as evenly as possible (S5). "
                "Everyone wakes up. Wounds do not heal overnight."
            ),
            ruling=N_("A dream gained in the night stays on top of its deck."),
        ),
    ),
)
