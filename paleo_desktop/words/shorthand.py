"""This module has the words that a user types into the editor's fields, in the players' language."""

import re

from paleo_desktop.words.i18n import Np_, _
from paleo_desktop.words.letters import without_accents, without_soft_hyphens

# Translators: Words that a user types in the card editor, as in "2 food, 1 pelt". Give a list with commas
# between: the word as it is shown for one, then as it is shown for several (repeat it if it is the same),
# then any other words or forms that should be understood. Keep them short, with no article, no digit and
# no word for "and" or "or". Case and accents do not matter. No word may stand in two lists.
NAMES = {
    "strength": Np_("shorthand", "strength, strength"),
    "awareness": Np_("shorthand", "awareness, awareness, perception"),
    "skill": Np_("shorthand", "skill, skill"),
    "any_ability": Np_("shorthand", "any ability, any ability"),
    "dice": Np_("shorthand", "die, dice"),
    "cards": Np_("shorthand", "card, cards"),
    "river": Np_("shorthand", "river, river"),
    "food": Np_("shorthand", "food, food"),
    "wood": Np_("shorthand", "wood, wood"),
    "stone": Np_("shorthand", "stone, stone"),
    "any_resource": Np_("shorthand", "any resource, any resources"),
    "any_tool": Np_("shorthand", "any tool, any tools"),
    "torch": Np_("shorthand", "torch, torches"),
    "hand_axe": Np_("shorthand", "hand axe, hand axes"),
    "spear": Np_("shorthand", "spear, spears"),
    "pelt": Np_("shorthand", "pelt, pelts"),
    "clothing": Np_("shorthand", "clothing, clothing"),
    "rope": Np_("shorthand", "rope, ropes"),
    "trap": Np_("shorthand", "trap, traps"),
    "hatchet": Np_("shorthand", "hatchet, hatchets"),
    "tame_wolf": Np_("shorthand", "tame wolf, tame wolves, wolf"),
    "headdress": Np_("shorthand", "headdress, headdresses"),
    "talisman": Np_("shorthand", "talisman, talismans"),
    "roots": Np_("shorthand", "roots, roots"),
    "tent": Np_("shorthand", "tent, tents"),
    "raft": Np_("shorthand", "raft, rafts"),
    "human": Np_("shorthand", "human, humans, person, people"),
    "dream": Np_("shorthand", "dream, dreams"),
    "idea": Np_("shorthand", "idea, ideas"),
    "secret": Np_("shorthand", "secret, secrets"),
    "victory": Np_("shorthand", "victory, victories, victory token, victory tokens"),
    "craft": Np_("shorthand", "craft, craft"),
    "heal": Np_("shorthand", "heal, heal, healing"),
    "heal_waiting": Np_("shorthand", "heal waiting human, heal waiting human"),
    "rescue": Np_("shorthand", "rescue, rescue"),
    "return_skull": Np_("shorthand", "return skull, return skulls"),
    "turn_up": Np_("shorthand", "turn up, turn up"),
    "win": Np_("shorthand", "win the game, win the game"),
    "prevent": Np_("shorthand", "prevent, prevent, prevent damage"),
    "ignore_danger": Np_("shorthand", "ignore danger, ignore danger"),
    "damage": Np_("shorthand", "damage, damage, wound, wounds"),
    "damage_waiting": Np_("shorthand", "damage waiting human, damage waiting human"),
    "death": Np_("shorthand", "death, deaths"),
    "skull": Np_("shorthand", "skull, skulls"),
    "shuffle_in": Np_("shorthand", "shuffle in, shuffle in"),
}
NAMES["humans"] = NAMES["human"]

# The keys are the English shorthand's own words.
JOINTS = {
    # Translators: Typed in "2 wood or stone". List the word that is shown, then others, with commas between.
    "or": Np_("shorthand", "or"),
    # Translators: Typed in "2 wood and 1 stone". List every form, with commas between.
    "and": Np_("shorthand", "and"),
    # Translators: Typed for 1, as in "a torch". List every form, with commas between.
    "a": Np_("shorthand", "a, an, one"),
    # Translators: Words that are passed over, as in "2 tokens of wood". List them, with commas between.
    "token": Np_("shorthand", "token, tokens, of"),
    # Translators: Typed before what a group must hold, as in "holding 1 tent"; "with" will do. List the
    # word that is shown, then others, with commas between.
    "holding": Np_("shorthand", "holding"),
    # Translators: Typed after a tag, as in "5 wolf in graveyard". List the phrase that is shown, then
    # others, with commas between.
    "in graveyard": Np_("shorthand", "in graveyard, in the graveyard, graveyard"),
    # Translators: Typed after a word that is looked for in the titles of the Graveyard's cards, as in
    # "5 wolf in graveyard titles". List the phrase that is shown, then others, with commas between.
    "in graveyard titles": Np_("shorthand", "in graveyard titles, in the graveyard titles"),
}
# Translators: The usual endings of a plural, with commas between. A typed word is understood with any.
ENDINGS = Np_("shorthand: plural endings", "s, es")


def listed(message: str) -> list[str]:
    """Return the words of one of this module's lists."""
    return re.findall(r"\w(?:[^,]*\w)?", without_soft_hyphens(_(message)))


def plain(text: str) -> str:
    """Return the text without case, accents or punctuation, and with one space between its words."""
    return " ".join(re.findall(r"[^\W_]+", without_accents(text.casefold().replace("œ", "oe"))))


def spellings(word: str) -> list[str]:
    """Return the plain forms of a word. German is also typed with "ae" for "ä"."""
    spelled_out = word.lower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return [*dict.fromkeys((plain(word), plain(spelled_out)))]
