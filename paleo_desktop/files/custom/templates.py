"""Creates the first version of a new set, tool table or list of levels."""

from collections.abc import Container, Iterable
from itertools import chain, count
from pathlib import Path
from string import ascii_uppercase

from attrs import evolve

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.disk import read_text
from paleo_desktop.files.base.names import fold
from paleo_desktop.files.box.levels import printed_levels
from paleo_desktop.files.box.loader import LEVELS_FILE, load_box
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.custom.merged_box import MergedBox, bundled_files
from paleo_desktop.files.custom.user_sets import SET_FILE, create, slug, unused
from paleo_desktop.files.toml.edit import Data
from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.words.i18n import _
from paleo_desktop.words.printed import on_set

_BACKS = {SetKind.HUMANS: "human", SetKind.DREAMS: "dream", SetKind.IDEAS: "idea", SetKind.SECRETS: "secret"}
SETTING_OF_BACK = {
    **{name: name for name in ("forest", "river", "mountain", "camp", "dream", "snow")},
    **{"red": "storm", "human": "steppe", "idea": "cave", "secret": "cave", "current": "river"},
}


def every_set(own: MergedBox) -> list[CardSet]:
    """Return all bundled and user sets, including those that are off, since any may be switched on."""
    # An owner's box is free to use the ids and the secret numbers of the bundled cards.
    ours = [evolve(each, cards=()) if own.manifest else each for each in load_box().sets]
    return [*ours, *(result.card_set for result in own.results if result.card_set)]


def free_set_id(own: MergedBox, kind: SetKind, also_taken: Iterable[str] = ()) -> str:
    taken = {fold(card_set.id) for card_set in every_set(own)}.union(also_taken)
    letters = ascii_uppercase if kind is SetKind.MODULE else ()
    numbered = (f"my-{kind}" + (f"-{number}" if number > 1 else "") for number in count(1))
    return next(name for name in chain(letters, numbered) if fold(name) not in taken)


def free_secret_number(taken: Container[int], first: int = 1) -> int:
    return next(number for number in count(first) if number not in taken)


def blank_card(kind: SetKind, card_id: str, back: str = "") -> Data:
    back = back or _BACKS.get(kind, "forest")
    card: Data = {"id": card_id, "title": _("New card"), "back": back}
    if kind is SetKind.HUMANS:
        card["human"] = {"health": 3}
    return card | ({"art": {"setting": SETTING_OF_BACK[back]}} if back in SETTING_OF_BACK else {})


def start_set(root: Path, own: MergedBox, kind: SetKind, replaces: CardSet | None = None) -> Path:
    set_id = replaces.id if replaces else free_set_id(own, kind)
    name = _("Module {id}").format(id=set_id) if kind is SetKind.MODULE else _set_name(kind)
    draft = Draft(EntryKind.CARDS, f"format = {limits.FORMAT}\n")
    for key, value in (("id", set_id), ("name", name), ("kind", str(kind))):
        draft = draft.put(HEAD, (key,), value)
    if replaces:
        draft = as_stand_in(draft, replaces)
        draft = draft if own.manifest else draft.put(HEAD, ("printed",), True)
    if kind is SetKind.MODULE:
        taken = {card.id for card_set in every_set(own) for card in card_set.cards}
        draft = draft.inserted(0, _mission(taken))
    return create(root, name, SET_FILE, draft.text)


def as_stand_in(draft: Draft, original: CardSet) -> Draft:
    """Return the draft with all that gives a set the original's place in the levels."""
    draft = draft.put(HEAD, ("id",), original.id).put(HEAD, ("kind",), str(original.kind))
    return draft.put(HEAD, ("third",), original.third or None)


def start_levels(root: Path) -> Path:
    """Write the printed game's levels into an owner's box, and return the new path."""
    draft = Draft(EntryKind.LEVELS, f"format = {limits.FORMAT}\n")
    for index, level in enumerate(printed_levels()):
        draft = draft.inserted(index, {"name": level.name, "modules": list(level.modules)})
    return create(root, Path(LEVELS_FILE).stem, LEVELS_FILE, draft.text)


def _set_name(kind: SetKind) -> str:
    return {
        SetKind.BASE: _("My base cards"),
        SetKind.HUMANS: _("My humans"),
        SetKind.DREAMS: _("My dreams"),
        SetKind.IDEAS: _("My ideas"),
        SetKind.SECRETS: _("My secrets"),
    }[kind]


def _mission(taken: set[str]) -> Data:
    """Return a starter mission, so that a new module is valid from the start (S4)."""
    return {
        "id": unused(slug(_("The Mission"), "mission"), taken),
        "title": _("The Mission"),
        "back": "camp",
        "start": "mission",
        "art": {"setting": "night", "figures": ["fire", "moon"]},
        "action": [
            {"when": "night", "pay": {"wood": 1}},
            {"when": "night", "negative": True, "suffer": {"skull": 1}},
        ],
    }


def copy_set(root: Path, original: CardSet) -> Path:
    return create(root, on_set(original, original.name), SET_FILE, bundled_files()[fold(original.id)].text)


def copy_file(root: Path, name: str) -> Path:
    """Copy the bundled tool table or levels into the user's sets, and return the new path."""
    return create(root, Path(name).stem, name, read_text(bundled("cards") / name, limits.TOML_BYTES))
