"""This module describes the table to a screen reader.

Every name says whose a thing is, what it is, and what state it is in.
"""

from collections import Counter

from paleo_desktop.model.amounts import Face
from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.events import Seen
from paleo_desktop.model.spots import TEAM, TOP_WAITING_HUMAN, Spot, Zone
from paleo_desktop.model.view import GroupView, Staying, View
from paleo_desktop.words.i18n import N_, _, ngettext, pgettext
from paleo_desktop.words.nouns import (
    abilities_phrase,
    back_name,
    counted,
    group_name,
    join_and,
    join_commas,
    join_sentences,
)
from paleo_desktop.words.printed import state_name, title_of
from paleo_desktop.words.table.finale import finale_standing
from paleo_desktop.words.table.upkeep import bill_line, outlook_line

_STAYING = {
    Zone.MISSIONS: N_("Mission: {card}"),
    Zone.WAITING: N_("Waiting: {card}"),
    Zone.WAITING_HUMANS: N_("Waiting human: {card}"),
    Zone.WORKBENCH: N_("Idea on the Workbench: {card}"),
    Zone.KEPT: N_("Kept by {group}: {card}"),
    Zone.HUMANS: N_("{group}'s {card}"),
    Zone.LANE: N_("{group}'s card: {card}"),
    Zone.FOUND: N_("Secret: {card}"),
}


def sentences(*phrases: str) -> str:
    """Join the phrases, each ending in a full stop so that the voice pauses between them."""
    return join_sentences(
        each if each[-1:] in ".!?:…" else _("{phrase}.").format(phrase=each) for each in phrases
    )


def back(card: Seen) -> str:
    return _("{back} back").format(back=back_name(card.back, card.hint))


def owned(view: View, group: int, thing: str) -> str:
    return _("{group}: {thing}").format(group=group_name(view, group), thing=thing)


def choice(view: View, spot: Spot, card: Seen, count: int) -> str:
    river = spot.zone is Zone.RIVER_DECK
    name = (
        _("River card {at} of {count}, for {group}: {back}")
        if river
        else _("{group}'s card {at} of {count}: {back}")
    )
    return name.format(group=group_name(view, spot.group), at=spot.slot + 1, count=count, back=back(card))


def deck(view: View, group: int) -> str:
    cards = counted("cards", len(view.groups[group].deck))
    return _("{group}'s deck: {cards}").format(group=group_name(view, group), cards=cards)


def next_backs(view: View, group: int, most: int) -> str:
    backs = join_commas(back_name(card.back, card.hint) for card in view.groups[group].deck[:most])
    return _("{group}'s backs, from the top: {backs}").format(
        group=group_name(view, group), backs=backs or pgettext("no backs", "none")
    )


def group_summary(view: View, index: int) -> str:
    group = view.groups[index]
    humans = ngettext("{count} human", "{count} humans", len(group.humans)).format(count=len(group.humans))
    computer = [_("played by the computer")] * (index in view.deal.computer)
    return join_commas(
        [group_name(view, index), *computer, humans, *[pgettext("said of a group", "asleep")] * group.asleep]
    )


def card_at(view: View, spot: Spot, card: Card) -> str:
    name = _(_STAYING[spot.zone]).format(group=group_name(view, spot.group), card=title_of(card))
    return join_commas([name, *[state_name(card.state)] * bool(card.state), *[_("a danger")] * card.danger])


def vitals(card: Card, damage: int = 0) -> list[str]:
    """Return phrases for a human's abilities and health, or none for a card that is no human."""
    if card.human is None:
        return []
    health = card.human.health
    hearts = ngettext("{left} of {health} heart", "{left} of {health} hearts", health)
    abilities = abilities_phrase(card.human.abilities) or _("no abilities")
    return [abilities, hearts.format(left=health - damage, health=health)]


def staying(view: View, spot: Spot, card: Staying) -> str:
    tokens = join_and(counted(kind, count) for kind, count in sorted(Counter(card.stored).items()))
    stored = [_("holding {tokens}").format(tokens=tokens)] * bool(tokens)
    return join_commas([card_at(view, spot, card.card), *vitals(card.card, card.damage), *stored])


def waiting_humans(view: View) -> str:
    """Return the top waiting human with its health, and then the names of those beneath it."""
    top, *beneath = view.waiting_humans
    others = _("Beneath: {names}").format(names=join_and(title_of(each.card) for each in beneath))
    return sentences(staying(view, TOP_WAITING_HUMAN, top), others if beneath else "")


def lane(view: View, index: int, group: GroupView) -> str:
    name = group_name(view, index)
    if group.lane is None:
        return (_("{group}'s lane: asleep") if group.asleep else _("{group}'s lane: empty")).format(
            group=name
        )
    if group.lane.face is None:
        return _("{group}'s chosen card: {back}").format(group=name, back=back(group.lane))
    card = card_at(view, Spot(Zone.LANE, index), group.lane.face)
    if group.helping == TEAM:
        return card
    return _("{card}, given up to help {group}").format(card=card, group=group_name(view, group.helping))


def action_place(view: View, row: Spot, card: Card) -> str:
    return _("{card}, action {at} of {count}").format(
        card=card_at(view, row, card), at=row.row + 1, count=len(card.actions)
    )


def standing(view: View) -> str:
    """Return a summary of the whole game: the day, the score, the storage, the bill and the decks."""
    storage = join_and(counted(kind, count) for kind, count in view.storage.items())
    return sentences(
        _("Day {day}").format(day=view.day),
        _("Painting: {count} of {goal}").format(count=view.victory, goal=GOAL),
        finale_standing(view),
        _("Skulls: {count} of {goal}").format(count=view.skulls, goal=GOAL),
        _("Storage: {things}").format(things=storage),
        bill_line(view) if view.bill else "",
        "" if view.outcome else outlook_line(view),
        *(deck(view, group) for group in range(len(view.groups))),
    )


def dice_name(title: str, faces: tuple[Face, ...]) -> str:
    shown = join_and(counted(face.ability, face.count_shown) for face in faces)
    return _("{title}: {faces}").format(title=title, faces=shown)
