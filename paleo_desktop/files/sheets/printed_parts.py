"""Knows the printed game's parts by the names that owners give them, such as Base cards or Module A."""

from paleo_desktop.files.base.names import fold
from paleo_desktop.files.custom.owners_boxes import printed_parts
from paleo_desktop.files.toml.edit import Data
from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.custom_sets import part_name
from paleo_desktop.words.i18n import in_language


def parts_by_name() -> dict[str, CardSet]:
    """Return the parts by each of their folded names."""
    with in_language(ENGLISH):  # A spreadsheet means the same in every language.
        return {fold(name): part for part in printed_parts() for name in _names(part)}


def _names(part: CardSet) -> list[str]:
    if part.kind is SetKind.MODULE:
        return [part.id, part_name(part), f"module {part.id}"]
    one = part.kind.removesuffix("s")
    others = ["base game", "base set"] if part.kind is SetKind.BASE else []
    return [part.id, part_name(part), one, f"{one} cards", *others]


def head_of(part: CardSet) -> Data:
    """Return the head of an owner's own set for a part."""
    head: Data = {"id": part.id, "name": part_name(part), "kind": str(part.kind)}
    return head | {"third": True} if part.third else head
