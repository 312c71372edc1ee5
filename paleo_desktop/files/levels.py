"""Reading `levels.toml`."""

from paleo_desktop.files.names import Ids, quote, suggest
from paleo_desktop.files.table import Table, as_text
from paleo_desktop.model.cards import CardSet, Level, SetKind


def read_levels(top: Table, sets: tuple[CardSet, ...] | None) -> tuple[Level, ...]:
    """`sets` is None if one could not be read, so that a level is not blamed for naming it."""
    levels = tuple(_read_level(table, sets) for table in top.tables("level"))
    top.close()
    return levels


def _read_level(table: Table, sets: tuple[CardSet, ...] | None) -> Level:
    name = table.text("name")
    if name:
        table.spot = table.spot.called(f"level {quote(name)}")
    table.require("name", '"First Steps"')
    table.require("modules", '["A", "B"]')
    written = [as_text(item, spot) for item, spot in table.items("modules")]
    table.close()
    if sets is None or "modules" not in table:
        return Level(name, tuple(written))
    modules = {card_set.id: card_set for card_set in sets if card_set.kind is SetKind.MODULE}
    ids, spot = Ids(modules), table.spot.at("modules")
    chosen = tuple(ids.find(module) or module for module in written)
    unknown = [module for module in chosen if module not in modules]
    for module in unknown:
        spot.fault(f"no module has the id {quote(module)}; {suggest(module, modules)}")
    if not unknown:
        thirds = sum(modules[module].third for module in chosen)
        if len(set(chosen)) != len(chosen) or len(chosen) - thirds != 2 or thirds > 1:
            spot.fault("a scenario is two modules, and at most one third module (S3)")
    return Level(name, chosen)
