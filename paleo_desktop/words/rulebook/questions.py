"""These questions and answers cover the points that players often get wrong."""

from paleo_desktop.words.i18n import N_
from paleo_desktop.words.rulebook.parts import FaqEntry

QUESTIONS = (
    FaqEntry(
        "T1",
        N_("Can we put the two cards that we did not pick in another order?"),
        N_("No. They stay on top of the deck just as they lay."),
    ),
    FaqEntry(
        "T2",
        N_("Do red backs hurt when we go to sleep early?"),
        N_("No. [back:red] Red backs hurt only when they are paid as a cost (A5)."),
    ),
    FaqEntry(
        "T6",
        N_("May we look further down a deck than the top three?"),
        N_("Yes, at all of the backs, at any time. You must keep their order."),
    ),
    FaqEntry(
        "T5",
        N_("Our deck ran out in the middle of a turn. Are we asleep?"),
        N_("Not until the turn ends. Until then you can still act and help."),
    ),
    FaqEntry(
        "T5",
        N_("Can a sleeping group help, or lend a tool?"),
        N_("No. It does nothing until night falls."),
    ),
    FaqEntry(
        "O3",
        N_("Is every red back a danger, and every danger red?"),
        N_("No. The face decides: a [danger] danger may lie behind any back."),
    ),
    FaqEntry(
        "O4",
        N_("Can we choose a setback that we cannot pay, to get off lightly?"),
        N_("Only if you can pay none of the card’s [negative] setbacks in full."),
    ),
    FaqEntry(
        "O4",
        N_("Can we take the setback although we could beat the danger?"),
        N_("Yes. A setback that you can carry out is always open to you."),
    ),
    FaqEntry(
        "O6",
        N_("Can a talisman still save us after a bad roll?"),
        N_("Yes. Spend the [talisman] talisman, and the danger is ignored."),
    ),
    FaqEntry(
        "A1",
        N_("Are abilities used up by an action?"),
        N_("No. Humans and lasting tools give theirs again in every action."),
    ),
    FaqEntry(
        "A5",
        N_("Can we take an action with too few cards left to pay for it?"),
        N_("No, unless it is a setback that you are forced to pay in part (O5)."),
    ),
    FaqEntry(
        "A2",
        N_("Must we spend tools before we roll?"),
        N_("No. Roll first, and then decide what to spend."),
    ),
    FaqEntry(
        "A2",
        N_("The die shows an ability that the card does not ask for. Does it count?"),
        N_("Yes. You now need that ability as well."),
    ),
    FaqEntry(
        "A3",
        N_("Do we pay the cost when a roll fails?"),
        N_("No. You pay nothing and gain nothing, but must take a setback if the card has one."),
    ),
    FaqEntry(
        "A3",
        N_("Can we try the card’s other action after a failed roll?"),
        N_("No, apart from the setback that you may owe."),
        is_ruling=True,
    ),
    FaqEntry(
        "A4",
        N_("Does a spear that we pay as a cost still add its strength?"),
        N_("Not to the action that it pays for."),
    ),
    FaqEntry(
        "A7",
        N_("Can two groups add up their humans for a card that demands several?"),
        N_("No. They must all be in one group of the party."),
    ),
    FaqEntry(
        "H1",
        N_("Can we help without adding anything?"),
        N_("Yes. You might [help] help only to take the damage, or to be given a gain."),
    ),
    FaqEntry(
        "H3",
        N_("Can we wait for the roll, and then decide to help?"),
        N_("No. Help is given before the dice are rolled."),
    ),
    FaqEntry(
        "H4",
        N_("Can a helper pay the cards?"),
        N_("No. [cards] Card costs come from the acting group’s deck alone."),
    ),
    FaqEntry(
        "B2",
        N_("Can we give a tool to another group?"),
        N_(
            "No. A helper can spend its own tools for the party, and a new tool can go to any group in "
            "it (R1)."
        ),
    ),
    FaqEntry(
        "W1",
        N_("Can we split damage between two humans?"),
        N_("Not the damage of one source. Several red backs can be taken one by one (W2)."),
    ),
    FaqEntry(
        "W3",
        N_("Does a pelt heal an old wound?"),
        N_("No. A [pelt] pelt only stops damage that is about to be placed."),
    ),
    FaqEntry("W4", N_("Are a dead human’s tools lost?"), N_("No. Tools belong to the group.")),
    FaqEntry(
        "N1",
        N_("Does a hungry human die?"),
        N_("No. It costs a [skull] skull, and the human lives on."),
    ),
    FaqEntry(
        "N1",
        N_("Can we keep food back, and take a skull instead?"),
        N_("No. The tribe eats as far as the storage goes."),
    ),
    FaqEntry(
        "N2",
        N_("Can a talisman get us out of a mission at night?"),
        N_("No. A [night] night action can never be ignored."),
    ),
    FaqEntry("N4", N_("Do wounds heal overnight?"), N_("No. Damage stays until something [heal] heals it.")),
    FaqEntry(
        "R1",
        N_("Can a group use what another gained in the same turn?"),
        N_("Yes, if it is food, wood or stone. So choose who goes first."),
    ),
    FaqEntry(
        "R6",
        N_("Can we craft whenever we have the wood and stone?"),
        N_("No. You need an action that shows [craft] craft, often found behind a [back:camp] camp back."),
    ),
    FaqEntry(
        "R6",
        N_("Does a tool that we just crafted count for the next thing?"),
        N_("Yes, even within the same action."),
    ),
    FaqEntry(
        "R8",
        N_("Can another group join us when we find a secret?"),
        N_("Yes, if it still has its option and its card shows help."),
        is_ruling=True,
    ),
    FaqEntry(
        "K4",
        N_("Can we move tokens from the storage onto a card that collects them?"),
        N_("No. A token can be [stored] stored only at the moment you gain it."),
    ),
    FaqEntry(
        "G2",
        N_("We get the fifth skull and the fifth victory token together. Who wins?"),
        N_("You do, if one action brought both."),
    ),
)
