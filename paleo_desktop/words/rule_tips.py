"""What is said the first time that a rule bites."""

from paleo_desktop.words.i18n import _, later
from paleo_desktop.words.input_mode import Instruction, Manner, worded
from paleo_desktop.words.table.instructions import HELP_WOULD_DO

_NOTES: dict[str, tuple[str, str | Instruction]] = {
    "A2": (
        later("Dice"),
        later("What a die shows is added to what the action needs. Tools may still make up the gap."),
    ),
    "A3": (
        later("Falling short"),
        later(
            "After a bad roll you pay nothing and gain nothing. If the card has a setback, you must take it."
        ),
    ),
    "A5": (
        later("A red card was paid"),
        later("Each red back among the cards that you pay is 1 damage. The next backs lie beside your deck."),
    ),
    "B1": (
        later("The supply is empty"),
        later("There are only so many tokens. You can gain no more of these until some are spent."),
    ),
    "G1": (
        later("A piece of the painting"),
        later("Five pieces win the game. Each card gives its piece only once, so you must find others."),
    ),
    "H1": (
        later("Help would do it"),
        HELP_WOULD_DO,
    ),
    "K4": (
        later("Stored on a card"),
        later("That token now belongs to the card. It counts toward its action, and toward nothing else."),
    ),
    "N1": (
        later("Hunger"),
        later("Each human who goes without food is a skull. The line marked Tonight shows the bill all day."),
    ),
    "N2": (
        later("The missions"),
        later(
            "Every night, each mission takes one of its night actions. You choose which, and in what order."
        ),
    ),
    "N4": (
        later("A new day"),
        later(
            "All the discards were shuffled and dealt again, so yesterday's cards will return. Wounds remain."
        ),
    ),
    "O1": (
        later("A card that stays"),
        later("This card must be placed, and that is its group's turn. It then stays on the table."),
    ),
    "O3": (
        later("A danger"),
        later("This card cannot be ignored. Meet what it needs, perhaps with help, or take a setback."),
    ),
    "O5": (
        later("Paying what you can"),
        later("You could complete no setback on that card, so you paid what you had."),
    ),
    "O7": (
        later("Gone for good"),
        later("That card went to the Graveyard, and will not come round again. Hunted game grows scarce."),
    ),
    "R3": (
        later("One more of us"),
        later("A new human adds abilities and hearts to the group, and eats 1 food every night."),
    ),
    "R4": (
        later("A dream"),
        later("It lies face down on top of the deck. Explore it before a card cost takes it."),
    ),
    "R5": (
        later("A new idea"),
        later("Its recipe is on the Workbench now. Any group can make it, with an action that crafts."),
    ),
    "R8": (
        later("A secret"),
        later("It must be faced at once. A group that has not yet acted may still help."),
    ),
    "T5": (
        later("Out of cards"),
        later("A group with no deck left sleeps, and can no longer help. When all sleep, night falls."),
    ),
    "T8": (
        later("Calling for help"),
        later("Alone, you may pay cards for dice once a turn. What they show is added to your abilities."),
    ),
    "W1": (
        later("Damage"),
        later("It all goes on one human of your choice, and stays until healed. Pelts can stop some first."),
    ),
    "W4": (
        later("A death"),
        later("A human with no hearts left dies, and the tribe takes a skull. Five skulls lose the game."),
    ),
}


def first_note(rule: str, manner: Manner) -> tuple[str, str]:
    title, text = _NOTES[rule]
    return _(title), _(text) if isinstance(text, str) else worded(text, manner)
