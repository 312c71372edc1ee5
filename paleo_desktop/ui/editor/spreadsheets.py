"""Asks before a spreadsheet is imported, and exports a set, a box or the template as one."""

from collections.abc import Callable
from functools import partial
from os import urandom
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from paleo_desktop.files.base.diagnostics import FileError, without_file
from paleo_desktop.files.base.names import fold, quote, shorten
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import bundled_set_ids
from paleo_desktop.files.custom.draft import HEAD
from paleo_desktop.files.custom.merged_box import load_own_box
from paleo_desktop.files.custom.owners_boxes import box_names
from paleo_desktop.files.custom.templates import free_set_id
from paleo_desktop.files.custom.user_sets import own_files, slug, switch
from paleo_desktop.files.sheets.columns import COLUMNS, RowType
from paleo_desktop.files.sheets.contents import Contents, read_contents
from paleo_desktop.files.sheets.exporting import export_sheet, write_template
from paleo_desktop.files.sheets.formats import SUFFIXES, WORKBOOK
from paleo_desktop.files.sheets.importing import Plan, file_of_set, plan_import, some_names, with_set_id
from paleo_desktop.model.cards import SetKind
from paleo_desktop.ui.editor.widgets.file_chooser import FileChooser
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.ui.widgets.frame import Frame
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.nouns import join_and
from paleo_desktop.words.sentences import capital

_MOST_FAULTS, _MOST_NOTES = 5, 3


class Imported(NamedTuple):
    """Where a spreadsheet's cards went, and what to tell the player."""

    box_id: str
    path: Path | None
    summary: str


def sheet_filters() -> list[str]:
    return [_("Spreadsheet") + f" (*{WORKBOOK})", _("Spreadsheet as plain text") + " (*.csv)"]


def first_lines(lines: list[str], most: int = _MOST_FAULTS) -> str:
    shown = [f"• {capital(line)}" for line in lines[:most]]
    if (more := len(lines) - most) > 0:
        shown.append(ngettext("There is {count} more.", "There are {count} more.", more).format(count=more))
    return "\n".join(shown)


def _without_file(lines: list[str], path: Path) -> list[str]:
    """Return the lines without the spreadsheet's path, since the question names the file once."""
    return [without_file(line, path) for line in lines]


class Spreadsheets:
    """Imports into the user's sets or boxes, and exports from them."""

    def __init__(self, frame: Frame, home: UserDirs, chooser: FileChooser) -> None:
        self._frame, self._home, self._chooser = frame, home, chooser

    def offer(self, path: Path, done: Callable[[Imported], object]) -> None:
        """Say what the import would change, and do it if the player agrees."""
        try:
            contents = read_contents(path)
            home = self._home_for(contents)
            plan, can_keep = self._choices(contents, home)
        except FileError as fault:
            self._refuse(path, fault)
            return
        take = partial(self._take, path, done)
        if plan.removed:
            answers = [Answer(_("Keep them"), partial(take, contents, home))] if can_keep else []
            answers.append(Answer(_("Remove them"), partial(take, contents, home, remove=True)))
        else:
            answers = [
                Answer(
                    pgettext("button", "Update") if plan.before else pgettext("button", "Import"),
                    partial(take, contents, home),
                )
            ]
        if plan.before and _is_box(contents):
            answers.append(Answer(_("Add as a new box"), partial(take, contents, self._new_box(contents))))
        elif apart := self._set_apart(contents, home):
            answers.append(Answer(_("Add as a new set"), partial(take, apart, home)))
        later = Answer(_("Not now"))
        title = _("Update your cards?") if plan.before else _("Import these cards?")
        text = self._description(contents, home, plan, can_keep)
        self._frame.ask(title, text, *([later, *answers] if plan.before else [*answers, later]))

    def _choices(self, contents: Contents, home: UserDirs) -> tuple[Plan, bool]:
        """Return the plan to describe, and whether the cards that the sheet lacks can stay."""
        try:
            plan = self._plan(contents, home, remove=True)
        except FileError as removing:
            try:  # A few new cards for a module lack its mission, so they can only be added.
                return self._plan(contents, home), True
            except FileError as keeping:
                raise min(keeping, removing, key=lambda error: len(error.faults)) from None
        try:
            if plan.removed:
                self._plan(contents, home)
        except FileError:  # A module with a new mission cannot keep its old one.
            return plan, False
        return plan, True

    def _home_for(self, contents: Contents) -> UserDirs:
        """Return the open box or My cards. A whole box goes to the box that has its name, or to a new one."""
        if self._home.box or not _is_box(contents):
            return self._home
        same = (
            each for each, name in box_names(self._home).items() if fold(name) == fold(_box_name(contents))
        )
        return self._home.in_box(found) if (found := next(same, "")) else self._new_box(contents)

    def _new_box(self, contents: Contents) -> UserDirs:
        return self._home.in_box(slug(f"{_box_name(contents)[:30]} {urandom(2).hex()}", "box"))

    def _set_apart(self, contents: Contents, home: UserDirs) -> Contents | None:
        """Return the one set under a free id, if one of the user's has its id. It may be a friend's."""
        if len(contents.sets) != 1 or contents.others:
            return None
        (card_set,) = contents.sets
        if fold(card_set.id) in map(fold, bundled_set_ids()) or not file_of_set(
            card_set, own_files(home.cards)
        ):
            return None
        kind = next((kind for kind in SetKind if kind == card_set.kind), SetKind.MODULE)
        return evolve(contents, sets=[with_set_id(card_set, free_set_id(load_own_box(home.cards), kind))])

    def _plan(self, contents: Contents, home: UserDirs, *, remove: bool = False) -> Plan:
        return plan_import(contents, home.cards, own_files(home.cards), as_box=bool(home.box), remove=remove)

    def _description(self, contents: Contents, home: UserDirs, plan: Plan, can_keep: bool) -> str:
        names = [str(each.draft.get(HEAD, ("name",))) for each in plan.sets.values()]
        if _is_box(contents):
            boxes = box_names(home)
            exists = home.box in boxes
            said = _("{file} updates the box {name}.") if exists else _("{file} makes the box {name}.")
            name = quote(boxes.get(home.box, _box_name(contents)))
        else:
            said = _("{file} holds {name}.")
            tables = {RowType.TOOL: _("a tool table"), RowType.LEVEL: _("a list of levels")}
            others = [word for kind, word in tables.items() if kind in contents.others]
            name = join_and([*filter(None, [some_names(names)]), *others])
        lines = [said.format(file=shorten(contents.path.name), name=name)]
        changed = [title for each in plan.files.values() for title in each.changed]
        if plan.removed:  # How many are removed is still the player's choice.
            counts = _("Cards added: {added}. Changed: {changed}.")
            sets = plan.sets.values()
            lines.append(
                counts.format(added=sum(s.added for s in sets), changed=sum(len(s.changed) for s in sets))
            )
        else:
            lines.append(plan.summary)
        if changed:
            lines.append(_("These change: {names}.").format(names=some_names(changed)))
        if plan.removed:
            lacks = _("The sheet lacks {names}. Keep them, or remove them?")
            lacks = lacks if can_keep else _("The sheet lacks {names}. They cannot stay beside its cards.")
            lines.append(lacks.format(names=some_names(plan.removed)))
        if any(path in plan.before for path in plan.changed_paths):
            lines.append(_("Your pictures stay, and the earlier version is set aside."))
        return "\n".join([*lines, first_lines(_without_file(plan.notes, contents.path), _MOST_NOTES)]).strip()

    def _take(
        self,
        path: Path,
        done: Callable[[Imported], object],
        contents: Contents,
        home: UserDirs,
        *,
        remove: bool = False,
    ) -> None:
        try:
            # The files may have changed while the question was shown.
            plan = self._plan(contents, home, remove=remove)
            for changed in (each for each in plan.changed_paths if each in plan.before):
                home.copy_aside(changed, plan.before[changed].encode())
            plan.write()
            for file in plan.files:
                switch(file, True)
        except FileError as fault:
            self._refuse(path, fault)
            return
        done(Imported(home.box, next(iter(plan.sets or plan.files), None), plan.summary))

    def _refuse(self, path: Path, fault: FileError) -> None:
        said = _("Nothing was imported from {file}.").format(file=shorten(path.name))
        text = f"{said}\n{first_lines(_without_file(fault.faults, path))}"
        self._frame.ask(_("This spreadsheet cannot be imported"), text)

    def export_box(self, name: str) -> None:
        write = partial(export_sheet, self._home.cards)
        self._chooser.save(
            _("Export the box"), sheet_filters(), slug(name, "box"), partial(self.write, write)
        )

    def save_template(self) -> None:
        use = partial(self.write, write_template)
        self._chooser.save(_("Save the template"), sheet_filters(), slug(_("my cards"), "cards"), use)

    def write(self, writer: Callable[[Path], object], target: Path) -> None:
        if target.suffix.lower() not in SUFFIXES:  # Otherwise a save or a set might be overwritten.
            target = target.with_name(target.name + WORKBOOK)
        try:
            writer(target)
        except FileError as fault:
            self._frame.ask(_("The spreadsheet was not written"), str(fault))
            return
        said = _("Saved as {path}\nWhen you have changed it, drop it on this window.")
        self._frame.toast.say(said.format(path=target))


def _is_box(contents: Contents) -> bool:
    """Return whether the sheet is an owner's box. Its tools can wait, as the window can borrow ours."""
    kinds = {each.kind or each.usual_kind for each in contents.sets}
    return contents.is_box or {SetKind.BASE, SetKind.HUMANS} <= kinds


def _box_name(contents: Contents) -> str:
    names = (each.text(COLUMNS[RowType.BOX][0]) for each in contents.others.get(RowType.BOX, ()))
    return next(names, "") or contents.path.stem
