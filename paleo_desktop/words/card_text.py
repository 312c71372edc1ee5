"""This module generates the rule text of cards and tools from their data."""

from collections.abc import Iterator, Sequence

from paleo_desktop.model.amounts import Amount
from paleo_desktop.model.cards import Action, Card, CardOption, Human, Needs, Start, Then, Tool, When
from paleo_desktop.words.effects import effect_clause
from paleo_desktop.words.i18n import N_, _, cached_by_language, ngettext, pgettext
from paleo_desktop.words.nouns import (
    abilities_phrase,
    amounts_phrase,
    counted,
    join_and,
    join_or,
    join_sentences,
    listed_titles,
    needed_title,
)
from paleo_desktop.words.printed import on_card, spelled, state_name, tag_name, title_of
from paleo_desktop.words.sentences import capital

_WHEN = {
    When.FREE: N_("Free action."),
    When.HELP: N_("Help action, taken in place of your own card."),
    When.NIGHT: N_("At night."),
    When.CRAFT: N_("When crafting."),
    When.FINALE: N_("In the finale."),
}
_THEN = {
    Then.REMOVE: N_("The card leaves the game."),
    Then.DISCARD: N_("The card goes to the Wilderness."),
    Then.JOIN: N_("The card joins a group as a human."),
    Then.GROUP: N_("The card stays with your group."),
    Then.MISSION: N_("The card becomes a mission."),
    Then.WAITING: N_("The card goes to the waiting area."),
}
_THEN_LABELS = {
    Then.REMOVE: N_("Be rid of it"),
    Then.DISCARD: N_("Discard it"),
    Then.JOIN: N_("Welcome them"),
    Then.GROUP: N_("Keep it"),
    Then.MISSION: N_("Make it a mission"),
    Then.WAITING: N_("Leave it waiting"),
}
_PLACE = {
    Then.GROUP: N_("Must be placed in your group, where it stays."),
    Then.MISSION: N_("Must be placed among the missions, where it stays."),
    Then.WAITING: N_("Must be placed in the waiting area, where it stays."),
}


def tagged_cards(tags: tuple[str, ...], count: int) -> str:
    # Translators: {kind} is a card tag, or a list of them.
    return ngettext("{count} {kind} card", "{count} {kind} cards", count).format(
        count=count, kind=join_or(tag_name(tag) for tag in tags)
    )


def titled_cards(words: tuple[str, ...], count: int) -> str:
    quoted = join_or(_("“{word}”").format(word=spelled(word)) for word in words)
    return ngettext(
        "{count} card with {words} in its title", "{count} cards with {words} in their titles", count
    ).format(count=count, words=quoted)


def _having(state: str, card: Card | None, in_play: Sequence[Card]) -> list[Card]:
    """M3: return the action's own card if it has the state, or else those in play that do, once each."""
    if card and state in card.states:
        return [card]
    return list({each.title: each for each in in_play if state in each.states}.values())


def state_holder(state: str, card: Card | None, in_play: Sequence[Card]) -> str:
    """Name the cards of which one must be in the state, or return nothing if none is known."""
    return join_or(map(title_of, _having(state, card, in_play)))


def only_in_state(state: str, card: Card | None = None, in_play: Sequence[Card] = ()) -> str:
    holder = state_holder(state, card, in_play)
    line = _("Only while {card} is {state}") if holder else _("Only while a card in play is {state}")
    return line.format(card=holder, state=state_name(state))


def _becomes(state: str, card: Card | None, in_play: Sequence[Card]) -> str:
    if not (titles := listed_titles(_having(state, card, in_play))):
        return _("Any card in play that can become {state} does so.").format(state=state_name(state))
    # Translators: {cards} lists titles, each passed through "a card's title in a list".
    line = ngettext("{cards} becomes {state}.", "{cards} become {state}.", len(titles))
    return line.format(cards=join_and(titles), state=state_name(state))


def _needs(needs: Needs, stored: tuple[Amount, ...]) -> Iterator[str]:
    demands = []
    if needs.humans:
        demands.append(_("{humans} in one group").format(humans=counted("human", needs.humans)))
    if needs.card:
        demands.append(_("the card {title} in your group").format(title=needed_title(needs)))
    for amount in needs.graveyard:
        demands.append(_("{cards} in the Graveyard").format(cards=tagged_cards(amount.kinds, amount.count)))
    for amount in needs.graveyard_title:
        demands.append(_("{cards} in the Graveyard").format(cards=titled_cards(amount.kinds, amount.count)))
    if things := amounts_phrase(needs.abilities, after=demands):
        yield _("Needs {things}.").format(things=things)
    if needs.holding:
        yield _("Needs {things} (not used up).").format(things=amounts_phrase(needs.holding))
    if stored:
        yield _("Uses up {things} stored on this card.").format(things=amounts_phrase(stored))
    if needs.dice:
        yield ngettext(
            "Roll a die: it adds to what is needed.",
            "Roll {count} dice: they add to what is needed.",
            needs.dice,
        ).format(count=needs.dice)


def _cost(action: Action) -> str:
    cards = [counted("cards", action.pay.cards)] if action.pay.cards else []
    return amounts_phrase(action.pay.tokens, before=cards)


def _gains(action: Action) -> Iterator[str]:
    """Yield the clauses of an action's gain, to be joined into a sentence."""
    clauses = [(effect.name, count, effect_clause(effect.name, count)) for effect, count in action.gains]
    nouns = [counted(name, count) for name, count, clause in clauses if not clause]
    if things := amounts_phrase(action.gain.tokens, after=nouns):
        # Translators: This clause and those of effects.py are joined into sentences such as "Pay 1 wood: …".
        yield _("gain {things}").format(things=things)
    yield from (clause for _name, _count, clause in clauses if clause)


def _harms(action: Action) -> Iterator[str]:
    return (effect_clause(effect.name, count) for effect, count in action.harms)


def _join_clauses(clauses: list[str]) -> str:
    # A clause may hold an "and" of its own, so a comma sets the last one apart.
    if len(clauses) < 2:
        return clauses[0] if clauses else ""
    # Translators: This joins clauses, such as "gain 2 food" and "heal 1 damage".
    return _("{others}, and {last}").format(others=_(", ").join(clauses[:-1]), last=clauses[-1])


def _cost_and_results(action: Action) -> str:
    cost = _cost(action)
    gains, harms = _join_clauses(list(_gains(action))), join_and(_harms(action))
    if gains and harms:
        # Translators: {gains}, {harms} and {results} are clauses, such as "take 1 damage".
        gains = _("{gains}, but {harms}").format(gains=gains, harms=harms)
    if cost and gains:
        return _("Pay {cost}: {results}.").format(cost=cost, results=gains)
    if cost and harms:
        return _("Pay {cost}, and {harms}.").format(cost=cost, harms=harms)
    if cost:
        return _("Pay {cost}.").format(cost=cost)
    if gains or harms:
        return capital(_("{results}.").format(results=gains or harms))
    return ""


def action_sentence(
    action: Action, card: Card | None = None, in_play: Sequence[Card] = (), *, timed: bool = True
) -> str:
    """Return the whole rule text of an action. Unless it is `timed`, it does not say when it is taken.

    A state is said to be that of the action's own `card`, or of a card `in_play`, if one of them has it.
    """
    needs = list(_needs(action.needs, action.stored))
    becomes = _becomes(action.becomes, card, in_play) if action.becomes else ""
    effects = [_cost_and_results(action), becomes, _(_THEN[action.then]) if action.then else ""]
    if not any(effects):
        effects = [_("Nothing is lost or gained.") if needs else _("Nothing happens.")]
    when = _(_WHEN[action.when]) if timed and action.when in _WHEN else ""
    setback = _("A setback.") if action.negative else ""
    if action.negative and action.when is When.NIGHT:
        when, setback = "", _("A setback at night.")
    state = _("{phrase}.").format(phrase=only_in_state(action.state, card, in_play)) if action.state else ""
    return join_sentences([when, state, setback, *needs, *effects])


def clause_as_label(clause: str) -> str:
    """Return a clause of rule text, such as "gain 2 food", in the form that stands alone."""
    # Translators: Ask for the form that labels have, such as {clause:inf}. It is then capitalised.
    return capital(pgettext("a clause as a label", "{clause}").format(clause=clause))


@cached_by_language(1024)
def action_label(action: Action, card: Card | None) -> str:
    """Return the action's own label, or else a short one made from its effects. A recipe may have no card."""
    if action.label:
        return on_card(card.id, action.label) if card else action.label
    gain = action.gain
    if action.when is When.CRAFT and gain.tokens:
        return _("Craft {things}").format(things=amounts_phrase(gain.tokens))
    if gain.victory:
        return _("Gain {things}").format(things=counted("victory", gain.victory))
    if first := next(_gains(action), "") or next(_harms(action), ""):
        return clause_as_label(first)
    if cost := _cost(action):
        return _("Pay {cost}").format(cost=cost)
    if action.becomes:
        # Translators: "It" is a card.
        return _("Make it {state}").format(state=state_name(action.becomes))
    # Translators: This labels an action that has no cost and no effect.
    return _(_THEN_LABELS[action.then]) if action.then else _("Get through")


def _human_notes(human: Human) -> Iterator[str]:
    yield ngettext(
        "Has {count} health, and dies at {count} damage.",
        "Has {count} health, and dies at {count} damage.",
        human.health,
    ).format(count=human.health)
    if abilities := abilities_phrase(human.abilities):
        yield _("Gives the group {abilities}.").format(abilities=abilities)
    if human.tools:
        yield _("Brings {tools} on joining.").format(tools=amounts_phrase(human.tools))


def _module_notes(card: Card) -> Iterator[str]:
    """Yield what rules M2 to M4 say of the card."""
    if card.state and (other := card.other_side):
        note = _("This side is {state}. Its other side is {other}.")
        yield note.format(state=state_name(card.state), other=state_name(other.state))
    elif card.states:
        note = _("It enters play {first}, and can become {second}.")
        yield note.format(first=state_name(card.states[0]), second=state_name(card.states[-1]))
    if card.has_finale:
        yield _("While it is a mission, the fifth victory token does not win, but begins its finale.")
    if card.start is Start.FACE_DOWN:
        yield _("It starts among the hidden cards in the waiting area.")


def card_notes(card: Card) -> list[str]:
    """Return the sentences that explain a card's face, apart from its actions."""
    notes = []
    # Help matters only on a card that is revealed in a lane for its actions.
    no_help = CardOption.HELP not in card.options and not card.place and When.REVEAL in card.timings
    if card.danger and no_help:
        notes.append(_("A danger: you cannot ignore it, or leave it to help another group."))
    elif card.danger:
        notes.append(_("A danger: you cannot ignore it."))
    elif no_help:
        notes.append(_("You cannot leave this card to help another group."))
    if card.place is Then.GROUP and card.human:
        notes.append(_("Must be placed in your group, which it joins as a human."))
    elif card.place in _PLACE:
        notes.append(_(_PLACE[card.place]))
    if card.human:
        notes += _human_notes(card.human)
    notes += _module_notes(card)
    if card.tags:
        notes.append(_("Counts as: {tags}.").format(tags=join_and(tag_name(tag) for tag in card.tags)))
    return notes


def _uses(tool: Tool) -> Iterator[str]:
    if any(tool.spend):
        yield _("Spend one to add {abilities} to an action.").format(abilities=abilities_phrase(tool.spend))
    if tool.any_ability:
        any_one = counted("any_ability", tool.any_ability)
        yield _("Spend one to add {abilities} to an action.").format(abilities=any_one)
    if tool.prevent:
        yield _("Spend one to prevent {damage}.").format(damage=counted("damage", tool.prevent))
    if tool.heal:
        yield _("Spend one between actions to heal {damage}.").format(damage=counted("damage", tool.heal))
    if tool.ignore_danger:
        yield _("Spend one to ward off a danger.")


def tool_gist(tool: Tool) -> str:
    """Return the tool's main use in a few words, or nothing if its only use is that cards ask for it."""
    uses = (
        (any(tool.gives), _("+{abilities}").format(abilities=abilities_phrase(tool.gives))),
        (any(tool.spend), _("+{abilities}, once").format(abilities=abilities_phrase(tool.spend))),
        (tool.any_ability, _("+{count} any ability, once").format(count=tool.any_ability)),
        (tool.prevent, _("stops {damage}").format(damage=counted("damage", tool.prevent))),
        (tool.heal, ngettext("heals {count}", "heals {count}", tool.heal).format(count=tool.heal)),
        (tool.ignore_danger, _("wards off a danger")),
    )
    return next((words for has, words in uses if has), "")


def tool_sentence(tool: Tool) -> str:
    sentences = []
    if any(tool.gives):
        gives = abilities_phrase(tool.gives)
        sentences.append(_("Gives its group {abilities}, and is not used up.").format(abilities=gives))
    if tool.river:
        sentences.append(_("Lets its group explore the river deck."))
    sentences += _uses(tool)
    if not sentences:
        sentences.append(_("Does nothing by itself, but some cards ask for it."))
    if tool.recipe:
        sentences.append(_("Crafted from {cost}.").format(cost=amounts_phrase(tool.recipe)))
    return join_sentences(sentences)
