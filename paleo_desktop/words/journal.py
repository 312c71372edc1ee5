"""This module words what the journal knows: what a back could be, and the ways to a victory token."""

from collections.abc import Callable, Iterable, Iterator

from paleo_desktop.model.cards import Card, When
from paleo_desktop.model.queries.known_cards import KnownCards, Place, Possibilities
from paleo_desktop.model.queries.victory_ways import Need, NeedKind, Way
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.effects import effect_clause
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import (
    back_name,
    by_title,
    card_name,
    join_and,
    join_commas,
    join_or,
    listed_titles,
    needed_title,
    token_name,
)
from paleo_desktop.words.printed import spelled, state_name, tag_name, title_of

_MOST_TITLES = 12  # A tooltip has room for no more.
_MOST_STEPS = 3
_ELSEWHERE = {
    # Translators: {cards} lists titles, each passed through "a card's title in a list".
    Place.REVEALED: N_("On the table now: {cards}."),
    Place.FACE_UP: N_("Face up in the Wilderness: {cards}."),
    Place.IN_PLAY: N_("In play: {cards}."),
    Place.GRAVEYARD: N_("In the Graveyard: {cards}."),
}
_PLACES = {
    Place.IN_PLAY: N_("In play"),
    Place.REVEALED: N_("On the table now"),
    Place.FACE_UP: N_("Face up in the Wilderness until dawn"),
    Place.GRAVEYARD: N_("In the Graveyard"),
}
_NAMES_IN_THE_GRAVEYARD: dict[NeedKind, Callable[[str], str]] = {
    NeedKind.GRAVEYARD: tag_name,
    NeedKind.GRAVEYARD_TITLE: spelled,
}
_NEEDS = {
    # Translators: {thing} is a bare name, as in "strength 3 of 6".
    NeedKind.ABILITY: N_("{thing} {has} of {wanted}"),
    NeedKind.HUMANS: N_("humans in one group {has} of {wanted}"),
    NeedKind.GRAVEYARD: N_("{thing} cards in the Graveyard {has} of {wanted}"),
    NeedKind.GRAVEYARD_TITLE: N_("cards titled “{thing}” in the Graveyard {has} of {wanted}"),
    NeedKind.HOLDING: N_("{thing} held {has} of {wanted}"),
    NeedKind.STORED: N_("{thing} stored on it {has} of {wanted}"),
    NeedKind.COST: N_("{thing} {has} of {wanted}"),
}


def _abridged(cards: Iterable[Card], most: int = _MOST_TITLES) -> list[str]:
    titles = listed_titles(cards)
    if (more := len(titles) - most) <= 1:
        return titles
    # Translators: This ends a list of cards.
    return [*titles[:most], ngettext("{count} other", "{count} others", more).format(count=more)]


def _could_be(back: Possibilities) -> Iterator[str]:
    cards = back.known
    if len(cards) == 1 and not back.unmet:
        only = _("It can only be {card}, a danger.") if cards[0].danger else _("It can only be {card}.")
        yield only.format(card=title_of(cards[0]))
        return
    winning = [card for card in cards if any(action.gain.victory for action in card.actions)]
    kinds = (
        (_("It could be {cards}."), [card for card in cards if not (card.danger or card in winning)]),
        (_("It could give a victory token: {cards}."), winning),
        (_("It could be a danger: {cards}."), [card for card in cards if card.danger]),
    )
    for sentence, some in kinds:
        if some:
            yield sentence.format(cards=join_or(_abridged(by_title(some))))
    if back.unmet and cards:
        yield ngettext(
            "Or it is the one card that you have not met.",
            "Or it is one of {count} cards that you have not met.",
            back.unmet,
        ).format(count=back.unmet)
    elif back.unmet:
        yield ngettext(
            "It is the one card with this back that you have not met.",
            "It is one of {count} cards that you have not met.",
            back.unmet,
        ).format(count=back.unmet)


def back_lines(
    known: KnownCards, back: str, hint: str = "", river: bool | None = False, waiting: bool = False
) -> list[str]:
    """Return sentences on what a back could be, and on where the other cards with that back lie."""
    if not known.has_scenario:
        return []
    possible = known.possibilities(back, hint, river, waiting)
    lines = list(_could_be(possible))
    for place, sentence in _ELSEWHERE.items():
        if cards := by_title(shown.card for shown in possible.elsewhere if shown.place is place):
            lines.append(_(sentence).format(cards=join_and(_abridged(cards))))
    return lines


def place_phrase(card: Card, place: Place) -> str:
    """Return where a card lies or, if it is face down, the back to look for."""
    if place is Place.SECRETS:
        return _("Secret {number}, not found yet").format(number=card.number)
    if place is not Place.HIDDEN:
        return _(_PLACES[place])
    if When.CRAFT in card.timings:
        return _("Among the ideas")
    return _("Face down; its back is {back}").format(back=back_name(card.back, card.hint))


def need_phrase(known: KnownCards, need: Need) -> str:
    """Return how much of one need the tribe has, such as "strength 3 of 6"."""
    if need.kind is NeedKind.CARD:
        # The action itself names the card, so this spoils nothing.
        card = known.met.get(need.names[0])
        demands = (action.needs for each in known.met.values() for action in each.actions)
        title = next((needed_title(each) for each in demands if each.card == need.names[0]), "")
        phrase = _("{card} is with the tribe") if need.has else _("{card} is not with the tribe")
        return phrase.format(card=title_of(card) if card else title or card_name(need.names[0]))
    if need.kind is NeedKind.STATE:
        # Translators: "It" is a card.
        phrase = _("it is {state} now") if need.has else _("it is not {state} now")
        return phrase.format(state=state_name(need.names[0]))
    name_of = _NAMES_IN_THE_GRAVEYARD.get(need.kind, token_name)
    thing = join_or(map(name_of, need.names))
    phrase = _(_NEEDS[need.kind]).format(thing=thing, has=min(need.has, need.wanted), wanted=need.wanted)
    if need.with_tools > need.has:
        return _("{need} ({count} with tools)").format(need=phrase, count=need.with_tools)
    return phrase


def way_title(way: Way) -> str:
    return _("{card}: {action}").format(card=title_of(way.card), action=action_label(way.action, way.card))


def harm_phrases(way: Way) -> list[str]:
    """Return a phrase for each harm that comes with a way, such as "take 5 damage"."""
    return [effect_clause(effect.name, count) for effect, count in way.action.harms]


def _step_lines(known: KnownCards, step: Way) -> Iterator[str]:
    for earlier in step.earlier[:1]:
        if earlier.action.gain.secret:
            yield from _step_lines(known, earlier)
    needs = [need_phrase(known, need) for need in step.needs]
    if dice := step.action.needs.dice:
        # Translators: This is listed with clauses such as "take 1 damage".
        needs.append(ngettext("roll {count} die", "roll {count} dice", dice).format(count=dice))
    figures = join_commas([*needs, *harm_phrases(step)])
    # Translators: {figures} lists needs and harms. {place} is a phrase such as "In the Graveyard".
    line = _("{card} finds secret {number}: {figures}. {place}.")
    yield (line if figures else _("{card} finds secret {number}. {place}.")).format(
        card=title_of(step.card),
        number=step.action.gain.secret,
        figures=figures,
        place=place_phrase(step.card, step.place),
    )


def way_notes(known: KnownCards, way: Way) -> list[str]:
    """Return sentences on what must come before a way, and on what its figures leave out."""
    notes: list[str] = []
    finders = [step for step in way.earlier if step.action.gain.secret]
    for step in finders[:_MOST_STEPS]:
        notes += _step_lines(known, step)
    if (more := len(finders) - _MOST_STEPS) > 0:
        others = ngettext("{count} more action finds it.", "{count} more actions find it.", more)
        notes.append(others.format(count=more))
    if drawers := {step.card.title: step.card for step in way.earlier if step.action.gain.idea}:
        notes.append(_("Ideas are drawn by {cards}.").format(cards=join_and(_abridged(drawers.values(), 6))))
    if (needed := known.met.get(way.action.needs.card)) and known.whereabouts(
        needed
    ).place is not Place.IN_PLAY:
        place = place_phrase(needed, known.whereabouts(needed).place)
        notes.append(_("It needs {card}. {place}.").format(card=title_of(needed), place=place))
    if way.is_cut_off:
        notes.append(_("No card that you have met can still find this secret."))
    if way.clash:
        notes.append(_("The tribe has each of these, but not all of them at once."))
    if dice := way.action.needs.dice:
        rolled = ngettext("A die adds to what is needed.", "{count} dice add to what is needed.", dice)
        notes.append(rolled.format(count=dice))
    if (number := way.action.gain.secret) and all(card.number != number for card in known.met.values()):
        notes.append(_("It finds secret {number}, which you have not met.").format(number=number))
    return list(dict.fromkeys(notes))
