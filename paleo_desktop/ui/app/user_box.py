"""Gives the boxes that hold the user's own cards, and merges each again only when its files change."""

import os
from collections.abc import Callable, Sequence

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.custom.merged_box import MergedBox, merge_box
from paleo_desktop.files.custom.owners_boxes import box_names
from paleo_desktop.files.custom.user_sets import OwnFile, own_files
from paleo_desktop.model.cards import Box, CardSet
from paleo_desktop.model.config import PublicDeal
from paleo_desktop.model.scenarios import scenario


class UserBox:
    """Returns an owner's box, or the bundled box with or without the user's own cards."""

    def __init__(self, home: UserDirs, bundled: Callable[[], Box]) -> None:
        self._home, self._bundled = home, bundled
        self._merged: dict[str, tuple[list[OwnFile], MergedBox]] = {}

    def names(self) -> dict[str, str]:
        return box_names(self._home)

    def existing(self, box_id: str) -> str:
        """Return the id if that box is still there, or else the bundled box's, which is empty."""
        return box_id if box_id and box_id in self.names() else ""

    def of_deal(self, deal: PublicDeal) -> Box:
        return self.box(deal.box) if deal.own_cards else self._bundled()

    def modules_of(self, deal: PublicDeal) -> Sequence[CardSet]:
        """Return none for a position, or for a game whose modules are no longer in the box."""
        try:
            return scenario(self.of_deal(deal), deal.modules)
        except ValueError:
            return ()

    def box(self, box_id: str) -> Box:
        """Return the box with the user's cards in it. An owner's box that has gone has no sets or levels."""
        if box_id != self.existing(box_id):
            return Box(self._bundled().kit, (), (), id=box_id)
        merged = self.merged(box_id)
        return merged.box if merged else self._bundled()

    def merged(self, box_id: str) -> MergedBox | None:
        """Return the same object until the box's files change, or None if it has no files."""
        root = self._home.in_box(box_id).cards
        files = own_files(root) if os.path.lexists(root) else []
        if not files:
            return None
        if box_id not in self._merged or self._merged[box_id][0] != files:
            self._merged[box_id] = files, merge_box(files, root)
        return self._merged[box_id][1]
