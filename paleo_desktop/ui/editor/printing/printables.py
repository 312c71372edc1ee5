"""Lists what the Print screen offers: the user's sets, the bundled ones, and a whole box."""

from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.custom.merged_box import MergedBox
from paleo_desktop.model.cards import SetKind
from paleo_desktop.ui.printing.content import SetToPrint, sets_of_box
from paleo_desktop.ui.printing.sources import own_set
from paleo_desktop.words.custom_sets import set_caption
from paleo_desktop.words.i18n import _, pgettext


class Printable(NamedTuple):
    """A printable is one row of the list. The secrets that go with its sets are printed only if asked for."""

    title: str
    source: str
    sets: tuple[SetToPrint, ...]
    secrets: tuple[SetToPrint, ...] = ()
    path: Path | None = None  # Only a user's set has one.


def printables(merged_box: MergedBox) -> list[Printable]:
    """Return the sets without faults, the user's first."""
    pictures = UserDirs.of_user().cards  # A merged box names its pictures from this folder.
    box, found = merged_box.box, []
    merged = sets_of_box(box, pictures)
    for result in merged_box.results:
        if not result.faults and (own := own_set(merged_box, result, pictures)) and own.card_set.cards:
            found.append(
                _one_set(own, merged, pgettext("whose set it is", "Yours"))._replace(path=result.file.path)
            )
    bundled = sets_of_box(load_box(), pictures)
    if any(each.own and each.cards for each in box.sets):
        found.append(_whole(merged, box.name or _("With your sets")))
    found += [_one_set(each, bundled, pgettext("whose set it is", "Bundled")) for each in bundled]
    return [*found, _whole(bundled, pgettext("whose set it is", "Bundled"))]


def _one_set(chosen: SetToPrint, box: list[SetToPrint], source: str) -> Printable:
    secrets = []
    for each in box:
        cards = tuple(card for card in each.card_set.cards if card.number in chosen.card_set.secrets)
        if cards and each.card_set.kind is SetKind.SECRETS:
            secrets.append(each._replace(card_set=evolve(each.card_set, cards=cards)))
    return Printable(set_caption(chosen.card_set), source, (chosen,), tuple(secrets))


def _whole(sets: list[SetToPrint], source: str) -> Printable:
    secrets = tuple(each for each in sets if each.card_set.kind is SetKind.SECRETS)
    others = tuple(each for each in sets if each.card_set.kind is not SetKind.SECRETS)
    return Printable(_("The whole box"), source, others, secrets)
