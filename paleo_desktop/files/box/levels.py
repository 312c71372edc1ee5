"""Reading `levels.toml`."""

from contextlib import suppress
from functools import reduce

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import Diagnostics, SourceLocation
from paleo_desktop.files.base.names import Ids, quote, suggest
from paleo_desktop.files.toml.document import read_document
from paleo_desktop.files.toml.fields import Table, as_text
from paleo_desktop.model.cards import Box, Level, SetKind
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import join_or

FILE_NAME = "levels.toml"


def bundled_levels() -> tuple[Level, ...]:
    """Return the bundled levels without reading the cards, which takes a hundred times as long."""
    diagnostics = Diagnostics()
    top = read_document(bundled("cards") / FILE_NAME, diagnostics)
    levels = read_levels(top, None) if top else ()
    diagnostics.raise_faults()
    return levels


def read_levels(top: Table, box: Box | None) -> tuple[Level, ...]:
    """Read the levels. `box` is None if a set could not be read, so that no level is blamed for naming it."""
    levels = tuple(_read_level(table, box) for table in top.tables("level"))
    top.close()
    return levels


def printed_levels() -> tuple[Level, ...]:
    """Return the printed game's levels. The bundled ones have the same modules, under names of our own."""
    return tuple(Level(" + ".join(each.modules), each.modules) for each in bundled_levels())


def first_pair(box: Box) -> tuple[Level, ...]:
    """Return one level of the box's first two modules, or none if it has too few."""
    pair = [each.id for each in box.sets if each.kind is SetKind.MODULE and not each.third][:2]
    return (Level(" + ".join(pair), tuple(pair)),) if len(pair) == 2 else ()


def owners_levels(top: Table | None, box: Box) -> tuple[Level, ...]:
    """Return those levels of an owner's box whose modules it has so far. With no file, the printed ones."""
    ids = Ids(card_set.id for card_set in box.sets if card_set.kind is SetKind.MODULE)
    ready = []
    for table in top.tables("level") if top else ():
        level = _read_level(table, None)
        if lacking := [module for module in level.modules if ids.find(module) is None]:
            table.location.at("modules").note(
                _("this level waits for the module {name}"), name=quote(lacking[0])
            )
        else:
            ready.append(_read_level(table, box))
    if top:
        top.close()
        return tuple(ready) or first_pair(box)
    for level in printed_levels():
        with suppress(ValueError):
            ready.append(Level(level.name, tuple(each.id for each in scenario(box, level.modules))))
    return tuple(ready) or first_pair(box)


def _read_level(table: Table, box: Box | None) -> Level:
    name = table.text("name")
    if name:
        table.location = table.location.called(
            pgettext("place in a file", "level {name}").format(name=quote(name))
        )
    table.require("name", '"First Steps"')
    table.require("modules", '["A", "B"]')
    written = [as_text(item, location) for item, location in table.items("modules")]
    table.close()
    if box is None or "modules" not in table:
        return Level(name, tuple(written))
    modules = {card_set.id: card_set for card_set in box.sets if card_set.kind is SetKind.MODULE}
    ids, location = Ids(modules), table.location.at("modules")
    chosen = tuple(ids.find(module) or module for module in written)
    unknown = [module for module in chosen if module not in modules]
    for module in unknown:
        location.fault(
            # Translators: {advice} is a clause, such as: did you mean "wood"?
            _("no module has the id {name}; {advice}"),
            name=quote(module),
            advice=suggest(module, modules),
        )
    if not unknown:
        try:
            scenario(box, chosen)
        except ValueError:
            _report_no_scenario(chosen, [each.id for each in modules.values() if each.third], location)
    return Level(name, chosen)


def _report_no_scenario(chosen: tuple[str, ...], thirds: list[str], location: SourceLocation) -> None:
    got = ", ".join(chosen) or pgettext("no module", "none")
    if thirds:
        last = reduce(lambda *pair: join_or(pair), thirds)
        location.fault(
            _(
                "S3: a scenario is two different modules, and {thirds} can only be added to those; "
                "got {modules}"
            ),
            thirds=last,
            modules=got,
        )
    else:
        location.fault(_("S3: a scenario is two different modules; got {modules}"), modules=got)
