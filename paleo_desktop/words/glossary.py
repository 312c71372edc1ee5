"""What each icon, card back and place on the table means, for someone who has never played."""

from paleo_desktop.model.cards import RED
from paleo_desktop.model.config import CARDS_FOR_A_DIE, CHOICES, GOAL
from paleo_desktop.model.spots import Zone
from paleo_desktop.words.i18n import _, later
from paleo_desktop.words.nouns import back_name, capital, join_sentences, spelled, token_name

_ICONS = {
    "strength": (
        later("Strength"),
        later("For hunting, hauling and fighting. Humans and tools add it up, and using it costs nothing."),
    ),
    "awareness": (
        later("Awareness"),
        later("For tracking and spotting trouble. Humans and tools add it up, and using it costs nothing."),
    ),
    "skill": (
        later("Skill"),
        later("For fine work with the hands. Humans and tools add it up, and using it costs nothing."),
    ),
    "any_ability": (later("Any ability"), later("Strength, awareness or skill: you choose one.")),
    "food": (later("Food"), later("Each human eats 1 food every night. Each one left hungry is a skull.")),
    "wood": (later("Wood"), later("A resource for crafting and for many actions. Forests are full of it.")),
    "stone": (later("Stone"), later("A resource for crafting and for many actions. Try the mountains.")),
    "any_resource": (later("Any resource"), later("Food, wood or stone, in any mix you like.")),
    "any_tool": (
        later("Any tool"),
        later("Whichever tools you like, of those your group or its helpers hold."),
    ),
    "cards": (
        later("Card cost"),
        later(
            "Time passes: discard this many cards, unseen, off the top of your deck. A red one is 1 damage."
        ),
    ),
    "damage": (
        later("Damage"),
        later("It all goes on one human of your choice, and stays until healed. Too much, and they die."),
    ),
    "heart": (later("Health"), later("How much damage a human can take. When it runs out, they die.")),
    "death": (later("Death"), later("One human of your choice dies, and the tribe takes a skull.")),
    "skull": (later("Skull"), later("The tribe takes a skull. With {goal} skulls the game is lost.")),
    "return_skull": (later("Put back a skull"), later("The tribe is rid of one of its skulls.")),
    "victory": (
        later("Victory token"),
        later("A piece of the cave painting. With {goal} pieces you all win."),
    ),
    "heal": (later("Heal"), later("Take up to this much damage off your humans, shared as you like.")),
    "prevent": (
        later("Prevent"),
        later("Stops this much damage before it lands. It does not heal old wounds."),
    ),
    "ignore_danger": (later("Ward off"), later("Discard a danger without taking any of its actions.")),
    "human": (
        later("Human"),
        later("Each human adds abilities to their group, and is one more mouth to feed at night."),
    ),
    "dream": (
        later("Dream"),
        later("A dream card goes face down on top of a deck. Explore it to see what it brings."),
    ),
    "idea": (later("Idea"), later("A new recipe goes onto the Workbench, for any group to craft.")),
    "craft": (
        later("Craft"),
        later("Make up to this many things from the Workbench, paying for each as its recipe says."),
    ),
    "secret": (
        later("Secret"),
        later("Turn up the secret with this number and face it at once. Each is found only once."),
    ),
    "die": (
        later("Die"),
        later("Roll after choosing the action: what it shows is needed too. If you fall short, you give up."),
    ),
    "danger": (
        later("Danger"),
        later("This card cannot be ignored. Take one of its actions, even if it is a setback."),
    ),
    "help": (
        later("Help"),
        later(
            "Give up your own card to lend your abilities and tools to another group, "
            "or to take a help action on a card that stays in play."
        ),
    ),
    "ignore": (later("Ignore"), later("Discard the card and do nothing. A danger cannot be ignored.")),
    "sleep": (
        later("Sleep"),
        later("A group sleeps when its deck is empty, or earlier by choice. When all sleep, night falls."),
    ),
    "free": (
        later("Free action"),
        later("A group that is awake may take it besides its card, as often as it can pay."),
    ),
    "night": (
        later("Night action"),
        later("Every night, after the meal, one of this card's night actions must be taken."),
    ),
    "remove": (
        later("Leaves the game"),
        later("The card goes to the Graveyard and will not come round again."),
    ),
    "discard": (later("Discard"), later("The card goes to the Wilderness, and is dealt out again at dawn.")),
    "join": (later("Joins as a human"), later("This card becomes a human in your group, or in a helper's.")),
    "group": (later("Stays with the group"), later("The card lies face up in your group, ready to be used.")),
    "mission": (
        later("Mission"),
        later("The card stays on the Night board. Most missions ask something of the tribe every night."),
    ),
    "waiting": (later("Waiting"), later("The card stays face up in the waiting area, for any group to use.")),
    "holding": (later("Must have"), later("You only need to have this. It is not paid.")),
    "graveyard": (
        later("In the Graveyard"),
        later("This many cards of the kind shown must already lie in the Graveyard."),
    ),
    "stored": (
        later("Stored on the card"),
        later("These must first be collected on the card. A token can go there only just as it is gained."),
    ),
    "card": (later("A certain card"), later("The card named must be in your group, or in a helper's.")),
    "river": (later("River deck"), later("A group with this may explore the river deck instead of its own.")),
    "negative": (
        later("Setback"),
        later("The way out when nothing better can be done. If you can pay for none, pay what you can."),
    ),
}

_BACKS = {
    "forest": later("Usually wood or food."),
    "river": later("Usually food or pelts."),
    "mountain": later("Usually stone or pelts."),
    "camp": later("Usually crafting, a new human, a dream or an idea."),
    RED: later("Usually a danger. Paying it as a card cost is 1 damage; sleeping early avoids it."),
    "human": later("Someone who may join the tribe."),
    "dream": later("A dream: often a stroke of luck."),
    "idea": later("A new recipe for the Workbench."),
    "secret": later("A turn in the story, found through another card."),
}

_ZONES = {
    Zone.SUPPLY: (
        later("Supply"),
        later("The tokens that nobody has yet. When a kind runs out, no more of it can be gained."),
    ),
    Zone.STORAGE: (later("Storage"), later("The tribe's food, wood and stone. Any group may pay from it.")),
    Zone.HUMAN_DECK: (later("Humans"), later("People who may yet join the tribe. Some actions draw one.")),
    Zone.DREAM_DECK: (
        later("Dreams"),
        later("A dream that you gain goes face down on top of a group's deck."),
    ),
    Zone.IDEA_DECK: (later("Ideas"), later("An idea that you gain puts a new recipe on the Workbench.")),
    Zone.FACE_DOWN: (
        later("Face-down discards"),
        later("Cards paid or slept through. Nobody may look at them, and they are dealt again at dawn."),
    ),
    Zone.FACE_UP: (
        later("Face-up discards"),
        later("Cards explored today. Look through them as you like; they are dealt again at dawn."),
    ),
    Zone.WAITING: (
        later("Waiting area"),
        later("Cards that stay face up, for any group to use when it can."),
    ),
    Zone.RIVER_DECK: (
        later("River deck"),
        later("A group that can travel on the water may explore these cards instead of its own."),
    ),
    Zone.RIVER_DISCARD: (later("River discards"), later("These go back into the river deck at dawn.")),
    Zone.NIGHT: (
        later("Night board"),
        later("When every group sleeps, each human eats 1 food. Then the missions must be faced."),
    ),
    Zone.MISSIONS: (
        later("Missions"),
        later("What the tribe must provide every night besides food, and what happens if it cannot."),
    ),
    Zone.SECRETS: (later("Secrets"), later("Numbered cards that stay hidden until an action finds them.")),
    Zone.VICTORY: (
        later("Cave painting"),
        later("Each victory token adds a piece. Finish all {goal} pieces and you all win."),
    ),
    Zone.SKULLS: (
        later("Skulls"),
        later("Death, hunger and failed missions bring skulls. With {goal} you all lose."),
    ),
    Zone.RECIPE: (later("Recipe"), later("This tool can be made whenever an action lets you craft.")),
    Zone.WORKBENCH: (
        later("Workbench"),
        later("All that the tribe knows how to make. To use it, take an action that lets you craft."),
    ),
    Zone.GRAVEYARD: (
        later("Graveyard"),
        later("Cards that have left the game for good. You may look through them."),
    ),
    Zone.GROUP: (
        later("Group"),
        later("A few humans with their own tools and deck. All the groups win or lose together."),
    ),
    Zone.MARKER: (later("Marker"), later("It goes onto the action that its group takes.")),
    Zone.DECK: (
        later("Deck"),
        later(
            "The rest of this group's day. Explore one of the top {choices} cards; with none left, it sleeps."
        ),
    ),
    Zone.LANE: (later("Lane"), later("The card that this group explores this turn.")),
    Zone.HUMANS: (
        later("The group's humans"),
        later("Their abilities add up. Each of them eats 1 food a night."),
    ),
    Zone.KEPT: (later("Kept cards"), later("Cards that stay with this group. Only this group may use them.")),
    Zone.TOOLS: (
        later("Tools"),
        later("Some last, and some are spent. They stay with their group, and count when it helps."),
    ),
    Zone.FOUND: (later("Secret found"), later("Those who found it must deal with it before anything else.")),
    Zone.DRAWN: (later("Just drawn"), later("This card is waiting for you to find it a place.")),
    Zone.DICE: (
        later("Dice"),
        later(
            "On an action, dice add to what is needed. A lone group may also call for help: "
            "{cards} cards buy a die, which adds to its abilities for the turn."
        ),
    ),
    Zone.NEED: (later("Missing ability"), later("A tool that is spent here makes up what is missing.")),
    Zone.COST: (later("Cost"), later("What you choose to pay goes here.")),
    Zone.GAIN: (later("Gain"), later("Each token goes where you choose.")),
    Zone.DAMAGE: (
        later("Damage"),
        later("It goes onto the human who takes it. Some tools can prevent it first."),
    ),
    Zone.HEALING: (later("Healing"), later("On a hurt human, it takes away 1 damage.")),
    Zone.PROMPT: (later("What now?"), later("This line always says what is being decided, and by whom.")),
}


def _entry(title: str, text: str) -> tuple[str, str]:
    return _(title), _(text).format(goal=GOAL, choices=CHOICES, cards=CARDS_FOR_A_DIE)


def explain(name: str) -> tuple[str, str]:
    """A title and a sentence or two for an icon. What a tool does is in `card_text.tool_sentence`."""
    if name in _ICONS:
        return _entry(*_ICONS[name])
    return capital(token_name(name)), _("Some cards give this, and some ask for it.")


def what_a_back_holds(back: str) -> str:
    return _(_BACKS[back]) if back in _BACKS else _("Explore it to learn what such a place holds.")


def explain_back(back: str, hint: str = "") -> tuple[str, str]:
    sentences = [what_a_back_holds(back)]
    if hint:
        sentences.append(_("The {picture} on it is a further clue.").format(picture=spelled(hint)))
    elif back in ("forest", "river", "mountain", "camp"):
        sentences.append(_("A back is only a hint, and may mislead."))
    return back_name(back, hint), join_sentences(sentences)


def explain_zone(zone: Zone) -> tuple[str, str]:
    return _entry(*_ZONES[zone])
