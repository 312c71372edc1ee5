"""The glossary explains each icon, card back and place on the table to someone who has never played."""

from paleo_desktop.model.cards import RED
from paleo_desktop.model.config import CARDS_FOR_A_DIE, CHOICES, GOAL
from paleo_desktop.model.spots import Zone
from paleo_desktop.words.effects import EFFECT_WORDS
from paleo_desktop.words.i18n import N_, Np_, _
from paleo_desktop.words.nouns import back_name, join_sentences, token_name
from paleo_desktop.words.printed import hint_name
from paleo_desktop.words.sentences import capital

_ICONS = {
    **{name: (words.title, words.meaning) for name, words in EFFECT_WORDS.items()},
    "strength": (
        N_("Strength"),
        N_("For hunting, hauling and fighting. Humans and tools add it up, and using it costs nothing."),
    ),
    "awareness": (
        N_("Awareness"),
        N_("For tracking and spotting trouble. Humans and tools add it up, and using it costs nothing."),
    ),
    "skill": (
        N_("Skill"),
        N_("For fine work with the hands. Humans and tools add it up, and using it costs nothing."),
    ),
    "any_ability": (N_("Any ability"), N_("Strength, awareness or skill: you choose one.")),
    "food": (N_("Food"), N_("Each human eats 1 food every night. Each one left hungry is a skull.")),
    "wood": (N_("Wood"), N_("A resource for crafting and for many actions. Forests are full of it.")),
    "stone": (N_("Stone"), N_("A resource for crafting and for many actions. Try the mountains.")),
    "any_resource": (N_("Any resource"), N_("Food, wood or stone, in any mix you like.")),
    "any_tool": (
        N_("Any tool"),
        N_("Whichever tools you like, of those your group or its helpers hold."),
    ),
    "cards": (
        N_("Card cost"),
        N_("Time passes: discard this many cards, unseen, off the top of your deck. A red one is 1 damage."),
    ),
    "heart": (N_("Health"), N_("How much damage a human can take. When it runs out, they die.")),
    "die": (
        Np_("icon", "Die"),
        N_("Roll after choosing the action: what it shows is needed too. If you fall short, you give up."),
    ),
    "danger": (
        N_("Danger"),
        N_("This card cannot be ignored. Take one of its actions, even if it is a setback."),
    ),
    "help": (
        Np_("icon", "Help"),
        N_(
            "Give up your own card to lend your abilities and tools to another group, "
            "or to take a help action on a card that stays in play."
        ),
    ),
    "ignore": (Np_("icon", "Ignore"), N_("Discard the card and do nothing. A danger cannot be ignored.")),
    "sleep": (
        Np_("icon", "Sleep"),
        N_("A group sleeps when its deck is empty, or earlier by choice. When all sleep, night falls."),
    ),
    "free": (
        N_("Free action"),
        N_("A group that is awake may take it besides its card, as often as it can pay."),
    ),
    "night": (
        N_("Night action"),
        N_("Every night, after the meal, one of this card's night actions must be taken."),
    ),
    "remove": (
        N_("Leaves the game"),
        N_("The card goes to the Graveyard and will not come round again."),
    ),
    "discard": (
        Np_("icon", "Discard"),
        N_("The card goes to the Wilderness, and is dealt out again at dawn."),
    ),
    "join": (N_("Joins as a human"), N_("This card becomes a human in your group, or in a helper's.")),
    "group": (N_("Stays with the group"), N_("The card lies face up in your group, ready to be used.")),
    "mission": (
        N_("Mission"),
        N_("The card stays on the Night board. Most missions ask something of the tribe every night."),
    ),
    "waiting": (
        Np_("icon", "Waiting"),
        N_("The card stays face up in the waiting area, for any group to use."),
    ),
    "holding": (N_("Must have"), N_("You only need to have this. It is not paid.")),
    "graveyard": (
        N_("In the Graveyard"),
        N_(
            "This many cards of that kind, or with the quoted word in their title, must lie in the Graveyard."
        ),
    ),
    "stored": (
        N_("Stored on the card"),
        N_("These must first be collected on the card. A token can go there only just as it is gained."),
    ),
    "card": (N_("A certain card"), N_("The card named must be in your group, or in a helper's.")),
    "river": (N_("River deck"), N_("A group with this may explore the river deck instead of its own.")),
    "waiting_human": (
        N_("Waiting human"),
        N_("One of a face-up pile in the waiting area. They belong to no group, and are not fed."),
    ),
    "finale": (
        N_("Finale action"),
        N_("With this mission in play, {goal} victory tokens do not win: the tribe must then face these."),
    ),
    "state": (
        N_("Only in this state"),
        N_("The action counts only while a card in play is in the state that is named."),
    ),
    "becomes": (
        N_("Change of state"),
        N_("The card in play that has the state named turns to it, after any harm."),
    ),
    "negative": (
        N_("Setback"),
        N_("The way out when nothing better can be done. If you can pay for none, pay what you can."),
    ),
}

_BACKS = {
    "forest": N_("Usually wood or food."),
    "river": N_("Usually food or pelts."),
    "mountain": N_("Usually stone or pelts."),
    "camp": N_("Usually crafting, a new human, a dream or an idea."),
    RED: N_("Usually a danger. Paying it as a card cost is 1 damage; sleeping early avoids it."),
    "human": N_("Someone who may join the tribe."),
    "dream": N_("A dream: often a stroke of luck."),
    "idea": N_("A new recipe for the Workbench."),
    "secret": N_("A turn in the story, found through another card."),
}

_ZONES = {
    Zone.SUPPLY: (
        Np_("place on the table", "Supply"),
        N_("The tokens that nobody has yet. When a kind runs out, no more of it can be gained."),
    ),
    Zone.STORAGE: (N_("Storage"), N_("The tribe's food, wood and stone. Any group may pay from it.")),
    Zone.HUMAN_DECK: (N_("Humans"), N_("People who may yet join the tribe. Some actions draw one.")),
    Zone.DREAM_DECK: (
        N_("Dreams"),
        N_("A dream that you gain goes face down on top of a group's deck."),
    ),
    Zone.IDEA_DECK: (N_("Ideas"), N_("An idea that you gain puts a new recipe on the Workbench.")),
    Zone.FACE_DOWN: (
        N_("Face-down discards"),
        N_("Cards paid or slept through. Nobody may look at them, and they are dealt again at dawn."),
    ),
    Zone.FACE_UP: (
        N_("Face-up discards"),
        N_("Cards explored today. Look through them as you like; they are dealt again at dawn."),
    ),
    Zone.WAITING: (
        N_("Waiting area"),
        N_("Cards that stay face up, for any group to use when it can."),
    ),
    Zone.WAITING_HUMANS: (
        N_("Waiting humans"),
        N_("They belong to no group, and are not fed. Actions hurt, heal or rescue the top one."),
    ),
    Zone.WAITING_FACE_DOWN: (
        N_("Hidden cards"),
        N_("They are out of play until an action turns them up, or shuffles them into tomorrow's decks."),
    ),
    Zone.RIVER_DECK: (
        N_("River deck"),
        N_("A group that can travel on the water may explore these cards instead of its own."),
    ),
    Zone.RIVER_DISCARD: (N_("River discards"), N_("These go back into the river deck at dawn.")),
    Zone.NIGHT: (
        N_("Night board"),
        N_("When every group sleeps, each human eats 1 food. Then the missions must be faced."),
    ),
    Zone.MISSIONS: (
        N_("Missions"),
        N_("What the tribe must provide every night besides food, and what happens if it cannot."),
    ),
    Zone.SECRETS: (N_("Secrets"), N_("Numbered cards that stay hidden until an action finds them.")),
    Zone.VICTORY: (
        N_("Cave painting"),
        N_("Each victory token adds a piece. Finish all {goal} pieces and you all win."),
    ),
    Zone.SKULLS: (
        N_("Skulls"),
        N_("Death, hunger and failed missions bring skulls. With {goal} you all lose."),
    ),
    Zone.RECIPE: (N_("Recipe"), N_("This tool can be made whenever an action lets you craft.")),
    Zone.WORKBENCH: (
        N_("Workbench"),
        N_("All that the tribe knows how to make. To use it, take an action that lets you craft."),
    ),
    Zone.GRAVEYARD: (
        N_("Graveyard"),
        N_("Cards that have left the game for good. You may look through them."),
    ),
    Zone.GROUP: (
        N_("Group"),
        N_("A few humans with their own tools and deck. All the groups win or lose together."),
    ),
    Zone.MARKER: (Np_("place on the table", "Marker"), N_("It goes onto the action that its group takes.")),
    Zone.DECK: (
        Np_("place on the table", "Deck"),
        N_(
            "The rest of this group's day. Explore one of the top {choices} cards; with none left, it sleeps."
        ),
    ),
    Zone.LANE: (N_("Lane"), N_("The card that this group explores this turn.")),
    Zone.HUMANS: (
        N_("The group's humans"),
        N_("Their abilities add up. Each of them eats 1 food a night."),
    ),
    Zone.KEPT: (N_("Kept cards"), N_("Cards that stay with this group. Only this group may use them.")),
    Zone.TOOLS: (
        N_("Tools"),
        N_("Some last, and some are spent. They stay with their group, and count when it helps."),
    ),
    Zone.FOUND: (N_("Secret found"), N_("Those who found it must deal with it before anything else.")),
    Zone.DRAWN: (N_("Just drawn"), N_("This card is waiting for you to find it a place.")),
    Zone.DICE: (
        N_("Dice"),
        N_(
            "On an action, dice add to what is needed. A lone group may also call for help: "
            "{cards} cards buy a die, which adds to its abilities for the turn."
        ),
    ),
    Zone.NEED: (N_("Missing ability"), N_("A tool that is spent here makes up what is missing.")),
    Zone.COST: (N_("Cost"), N_("What you choose to pay goes here.")),
    Zone.GAIN: (Np_("place on the table", "Gain"), N_("Each token goes where you choose.")),
    Zone.DAMAGE: (
        N_("Damage"),
        N_("It goes onto the human who takes it. Some tools can prevent it first."),
    ),
    Zone.HEALING: (N_("Healing"), N_("On a hurt human, it takes away 1 damage.")),
    Zone.PROMPT: (N_("What now?"), N_("This line always says what is being decided, and by whom.")),
}


def _entry(title: str, text: str) -> tuple[str, str]:
    return _(title), _(text).format(goal=GOAL, choices=CHOICES, cards=CARDS_FOR_A_DIE)


def explain(name: str) -> tuple[str, str]:
    """Return an icon's title and a sentence or two about it. For a tool, see `card_text.tool_sentence`."""
    if name in _ICONS:
        return _entry(*_ICONS[name])
    return capital(token_name(name)), _("Some cards give this, and some ask for it.")


def what_a_back_holds(back: str) -> str:
    return _(_BACKS[back]) if back in _BACKS else _("Explore it to learn what such a place holds.")


def explain_back(back: str, hint: str = "") -> tuple[str, str]:
    sentences = [what_a_back_holds(back)]
    if hint:
        # Translators: {picture} is a bare noun of any gender.
        sentences.append(_("The {picture} on it is a further clue.").format(picture=hint_name(hint)))
    elif back in ("forest", "river", "mountain", "camp"):
        sentences.append(_("A back is only a hint, and may mislead."))
    return back_name(back, hint), join_sentences(sentences)


def explain_zone(zone: Zone) -> tuple[str, str]:
    return _entry(*_ZONES[zone])
