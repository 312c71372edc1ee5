"""This module names things and groups: alone, with a count, and in lists."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from paleo_desktop.model.amounts import ABILITIES, Abilities, Amount
from paleo_desktop.model.cards import Card, Needs
from paleo_desktop.model.spots import TEAM
from paleo_desktop.words.bidi import isolate
from paleo_desktop.words.i18n import N_, Nn_, Np_, _, ngettext, pgettext
from paleo_desktop.words.letters import without_accents
from paleo_desktop.words.printed import hint_name, on_card, spelled, title_of
from paleo_desktop.words.sentences import capital

if TYPE_CHECKING:
    from paleo_desktop.model.view import View

# Each kind has its name, and then its singular and plural with a count.
_KINDS = {
    # Translators: A token's bare name follows "the", "no" or "more" elsewhere, so list those forms.
    "strength": (N_("strength"), Nn_("{count} strength", "{count} strength")),
    "awareness": (N_("awareness"), Nn_("{count} awareness", "{count} awareness")),
    "skill": (N_("skill"), Nn_("{count} skill", "{count} skill")),
    "any_ability": (
        N_("any ability"),
        Nn_("{count} of any one ability", "{count} of any one ability"),
    ),
    # Translators: Counted things are subjects and objects, and follow prepositions, so list their cases.
    "food": (N_("food"), Nn_("{count} food", "{count} food")),
    "wood": (N_("wood"), Nn_("{count} wood", "{count} wood")),
    "stone": (N_("stone"), Nn_("{count} stone", "{count} stone")),
    "any_resource": (N_("any resource"), Nn_("any one resource", "any {count} resources")),
    "any_tool": (N_("any tool"), Nn_("any one tool", "any {count} tools")),
    "torch": (N_("torch"), Nn_("a torch", "{count} torches")),
    "hand_axe": (N_("hand axe"), Nn_("a hand axe", "{count} hand axes")),
    "spear": (N_("spear"), Nn_("a spear", "{count} spears")),
    "pelt": (N_("pelt"), Nn_("a pelt", "{count} pelts")),
    "clothing": (N_("clothing"), Nn_("a set of clothing", "{count} sets of clothing")),
    "rope": (N_("rope"), Nn_("a rope", "{count} ropes")),
    "trap": (N_("trap"), Nn_("a trap", "{count} traps")),
    "hatchet": (N_("hatchet"), Nn_("a hatchet", "{count} hatchets")),
    "tame_wolf": (N_("tame wolf"), Nn_("a tame wolf", "{count} tame wolves")),
    "headdress": (N_("headdress"), Nn_("a headdress", "{count} headdresses")),
    "talisman": (N_("talisman"), Nn_("a talisman", "{count} talismans")),
    "roots": (N_("roots"), Nn_("a bundle of roots", "{count} bundles of roots")),
    "tent": (N_("tent"), Nn_("a tent", "{count} tents")),
    "raft": (N_("raft"), Nn_("a raft", "{count} rafts")),
    "cards": (N_("cards"), Nn_("{count} card", "{count} cards")),
    "damage": (N_("damage"), Nn_("{count} damage", "{count} damage")),
    "skull": (N_("skull"), Nn_("a skull", "{count} skulls")),
    "victory": (N_("victory token"), Nn_("a victory token", "{count} victory tokens")),
    "human": (N_("human"), Nn_("a human", "{count} humans")),
    "dream": (N_("dream"), Nn_("a dream", "{count} dreams")),
    "idea": (N_("idea"), Nn_("an idea", "{count} ideas")),
    "secret": (N_("secret"), Nn_("a secret", "{count} secrets")),
    "die": (N_("die"), Nn_("one die", "{count} dice")),
}

_BACKS = {
    "forest": Np_("card back", "Forest"),
    "river": Np_("card back", "River"),
    "mountain": Np_("card back", "Mountain"),
    "camp": Np_("card back", "Camp"),
    "snow": Np_("card back", "Snow"),
    "current": Np_("card back", "Current"),
    "red": Np_("card back", "Red"),
    "human": Np_("card back", "Human"),
    "dream": Np_("card back", "Dream"),
    "idea": Np_("card back", "Idea"),
    "secret": Np_("card back", "Secret"),
}


_GROUPS = (
    Np_("a group's name", "Fox"),
    Np_("a group's name", "Heron"),
    Np_("a group's name", "Bison"),
    Np_("a group's name", "Lynx"),
)
# Spanish changes its "and" and its "or" before these sounds.
_SOUND_OF_I = re.compile(r"\W*h?[ií](?![aeo])", re.IGNORECASE)
_SOUND_OF_O = re.compile(r"\W*(h?[oó]|8|11\b)", re.IGNORECASE)


def default_group_names() -> tuple[str, ...]:
    return tuple(map(_, _GROUPS))


def shown_name(names: Sequence[str], group: int) -> str:
    """Return the name that the players gave a group, or else its default name in their language.

    Saves of 0.1.0 hold the English default for a group that nobody named.
    """
    given = names[group] if group < len(names) else ""
    return isolate(given) if given.strip() and given != _GROUPS[group] else _(_GROUPS[group])


def group_name(view: "View", group: int) -> str:
    # Translators: This can stand wherever {group} does, so list its forms.
    return _("the tribe") if group == TEAM else shown_name(view.deal.names, group)


def subject(view: "View", group: int) -> str:
    """Return the group's name as it opens a sentence. A name that a player typed keeps its spelling."""
    # Translators: This can stand for {group} or {who} at the start of a sentence.
    return _("The tribe") if group == TEAM else group_name(view, group)


def group_names(view: "View", groups: Iterable[int]) -> list[str]:
    return [group_name(view, group) for group in groups]


def token_name(kind: str) -> str:
    return _(_KINDS[kind][0]) if kind in _KINDS else spelled(kind)


def counted(kind: str, count: int) -> str:
    """Return a count of one kind of thing as a phrase, such as "a torch" or "2 torches"."""
    if kind in _KINDS:
        words = ngettext(*_KINDS[kind][1], count)
        # French counts 0 as singular, which must not turn it into "a torch".
        return (words if count or "{count}" in words else ngettext(*_KINDS[kind][1], 2)).format(count=count)
    # The plural of a word that a user made up cannot be guessed.
    # Translators: {thing} is a token that a user made up, so it has no forms.
    return ngettext("{count} {thing}", "{count} × {thing}", count).format(count=count, thing=spelled(kind))


def number_or_none(count: int) -> int | str:
    # Translators: It follows "has" or "leaves", for things of any gender. The figure 0 will do.
    return count or pgettext("in place of the number 0", "none")


def red_backs(count: int) -> str:
    # Translators: It counts the red cards among those that are paid. Room is tight.
    return ngettext("{count} red", "{count} red", count).format(count=count)


def any_of(kinds: Iterable[str], count: int) -> str:
    """Return a phrase for a count of one kind, or of any of several kinds."""
    names = list(kinds)
    choices = join_or(counted(kind, count) for kind in names)
    if len(names) < 2 or count < 2 or names[0] in ABILITIES:
        return choices
    return _("{choices} (or a mix)").format(choices=choices)


def amount_phrase(amount: Amount) -> str:
    return any_of(amount.names, amount.count)


def amounts_phrase(amounts: Iterable[Amount], before: Iterable[str] = (), after: Iterable[str] = ()) -> str:
    """Return the amounts as one list, between `before` and `after`.

    Choices come last and begin with "either", so that "and" and "or" cannot be confused.
    """
    things = list(amounts)
    plain = [*before, *(amount_phrase(each) for each in things if len(each.names) < 2), *after]
    choices = [amount_phrase(each) for each in things if len(each.names) > 1]
    if len(plain) + len(choices) > 1:
        # Translators: {choices} is a list such as "2 wood or 2 stone", which follows other things.
        choices = [_("either {choices}").format(choices=each) for each in choices]
    return join_and(plain + choices)


def abilities_phrase(abilities: Abilities) -> str:
    """Return the abilities as a list in words, which is empty if there are none."""
    return join_and(counted(name, count) for name, count in zip(ABILITIES, abilities, strict=True) if count)


def back_name(back: str, hint: str = "") -> str:
    name = _(_BACKS[back]) if back in _BACKS else capital(spelled(back))
    return _("{back} ({picture})").format(back=name, picture=hint_name(hint)) if hint else name


def card_name(card_id: str) -> str:
    """Return a name made from a card's id, for when its title is not known."""
    return on_card(card_id, " ".join(capital(word) for word in spelled(card_id).replace("-", " ").split()))


def needed_title(needs: Needs) -> str:
    """Return the title of the card that an action needs."""
    return on_card(needs.card, needs.card_title) or card_name(needs.card)


def listed_titles(cards: Iterable[Card]) -> list[str]:
    """Return the titles for a list, in which a language may quote each. A human's name stands bare."""
    # Translators: Quote it here if need be, and not in the sentence that holds the list.
    quoted = pgettext("a card's title in a list", "{title}")
    return [title_of(card) if card.human else quoted.format(title=title_of(card)) for card in cards]


def by_title(cards: Iterable[Card]) -> list[Card]:
    """Return the cards in the order of their titles in the players' language."""
    return sorted(cards, key=lambda card: without_accents(title_of(card)))


def card_title(view: "View", card_id: str) -> str:
    """Return the card's printed title if it, or a demand for it, lies face up. Otherwise its id must do."""
    groups = view.groups
    staying = chain(
        view.missions,
        view.waiting,
        view.waiting_humans,
        view.workbench,
        *(each.humans + each.kept for each in groups),
    )
    seen = chain(
        (view.found, view.decision.drawn), (each.lane for each in groups), view.face_up, view.graveyard
    )
    cards = [*(each.card for each in staying), *(each.face for each in seen if each and each.face)]
    demands = (action.needs for card in cards for action in card.actions if action.needs.card == card_id)
    titles = chain((title_of(card) for card in cards if card.id == card_id), map(needed_title, demands))
    return next(titles, "") or card_name(card_id)


def join_commas(items: Iterable[str]) -> str:
    return _(", ").join(items)


def join_semicolons(items: Iterable[str]) -> str:
    return _("; ").join(items)


def _join(items: Iterable[str], usual: str, sound: re.Pattern[str], before_the_sound: str) -> str:
    things = list(items)
    if len(things) < 2:
        return things[0] if things else ""
    pattern = _(before_the_sound if sound.match(things[-1]) else usual)
    return pattern.format(others=join_commas(things[:-1]), last=things[-1])


def join_and(items: Iterable[str]) -> str:
    # Translators: Spanish says "e" here. Other languages repeat their usual word.
    before_i = Np_("before the sound of i", "{others} and {last}")
    return _join(items, N_("{others} and {last}"), _SOUND_OF_I, before_i)


def join_or(items: Iterable[str]) -> str:
    # Translators: Spanish says "u" here. Other languages repeat their usual word.
    before_o = Np_("before the sound of o", "{others} or {last}")
    return _join(items, N_("{others} or {last}"), _SOUND_OF_O, before_o)


def join_sentences(sentences: Iterable[str]) -> str:
    return " ".join(isolate(each) for each in sentences if each)


def cut_short(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1] + "…"
