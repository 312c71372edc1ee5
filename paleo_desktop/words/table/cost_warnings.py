"""These warnings say what an action would really cost, beyond what is printed on it."""

from collections.abc import Iterator

from attrs import evolve

from paleo_desktop.model.amounts import RESOURCES, Abilities
from paleo_desktop.model.cards import Action
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import (
    abilities_phrase,
    amounts_phrase,
    counted,
    join_and,
    join_or,
    join_semicolons,
    red_backs,
    token_name,
)
from paleo_desktop.words.table.consequences import (
    names_the_damage,
    night_gap_line,
    protection_line,
    verdict,
    waste_lines,
)

_NONE_LEFT = {
    "human": N_("Too few humans left to draw"),
    "dream": N_("Too few dreams left to draw"),
    "idea": N_("Too few ideas left to draw"),
    "secret": N_("That secret is no longer there"),
    "rescue": N_("Too few humans are waiting"),
    "turn_up": N_("Too few hidden cards are left"),
}


def card_cost(preview: Preview) -> str:
    cards, red = preview.cards, preview.red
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


def _adds_up(preview: Preview) -> bool:
    """Return whether damage comes both of red backs and of what the action prints."""
    return 0 < preview.red < preview.damage


def red_cards(preview: Preview) -> str:
    # Translators: {red} and {damage} are phrases, as in "2 red: 3 damage". Room is tight.
    line = _("{red}: {damage} in all") if _adds_up(preview) else _("{red}: {damage}")
    return line.format(red=red_backs(preview.red), damage=counted("damage", preview.damage))


def _lacking(view: View, kinds: tuple[str, ...]) -> Iterator[str]:
    if full := [token_name(kind) for kind in kinds if kind in RESOURCES and not view.supply[kind]]:
        yield _("The storage is full, and takes no more {kinds}").format(kinds=join_or(full))
    if gone := [token_name(kind) for kind in kinds if kind not in RESOURCES and view.supply.get(kind) == 0]:
        yield _("The supply has no {kinds} left").format(kinds=join_or(gone))
    if few := [counted(kind, view.supply[kind]) for kind in kinds if view.supply.get(kind)]:
        yield _("The supply has only {things} left").format(things=join_and(few))
    for kind in kinds:
        if kind not in view.supply:
            yield _(_NONE_LEFT[kind]) if kind in _NONE_LEFT else _("The supply is running out")


def action_warnings(view: View, preview: Preview, action: Action) -> Iterator[str]:
    if preview.in_part:
        yield _("You cannot pay it all, so you pay what you can")
    if preview.red:
        yield card_cost(preview)
    if short := sum(preview.short):
        unnamed = ngettext("Spends a tool for {abilities}", "Spends tools for {abilities}", short)
        line = _("Spends {tools} for {abilities}") if preview.spends else unnamed
        yield line.format(tools=amounts_phrase(preview.spends), abilities=abilities_phrase(preview.short))
    yield from _lacking(view, preview.lacking)
    if preview.makes_nothing:
        yield _("No recipe is in reach, so nothing could be crafted")
    if damage := action.suffer.damage:
        line = (
            ngettext(
                "Then {count} more damage: {total} in all", "Then {count} more damage: {total} in all", damage
            )
            if preview.red
            else _("One human takes {damage}")
        )
        yield line.format(count=damage, damage=counted("damage", damage), total=preview.damage)
    if action.suffer.damage_waiting and view.waiting_humans and not preview.waiting_dies:
        taken = counted("damage", action.suffer.damage_waiting)
        yield _("The top waiting human takes {damage}").format(damage=taken)
    if deaths := action.suffer.death:
        yield ngettext("A human dies", "{count} humans die", deaths).format(count=deaths)
    if preview.skulls:
        yield _("The tribe takes {skulls}").format(skulls=counted("skull", preview.skulls))


def cost_warning(preview: Preview) -> str:
    """Return the most serious cost that an action's icons do not show, or nothing if there is none."""
    short, tools = sum(preview.short), amounts_phrase(preview.spends)
    if preview.red and short:
        line = _("{red}: {damage}; spends {tools}") if tools else _("{red}: {damage}; spends a tool")
        return line.format(red=red_backs(preview.red), damage=counted("damage", preview.damage), tools=tools)
    if _adds_up(preview):
        return red_cards(preview)
    if preview.red == preview.cards > 0:
        return card_cost(preview)
    if preview.red:
        return _("{cards}, {red}: {damage}").format(
            cards=counted("cards", preview.cards),
            red=red_backs(preview.red),
            damage=counted("damage", preview.red),
        )
    if tools:
        return _("Spends {tools}").format(tools=tools)
    if short:
        return ngettext("Spends a tool", "Spends tools", short)
    if preview.in_part:
        return _("Pays only what you have")
    if preview.lacking and preview.lacking[0] in _NONE_LEFT:
        return _(_NONE_LEFT[preview.lacking[0]])
    if preview.full:
        return _("Storage full: no more {kind}").format(kind=token_name(preview.full[0]))
    if preview.lacking and preview.lacking[0] in RESOURCES:
        return _("Storage nearly full of {kind}").format(kind=token_name(preview.lacking[0]))
    if preview.lacking:
        return _("Too few in the supply: {kind}").format(kind=token_name(preview.lacking[0]))
    return ""


def row_note(preview: Preview, odds: str = "") -> str:
    """Return the note on an open row. What kills, loses or wins takes the place of lesser costs."""
    grave, shielded = verdict(preview), protection_line(preview)
    if shielded and preview.red and not preview.rolls:
        shielded = _("{red}: {consequence}").format(red=red_backs(preview.red), consequence=shielded)
    if odds:  # The odds already say that tools are needed, and only the roll will tell which.
        preview = evolve(preview, short=Abilities(), spends=())
    cost = "" if names_the_damage(preview) else cost_warning(evolve(preview, red=0) if shielded else preview)
    nothing = _("Nothing can be crafted") if preview.makes_nothing and not grave else ""
    lesser = _(". ").join(filter(None, (odds, join_semicolons(filter(None, (cost, nothing))))))
    return "\n".join(filter(None, (lesser, shielded, *grave, *waste_lines(preview), night_gap_line(preview))))
