"""Reads one card set's file."""

from typing import NamedTuple

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import quote
from paleo_desktop.files.box.amounts import TokenNames
from paleo_desktop.files.box.card import LocatedCard, read_cards
from paleo_desktop.files.box.card_checks import check_for_play, check_if_revealed
from paleo_desktop.files.box.loop_check import check_endless
from paleo_desktop.files.toml.fields import Table, as_count, as_text
from paleo_desktop.model.cards import CardSet, SetKind, Start, Valley
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import _


class SetFile(NamedTuple):
    """A set, where its `[set]` table is written, and where each of its cards is."""

    card_set: CardSet
    location: SourceLocation
    entries: list[LocatedCard]
    printed: bool = False  # It holds printed cards, whose secrets never mix with the bundled ones.

    @property
    def size(self) -> int:
        return sum(card.copies for card in self.card_set.cards)


def read_set(top: Table, names: TokenNames) -> SetFile | None:
    """Return the set, or None if the file lacks a set id or kind. Its cards are checked either way."""
    if "set" not in top and "group" in top:
        top.location.at("group").fault(
            _("this looks like a position, and not a card set; open it with paleo FILE")
        )
        return None
    entries = read_cards(top, names)
    for entry in entries:
        check_for_play(*entry)
    check_endless(entries)
    if top.raw("set") is None:
        top.location.at("set").fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _("there is no [set] table; add one with an id, a name and a kind"),
            FaultCode.NO_SET_TABLE,
        )
        top.close()
        return None
    head = top.table("set")
    head.require("id", '"K"')
    head.require("name", '"The Salt Road"')
    head.require("kind", '"module"')
    kind = head.choice("kind", SetKind)
    numbers = [as_count(item, location, 1, limits.SECRET_NUMBER) for item, location in head.items("secrets")]
    card_set = CardSet(
        id=head.text("id"),
        name=head.text("name"),
        kind=kind or SetKind.MODULE,
        cards=tuple(entry.card for entry in entries),
        text=head.text("text", limits.TEXT_LENGTH),
        dice=head.flag("dice"),
        secrets=tuple(dict.fromkeys(number for number in numbers if number)),
        ideas=_ids(head, "ideas"),
        third=head.flag("third"),
        story=head.text("story", limits.BRIEFING_LENGTH),
        nights=head.text("nights", limits.NIGHTS_LENGTH),
        advice=head.text("advice", limits.BRIEFING_LENGTH),
        waiting_humans=_ids(head, "waiting_humans"),
        valley=head.choice("valley", Valley),
    )
    printed = head.flag("printed")
    head.close()
    top.close()
    if "," in card_set.id:
        head.location.at("id").fault(_("commas part the ids on the command line, so an id may hold none"))
    if kind is None or not card_set.id:
        return None
    file = SetFile(card_set, head.location, entries, printed)
    _check_kind(file)
    return file


def _ids(head: Table, key: str) -> tuple[str, ...]:
    return tuple(filter(None, (as_text(item, location) for item, location in head.items(key))))


def _check_kind(file: SetFile) -> None:
    kind = file.card_set.kind
    for card, location in file.entries:
        if kind is SetKind.HUMANS and card.human is None:
            location.at("human").fault(
                _("every card of a humans set needs one, such as {example}"),
                FaultCode.NO_HEALTH,
                example="human = { health = 3 }",
            )
        if kind is SetKind.HUMANS and card.human and any(len(tool.kinds) > 1 for tool in card.human.tools):
            location.at("human", "tools").note(
                _("nothing is chosen during setup, where the first tool is taken")
            )
        if kind is SetKind.SECRETS and not card.number:
            location.at("number").fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("a secret is found by its number; add a line such as number = 23"),
                FaultCode.SECRET_WITHOUT_NUMBER,
            )
        if kind is SetKind.SECRETS and card.copies > 1:
            location.at("copies").fault(
                _("copies of a secret would share its number; write each with its own")
            )
        if kind is not SetKind.SECRETS and card.number:
            location.at("number").note(_("only a card of a secrets set can be found by its number"))
        if kind not in (SetKind.MODULE, SetKind.BASE) and card.start is not Start.DECK:
            location.at("start").note(
                # Translators: {kind} is the file's English word for the kind of set, such as dreams.
                _("the cards of a {kind} set all start together, so this has no effect"),
                kind=kind,
            )
            check_if_revealed(card, location.at("danger"))
    if kind is SetKind.MODULE:
        _check_mission(file)
        return
    for key in ("dice", "secrets", "ideas", "third", "story", "nights", "advice", "waiting_humans", "valley"):
        if getattr(file.card_set, key):
            file.location.at(key).note(_("this has an effect only on a module"))


def _check_mission(file: SetFile) -> None:
    missions = [entry for entry in file.entries if entry.card.start is Start.MISSION]
    if not missions:
        file.location.fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _('a module needs exactly one mission (S4); give one card start = "mission"'),
            FaultCode.NO_MISSION,
        )
    elif missions[0].card.copies > 1:
        missions[0].location.at("copies").fault(
            _("a module has exactly one mission (S4); take out the copies")
        )
    for extra in missions[1:]:
        extra.location.at("start").fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _('a module has exactly one mission (S4), and that is {name}; try start = "waiting"'),
            FaultCode.SECOND_MISSION,
            name=quote(missions[0].card.id),
        )
