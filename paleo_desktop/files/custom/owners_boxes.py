"""Lists, makes and changes the owner's boxes, and measures each against the printed game."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError, located
from paleo_desktop.files.base.disk import atomic_write, read_bytes, read_text
from paleo_desktop.files.base.names import fold, quote, suggest
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.levels import first_pair
from paleo_desktop.files.box.loader import BOX_FILE, load_box, manifest_path
from paleo_desktop.files.box.manifest import TOOLS, Manifest
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox, load_own_box, manifest_in
from paleo_desktop.files.custom.user_sets import OwnFile, create
from paleo_desktop.model.cards import Box, CardSet, SetKind
from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.model.rules.setup import STARTING_HUMANS
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import join_commas

_FEWEST_HUMANS = STARTING_HUMANS * MAX_GROUPS


class Part(NamedTuple):
    """A part is one set of the printed game, or its tool tokens, with how much of it a box has."""

    original: CardSet | None  # The bundled sets have the printed counts (B5). The tools have no set.
    files: tuple[LoadResult, ...]
    entered: int
    printed: int
    borrowed: bool

    @property
    def id(self) -> str:
        return self.original.id if self.original else TOOLS


def box_names(dirs: UserDirs) -> dict[str, str]:
    """Return the name of each of the owner's boxes, by its id."""
    names = {}
    with suppress(OSError):
        for folder in sorted(dirs.boxes.iterdir())[: limits.SETS]:
            path = manifest_path(folder) or folder / BOX_FILE
            if folder.name[0] not in ".~" and os.path.lexists(path):
                names[folder.name] = folder.name  # A box stays in the list even if its name cannot be read.
                with suppress(FileError):
                    text = read_text(path, limits.TOML_BYTES)
                    names[folder.name] = manifest_in(OwnFile(path, text))[0].name
    return names


def create_box(dirs: UserDirs, name: str) -> str:
    """Make an empty box that borrows nothing, and return its id."""
    taken = {*box_names(dirs).values()}
    names = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
    free = next(each for each in names if each not in taken)
    # A later box must not inherit the history and the journal of one that was deleted.
    return create(dirs.boxes, f"{free[:30]} {os.urandom(2).hex()}", BOX_FILE, Manifest(free).text).parent.name


def write_manifest(dirs: UserDirs, own: MergedBox, manifest: Manifest) -> None:
    """Replace the box's manifest. One that could not be read whole is kept aside first."""
    path = manifest_path(dirs.cards) or dirs.cards / BOX_FILE
    if own.manifest_faults and path.exists():
        dirs.copy_aside(path, read_bytes(path, limits.TOML_BYTES))
    atomic_write(path, manifest.text.encode())


def printed_parts() -> list[CardSet]:
    """Return the bundled sets that stand for the parts, in the order of a box's screen."""
    kinds = list(SetKind)
    return sorted(load_box().sets, key=lambda each: kinds.index(each.kind))


def parts_of(own: MergedBox) -> list[Part]:
    """Return the printed game's parts in order. A module is known by its id, and the rest by kind."""
    borrow = own.manifest.borrow if own.manifest else ()
    on = [result for result in own.results if result.file.on]
    tables = tuple(result for result in on if result.file.is_tools)
    tokens = _tokens(own.box) if any(result.in_use for result in tables) else 0
    parts = [Part(None, tables, tokens, _tokens(load_box()), TOOLS in borrow)]
    for original in printed_parts():
        files = tuple(result for result in on if result.card_set and _is_part(result.card_set, original))
        count = sum(len(result.card_set.copies) for result in files if result.card_set)
        parts.append(Part(original, files, count, len(original.copies), original.id in borrow))
    return parts


def _tokens(box: Box) -> int:
    return sum(tool.count for tool in box.kit.tools.values())


def _is_part(card_set: CardSet, original: CardSet) -> bool:
    same_id = fold(card_set.id) == fold(original.id)
    return card_set.kind is original.kind and (same_id or original.kind is not SetKind.MODULE)


def missing_from(own: MergedBox) -> list[str]:
    """Return a phrase for each thing that an owner's box lacks for its first scenario."""
    box = own.box
    cards = {kind: [card for s in box.sets if s.kind is kind for card in s.copies] for kind in SetKind}
    gains = [action.gain for card in cards[SetKind.BASE] for action in card.actions]
    tools, humans = parts_of(own)[0], _FEWEST_HUMANS - len(cards[SetKind.HUMANS])
    more_humans = ngettext("{count} more human", "{count} more humans", humans).format(count=humans)
    has_module = any(each.kind is SetKind.MODULE and not each.third for each in box.sets)
    checks = (
        (tools.borrowed or any(result.in_use for result in tools.files), _("the tools")),
        (cards[SetKind.BASE], _("base cards")),
        (all(each.kind is SetKind.MODULE for each in own.left_out), _("the tools that our cards use")),
        (humans <= 0, more_humans if cards[SetKind.HUMANS] else _("humans")),
        (cards[SetKind.DREAMS] or not any(gain.dream for gain in gains), _("dreams")),
        (cards[SetKind.IDEAS] or not any(gain.idea for gain in gains), _("ideas")),
        (first_pair(box), _("a second module") if has_module else _("two modules")),
    )
    return [phrase for has, phrase in checks if not has]


def for_trials(own: MergedBox) -> Box:
    """Return a box on which a card can be tried. The bundled humans and base cards fill an unfinished one."""
    sets = own.box.sets
    sizes = {kind: sum(len(each.copies) for each in sets if each.kind is kind) for kind in SetKind}
    lacking = [kind for kind in (SetKind.BASE, SetKind.HUMANS) if sizes[kind] < _FEWEST_HUMANS]
    fillers = (each for each in load_box().sets if own.manifest and each.kind in lacking)
    return evolve(own.box, sets=(*fillers, *sets))


def find_box(dirs: UserDirs, name: str) -> Box:
    """Return a box to play: one of the owner's by its name, id or folder, or the box in any other folder."""
    names = box_names(dirs)
    for box_id, box_name in names.items():
        folder = dirs.in_box(box_id).cards
        is_named = fold(name) in (fold(box_id), fold(box_name)) and not os.path.isdir(name)  # noqa: PTH112 (Path.is_dir can raise)
        if is_named or os.path.realpath(name) == os.path.realpath(folder):
            own = load_own_box(folder)
            if missing := missing_from(own):
                lack = located(
                    folder,
                    _("the box cannot be played yet, as it lacks {things}").format(
                        things=join_commas(missing)
                    ),
                )
                raise FileError(lack, *(fault.text for fault in own.faults))
            return own.box
    if names and not os.path.lexists(name):
        raise FileError(
            located(
                name,
                # Translators: {advice} is a clause, such as: did you mean "wood"?
                _("no folder or box is called {name}; {advice}").format(
                    name=quote(name), advice=suggest(name, names.values())
                ),
            )
        )
    box, folder_name = load_box(name), Path(os.path.realpath(name)).name
    # Its games must not count as wins of the bundled levels.
    return box if box.id else evolve(box, id=folder_name, name=folder_name)
