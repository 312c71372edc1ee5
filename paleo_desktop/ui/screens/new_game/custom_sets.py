"""Shows on the new-game screen which of the user's own card sets are in use."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from attrs import evolve

from paleo_desktop.files.custom.owners_boxes import parts_of
from paleo_desktop.model.cards import Box, Level, SetKind
from paleo_desktop.model.scenarios import own_sets, scenario
from paleo_desktop.ui.art.palette import BONE, WARNING_ON_DARK
from paleo_desktop.ui.widgets.controls import Button, Label
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import join_commas
from paleo_desktop.words.printed import set_name

if TYPE_CHECKING:
    from paleo_desktop.files.custom.merged_box import MergedBox


def with_own_levels(box: Box) -> Box:
    """Add a level for each of the user's modules that is in none, paired with the first that fits."""
    named = {name for level in box.levels for name in level.modules}
    modules = [each for each in box.sets if each.kind is SetKind.MODULE]
    levels = []
    for module in (each for each in modules if each.own and each.id not in named):
        partners = [each.id for each in modules if not each.third and each is not module]
        if len(partners) > module.third:
            levels.append(Level(module.name, (*partners[: 1 + module.third], module.id)))
    return evolve(box, levels=(*box.levels, *levels))


class OwnCorner:
    """Places a note on the user's sets, and a button that leads to them, in the top corners."""

    def __init__(self, screen: Screen, own: MergedBox, show_them: Callable[[], object]) -> None:
        self._box, self._parts = own.box, parts_of(own) if own.manifest else []
        broken = [each for each in own.results if each.file.on and each.faults]
        self._broken = join_commas(each.card_set.name if each.card_set else each.file.name for each in broken)
        if broken:
            text = ngettext("{count} set has faults", "{count} sets have faults", len(broken)).format(
                count=len(broken)
            )
        elif own.manifest:
            text = _("Edit the box")
        else:
            count = sum(each.in_use for each in own.results)
            # Translators: this counts the card sets that are switched on.
            text = ngettext("My cards: {count} on", "My cards: {count} on", count).format(count=count)
        self._note = Label(size=16)
        screen.place(self._note, 26, 16, 206, 64)
        screen.place(Button(text, show_them), 1056, 28, 205, 50)

    def is_in(self, modules: Sequence[str]) -> list[str]:
        """Return the names of the user's sets and tools that a game with these modules would use."""
        sets = own_sets(self._box, scenario(self._box, modules)) if modules else []
        return [set_name(each) for each in sets] + [_("My tool table")] * self._box.own_tools

    def _shortfalls(self, modules: Sequence[str]) -> list[str]:
        """Return a line that says how many of the printed cards of a scenario have yet to be entered."""
        dealt = (
            part
            for part in self._parts
            if part.original and not part.borrowed and part.original.kind is not SetKind.SECRETS
            if part.original.kind is not SetKind.MODULE or part.id in map(str.upper, modules)
        )
        count = sum(max(0, part.printed - part.entered) for part in dealt)
        said = ngettext(
            "This scenario lacks {count} printed card.", "This scenario lacks {count} printed cards.", count
        )
        return [said.format(count=count)] if count else []

    def tell_of(self, modules: Sequence[str]) -> None:
        if self._box.id:
            lines = self._shortfalls(modules)
        else:
            names = join_commas(self.is_in(modules))
            lines = [_("With your own: {sets}").format(sets=names)] if names else []
        lines += [_("Left out: {sets}").format(sets=self._broken)] if self._broken else []
        self._note.colour = WARNING_ON_DARK if self._broken else BONE
        self._note.setText("\n".join(lines))
