"""Makes the rows of the editor's list: one for the file itself, and one for each card, tool or level."""

from paleo_desktop.files.base.names import fold
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.toml.fields import whole_number
from paleo_desktop.ui.editor.choices import back_of, icon
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.listing import entry_title
from paleo_desktop.ui.editor.widgets.list_view import ListItem
from paleo_desktop.words.i18n import _


def entry_items(document: Document) -> list[ListItem]:
    draft, faulty = document.draft, document.faulty_entries
    return [
        _item(draft, index)._replace(at_fault=index in faulty) for index in range(HEAD, len(draft.blocks))
    ]


def _item(draft: Draft, index: int) -> ListItem:
    if index == HEAD:
        return {
            EntryKind.CARDS: ListItem(_("About the set"), icon("craft")),
            EntryKind.TOOLS: ListItem(_("Die and Workbench"), icon("die")),
            EntryKind.LEVELS: ListItem(_("About the levels"), icon("victory")),
        }[draft.entry_kind]
    entry, title = draft.data(index), entry_title(draft, index)
    if draft.entry_kind is EntryKind.TOOLS:
        return ListItem(title, icon(entry["name"]), f"×{entry.get('count', 0)}")
    if draft.entry_kind is EntryKind.LEVELS:
        modules = entry.get("modules")
        return ListItem(title, None, "+".join(map(str, modules)) if isinstance(modules, list) else "")
    copies, number = whole_number(entry.get("copies")) or 1, entry.get("number")
    is_mission = fold(str(entry.get("start"))) == "mission"
    picture = icon("mission") if is_mission else back_of(fold(str(entry.get("back", ""))))
    return ListItem(
        title, picture, _("#{number}").format(number=number) if number else f"×{copies}" if copies > 1 else ""
    )
