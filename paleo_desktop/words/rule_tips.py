"""These tips explain a rule the first time that it affects the players."""

from paleo_desktop.words.i18n import N_, _
from paleo_desktop.words.input_mode import InputMode, Instruction, worded
from paleo_desktop.words.table.instructions import HELP_WOULD_DO

_NOTES: dict[str, tuple[str, str | Instruction]] = {
    "A2": (
        N_("Dice"),
        N_("What a die shows is added to what the action needs. Tools may still make up the gap."),
    ),
    "A3": (
        N_("Falling short"),
        N_("After a bad roll you pay nothing and gain nothing. If the card has a setback, you must take it."),
    ),
    "A5": (
        N_("A red card was paid"),
        N_("Each red back among the cards that you pay is 1 damage. The next backs lie beside your deck."),
    ),
    "B1": (
        N_("The supply is empty"),
        N_("There are only so many tokens. You can gain no more of these until some are spent."),
    ),
    "G1": (
        N_("A piece of the painting"),
        N_("Five victory tokens finish the painting. This card gives no more, so you must find others."),
    ),
    "H1": (
        N_("Help would do it"),
        HELP_WOULD_DO,
    ),
    "K4": (
        N_("Stored on a card"),
        N_("That token now belongs to the card. It counts toward its action, and toward nothing else."),
    ),
    "M1": (
        N_("A waiting human is hurt"),
        N_(
            "This module keeps some of your people in the waiting area. Its cards hurt the top one, "
            "nothing prevents that, and a death there is a skull. Open the pile to read more."
        ),
    ),
    "M2": (
        N_("The finale"),
        N_("Five victory tokens do not win here: the mission must be beaten too. A fifth skull still loses."),
    ),
    "M3": (
        N_("A change of state"),
        N_("This card has two states. A row that is marked with one counts only while the card is in it."),
    ),
    "M4": (
        N_("Hidden cards"),
        N_(
            "They lie face down in the waiting area. One that is turned up stays in play. "
            "One that is shuffled in is dealt into a deck at dawn."
        ),
    ),
    "N1": (
        N_("Hunger"),
        N_("Each human who goes without food is a skull. The line marked Tonight shows the bill all day."),
    ),
    "N2": (
        N_("The missions"),
        N_("Every night, each mission takes one of its night actions. You choose which, and in what order."),
    ),
    "N4": (
        N_("A new day"),
        N_(
            "All the discards were shuffled and dealt again, so yesterday's cards will return. Wounds remain."
        ),
    ),
    "O1": (
        N_("A card that stays"),
        N_("This card must be placed, and that is its group's turn. It then stays on the table."),
    ),
    "O3": (
        N_("A danger"),
        N_("This card cannot be ignored. Meet what it needs, perhaps with help, or take a setback."),
    ),
    "O5": (
        N_("Paying what you can"),
        N_("You could complete no setback on that card, so you paid what you had."),
    ),
    "O7": (
        N_("Gone for good"),
        N_("That card went to the Graveyard, and will not come round again. Hunted game grows scarce."),
    ),
    "R3": (
        N_("One more of us"),
        N_("A new human adds abilities and hearts to the group, and eats 1 food every night."),
    ),
    "R4": (
        N_("A dream"),
        N_("It lies face down on top of the deck. Explore it before a card cost takes it."),
    ),
    "R5": (
        N_("A new idea"),
        N_("Its recipe is on the Workbench now. Any group can make it, with an action that crafts."),
    ),
    "R8": (
        N_("A secret"),
        N_(
            "It must be faced at once, and a group that has not yet acted may help. "
            "If it is discarded, it comes round again in the decks."
        ),
    ),
    "T5": (
        N_("Out of cards"),
        N_("A group with no deck left sleeps, and can no longer help. When all sleep, night falls."),
    ),
    "T8": (
        N_("Calling for help"),
        N_("Alone, you may pay cards for dice once a turn. What they show is added to your abilities."),
    ),
    "W1": (
        N_("Damage"),
        N_("It all goes on one human of your choice, and stays until healed. Pelts can stop some first."),
    ),
    "W4": (
        N_("A death"),
        N_(
            "Each death is a skull, whether wounds or a card's own words bring it. Five skulls lose the game."
        ),
    ),
}

# A lone group reads these instead, since it has no other group to help it.
_SOLO_TEXTS = {
    "O1": N_("This card must be placed, and that is your turn. It then stays on the table."),
    "O3": N_("This card cannot be ignored. Meet what it needs, or take a setback."),
    "R5": N_("Its recipe is on the Workbench now. You can make it with an action that crafts."),
    "R8": N_(
        "It must be faced at once. If it is discarded, it comes round again in your deck on another day."
    ),
    "T5": N_("With no deck left, your group sleeps, and night falls."),
}
RULES_WITH_TIPS = tuple(_NOTES)


def first_note(rule: str, input_mode: InputMode, *, solo: bool = False) -> tuple[str, str]:
    """Return the title and the text of the tip for a rule."""
    title, text = _NOTES[rule]
    text = _SOLO_TEXTS.get(rule, text) if solo else text
    return _(title), _(text) if isinstance(text, str) else worded(text, input_mode)
