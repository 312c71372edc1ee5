"""Makes the title and the summary that a list shows for a card or a file."""

from paleo_desktop.files.custom.draft import Draft, EntryKind
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox
from paleo_desktop.model.cards import SetKind
from paleo_desktop.words.custom_sets import card_count, kind_name, set_caption
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import join_and, token_name
from paleo_desktop.words.sentences import capital


def entry_title(draft: Draft, index: int) -> str:
    """Return the name of a card, tool or level, or "" if the draft has no such entry."""
    if index >= len(draft.blocks):
        return ""
    entry = draft.data(index)
    if draft.entry_kind is EntryKind.TOOLS:
        return capital(token_name(entry["name"]))
    if draft.entry_kind is EntryKind.LEVELS:
        return str(entry.get("name", ""))
    return str(entry.get("title") or _("No title"))


def file_title(result: LoadResult) -> str:
    file = result.file
    if file.is_tools or file.is_levels:
        return _("My tool table") if file.is_tools else _("My levels")
    return set_caption(result.card_set) if result.card_set else file.name


def file_summary(result: LoadResult) -> str:
    if result.file.is_tools or result.file.is_levels:
        return _("For this box") if result.in_box else _("In place of the bundled ones")
    if result.card_set is None:
        return _("It cannot be read")
    cards = card_count(len(result.card_set.copies))
    if result.replaces and result.in_box:
        said = _("{kind}, {cards} of the printed {count}")
        return said.format(
            kind=kind_name(result.card_set.kind), cards=cards, count=len(result.replaces.copies)
        )
    if result.replaces:
        return _("{cards} in place of {name}").format(cards=cards, name=set_caption(result.replaces))
    return _("{kind}, {cards}").format(kind=kind_name(result.card_set.kind), cards=cards)


def status_sentence(result: LoadResult, merged_box: MergedBox) -> str:
    """Return what effect the file has on new games."""
    if result.is_borrowed_over:
        return _("It is not used while the box borrows ours in its place.")
    if not result.in_use:
        return (
            _("It is left out of new games until it is mended.")
            if result.file.on
            else _("It is switched off.")
        )
    if result.in_box:
        return _("It is part of {box}.").format(box=merged_box.box.name)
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
