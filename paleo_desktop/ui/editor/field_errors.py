"""Works out beside which entry and field each fault is shown."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from paleo_desktop.files.base.diagnostics import Diagnostic, KeyPath, Place
from paleo_desktop.files.base.names import fold, suggest
from paleo_desktop.files.box.amounts import OR
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.custom.draft_file import entry_kind_of
from paleo_desktop.files.custom.local_shorthand import example, why_typed_unclear, word_for
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox, bundled_files
from paleo_desktop.files.custom.shorthand import TERM_OF_KEY, Term, vocabulary
from paleo_desktop.ui.editor.listing import entry_title, file_title
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.custom_sets import NAMED_COUNTS, FaultCode, beside_a_field, field_name, set_caption
from paleo_desktop.words.i18n import _, language
from paleo_desktop.words.nouns import join_commas


class FieldError(NamedTuple):
    """A field error is a fault or a note, to be shown beside one field of an entry."""

    path: KeyPath  # The path starts within the entry.
    text: str
    is_fault: bool  # Otherwise it is only a note.


def errors_by_entry(draft: Draft, result: LoadResult, merged_box: MergedBox) -> dict[int, list[FieldError]]:
    errors = defaultdict(list)
    for diagnostics, is_fault in ((result.faults, True), (result.notes, False)):
        for diagnostic in diagnostics:
            entry, path = _locate(draft, diagnostic)
            text = _unclear_line(draft, entry, path, merged_box) or _reworded(
                diagnostic, path, result, merged_box
            )
            errors[entry].append(FieldError(path, text, is_fault))
    return {entry: list(dict.fromkeys(found)) for entry, found in errors.items()}


def _reworded(diagnostic: Diagnostic, path: KeyPath, result: LoadResult, merged_box: MergedBox) -> str:
    """Return the fault in the editor's words. In a line of shorthand, it suggests the players' own."""
    code, changes = diagnostic.code, {}
    term = next((TERM_OF_KEY[key] for key in map(str, path[:-1]) if key in TERM_OF_KEY), None)
    is_misplaced = diagnostic.arguments.get("brief_advice") not in (None, diagnostic.arguments.get("advice"))
    if term and code is FaultCode.UNKNOWN_NAME and language() != ENGLISH and not is_misplaced:
        names = vocabulary(term, merged_box.box.kit.tools)
        wrong = next((name for name in str(path[-1]).split(OR) if name not in names), "")
        changes["advice"] = suggest(wrong, map(word_for, names))
    line = NAMED_COUNTS.get(code, "")
    typed = line and example(line, Term.SUFFER if code is FaultCode.NAMELESS_KEY else Term.GAIN)
    return beside_a_field(
        diagnostic.reworded(_set_names(diagnostic, result, merged_box), **changes), code, typed
    )


def _unclear_line(draft: Draft, entry: int, path: KeyPath, merged_box: MergedBox) -> str:
    """Return why a line of shorthand was kept as it was typed, or "" if the value is no such line."""
    term = TERM_OF_KEY.get(str(path[-1])) if path and entry != HEAD else None
    line = draft.get(entry, path) if term else None
    return (
        why_typed_unclear(line, term, tuple(merged_box.box.kit.tools))
        if term and isinstance(line, str)
        else ""
    )


def _set_names(diagnostic: Diagnostic, result: LoadResult, merged_box: MergedBox) -> dict[str, str]:
    """Return the name of each file's set, if the diagnostic mentions a file."""
    if not any(isinstance(each, Place) for each in diagnostic.arguments.values()):
        return {}
    bundled = {fold(each.id): set_caption(each) for each in load_box().sets}
    names = {str(file.path): bundled[key] for key, file in bundled_files().items()}
    names |= {str(each.file.path): file_title(each) for each in merged_box.results}
    return names | {str(result.file.path): _("this set")}


def fault_lines(result: LoadResult, merged_box: MergedBox) -> list[str]:
    """Return one line for each fault, naming its card and field, in the editor's order."""
    draft = Draft.of(result.file.text, entry_kind_of(result.file))
    lines = []
    for entry, errors in sorted(errors_by_entry(draft, result, merged_box).items()):
        for error in (each for each in errors if each.is_fault):
            field = field_name(error.path, of_a_card=entry != HEAD)
            where = join_commas(filter(None, (entry_title(draft, entry) if entry != HEAD else "", field)))
            lines.append(_("{where}: {fault}").format(where=where, fault=error.text) if where else error.text)
    return lines


def _locate(draft: Draft, diagnostic: Diagnostic) -> tuple[int, KeyPath]:
    path = diagnostic.path
    if path[:1] != (draft.entry_kind,) or len(path) < 2:
        return HEAD, path[1:] if path[:1] == ("set",) else path
    if draft.entry_kind is EntryKind.TOOLS:
        names = [draft.data(index)["name"] for index in range(len(draft.blocks))]
        return (names.index(path[1]), path[2:] or ("name",)) if path[1] in names else (HEAD, path)
    # A lone [card] is a list of one.
    return (path[1], path[2:]) if isinstance(path[1], int) else (0, path[1:])


def field_for(path: KeyPath, fields: Sequence[KeyPath]) -> KeyPath | None:
    """Return the field that holds the value at `path`, or else the first that holds a part of it."""
    holding = (field for field in fields if path[: len(field)] == field)
    within = (field for field in fields if path and field[: len(path)] == path)
    return next(holding, None) or next(within, None)
