"""The points that players trip over, as questions."""

from paleo_desktop.words.i18n import later
from paleo_desktop.words.rulebook.parts import Question

QUESTIONS = (
    Question(
        "T1",
        later("Can we put the two cards that we did not pick in another order?"),
        later("No. They stay on top of the deck just as they lay."),
    ),
    Question(
        "T2",
        later("Do red backs hurt when we go to sleep early?"),
        later("No. [back:red] Red backs hurt only when they are paid as a cost (A5)."),
    ),
    Question(
        "T6",
        later("May we look further down a deck than the top three?"),
        later("Yes, at all of the backs, at any time. You must keep their order."),
    ),
    Question(
        "T5",
        later("Our deck ran out in the middle of a turn. Are we asleep?"),
        later("Not until the turn ends. Until then you can still act and help."),
    ),
    Question(
        "T5",
        later("Can a sleeping group help, or lend a tool?"),
        later("No. It does nothing until night falls."),
    ),
    Question(
        "O3",
        later("Is every red back a danger, and every danger red?"),
        later("No. The face decides: a [danger] danger may lie behind any back."),
    ),
    Question(
        "O4",
        later("Can we choose a setback that we cannot pay, to get off lightly?"),
        later("Only if you can pay none of the card’s [negative] setbacks in full."),
    ),
    Question(
        "O4",
        later("Can we take the setback although we could beat the danger?"),
        later("Yes. A setback that you can carry out is always open to you."),
    ),
    Question(
        "O6",
        later("Can a talisman still save us after a bad roll?"),
        later("Yes. Spend the [talisman] talisman, and the danger is ignored."),
    ),
    Question(
        "A1",
        later("Are abilities used up by an action?"),
        later("No. Humans and lasting tools give theirs again in every action."),
    ),
    Question(
        "A5",
        later("Can we take an action with too few cards left to pay for it?"),
        later("No, unless it is a setback that you are forced to pay in part (O5)."),
    ),
    Question(
        "A2",
        later("Must we spend tools before we roll?"),
        later("No. Roll first, and then decide what to spend."),
    ),
    Question(
        "A2",
        later("The die shows an ability that the card does not ask for. Does it count?"),
        later("Yes. You now need that ability as well."),
    ),
    Question(
        "A3",
        later("Do we pay the cost when a roll fails?"),
        later("No. You pay nothing and gain nothing, but must take a setback if the card has one."),
    ),
    Question(
        "A3",
        later("Can we try the card’s other action after a failed roll?"),
        later("No, apart from the setback that you may owe."),
        ours=True,
    ),
    Question(
        "A4",
        later("Does a spear that we pay as a cost still add its strength?"),
        later("Not to the action that it pays for."),
    ),
    Question(
        "A7",
        later("Can two groups add up their humans for a card that demands several?"),
        later("No. They must all be in one group of the party."),
    ),
    Question(
        "H1",
        later("Can we help without adding anything?"),
        later("Yes. You might [help] help only to take the damage, or to be given a gain."),
    ),
    Question(
        "H3",
        later("Can we wait for the roll, and then decide to help?"),
        later("No. Help is given before the dice are rolled."),
    ),
    Question(
        "H4",
        later("Can a helper pay the cards?"),
        later("No. [cards] Card costs come from the acting group’s deck alone."),
    ),
    Question(
        "B2",
        later("Can we give a tool to another group?"),
        later(
            "No. A helper can spend its own tools for the party, and a new tool can go to any group in "
            "it (R1)."
        ),
    ),
    Question(
        "W1",
        later("Can we split damage between two humans?"),
        later("Not the damage of one source. Several red backs can be taken one by one (W2)."),
    ),
    Question(
        "W3",
        later("Does a pelt heal an old wound?"),
        later("No. A [pelt] pelt only stops damage that is about to be placed."),
    ),
    Question("W4", later("Are a dead human’s tools lost?"), later("No. Tools belong to the group.")),
    Question(
        "N1",
        later("Does a hungry human die?"),
        later("No. It costs a [skull] skull, and the human lives on."),
    ),
    Question(
        "N1",
        later("Can we keep food back, and take a skull instead?"),
        later("No. The tribe eats as far as the storage goes."),
    ),
    Question(
        "N2",
        later("Can a talisman get us out of a mission at night?"),
        later("No. A [night] night action can never be ignored."),
    ),
    Question(
        "N4", later("Do wounds heal overnight?"), later("No. Damage stays until something [heal] heals it.")
    ),
    Question(
        "R1",
        later("Can a group use what another gained in the same turn?"),
        later("Yes, if it is food, wood or stone. So choose who goes first."),
    ),
    Question(
        "R6",
        later("Can we craft whenever we have the wood and stone?"),
        later("No. You need an action that shows [craft] craft, often found behind a [back:camp] camp back."),
    ),
    Question(
        "R6",
        later("Does a tool that we just crafted count for the next thing?"),
        later("Yes, even within the same action."),
    ),
    Question(
        "R8",
        later("Can another group join us when we find a secret?"),
        later("Yes, if it still has its option and its card shows help."),
        ours=True,
    ),
    Question(
        "K4",
        later("Can we move tokens from the storage onto a card that collects them?"),
        later("No. A token can be [stored] stored only at the moment you gain it."),
    ),
    Question(
        "G2",
        later("We get the fifth skull and the fifth victory token together. Who wins?"),
        later("You do, if one action brought both."),
    ),
)
