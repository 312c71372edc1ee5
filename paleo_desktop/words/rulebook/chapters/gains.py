"""These chapters cover gains, crafting, the cards that stay, and playing alone."""

from paleo_desktop.words.i18n import N_
from paleo_desktop.words.rulebook.parts import Chapter, Rule, RuleFigure

GAINS = Chapter(
    "gains",
    N_("Gains and crafting"),
    "craft",
    ("knapper", "gatherer", "berries"),
    N_("Food gets you through tonight. Tools, humans and ideas make tomorrow easier."),
    (
        Rule(
            "R1",
            N_("Take what you gain"),
            N_(
                "[food] Food, [wood] wood and [stone] stone go into the storage, where any group can use "
                "them straight away. You choose which group of the party gets each tool, human and dream. "
                "You must take all that the supply allows, except that crafting and healing are optional."
            ),
            ruling=N_(
                "Gains come in this order: fixed tokens before those that you choose, then humans, dreams, "
                "ideas, crafting, healing, skulls put back, victory tokens, and a secret."
            ),
        ),
        Rule(
            "R6",
            N_("Crafting"),
            N_(
                "[craft] *Craft* 2 lets you make one thing and then another, or fewer. Each comes from a "
                "printed recipe or an idea on the Workbench, with its own requirements and costs. You "
                "cannot make a tool that the supply lacks. The first thing can be used for the second, and "
                "helpers count throughout."
            ),
            figures=(
                RuleFigure(
                    "crafting",
                    N_("With craft 2, the group makes a torch from its wood and a hand axe from its stone."),
                ),
            ),
        ),
        Rule("R2", N_("A tool works at once"), N_("A tool can be used from the moment you get it.")),
        Rule(
            "R3",
            N_("A new human"),
            N_(
                "Turn over the top [human] *human*, and give it to a group. Take the tools that it shows, "
                "one time only and if the supply has them. A card that itself [join] joins the tribe does "
                "so at the point where the card is moved (A9), and can also go to any group of the party."
            ),
            ruling=N_("A new human’s tools go to the group that takes the human."),
        ),
        Rule(
            "R4",
            N_("A dream"),
            N_(
                "Put the top [dream] *dream*, without looking at it, on top of a deck. From then on it "
                "circulates like any other card, until an action removes it."
            ),
        ),
        Rule(
            "R5",
            N_("An idea"),
            N_(
                "Turn over the top [idea] *idea* and put it on the Workbench, where its recipe can now be "
                "used. If every slot is taken, choose one of the ideas already there and send it to the "
                "Graveyard."
            ),
        ),
        Rule(
            "R7",
            N_("Healing, skulls and victory"),
            N_(
                "An action may also let you [heal] heal (W6), [return_skull] put a skull back in the "
                "supply, or take a [victory] victory token."
            ),
        ),
        Rule(
            "R8",
            N_("A secret"),
            N_(
                "Turn over the [secret] *secret* with the given number. The same party deals with it at "
                "once, as with any revealed card (O2), except that it cannot be used for helping. If it is "
                "discarded, it will be dealt into a deck at dawn. No secret is found twice."
            ),
            ruling=N_(
                "As in the first printing, a group that has not yet taken its option can join in on a "
                "secret (H1). It then stays for any secret that this one leads to."
            ),
        ),
    ),
)

STAYING = Chapter(
    "staying",
    N_("Cards that stay"),
    "waiting",
    ("carver", "cairn"),
    N_(
        "Missions, waiting cards and a group’s own cards, its humans among them, stay on the table. "
        "The sign that opens each of their actions says when it can be taken."
    ),
    (
        Rule(
            "K1",
            N_("Free actions"),
            N_(
                "A [free] *free action* does not use up your option, and you can repeat it. A group that is "
                "awake can take those on missions, on waiting cards and on its own cards. If it prevents "
                "damage or ignores a danger, take it at the moment that W3 or O6 describes."
            ),
            ruling=N_(
                "Any other free action, like roots, can be used before or after the reveal, but not in the "
                "middle of an action, ahead of that action’s secret, or at night. Nobody helps with a free "
                "action, and a group gets one try in a turn at each one that has dice. A free action can "
                "prevent damage at night, but not the damage that another preventing action brings."
            ),
        ),
        Rule(
            "K2",
            N_("Help actions"),
            N_(
                "To take a [help] *help action*, use your revealed card for it, as if you were helping. "
                "Other groups can join you. If it is on a group’s card, only that group can take it, and "
                "pays any cards."
            ),
            figures=(
                RuleFigure(
                    "weir",
                    N_(
                        "The group gives up its revealed card to take the help action on the waiting "
                        "card. It pays 1 wood for 2 food, and the weir stays for another time."
                    ),
                ),
            ),
        ),
        Rule(
            "K3",
            N_("They stay after their action"),
            N_("These cards remain after their action, unless it says where they go."),
            ruling=N_("A card that has already left play during its own action stays where it went."),
        ),
        Rule(
            "K4",
            N_("Storing tokens on a card"),
            N_(
                "Some cards collect [stored] *stored* tokens for an action. You can put a token there only "
                "as you gain it, by crafting or with a new human too. From then on it cannot be eaten, paid "
                "or counted, and the action sends it back to the supply."
            ),
            ruling=N_(
                "To store a token, the card must be a mission, a waiting card or in the party, and it "
                "accepts only what one of its actions still lacks. If it leaves play, its tokens go back to "
                "the supply."
            ),
        ),
    ),
)

SOLO = Chapter(
    "solo",
    N_("Solo, and the river"),
    "river",
    ("fisher", "raft"),
    N_("Two rules that you need only sometimes: when you play with one group, and when you play module H."),
    (
        Rule(
            "T8",
            N_("Solo: call for help"),
            N_(
                "A lone group can *call for help* once in each turn, after the reveal. It pays 2 [cards] "
                "cards to roll one [die] die, or 4 cards to roll both, with the usual damage for red backs "
                "(A5). What the dice show is added to its abilities for the rest of the turn. It must call "
                "before it chooses an option, on its card or on a secret, and it cannot call once it has "
                "rolled for a requirement in this turn."
            ),
            figures=(
                RuleFigure(
                    "call",
                    N_(
                        "The lone group has 1 strength, and the boar needs 2. It pays 2 cards for a die, "
                        "which shows 1 strength: enough. The boar costs 1 card more."
                    ),
                ),
            ),
        ),
        Rule(
            "T7",
            N_("The river deck"),
            N_(
                "Module H adds a [river] *river deck*. A group that is awake and has a [raft] raft can pick "
                "from there instead of its own deck. Card costs still come from its own deck."
            ),
            ruling=N_(
                "A group picks among the river’s top three, as they lie after any other group’s pick, and "
                "keeps the raft. Discarded river cards wait in a pile of their own, and are shuffled back "
                "into the river at dawn."
            ),
        ),
    ),
)
