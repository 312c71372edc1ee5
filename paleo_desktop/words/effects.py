"""This module has the words for each verb in the model's table of effects."""

from typing import NamedTuple

from paleo_desktop.words.i18n import N_, Nn_, Np_, ngettext


class EffectWords(NamedTuple):
    """An effect's words are what the glossary and a card's rule text say of it."""

    title: str
    meaning: str  # {goal} stands for the number of victory tokens or skulls that ends the game.
    clause: tuple[str, str] | None = None  # Without one, the verb is a noun that is listed after "gain".


EFFECT_WORDS = {
    "human": EffectWords(
        N_("Human"), N_("Each human adds abilities to their group, and is one more mouth to feed at night.")
    ),
    "heal_waiting": EffectWords(
        N_("Heal a waiting human"),
        N_("Take up to this much damage off the human on top of the pile in the waiting area."),
        # Translators: Each clause is an order on a card. Labels and hints may ask for an infinitive form.
        Nn_(
            "heal the top waiting human of {count} damage",
            "heal the top waiting human of up to {count} damage",
        ),
    ),
    "rescue": EffectWords(
        Np_("icon", "Rescue"),
        N_(
            "The human on top of the pile in the waiting area joins your group or a helper's, wounds and all."
        ),
        Nn_("rescue the top waiting human", "rescue the top {count} waiting humans"),
    ),
    "dream": EffectWords(
        N_("Dream"), N_("A dream card goes face down on top of a deck. Explore it to see what it brings.")
    ),
    "idea": EffectWords(N_("Idea"), N_("A new recipe goes onto the Workbench, for any group to craft.")),
    "craft": EffectWords(
        Np_("icon", "Craft"),
        N_("Make up to this many things from the Workbench, paying for each as its recipe says."),
        Nn_("craft one thing", "craft up to {count} things"),
    ),
    "heal": EffectWords(
        Np_("icon", "Heal"),
        N_("Take up to this much damage off your humans, shared as you like."),
        Nn_("heal {count} damage", "heal up to {count} damage"),
    ),
    "return_skull": EffectWords(
        N_("Put back a skull"),
        N_("The tribe is rid of one of its skulls."),
        Nn_("put back a skull", "put back {count} skulls"),
    ),
    "turn_up": EffectWords(
        Np_("icon", "Turn up"),
        N_(
            "The top hidden card in the waiting area is turned face up, and waits there for any group to use."
        ),
        Nn_("turn up a hidden card", "turn up {count} hidden cards"),
    ),
    "victory": EffectWords(
        N_("Victory token"),
        N_("A piece of the cave painting. With {goal} pieces you all win, unless a mission has a finale."),
    ),
    "win": EffectWords(
        N_("Win outright"),
        N_("You all win when this action ends, even if it also brings the last skull."),
        Nn_("win the game", "win the game"),
    ),
    "prevent": EffectWords(
        Np_("icon", "Prevent"),
        N_("Stops this much damage before it lands. It does not heal old wounds."),
        Nn_("prevent {count} damage", "prevent {count} damage"),
    ),
    "ignore_danger": EffectWords(
        Np_("icon", "Ward off"),
        N_("Discard a danger without taking any of its actions."),
        Nn_("ward off a danger", "ward off a danger"),
    ),
    "secret": EffectWords(
        N_("Secret"),
        N_("Turn up the secret with this number and face it at once. Each is found only once."),
        Nn_("find secret {count}", "find secret {count}"),
    ),
    "damage": EffectWords(
        N_("Damage"),
        N_(
            "It all goes on one human of your choice, though damage from red cards may be split. "
            "It stays until healed. Too much, and they die."
        ),
        Nn_("take {count} damage", "take {count} damage"),
    ),
    "death": EffectWords(
        N_("Death"),
        N_("One human of your choice dies, and the tribe takes a skull."),
        Nn_("lose a human", "lose {count} humans"),
    ),
    "skull": EffectWords(
        N_("Skull"),
        N_("The tribe takes a skull. With {goal} skulls the game is lost."),
        Nn_("take a skull", "take {count} skulls"),
    ),
    "damage_waiting": EffectWords(
        N_("Hurt a waiting human"),
        N_("The top human in the waiting area takes this. Nothing prevents it, and a death is a skull."),
        Nn_("put {count} damage on the top waiting human", "put {count} damage on the top waiting human"),
    ),
    "shuffle_in": EffectWords(
        Np_("icon", "Shuffle in"),
        N_("The top hidden card in the waiting area goes unseen to the discards, and into a deck at dawn."),
        Nn_(
            "shuffle a hidden card into tomorrow's decks",
            "shuffle {count} hidden cards into tomorrow's decks",
        ),
    ),
}


def effect_clause(name: str, argument: int) -> str:
    """Return what a verb does as a clause, such as "heal up to 2 damage", or nothing if it is a noun."""
    clause = EFFECT_WORDS[name].clause
    return ngettext(*clause, argument).format(count=argument) if clause else ""
