"""These chapters cover the box, the setup and the tools."""

from paleo_desktop.words.i18n import N_
from paleo_desktop.words.rulebook.parts import Chapter, Rule

SETUP = Chapter(
    "setup",
    N_("Setup and the box"),
    "tent",
    ("elder", "drying_rack"),
    N_("The game sets the table for you. This is what it does, and what there is to play with."),
    (
        Rule(
            "S6",
            N_("One to four players"),
            N_(
                "There are one to four groups, normally one for each player, though one person can play "
                "several. Four players do well to share three groups in their first game."
            ),
        ),
        Rule(
            "S3",
            N_("Choose two modules"),
            N_(
                "A *scenario* is any two of the modules A to I. Module J can only be added to such a pair. "
                "From easy to hard, the levels are A+B, C+D, E+F, C+G, A+H, B+I and D+E+J."
            ),
            ruling=N_("We could confirm only the modules of the first level."),
        ),
        Rule(
            "S1",
            N_("The five areas"),
            N_(
                "*Base Camp* has the storage and three shuffled decks: humans, dreams and ideas. The "
                "*Wilderness* has two discard piles, one face up and one face down. The *Night* board has "
                "the missions, the secrets, the victory tokens and the skulls. The *Workbench* has the "
                "printed recipes and slots for ideas. Cards that leave the game lie in the *Graveyard*."
            ),
            ruling=N_(
                "Waiting cards, in any number, lie in the Wilderness. The number of idea slots is {slots}."
            ),
        ),
        Rule(
            "S2",
            N_("The first food"),
            N_(
                "A tribe of two or more groups begins with 5 [food] food. A lone group (solo) begins with "
                "none."
            ),
        ),
        Rule(
            "S4",
            N_("What a module brings"),
            N_(
                "Lay out each module’s [mission] mission and [waiting] waiting cards face up, its [secret] "
                "secrets face down, and its starting [idea] ideas on the Workbench. A secret that both "
                "modules use is there once, and one that neither uses is left out. The dice are in play if "
                "a module calls for them, and always in solo."
            ),
        ),
        Rule(
            "S5",
            N_("Deal the decks"),
            N_("Shuffle the modules’ remaining cards with the base set, and deal them all to the groups."),
            ruling=N_(
                "If the cards do not divide evenly, the first groups get one more, at setup and at every "
                "dawn."
            ),
        ),
        Rule(
            "S7",
            N_("Two humans each"),
            N_(
                "Every group starts with two [human] humans from the deck, and the tools that they show (R3)."
            ),
            ruling=N_("The tools of the starting humans cannot be stored on a card."),
        ),
        Rule(
            "B1",
            N_("The supply can run out"),
            N_(
                "The supply is {food} [food] food, {wood} [wood] wood and {stone} [stone] stone. You cannot "
                "gain what it lacks, and whatever you pay goes back into it."
            ),
        ),
        Rule(
            "B4",
            N_("Damage tokens"),
            N_("The printed game has 40 [damage] damage tokens."),
            ruling=N_("Here damage tokens never run out."),
        ),
        Rule(
            "B5",
            N_("The cards"),
            N_(
                "The full game has 222 cards: 32 in the base set, 20 humans, 16 dreams, 8 ideas, 22 "
                "secrets, and ten modules (A 9, B 11, C 10, D 11, E 12, F 17, G 15, H 14, I 11, J 14)."
            ),
        ),
        Rule(
            "B7",
            N_("An empty deck"),
            N_("The decks of humans, dreams and ideas can run out."),
            ruling=N_("If you are told to draw from a deck that is empty, you get nothing."),
        ),
    ),
)

TOOLS = Chapter(
    "tools",
    N_("Tools"),
    "hand_axe",
    ("weaver", "hide"),
    N_("Some tools last and some are spent. The table shows those of the box that you are playing with."),
    (
        Rule(
            "B2",
            N_("Tools belong to a group"),
            N_(
                "Tools are owned by a group as a whole, in any number. A group never hands one to another, "
                "even to a group that it helps. The tokens are limited, but a tool that is used up can be "
                "gained or made again."
            ),
            ruling=N_(
                "Torches are spent, while hand axes and spears last. The spear’s recipe, how much clothing "
                "prevents, and the effects of rope, trap, hatchet, tame wolf and headdress are ours too. If "
                "your printed game differs, correct the box’s tools.toml."
            ),
        ),
    ),
)
