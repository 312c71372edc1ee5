"""Decides what is printed: each copy of each card, with the words and the back that a real table needs."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from paleo_desktop.model.cards import Art, Box, Card, CardSet, SetKind, Start
from paleo_desktop.ui.art.cards.states import painted_actions
from paleo_desktop.words.card_text import action_sentence, card_notes
from paleo_desktop.words.custom_sets import set_caption
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import card_name, join_and, join_sentences
from paleo_desktop.words.printed import on_set, state_name, title_of

_STARTS = {
    Start.DECK: N_("Starts in the deck"),
    Start.MISSION: N_("Starts as a mission"),
    Start.WAITING: N_("Starts in the waiting area"),
    Start.WORKBENCH: N_("Starts on the Workbench"),
    Start.RIVER: N_("Starts in the river deck"),
    Start.FACE_DOWN: N_("Starts hidden"),
}
_DECKS = {
    SetKind.HUMANS: N_("Starts in the human deck"),
    SetKind.DREAMS: N_("Starts in the dream deck"),
    SetKind.IDEAS: N_("Starts in the idea deck"),
}


class SetToPrint(NamedTuple):
    """A set to print has the folder of its pictures, and other cards that its words may name."""

    card_set: CardSet
    folder: Path
    others: tuple[Card, ...] = ()

    @staticmethod
    def among(box: Box, card_set: CardSet, folder: Path) -> "SetToPrint":
        return SetToPrint(card_set, folder, tuple(card for each in box.sets for card in each.cards))


class Face(NamedTuple):
    """A face is a card, or one side of it, with all its words."""

    card: Card
    folder: Path
    notes: str
    sentences: tuple[str, ...]  # There is one for each action.
    origin: str
    start: str

    @property
    def title(self) -> str:
        if not self.card.state:
            return title_of(self.card)
        return _("{title} ({state})").format(title=title_of(self.card), state=state_name(self.card.state))


class Back(NamedTuple):
    """A back is all that may be seen of a card that lies face down."""

    kind: str
    hint: str
    number: int


class PrintedCard(NamedTuple):
    """A printed card is one piece of card to cut out."""

    front: Face
    back: Face | Back
    is_secret: bool = False
    is_extra: bool = False  # It tells how to set a module up, and is not one of its cards.


def secrets_last(sets: Iterable[SetToPrint]) -> list[SetToPrint]:
    """Return the sets in an order that lets the sheets of secrets be kept from sight."""
    return sorted(sets, key=lambda each: each.card_set.kind is SetKind.SECRETS)


def sets_of_box(box: Box, folder: Path) -> list[SetToPrint]:
    return secrets_last(SetToPrint.among(box, each, folder) for each in box.sets)


def printed_cards(sets: Sequence[SetToPrint]) -> list[PrintedCard]:
    return [card for each in sets for card in _cards_of(each)]


def _cards_of(source: SetToPrint) -> Iterator[PrintedCard]:
    for card in source.card_set.cards:
        front, *other = (_face(side, source) for side in card.sides)
        is_secret = source.card_set.kind is SetKind.SECRETS
        back = other[0] if other else Back(card.back, card.hint, card.number if is_secret else 0)
        yield from [PrintedCard(front, back, is_secret)] * card.copies
    if steps := list(_setting_up(source)):
        card = Card(
            source.card_set.id,
            _("Setting up"),
            "",
            text=on_set(source.card_set, source.card_set.story),
            art=_mission_art(source),
        )
        face = Face(
            card, source.folder, "\n".join(steps), (), set_caption(source.card_set), _("Not shuffled in")
        )
        yield PrintedCard(face, face, is_extra=True)


def _mission_art(source: SetToPrint) -> Art:
    return next((card.art for card in source.card_set.cards if card.start is Start.MISSION), Art())


def _face(card: Card, source: SetToPrint) -> Face:
    card_set = source.card_set
    if card_set.kind is SetKind.SECRETS:
        start = _("Secret {number}").format(number=card.number)
    else:
        start = _(_DECKS.get(card_set.kind, _STARTS[card.start]))
    notes = card_notes(card)
    if card.state and card.state == card.states[0]:
        notes.append(_("It enters play with this side up."))
    sentences = tuple(action_sentence(action, card, card_set.cards) for action in painted_actions(card))
    return Face(card, source.folder, join_sentences(notes), sentences, set_caption(card_set), start)


def _setting_up(source: SetToPrint) -> Iterator[str]:
    """Yield what a module asks of the table that none of its own cards says."""
    module = source.card_set
    titles = {card.id: title_of(card) for card in source.others}

    def named(ids: tuple[str, ...]) -> str:
        return join_and(titles.get(each) or card_name(each) for each in ids)

    if module.third:
        yield _("Add this module to a pair of others.")
    if module.dice:
        yield _("Play with the dice.")
    if module.secrets:
        yield ngettext(
            "Lay out secret {numbers}, face down and unread.",
            "Lay out secrets {numbers}, face down and unread.",
            len(module.secrets),
        ).format(numbers=join_and(map(str, module.secrets)))
    if module.ideas:
        yield _("Move {ideas} from the idea deck to the Workbench.").format(ideas=named(module.ideas))
    if module.waiting_humans:
        step = _("Take {humans} from the human deck, and pile them in the waiting area, the first on top.")
        yield step.format(humans=named(module.waiting_humans))
