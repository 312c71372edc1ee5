"""How the entries of a draft, and the user's files, read in a list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paleo_desktop.files.base.names import fold
from paleo_desktop.files.custom.draft import HEAD, Draft, Holds
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox
from paleo_desktop.files.toml.edit import Data
from paleo_desktop.files.toml.fields import whole_number
from paleo_desktop.model.cards import SetKind
from paleo_desktop.ui.art.cache import Look
from paleo_desktop.ui.editor.choices import back_of, icon
from paleo_desktop.ui.editor.widgets.list_view import Item
from paleo_desktop.words.custom_sets import card_count, kind_name, set_name
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import capital, join_and, spelled

if TYPE_CHECKING:  # it needs these names for its faults
    from paleo_desktop.ui.editor.document import Document


def title_of(work: Document) -> str:
    if work.draft.holds is Holds.CARDS:
        return str(work.draft.get(HEAD, ("name",)) or _("A set with no name"))
    return name_of(work.verdict)


def entry_items(work: Document) -> list[Item]:
    draft = work.draft
    first = {
        Holds.CARDS: Item(_("About the set"), icon("craft")),
        Holds.TOOLS: Item(_("Die and Workbench"), icon("die")),
        Holds.LEVELS: Item(_("About the levels"), icon("victory")),
    }[draft.holds]
    items = [first, *(_item(draft.holds, draft.data(index)) for index in range(len(draft.blocks)))]
    for entry, remarks in work.remarks.items():
        if entry < len(draft.blocks) and any(remark.is_fault for remark in remarks):
            items[entry + 1] = items[entry + 1]._replace(at_fault=True)
    return items


def entry_title(draft: Draft, entry: int) -> str:
    return _item(draft.holds, draft.data(entry)).title if entry < len(draft.blocks) else ""


def _item(holds: Holds, entry: Data) -> Item:
    if holds is Holds.TOOLS:
        return Item(capital(spelled(entry["name"])), icon(entry["name"]), f"×{entry.get('count', 0)}")
    if holds is Holds.LEVELS:
        modules = entry.get("modules")
        return Item(
            str(entry.get("name", "")), None, "+".join(map(str, modules)) if isinstance(modules, list) else ""
        )
    copies, number = whole_number(entry.get("copies")) or 1, entry.get("number")
    is_mission = fold(str(entry.get("start"))) == "mission"
    picture: Look = icon("mission") if is_mission else back_of(fold(str(entry.get("back", ""))))
    aside = f"#{number}" if number else f"×{copies}" if copies > 1 else ""
    return Item(str(entry.get("title") or _("No title")), picture, aside)


def name_of(verdict: LoadResult) -> str:
    file = verdict.file
    if file.is_tools or file.is_levels:
        return _("My tool table") if file.is_tools else _("My levels")
    return set_name(verdict.card_set) if verdict.card_set else file.name


def role_of(verdict: LoadResult) -> str:
    if verdict.file.is_tools or verdict.file.is_levels:
        return _("In place of the bundled ones")
    if verdict.card_set is None:
        return _("It cannot be read")
    cards = card_count(len(verdict.card_set.copies))
    if verdict.stands_for:
        return _("{cards} in place of {name}").format(cards=cards, name=set_name(verdict.stands_for))
    return _("{kind}, {cards}").format(kind=kind_name(verdict.card_set.kind), cards=cards)


def effect_of(verdict: LoadResult, own: MergedBox) -> str:
    """On new games."""
    if not verdict.in_use:
        return (
            _("It is left out of new games until it is mended.")
            if verdict.file.on
            else _("It is switched off.")
        )
    kind = verdict.card_set.kind if verdict.card_set else None
    if kind is SetKind.MODULE or verdict.file.is_levels:
        said = _("It is on the new-game screen.")
    elif kind is SetKind.SECRETS:
        said = _("It is in every new game whose modules bring its secrets.")
    else:
        said = _("It is in every new game while it is switched on.")
    if own.left_out and (verdict.stands_for or verdict.file.is_tools) and kind is not SetKind.MODULE:
        lacking = _("These bundled modules then lack a secret, idea or tool, and are left out: {modules}.")
        said += " " + lacking.format(modules=join_and(module.id for module in own.left_out))
    return said
