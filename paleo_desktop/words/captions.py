"""What a move would do, said before it is made."""

from collections.abc import Callable, Iterable, Iterator

from ..model.cards import ABILITIES, Abilities, Action, Card, When
from ..model.forecast import Forecast
from ..model.moves import Move, Verb
from ..model.spots import TEAM, Spot, Zone
from ..model.view import Ask, View
from .card_text import action_label, action_sentence, card_notes, tool_sentence
from .glossary import explain_back
from .language import _, later, ngettext
from .names import abilities_phrase, back_name, counted, group_name, join_and, join_or, token_name
from .prompts import button_label

Caption = tuple[str, str]

_NONE_LEFT = {
    "human": later("There are no more humans to draw"),
    "dream": later("There are no more dreams to draw"),
    "idea": later("There are no more ideas to draw"),
    "secret": later("That secret is no longer there"),
}
_PLACES = {
    Zone.MISSIONS: (later("Make it a mission"), later("It stays on the Night board")),
    Zone.WAITING: (later("Place it in the waiting area"), later("It stays there, for any group to use")),
    Zone.GROUP: (later("Place it with {group}"), later("It stays there, for that group to use")),
}


def _detail(parts: Iterable[str]) -> str:
    """Short phrases, with a stop between them and none at the end."""
    line = ""
    for part in filter(None, parts):
        if line:
            line += " " if line.endswith((".", "!")) else _(". ")
        line += part
    return line


def _title(forecast: Forecast) -> str:
    return forecast.card.title if forecast.card else _("the card")


def _card_cost(forecast: Forecast) -> str:
    cards, red = forecast.cards, forecast.red
    if not red:
        line = ngettext("{count} card, not red", "{count} cards, none of them red", cards)
    elif red == cards:
        line = ngettext("{count} red card: {red} damage", "{count} red cards: {red} damage", cards)
    else:
        line = ngettext(
            "{count} cards, one of them red: {red} damage",
            "{count} cards, {red} of them red: {red} damage",
            red,
        )
    return line.format(count=cards, red=red)


def _lacking(view: View, kind: str) -> str:
    if kind in _NONE_LEFT:
        return _(_NONE_LEFT[kind])
    if left := view.supply.get(kind):
        return _("The supply has only {things} left").format(things=counted(kind, left))
    if kind not in view.supply:
        return _("The supply is running out")
    return _("The supply has no {kind} left").format(kind=token_name(kind))


def _loses(forecast: Forecast) -> str:
    return _("This loses the game") if forecast.loses else ""


def _warnings(view: View, forecast: Forecast, action: Action) -> Iterator[str]:
    if forecast.in_part:
        yield _("You cannot pay it all, so you pay what you can")
    if forecast.red:
        yield _card_cost(forecast)
    if short := sum(forecast.short):
        line = ngettext("Spends a tool for {abilities}", "Spends tools for {abilities}", short)
        yield line.format(abilities=abilities_phrase(forecast.short))
    yield from (_lacking(view, kind) for kind in forecast.lacking)
    if damage := action.suffer.damage:
        line = _("Then {count} more damage") if forecast.red else _("One human takes {count} damage")
        yield line.format(count=damage)
    if deaths := action.suffer.death:
        yield ngettext("A human dies", "{count} humans die", deaths).format(count=deaths)
    if forecast.skulls:
        yield _("The tribe takes {skulls}").format(skulls=counted("skull", forecast.skulls))
    if forecast.loses:
        yield _loses(forecast)


def _action_detail(view: View, forecast: Forecast) -> str:
    if forecast.action is None:
        return ""
    return _detail(_warnings(view, forecast, forecast.action)) or action_sentence(forecast.action)


def _act(view: View, move: Move, forecast: Forecast) -> Caption:
    return action_label(forecast.action) if forecast.action else _("Take the action"), _action_detail(
        view, forecast
    )


def _go_on(view: View, move: Move, forecast: Forecast) -> Caption:
    action = forecast.action
    warnings = _detail(_warnings(view, forecast, action)) if action else ""
    return button_label(view, move), warnings or _("Carry out the action")


def _craft(view: View, move: Move, forecast: Forecast) -> Caption:
    title, detail = _act(view, move, forecast)
    if move.target.zone is not Zone.GROUP:
        detail = _detail([_("It is stored on that card"), detail])
    elif len(view.decision.party) > 1 and forecast.action and forecast.action.gain.tokens:
        title = _("{action} for {group}").format(action=title, group=group_name(view, move.target.group))
    return title, detail


def _explore(view: View, move: Move, forecast: Forecast) -> Caption:
    deck = view.river_deck if move.source.zone is Zone.RIVER_DECK else view.groups[move.group].deck
    seen = deck[move.source.slot]
    return _("Explore: {back}").format(back=back_name(seen.back, seen.hint)), explain_back(
        seen.back, seen.hint
    )[1]


def _sleep(view: View, move: Move, forecast: Forecast) -> Caption:
    parts = [_("{group} does nothing more until night").format(group=group_name(view, move.group))]
    if forecast.cards:
        parts.insert(0, _("Discards {cards}").format(cards=counted("cards", forecast.cards)))
    if forecast.red:
        parts.append(_("Red cards do no harm this way"))
    return _("Sleep early"), _detail(parts)


def _asked_of(card: Card | None, have: Abilities) -> str:
    """Those of the abilities that the card cares about, even if there is none of one."""
    actions = [action for action in card.actions if action.when is When.REVEAL] if card else []
    asked = {kind for action in actions for amount in action.needs.abilities for kind in amount.kinds}
    if not asked or any(action.needs.dice for action in actions):
        return abilities_phrase(have)
    return join_and(
        counted(name, count) for name, count in zip(ABILITIES, have, strict=True) if name in asked
    )


def _help(view: View, move: Move, forecast: Forecast) -> Caption:
    helped = view.decision.leader if move.target.zone is Zone.FOUND else move.target.group
    card, parts = forecast.card, []
    if together := _asked_of(card, forecast.together):
        parts.append(_("Together: {abilities}").format(abilities=together))
    if card and forecast.opens:
        labels = join_or(action_label(card.actions[row]) for row in forecast.opens)
        parts.append(_("Enough for {actions}!").format(actions=labels))
    else:
        parts.append(_("That opens no new action yet"))
    return _("Help {group}").format(group=group_name(view, helped)), _detail(parts)


def _ignore(view: View, move: Move, forecast: Forecast) -> Caption:
    return _("Ignore {card}").format(card=_title(forecast)), _(
        "Nothing happens, and it comes round again another day"
    )


def _place(view: View, move: Move, forecast: Forecast) -> Caption:
    title, detail = _PLACES[move.target.zone]
    return _(title).format(group=group_name(view, move.target.group)), _(detail)


def _ward(view: View, move: Move, forecast: Forecast) -> Caption:
    detail = _("Spends {tool}, and the danger passes").format(tool=counted(move.source.token, 1))
    return _("Ward off {card}").format(card=_title(forecast)), detail


def _call(view: View, move: Move, forecast: Forecast) -> Caption:
    dice = move.source.slot
    gain = ngettext("What it shows is yours for this turn", "What they show is yours for this turn", dice)
    return _("Call for help with {dice}").format(dice=counted("die", dice)), _detail(
        [_card_cost(forecast), gain]
    )


def _give_up(view: View, move: Move, forecast: Forecast) -> Caption:
    card = view.decision.card
    parts = [_("Pay nothing and gain nothing")]
    if card and any(action.negative for action in card.actions):
        parts.append(_("A setback on the card may follow"))
    return button_label(view, move), _detail(parts)


def _spend(view: View, move: Move, forecast: Forecast) -> Caption:
    tool = view.kit.tools[move.source.token]
    boost = counted(move.target.token, tool.any_ability) if tool.any_ability else abilities_phrase(tool.spend)
    return _("Spend {tool}").format(tool=counted(tool.name, 1)), _("Adds {abilities} for this action").format(
        abilities=boost
    )


def _pay(view: View, move: Move, forecast: Forecast) -> Caption:
    kind, group = move.source.token, move.source.group
    if group == TEAM:
        detail = _("Leaves {count} in the storage").format(count=view.storage[kind] - 1)
    else:
        left = view.groups[group].tools[kind] - 1
        detail = _("Leaves {group} with {count}").format(
            group=group_name(view, group), count=left or _("none")
        )
    return _("Pay {things}").format(things=counted(kind, 1)), detail


def _take(view: View, move: Move, forecast: Forecast) -> Caption:
    kind, home = move.source.token, move.target
    thing = counted(kind, 1)
    if home.zone is Zone.STORAGE:
        detail = _("Makes {count} in the storage").format(count=view.storage[kind] + 1)
        return _("Take {things}").format(things=thing), detail
    if home.zone is Zone.GROUP:
        title = _("Give {things} to {group}").format(things=thing, group=group_name(view, home.group))
        return title, tool_sentence(view.kit.tools[kind])
    title = _("Store {things} on {card}").format(things=thing, card=_title(forecast))
    return title, _("It stays there, and can be used for nothing else")


def _share(view: View, move: Move, forecast: Forecast) -> Caption:
    now, group = view.decision, group_name(view, move.target.group)
    if now.ask is Ask.DREAM:
        return _("Give the dream to {group}").format(group=group), _("It goes on top of that group's deck")
    card = now.drawn.face if now.drawn else now.card
    title = _("{card} goes to {group}").format(card=card.title if card else _title(forecast), group=group)
    return title, _detail(card_notes(card)) if card and card.human else _(
        "It stays there, for that group to use"
    )


def _make_room(view: View, move: Move, forecast: Forecast) -> Caption:
    return _("Forget {card}").format(card=_title(forecast)), _(
        "This idea leaves the game, and the new one takes its place"
    )


def _damage_on(view: View, human: Spot) -> int:
    return view.groups[human.group].humans[human.slot].damage


def _heal(view: View, move: Move, forecast: Forecast) -> Caption:
    left = max(_damage_on(view, move.target) - 1, 0)
    parts = [_("Heals 1 damage, leaving {count}").format(count=left or _("none"))]
    if move.source.zone is Zone.TOOLS:
        tool = view.kit.tools[move.source.token]
        parts.insert(0, _("Spends {tool}").format(tool=counted(tool.name, 1)))
        if tool.heal > 1:
            parts.append(_("{count} more can be healed this turn").format(count=tool.heal - 1))
    return _("Heal {card}").format(card=_title(forecast)), _detail(parts)


def _finish(view: View, move: Move, forecast: Forecast) -> Caption:
    line = (
        _("Leaves {count} healing unused")
        if view.decision.ask is Ask.HEAL
        else _("Leaves {count} crafting unused")
    )
    return button_label(view, move), line.format(count=view.decision.count)


def _hurt(view: View, move: Move, forecast: Forecast) -> Caption:
    name = _title(forecast)
    title = _("{card} takes {damage}").format(card=name, damage=counted("damage", move.source.slot))
    line = _("{card} would have {count} health left") if forecast.health else _("{card} would die: a skull")
    return title, _detail([line.format(card=name, count=forecast.health), _loses(forecast)])


def _prevent(view: View, move: Move, forecast: Forecast) -> Caption:
    left = view.decision.count - forecast.prevented
    line = _("Prevents {count} damage, leaving {left}") if left > 0 else _("Prevents all the damage")
    return _("Spend {tool}").format(tool=counted(move.source.token, 1)), line.format(
        count=forecast.prevented, left=left
    )


def _die(view: View, move: Move, forecast: Forecast) -> Caption:
    skull = _("The tribe takes {skulls}").format(skulls=counted("skull", 1))
    return _("{card} dies").format(card=_title(forecast)), _detail([skull, _loses(forecast)])


def _feed(view: View, move: Move, forecast: Forecast) -> Caption:
    if unfed := forecast.unfed:
        line = ngettext("One human goes hungry: {skulls}", "{count} humans go hungry: {skulls}", unfed)
        detail = line.format(count=unfed, skulls=counted("skull", forecast.skulls))
    else:
        detail = _("Everyone eats: {food}").format(food=counted("food", view.decision.count))
    return button_label(view, move), _detail([detail, _loses(forecast)])


def _reveal(view: View, move: Move, forecast: Forecast) -> Caption:
    chosen = sum(group.lane is not None for group in view.groups)
    return button_label(view, move), ngettext(
        "Turn the chosen card face up", "Turn the chosen cards face up", chosen
    )


def _end_turn(view: View, move: Move, forecast: Forecast) -> Caption:
    if any(group.healing for group in view.groups):
        return button_label(view, move), _("Unused healing is lost")
    return button_label(view, move), _("Groups with cards left explore again, and the others sleep")


_VERBS: dict[Verb, Callable[[View, Move, Forecast], Caption]] = {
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


def caption(view: View, move: Move, forecast: Forecast) -> Caption:
    """A title, and a line of figures and warnings."""
    return _VERBS[move.verb](view, move, forecast)


def cost_warning(forecast: Forecast) -> str:
    """The gravest thing that an action's icons do not show; empty if there is none."""
    short = sum(forecast.short)
    if forecast.loses:
        return _loses(forecast)
    if forecast.red and short:
        return _("{red} red: {red} damage; spends a tool").format(red=forecast.red)
    if forecast.red == forecast.cards > 0:
        return _card_cost(forecast)
    if forecast.red:
        return _("{count} cards, {red} red: {red} damage").format(count=forecast.cards, red=forecast.red)
    if short:
        return ngettext("Spends a tool", "Spends tools", short)
    if forecast.in_part:
        return _("Pays only what you have")
    if "secret" in forecast.lacking:
        return _(_NONE_LEFT["secret"])
    if forecast.lacking:
        return _("Supply is short: {kind}").format(kind=token_name(forecast.lacking[0]))
    return ""
