"""What the editor fills in by itself, so that a card needs only what is printed on it."""

import re

from paleo_desktop.files.base.names import fold
from paleo_desktop.files.box.figures import drawn_figures
from paleo_desktop.files.custom.draft import HEAD, Draft, Holds
from paleo_desktop.files.custom.templates import (
    SETTING_OF_BACK,
    blank_card,
    every_set,
    free_secret_number,
    free_set_id,
)
from paleo_desktop.files.custom.user_sets import slug, unused
from paleo_desktop.files.toml.fields import whole_number
from paleo_desktop.files.toml.line_index import KeyPath
from paleo_desktop.model.cards import CardSet, SetKind, Start, When
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.words.i18n import _

_NEW = "new-card"


def _other_sets(work: Document, set_id: object = None) -> list[CardSet]:
    """All but this one, and those that it takes the place of."""
    own_id = fold(str(set_id or work.draft.get(HEAD, ("id",))))
    return [
        each for each in every_set(work.own) if fold(each.id) != own_id and each is not work.verdict.card_set
    ]


def _values(draft: Draft, key: str, but: int = HEAD) -> list[object]:
    return [draft.get(index, (key,)) for index in range(len(draft.blocks)) if index != but]


def _free_id(work: Document, draft: Draft, name: str, but: int = HEAD) -> str:
    taken = {card.id for card_set in _other_sets(work) for card in card_set.cards}
    return unused(name, taken | {str(each) for each in _values(draft, "id", but)})


def _free_number(work: Document, draft: Draft) -> int:
    own = {whole_number(each) or 0 for each in _values(draft, "number")}
    # A stand-in counts from 1, as the printed secrets do.
    others = [] if work.verdict.stands_for else _other_sets(work)
    return free_secret_number(own | {card.number for card_set in others for card in card_set.cards})


def with_new_entry(work: Document, index: int) -> Draft:
    draft = work.draft
    if draft.holds is Holds.TOOLS:
        name = unused("new-tool", {name.replace("_", "-") for name in work.tools})
        return draft.inserted(index, {"name": fold(name), "count": 3})
    if draft.holds is Holds.LEVELS:
        return draft.inserted(
            index, {"name": _("New level"), "modules": list(work.own.box.levels[0].modules)}
        )
    # Cards are typed in by the pile, so a new one has the back of the one before.
    above = draft.data(index - 1) if index else {}
    back = "" if above.get("start") else fold(str(above.get("back", "")))
    card = blank_card(work.kind, _free_id(work, draft, _NEW), back)
    if work.kind is SetKind.SECRETS:
        card["number"] = _free_number(work, draft)
    return draft.inserted(index, card)


def with_duplicate(work: Document, index: int) -> Draft:
    draft, entry = work.draft.duplicated(index), work.draft.data(index)
    if draft.holds is Holds.TOOLS:
        name = unused(entry["name"].replace("_", "-"), {name.replace("_", "-") for name in work.tools})
        return draft.put(index + 1, ("name",), name)
    if draft.holds is Holds.CARDS:
        draft = draft.put(index + 1, ("id",), _free_id(work, draft, slug(str(entry.get("title", "")), _NEW)))
        if "number" in entry:
            draft = draft.put(index + 1, ("number",), _free_number(work, draft))
    return draft


def usual_timing(work: Document) -> When:
    """Of an action that is yet to be written."""
    start = fold(str(work.draft.get(work.entry, ("start",))))
    if work.kind is SetKind.IDEAS or start == Start.WORKBENCH:
        return When.CRAFT
    if start == Start.MISSION:
        return When.NIGHT
    stays = start == Start.WAITING or work.kind is SetKind.HUMANS or work.draft.get(work.entry, ("place",))
    return When.FREE if stays else When.REVEAL


def with_value(work: Document, path: KeyPath, value: object) -> Draft:
    """The draft with one field changed, and whatever follows from it at once."""
    draft, index = work.before_typing_in(path), work.entry
    if path == ("stands_for",):
        return _standing_for(work, str(value or ""))
    if path[0] == "action" and draft.get(index, path[:2]) is None:
        if value is None and path[2] != "when":
            return draft
        when = usual_timing(work)
        draft = draft.put(index, (*path[:2], "when"), str(when))
        draft = draft.put(index, (*path[:2], "when"), None) if when is When.REVEAL else draft
    if path == ("back",):
        usual = SETTING_OF_BACK.get(fold(str(draft.get(index, path))))
        if draft.get(index, ("art", "setting")) == usual and str(value) in SETTING_OF_BACK:
            draft = draft.put(index, ("art", "setting"), SETTING_OF_BACK[str(value)])
    return draft.put(index, path, value)


def on_leaving(work: Document, path: KeyPath, before: object) -> Draft:
    """What follows from a field once it is typed out. `before` is what it held."""
    draft, index = work.draft, work.entry
    if draft.holds is not Holds.CARDS or index == HEAD or draft.get(index, path) == before:
        return draft
    if path == ("title",):
        return _with_figures(_with_id(work, str(before or "")), index, str(before or ""))
    if path[0] == "action" and work.kind is SetKind.MODULE:
        return _bringing_what_it_uses(work, path, before)
    return draft


def _with_id(work: Document, old_title: str) -> Draft:
    """The id follows the title, unless someone chose it or another card names it."""
    draft, index = work.draft, work.entry
    old = str(draft.get(index, ("id",)) or _NEW)
    if not re.fullmatch(rf"({re.escape(slug(old_title, _NEW))}|{_NEW})(-\d+)?", old):
        return draft
    sets = [*_other_sets(work), *filter(None, [work.verdict.card_set])]
    named = {action.needs.card for each in sets for card in each.cards for action in card.actions}
    if fold(old) in map(fold, named.union(*(each.ideas for each in sets))):
        return draft
    name = slug(str(draft.get(index, ("title",)) or ""), _NEW)
    return draft.put(index, ("id",), _free_id(work, draft, name, but=index))


def _figures_in(title: str) -> list[str]:
    words = fold(title).replace("ves", "f").split("_")
    names = ["_".join(words[at : at + length]) for length in (2, 1) for at in range(len(words) + 1 - length)]
    forms = (form for name in names for form in (name, f"{name}s", name.removesuffix("s"), name[:-1] + "ies"))
    found = list(dict.fromkeys(form for form in forms if form in drawn_figures()))
    return [name for name in found if not any(name in other.split("_") and name != other for other in found)][
        :2
    ]


def _with_figures(draft: Draft, index: int, old_title: str) -> Draft:
    """A card called Old Bear gets a bear."""
    if (draft.get(index, ("art", "figures")) or []) != _figures_in(old_title) and draft.get(
        index, ("art", "figures")
    ):
        return draft
    return draft.put(index, ("art", "figures"), _figures_in(str(draft.get(index, ("title",)) or "")) or None)


def _bringing_what_it_uses(work: Document, path: KeyPath, before: object) -> Draft:
    """S4: a module lists its dice and its secrets."""
    draft = work.draft
    if path[-1] == "needs" and whole_number(draft.get(work.entry, (*path, "dice"))):
        return draft.put(HEAD, ("dice",), True)
    if path[-1] != "gain":
        return draft
    listed = draft.get(HEAD, ("secrets",))
    numbers = list(listed) if isinstance(listed, list) else [listed] * (listed is not None)
    old = whole_number(before.get("secret")) if isinstance(before, dict) else None
    new = whole_number(draft.get(work.entry, (*path, "secret")))
    if old != new and old in numbers and not has_secret(work, old):
        numbers.remove(old)
    if new and new not in map(whole_number, numbers):
        numbers.append(new)
    return draft.put(HEAD, ("secrets",), numbers or None) if old != new else draft


def next_secret(work: Document) -> int:
    sets = (each for each in every_set(work.own) if each.kind is SetKind.SECRETS)
    return free_secret_number({card.number for each in sets for card in each.cards})


def has_secret(work: Document, number: int | None) -> bool:
    sets = [*work.own.box.sets, *(each.card_set for each in work.own.verdicts if each.card_set)]
    return any(card.number == number for each in sets if each.kind is SetKind.SECRETS for card in each.cards)


def _standing_for(work: Document, set_id: str) -> Draft:
    """A copy that stops standing in meets its original, so its cards take new ids."""
    original = next((each for each in every_set(work.own) if each.id == set_id), None)
    if original is None and work.verdict.stands_for is None:
        return work.draft
    new_id = original.id if original else free_set_id(work.own, work.kind)
    draft = work.draft.put(HEAD, ("id",), new_id).put(HEAD, ("kind",), str((original or work).kind))
    others = {card.id for card_set in _other_sets(work, new_id) for card in card_set.cards}
    ids = [str(each) for each in _values(draft, "id")]
    renamed = {old: unused(f"{old}-{slug(new_id, 'my')}", {*others, *ids}) for old in ids if old in others}
    for index, old in enumerate(ids):
        if old in renamed:
            draft = draft.put(index, ("id",), renamed[old])
        for row, action in enumerate(draft.data(index)["action"]):
            needs = action.get("needs")
            if isinstance(needs, dict) and str(needs.get("card")) in renamed:
                draft = draft.put(index, ("action", row, "needs"), needs | {"card": renamed[needs["card"]]})
    return draft
