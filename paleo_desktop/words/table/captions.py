"""A caption says what a move would do, before it is made."""

from collections.abc import Callable, Iterable

from paleo_desktop.model.amounts import ABILITIES, Abilities
from paleo_desktop.model.cards import Card, When
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.spots import TEAM, Spot, Zone
from paleo_desktop.model.view import Ask, FinaleStage, View
from paleo_desktop.words.card_text import action_label, card_notes, tool_sentence
from paleo_desktop.words.glossary import explain_back
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import (
    abilities_phrase,
    back_name,
    counted,
    group_name,
    join_and,
    join_or,
    number_or_none,
)
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.table.consequences import consequence_lines
from paleo_desktop.words.table.cost_warnings import action_warnings, card_cost
from paleo_desktop.words.table.labels import button_label
from paleo_desktop.words.table.states import sentence_at_table
from paleo_desktop.words.table.upkeep import outlook_line

Caption = tuple[str, str]

_PLACES = {
    Zone.MISSIONS: (N_("Make it a mission"), N_("It stays on the Night board")),
    Zone.WAITING: (N_("Place it in the waiting area"), N_("It stays there, for any group to use")),
    Zone.GROUP: (N_("Place it with {group}"), N_("It stays there, for that group to use")),
}


def _detail(parts: Iterable[str]) -> str:
    """Join short phrases with full stops, and add none at the end."""
    line = ""
    for part in filter(None, parts):
        if line:
            line += " " if line.endswith((".", "!")) else _(". ")
        line += part
    return line


def _title(preview: Preview) -> str:
    return title_of(preview.card) if preview.card else _("the card")


def _action_detail(view: View, preview: Preview) -> str:
    if preview.action is None:
        return ""
    return _detail(action_warnings(view, preview, preview.action)) or sentence_at_table(
        view, preview.card, preview.action
    )


def _act(view: View, move: Move, preview: Preview) -> Caption:
    title = action_label(preview.action, preview.card) if preview.action else _("Take the action")
    return title, _action_detail(view, preview)


def _go_on(view: View, move: Move, preview: Preview) -> Caption:
    action = preview.action
    warnings = _detail(action_warnings(view, preview, action)) if action else ""
    return button_label(view, move), warnings or _("Carry out the action")


def _craft(view: View, move: Move, preview: Preview) -> Caption:
    title, detail = _act(view, move, preview)
    if move.target.zone is not Zone.GROUP:
        detail = _detail([_("It is stored on that card"), detail])
    elif len(view.decision.party) > 1 and preview.action and preview.action.gain.tokens:
        title = _("{action} for {group}").format(action=title, group=group_name(view, move.target.group))
    return title, detail


def _explore(view: View, move: Move, preview: Preview) -> Caption:
    deck = view.river_deck if move.source.zone is Zone.RIVER_DECK else view.groups[move.group].deck
    seen = deck[move.source.slot]
    return _("Explore: {back}").format(back=back_name(seen.back, seen.hint)), explain_back(
        seen.back, seen.hint
    )[1]


def _sleep(view: View, move: Move, preview: Preview) -> Caption:
    parts = [_("{group} does nothing more until night").format(group=group_name(view, move.group))]
    if preview.cards:
        parts.insert(0, _("Discards {cards}").format(cards=counted("cards", preview.cards)))
    if preview.red:
        parts.append(_("Red cards do no harm this way"))
    parts.append(outlook_line(view))
    return _("Sleep early"), _detail(parts)


def _relevant_abilities(card: Card | None, have: Abilities) -> str:
    """Return a phrase for the party's points in the abilities that the card needs, even those at 0."""
    actions = [action for action in card.actions if action.when is When.REVEAL] if card else []
    asked = {kind for action in actions for amount in action.needs.abilities for kind in amount.kinds}
    if not asked or any(action.needs.dice for action in actions):
        return abilities_phrase(have)
    return join_and(
        counted(name, count) for name, count in zip(ABILITIES, have, strict=True) if name in asked
    )


def _help(view: View, move: Move, preview: Preview) -> Caption:
    helped = view.decision.leader if move.target.zone is Zone.FOUND else move.target.group
    card, parts = preview.card, []
    if together := _relevant_abilities(card, preview.together):
        parts.append(_("Together: {abilities}").format(abilities=together))
    if card and preview.opens:
        opened = [card.actions[row] for row in preview.opens]
        labels = join_or(_("“{action}”").format(action=action_label(action, card)) for action in opened)
        line = _("With tools, enough for {actions}") if preview.by_tools else _("Enough for {actions}!")
        parts.append(line.format(actions=labels))
    else:
        parts.append(_("That opens no new action yet"))
    return _("Help {group}").format(group=group_name(view, helped)), _detail(parts)


def _ignore(view: View, move: Move, preview: Preview) -> Caption:
    harmless = _("Nothing happens, and it comes round again another day")
    return _("Ignore {card}").format(card=_title(preview)), (
        _("The card is discarded") if preview.warning else harmless
    )


def _place(view: View, move: Move, preview: Preview) -> Caption:
    title, detail = _PLACES[move.target.zone]
    if move.target.zone is Zone.GROUP and preview.card and preview.card.human:
        detail = N_("It joins that group as a human")
    return _(title).format(group=group_name(view, move.target.group)), _(detail)


def _ward(view: View, move: Move, preview: Preview) -> Caption:
    detail = _("Spends {tool}, and the danger passes").format(tool=counted(move.source.token, 1))
    return _("Ward off {card}").format(card=_title(preview)), detail


def _call(view: View, move: Move, preview: Preview) -> Caption:
    dice = move.source.slot
    gain = ngettext("What it shows is yours for this turn", "What they show is yours for this turn", dice)
    return _("Call for help with {dice}").format(dice=counted("die", dice)), _detail(
        [card_cost(preview), gain]
    )


def _give_up(view: View, move: Move, preview: Preview) -> Caption:
    card = view.decision.card
    parts = [_("Pay nothing and gain nothing")]
    if view.finale is FinaleStage.NOW:
        parts.append(_("A setback follows, and the finale comes again at dawn"))
    elif card and any(action.negative for action in card.actions):
        parts.append(_("A setback on the card may follow"))
    return button_label(view, move), _detail(parts)


def _spend(view: View, move: Move, preview: Preview) -> Caption:
    tool = view.kit.tools[move.source.token]
    boost = counted(move.target.token, tool.any_ability) if tool.any_ability else abilities_phrase(tool.spend)
    return _("Spend {tool}").format(tool=counted(tool.name, 1)), _("Adds {abilities} for this action").format(
        abilities=boost
    )


def _pay(view: View, move: Move, preview: Preview) -> Caption:
    kind, group = move.source.token, move.source.group
    if group == TEAM:
        detail = _("Leaves {count} in the storage").format(count=number_or_none(view.storage[kind] - 1))
    else:
        left = view.groups[group].tools[kind] - 1
        detail = _("Leaves {group} with {count}").format(
            group=group_name(view, group), count=number_or_none(left)
        )
    return _("Pay {things}").format(things=counted(kind, 1)), detail


def _take(view: View, move: Move, preview: Preview) -> Caption:
    kind, destination = move.source.token, move.target
    thing = counted(kind, 1)
    if destination.zone is Zone.STORAGE:
        last = view.supply[kind] == 1
        line = (
            _("The storage would then be full, with {count}")
            if last
            else _("The storage would then have {count}")
        )
        detail = line.format(count=view.storage[kind] + 1)
        return _("Take {things}").format(things=thing), detail
    if destination.zone is Zone.GROUP:
        title = _("Give {things} to {group}").format(things=thing, group=group_name(view, destination.group))
        return title, tool_sentence(view.kit.tools[kind])
    title = _("Store {things} on {card}").format(things=thing, card=_title(preview))
    return title, _("It stays there, and can be used for nothing else")


def _share(view: View, move: Move, preview: Preview) -> Caption:
    now, group = view.decision, group_name(view, move.target.group)
    if now.ask is Ask.DREAM:
        return _("Give the dream to {group}").format(group=group), _("It goes on top of that group's deck")
    card = now.drawn.face if now.drawn else now.card
    title = _("{card} goes to {group}").format(card=title_of(card) if card else _title(preview), group=group)
    return title, _detail(card_notes(card)) if card and card.human else _(
        "It stays there, for that group to use"
    )


def _make_room(view: View, move: Move, preview: Preview) -> Caption:
    return _("Forget {card}").format(card=_title(preview)), _(
        "This idea leaves the game, and the new one takes its place"
    )


def _damage_on(view: View, human: Spot) -> int:
    return view.groups[human.group].humans[human.slot].damage


def _heal(view: View, move: Move, preview: Preview) -> Caption:
    left = max(_damage_on(view, move.target) - 1, 0)
    parts = [_("Heals 1 damage, leaving {count}").format(count=number_or_none(left))]
    if move.source.zone is Zone.TOOLS:
        tool = view.kit.tools[move.source.token]
        parts.insert(0, _("Spends {tool}").format(tool=counted(tool.name, 1)))
        if tool.heal > 1:
            parts.append(
                ngettext(
                    "{count} more can be healed this turn",
                    "{count} more can be healed this turn",
                    tool.heal - 1,
                ).format(count=tool.heal - 1)
            )
    return _("Heal {card}").format(card=_title(preview)), _detail(parts)


def _finish(view: View, move: Move, preview: Preview) -> Caption:
    left = view.decision.count
    if view.decision.ask is Ask.HEAL:
        line = _("You could still heal {damage}")
    else:
        line = ngettext("You could still craft one thing", "You could still craft {count} things", left)
    return button_label(view, move), line.format(count=left, damage=counted("damage", left))


def _hurt(view: View, move: Move, preview: Preview) -> Caption:
    name = _title(preview)
    title = _("{card} takes {damage}").format(card=name, damage=counted("damage", move.source.slot))
    line = (
        ngettext(
            "{card} would have {count} health left", "{card} would have {count} health left", preview.health
        )
        if preview.health
        else _("{card} would die: a skull")
    )
    return title, line.format(card=name, count=preview.health)


def _prevent(view: View, move: Move, preview: Preview) -> Caption:
    left = view.decision.count - preview.prevented
    line = _("Prevents {damage}, leaving {left}") if left > 0 else _("Prevents all the damage")
    return _("Spend {tool}").format(tool=counted(move.source.token, 1)), line.format(
        damage=counted("damage", preview.prevented), left=left
    )


def _die(view: View, move: Move, preview: Preview) -> Caption:
    skull = _("The tribe takes {skulls}").format(skulls=counted("skull", 1))
    return _("{card} dies").format(card=_title(preview)), skull


def _feed(view: View, move: Move, preview: Preview) -> Caption:
    if unfed := preview.unfed:
        line = ngettext("One human goes hungry: {skulls}", "{count} humans go hungry: {skulls}", unfed)
        detail = line.format(count=unfed, skulls=counted("skull", preview.skulls))
    else:
        detail = _("Everyone eats: {food}").format(food=counted("food", view.decision.count))
    return button_label(view, move), detail


def _reveal(view: View, move: Move, preview: Preview) -> Caption:
    chosen = sum(group.lane is not None for group in view.groups)
    return button_label(view, move), ngettext(
        "Turn the chosen card face up", "Turn the chosen cards face up", chosen
    )


def _end_turn(view: View, move: Move, preview: Preview) -> Caption:
    if any(group.healing for group in view.groups):
        return button_label(view, move), _("Unused healing is lost")
    return button_label(view, move), _("Groups with cards left explore again, and the others sleep")


_CAPTION_OF_VERB: dict[Verb, Callable[[View, Move, Preview], Caption]] = {
    Verb.EXPLORE: _explore,
    Verb.SLEEP: _sleep,
    Verb.REVEAL: _reveal,
    Verb.ACT: _act,
    Verb.HELP: _help,
    Verb.IGNORE: _ignore,
    Verb.PLACE: _place,
    Verb.WARD: _ward,
    Verb.CALL: _call,
    Verb.GO_ON: _go_on,
    Verb.GIVE_UP: _give_up,
    Verb.SPEND: _spend,
    Verb.PAY: _pay,
    Verb.TAKE: _take,
    Verb.SHARE: _share,
    Verb.MAKE_ROOM: _make_room,
    Verb.CRAFT: _craft,
    Verb.HEAL: _heal,
    Verb.FINISH: _finish,
    Verb.HURT: _hurt,
    Verb.PREVENT: _prevent,
    Verb.DIE: _die,
    Verb.END_TURN: _end_turn,
    Verb.FEED: _feed,
}


def caption(view: View, move: Move, preview: Preview) -> Caption:
    """Return the move's title, and a line of figures and warnings."""
    title, detail = _CAPTION_OF_VERB[move.verb](view, move, preview)
    # These captions say themselves who dies or goes hungry.
    said = move.verb in (Verb.DIE, Verb.FEED) or (move.verb is Verb.HURT and not preview.health)
    return title, _detail([detail, *consequence_lines(view, preview, names_the_dead=not said)])
