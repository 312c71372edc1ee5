"""Decides which cards the journal lists, in what order, and which of them a search finds."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from attrs import frozen

from paleo_desktop.model.cards import Box, Card
from paleo_desktop.words import printed
from paleo_desktop.words.card_text import action_label, action_sentence, card_notes
from paleo_desktop.words.i18n import _
from paleo_desktop.words.letters import without_accents
from paleo_desktop.words.nouns import back_name
from paleo_desktop.words.printed import flavour_of, title_of

_BACK_ORDER = ("forest", "river", "mountain", "camp", "red", "", "human", "dream", "idea", "secret")


@frozen(slots=False)
class Entry:
    """An entry is one card of the journal. It has no `card` until that card has been met."""

    back: str
    hint: str
    number: int
    set_name: str
    card: Card | None = None
    place: str = ""  # This says where the card lies in the open game.

    @property
    def title(self) -> str:
        if self.card:
            return title_of(self.card)
        return (
            _("Secret {number}, not met yet").format(number=self.number) if self.number else _("Not met yet")
        )

    @cached_property
    def paragraphs(self) -> list[tuple[str, str]]:
        """Return all that the journal says of the card, as pairs of a heading and a text."""
        card, back = self.card, back_name(self.back, self.hint)
        # Translators: this is the back of a card.
        facts = [_("Back: {back}.").format(back=back)]
        facts += [_("Set: {name}.").format(name=self.set_name)] if self.set_name else []
        if card is None:
            return [
                (self.title, _("It will be written here once you have seen it face up.")),
                ("", "\n".join(facts)),
            ]
        facts += [_("Secret number: {number}.").format(number=card.number)] if card.number else []
        facts += [_("Copies: {count}.").format(count=card.copies)] if card.copies > 1 else []
        paragraphs = [(_("In this game"), self.place)] if self.place else []
        paragraphs += [
            (action_label(action, card), action_sentence(action, card)) for action in card.printed.actions
        ]
        return [*paragraphs, *(("", text) for text in (" ".join(card_notes(card)), "\n".join(facts)) if text)]

    @cached_property
    def _searched(self) -> str:
        if self.card is None:
            return ""
        # The place is left out, or "river" would find cards for lying face down in the river deck.
        words = (" ".join(each) for each in self.paragraphs[bool(self.place) :])
        return _plain(" ".join((title_of(self.card), flavour_of(self.card), *words)))

    def matches(self, search: str) -> bool:
        """Return whether the entry has every word of the search. A blank has no words to be found by."""
        return all(word in self._searched for word in _plain(search).split())


class Section(NamedTuple):
    """A section holds the entries that share a back."""

    back: str
    entries: list[Entry]


def _plain(text: str) -> str:
    """Return the text without capitals, accents or soft hyphens, which nobody should have to type."""
    return without_accents(text.casefold().replace("’", "'"))


def set_names(boxes: Iterable[Box]) -> dict[tuple[str, str], tuple[Card, str]]:
    """Return each card of these boxes with the name of its set, by its id and title."""
    return {
        (card.id, card.title): (card, printed.set_name(each))
        for box in boxes
        for each in box.sets
        for card in each.cards
    }


def entry_for(card: Card, set_name: str, *, met: bool, place: Callable[[Card], str] | None = None) -> Entry:
    """Return the card's entry, which holds only what is printed on its back if it has not been met."""
    if not met:
        return Entry(card.back, card.hint, card.number, set_name)
    return Entry(card.back, card.hint, card.number, set_name, card, place(card) if place else "")


def sections(entries: Sequence[Entry]) -> list[Section]:
    """Sort the entries by back. Blanks come last, so that their places say nothing of their titles."""

    def rank(back: str) -> tuple[int, str]:
        return _BACK_ORDER.index(back if back in _BACK_ORDER else ""), back

    by_back: dict[str, list[Entry]] = {}
    for entry in sorted(
        entries,
        key=lambda each: (
            rank(each.back),
            each.number,
            not each.card,
            each.hint,
            _plain(each.title),
            each.set_name,
        ),
    ):
        by_back.setdefault(entry.back, []).append(entry)
    return [Section(*each) for each in by_back.items()]
