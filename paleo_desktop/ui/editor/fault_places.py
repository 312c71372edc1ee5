"""Which card, and which of its fields, each fault belongs beside."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from paleo_desktop.files.draft import HEAD, Draft, Holds
from paleo_desktop.files.faults import Finding
from paleo_desktop.files.own_box import Verdict
from paleo_desktop.files.toml_text import KeyPath
from paleo_desktop.words.own_cards import beside_a_field


class Remark(NamedTuple):
    path: KeyPath  # within its entry
    text: str
    is_fault: bool  # or else only a note


def remarks_by_entry(draft: Draft, verdict: Verdict) -> dict[int, list[Remark]]:
    remarks = defaultdict(list)
    for findings, is_fault in ((verdict.faults, True), (verdict.notes, False)):
        for finding in findings:
            entry, path = _place(draft, finding)
            cause = finding.cause.replace(f"{verdict.file.path}, ", "")
            remarks[entry].append(Remark(path, beside_a_field(cause), is_fault))
    return {entry: list(dict.fromkeys(found)) for entry, found in remarks.items()}


def _place(draft: Draft, finding: Finding) -> tuple[int, KeyPath]:
    path = finding.path
    if path[:1] != (draft.holds,) or len(path) < 2:
        return HEAD, path[1:] if path[:1] == ("set",) else path
    if draft.holds is Holds.TOOLS:
        names = [draft.data(index)["name"] for index in range(len(draft.blocks))]
        return (names.index(path[1]), path[2:] or ("name",)) if path[1] in names else (HEAD, path)
    # A lone [card] is a list of one.
    return (path[1], path[2:]) if isinstance(path[1], int) else (0, path[1:])


def field_for(path: KeyPath, fields: Sequence[KeyPath]) -> KeyPath | None:
    """The field that holds the value, or else the first that is part of it."""
    holding = (field for field in fields if path[: len(field)] == field)
    within = (field for field in fields if path and field[: len(path)] == path)
    return next(holding, None) or next(within, None)
