"""Reads `[[card]]` tables."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from attrs import evolve

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import Ids, quote
from paleo_desktop.files.box.amounts import ABILITY_NAMES, ANY_NAME, TokenNames, read_abilities, read_amounts
from paleo_desktop.files.box.card_checks import check_card
from paleo_desktop.files.box.figures import spell_figure
from paleo_desktop.files.box.misplaced_keys import IN_A_PART, ON_A_CARD, ON_AN_ACTION
from paleo_desktop.files.box.pictures import picture_name
from paleo_desktop.files.toml.document import too_many_cards
from paleo_desktop.files.toml.fields import Table, as_text
from paleo_desktop.model.cards import Action, Art, Card, Cost, Human, Needs, Start, Then, When
from paleo_desktop.model.effects import GAINS, HARMS, Argument, Effect, Gain, Harm
from paleo_desktop.words.i18n import pgettext

_PLACES = (Then.GROUP, Then.MISSION, Then.WAITING)
_OTHER_STARTS = {"hidden": Start.FACE_DOWN}  # The table and the editor call these cards hidden.


class LocatedCard(NamedTuple):
    """A card, and where it is written."""

    card: Card
    location: SourceLocation


def read_cards(top: Table, names: TokenNames) -> list[LocatedCard]:
    entries = [_read_card(table, names) for table in top.tables("card", limits.CARDS_IN_FILE)]
    total = sum(entry.card.copies for entry in entries)
    if total > limits.CARDS_IN_FILE:
        top.location.at("card").fault(too_many_cards(total))
    return entries


def with_demands_spelled(card: Card, ids: Ids, titles: Mapping[str, str]) -> Card:
    """Return the card with the declared id, and the title, of each card that it demands."""
    if not any(action.needs.card for action in card.actions):
        return card
    actions = []
    for action in card.actions:
        wanted = ids.find(action.needs.card) or action.needs.card
        needs = evolve(action.needs, card=wanted, card_title=titles.get(wanted, "") if wanted else "")
        actions.append(evolve(action, needs=needs))
    return evolve(card, actions=tuple(actions))


def _read_card(table: Table, names: TokenNames) -> LocatedCard:
    card_id = table.text("id")
    if card_id:
        table.location = table.location.called(
            pgettext("place in a file", "card {name}").format(name=quote(card_id))
        )
    table.require("id", '"berry-patch"')
    table.require("title", '"Berry Patch"')
    table.require("back", '"forest"')
    danger, place = table.flag("danger"), table.choice("place", _PLACES)
    card = Card(
        id=card_id,
        title=table.text("title"),
        back=table.word("back"),
        hint=table.word("hint"),
        copies=table.count("copies", 1, least=1),
        danger=danger,
        help=table.flag("help", not danger and place is None),
        place=place,
        start=table.choice("start", Start, _OTHER_STARTS) or Start.DECK,
        number=table.count("number", most=limits.SECRET_NUMBER),
        human=None if table.raw("human") is None else _read_human(table.table("human"), names),
        tags=table.words("tags"),
        text=table.text("text", limits.TEXT_LENGTH),
        art=_read_art(table.table("art")),
        actions=tuple(_read_action(action, names) for action in table.tables("action")),
        states=table.words("states"),
    )
    table.close(ON_A_CARD)
    check_card(card, table.location)
    return LocatedCard(card, table.location)


def _read_human(table: Table, names: TokenNames) -> Human:
    table.require("health", "3")
    human = Human(
        health=table.count("health", limits.COUNT, least=1),
        abilities=read_abilities(table),
        tools=read_amounts(table.table("tools"), names.tools),
    )
    table.close()
    return human


def _read_art(table: Table) -> Art:
    figures = (spell_figure(as_text(item, location)) for item, location in table.items("figures"))
    picture = picture_name(table.text("picture", limits.TEXT_LENGTH), table.location.at("picture"))
    art = Art(table.word("setting"), tuple(filter(None, figures)), picture)
    table.close()
    return art


def _read_action(table: Table, names: TokenNames) -> Action:
    pay = table.table("pay")
    action = Action(
        label=table.text("label"),
        when=table.choice("when", When) or When.REVEAL,
        negative=table.flag("negative"),
        needs=_read_needs(table.table("needs"), names),
        pay=Cost(pay.count("cards"), read_amounts(pay, names.tokens, IN_A_PART)),
        stored=read_amounts(table.table("stored"), names.tokens),
        gain=_read_gain(table.table("gain"), names),
        suffer=_read_harm(table.table("suffer")),
        then=table.choice("then", Then),
        state=table.word("state"),
        becomes=table.word("becomes"),
    )
    table.close(ON_AN_ACTION)
    return action


def _read_needs(table: Table, names: TokenNames) -> Needs:
    return Needs(
        dice=table.count("dice", most=limits.DICE),
        humans=table.count("humans"),
        holding=read_amounts(table.table("holding"), names.tokens),
        card=table.text("card"),
        graveyard=read_amounts(table.table("graveyard"), ANY_NAME),
        graveyard_title=read_amounts(table.table("graveyard_title"), ANY_NAME),
        abilities=read_amounts(table, ABILITY_NAMES, IN_A_PART),
    )


def _read_argument(table: Table, effect: Effect) -> Any:
    if effect.argument is Argument.FLAG:
        return table.flag(effect.name)
    most = limits.SECRET_NUMBER if effect.argument is Argument.CARD_NUMBER else limits.COUNT
    return table.count(effect.name, most=most)


def _read_gain(table: Table, names: TokenNames) -> Gain:
    verbs = {effect.name: _read_argument(table, effect) for effect in GAINS}
    return Gain(read_amounts(table, names.tokens, IN_A_PART), **verbs)


def _read_harm(table: Table) -> Harm:
    harm = Harm(**{effect.name: _read_argument(table, effect) for effect in HARMS})
    table.close(IN_A_PART)
    return harm
