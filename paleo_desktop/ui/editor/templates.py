"""Asks which template a new set starts from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from paleo_desktop.files.box.loader import LEVELS_FILE, TOOLS_FILE, load_box
from paleo_desktop.files.custom.merged_box import MergedBox
from paleo_desktop.files.custom.templates import copy_file, copy_set, start_levels, start_set
from paleo_desktop.model.cards import SetKind
from paleo_desktop.ui.editor import choices
from paleo_desktop.ui.editor.choices import PickerOption, icon
from paleo_desktop.ui.editor.widgets.picker import Picker
from paleo_desktop.words.custom_sets import extra_name
from paleo_desktop.words.i18n import _

_PRINTED, _COPY, _SHEET = "printed", "copy", "sheet"


def choose_template(
    root: Path,
    merged_box: MergedBox,
    show: Callable[[Picker], object],
    begin: Callable[[Callable[[], Path]], object],
    save_sheet: Callable[[], object],
) -> None:
    """Show the pickers with `show`, then pass `begin` a function that creates the chosen file."""

    def pick_template(value: str) -> None:
        if value in (_PRINTED, _COPY):
            which = Picker(
                _("In place of which?") if value == _PRINTED else _("Copy which?"), choices.bundled_sets()
            )
            which.picked.connect(partial(pick_original, value))
            show(which)
        elif value == _SHEET:
            save_sheet()
        elif value == LEVELS_FILE and merged_box.manifest:
            begin(partial(start_levels, root))
        elif value in (TOOLS_FILE, LEVELS_FILE):
            begin(partial(copy_file, root, value))
        else:
            begin(partial(start_set, root, merged_box, SetKind(value)))

    def pick_original(template: str, set_id: str) -> None:
        original = next(each for each in load_box().sets if each.id == set_id)
        begin(
            partial(copy_set, root, original)
            if template == _COPY
            else partial(start_set, root, merged_box, original.kind, original)
        )

    module, *extras = choices.kinds()
    printed = _(
        "An empty set that takes the place of a bundled one. Type the cards of your printed box into it."
    )
    copy = _("A bundled set to change as you like. The copy stands in for it while it is switched on.")
    options = (
        module._replace(label=_("A new module")),
        PickerOption(_PRINTED, _("My printed cards"), icon("card"), printed),
        PickerOption(_COPY, _("Copy a bundled set"), icon("discard"), copy),
        PickerOption(
            TOOLS_FILE, _("The tool table"), icon("any_tool"), _("Your own copy of the tools and the die.")
        ),
        PickerOption(LEVELS_FILE, _("The levels"), icon("victory"), _("Your own list of scenarios.")),
        PickerOption(
            _SHEET,
            _("A spreadsheet"),
            icon("cards"),
            _("A template that explains its columns. Fill it in, and drop it on this window."),
        ),
        *(each._replace(label=extra_name(SetKind(each.value))) for each in extras),
    )
    # A copy would name our secrets, which are not an owner's box's to use. The box borrows a set instead.
    picker = Picker(
        _("What will you make?"), [o for o in options if not (merged_box.manifest and o.value == _COPY)]
    )
    picker.picked.connect(pick_template)
    show(picker)
