"""How the entries of a draft, and the user's files, read in a list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paleo_desktop.files.base.names import fold
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox
from paleo_desktop.files.toml.edit import Data
from paleo_desktop.files.toml.fields import whole_number
from paleo_desktop.model.cards import SetKind
from paleo_desktop.ui.art.cache import Look
from paleo_desktop.ui.editor.choices import back_of, icon
from paleo_desktop.ui.editor.widgets.list_view import ListItem
from paleo_desktop.words.custom_sets import card_count, kind_name, set_name
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import capital, join_and, spelled

if TYPE_CHECKING:  # it needs these names for its faults
    from paleo_desktop.ui.editor.document import Document


def document_title(document: Document) -> str:
    if document.draft.entry_kind is EntryKind.CARDS:
        return str(document.draft.get(HEAD, ("name",)) or _("A set with no name"))
    return file_title(document.load_result)


def entry_items(document: Document) -> list[ListItem]:
    draft = document.draft
    first = {
        EntryKind.CARDS: ListItem(_("About the set"), icon("craft")),
        EntryKind.TOOLS: ListItem(_("Die and Workbench"), icon("die")),
        EntryKind.LEVELS: ListItem(_("About the levels"), icon("victory")),
    }[draft.entry_kind]
    items = [first, *(_item(draft.entry_kind, draft.data(index)) for index in range(len(draft.blocks)))]
    for entry, errors in document.errors.items():
        if entry < len(draft.blocks) and any(error.is_fault for error in errors):
            items[entry + 1] = items[entry + 1]._replace(at_fault=True)
    return items


def entry_title(draft: Draft, entry: int) -> str:
    return _item(draft.entry_kind, draft.data(entry)).title if entry < len(draft.blocks) else ""


def _item(holds: EntryKind, entry: Data) -> ListItem:
    if holds is EntryKind.TOOLS:
        return ListItem(capital(spelled(entry["name"])), icon(entry["name"]), f"×{entry.get('count', 0)}")
    if holds is EntryKind.LEVELS:
        modules = entry.get("modules")
        return ListItem(
            str(entry.get("name", "")), None, "+".join(map(str, modules)) if isinstance(modules, list) else ""
        )
    copies, number = whole_number(entry.get("copies")) or 1, entry.get("number")
    is_mission = fold(str(entry.get("start"))) == "mission"
    picture: Look = icon("mission") if is_mission else back_of(fold(str(entry.get("back", ""))))
    suffix = f"#{number}" if number else f"×{copies}" if copies > 1 else ""
    return ListItem(str(entry.get("title") or _("No title")), picture, suffix)


def file_title(result: LoadResult) -> str:
    file = result.file
    if file.is_tools or file.is_levels:
        return _("My tool table") if file.is_tools else _("My levels")
    return set_name(result.card_set) if result.card_set else file.name


def file_summary(result: LoadResult) -> str:
    if result.file.is_tools or result.file.is_levels:
        return _("In place of the bundled ones")
    if result.card_set is None:
        return _("It cannot be read")
    cards = card_count(len(result.card_set.copies))
    if result.replaces:
        return _("{cards} in place of {name}").format(cards=cards, name=set_name(result.replaces))
    return _("{kind}, {cards}").format(kind=kind_name(result.card_set.kind), cards=cards)


def status_sentence(result: LoadResult, merged_box: MergedBox) -> str:
    """On new games."""
    if not result.in_use:
        return (
            _("It is left out of new games until it is mended.")
            if result.file.on
            else _("It is switched off.")
        )
    kind = result.card_set.kind if result.card_set else None
    if kind is SetKind.MODULE or result.file.is_levels:
        text = _("It is on the new-game screen.")
    elif kind is SetKind.SECRETS:
        text = _("It is in every new game whose modules bring its secrets.")
    else:
        text = _("It is in every new game while it is switched on.")
    if merged_box.left_out and (result.replaces or result.file.is_tools) and kind is not SetKind.MODULE:
        lacking = _("These bundled modules then lack a secret, idea or tool, and are left out: {modules}.")
        text += " " + lacking.format(modules=join_and(module.id for module in merged_box.left_out))
    return text
