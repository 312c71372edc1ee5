"""This module names things and groups: alone, with a count, and in lists."""

from collections.abc import Iterable
from itertools import chain

from paleo_desktop.model.amounts import ABILITIES, Abilities, Amount
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import View
from paleo_desktop.words.bidi import isolate
from paleo_desktop.words.i18n import N_, Nn_, _, ngettext
from paleo_desktop.words.printed import spelled
from paleo_desktop.words.sentences import capital

# Each kind has its name, and then its singular and plural with a count.
_KINDS = {
    "strength": (N_("strength"), Nn_("{count} strength", "{count} strength")),
    "awareness": (N_("awareness"), Nn_("{count} awareness", "{count} awareness")),
    "skill": (N_("skill"), Nn_("{count} skill", "{count} skill")),
    "any_ability": (
        N_("any ability"),
        Nn_("{count} of any one ability", "{count} of any one ability"),
    ),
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
    "forest": N_("Forest"),
    "river": N_("River"),
    "mountain": N_("Mountain"),
    "camp": N_("Camp"),
    "red": N_("Red"),
    "human": N_("Human"),
    "dream": N_("Dream"),
    "idea": N_("Idea"),
    "secret": N_("Secret"),
}


def default_group_names() -> tuple[str, ...]:
    return _("Fox"), _("Heron"), _("Bison"), _("Lynx")


def group_name(view: View, group: int) -> str:
    if group == TEAM:
        return _("the tribe")
    given = view.deal.names[group] if group < len(view.deal.names) else ""
    return isolate(given) if given.strip() else default_group_names()[group]


def subject(view: View, group: int) -> str:
    """Return the group's name as it opens a sentence. A name that a player typed keeps its spelling."""
    return _("The tribe") if group == TEAM else group_name(view, group)


def group_names(view: View, groups: Iterable[int]) -> list[str]:
    return [group_name(view, group) for group in groups]


def token_name(kind: str) -> str:
    return _(_KINDS[kind][0]) if kind in _KINDS else spelled(kind)


def counted(kind: str, count: int) -> str:
    """Return a count of one kind of thing as a phrase, such as "a torch" or "2 torches"."""
    if kind in _KINDS:
        return ngettext(*_KINDS[kind][1], count).format(count=count)
    # The plural of a word that a user made up cannot be guessed.
    return ngettext("{count} {thing}", "{count} × {thing}", count).format(count=count, thing=spelled(kind))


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
        choices = [_("either {choices}").format(choices=each) for each in choices]
    return join_and(plain + choices)


def abilities_phrase(abilities: Abilities) -> str:
    """Return the abilities as a list in words, which is empty if there are none."""
    return join_and(counted(name, count) for name, count in zip(ABILITIES, abilities, strict=True) if count)


def back_name(back: str, hint: str = "") -> str:
    name = _(_BACKS[back]) if back in _BACKS else capital(spelled(back))
    return _("{back} ({picture})").format(back=name, picture=spelled(hint)) if hint else name


def card_name(card_id: str) -> str:
    """Return a name made from a card's id, for when its title is not known."""
    return " ".join(capital(word) for word in spelled(card_id).replace("-", " ").split())


def card_title(view: View, card_id: str) -> str:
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
    titles = chain(
        (card.title for card in cards if card.id == card_id), (each.card_title for each in demands)
    )
    return next(filter(None, titles), card_name(card_id))


def join_commas(items: Iterable[str]) -> str:
    return _(", ").join(items)


def _join(items: Iterable[str], pattern: str) -> str:
    things = list(items)
    if len(things) < 2:
        return things[0] if things else ""
    return pattern.format(others=join_commas(things[:-1]), last=things[-1])


def join_and(items: Iterable[str]) -> str:
    return _join(items, _("{others} and {last}"))


def join_or(items: Iterable[str]) -> str:
    return _join(items, _("{others} or {last}"))


def join_sentences(sentences: Iterable[str]) -> str:
    return " ".join(isolate(each) for each in sentences if each)


def cut_short(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1] + "…"
