"""Gives the box together with the user's own card sets, and merges them again only when they change."""

import os
from collections.abc import Callable

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.custom.merged_box import merge_box
from paleo_desktop.files.custom.user_sets import OwnFile, own_files
from paleo_desktop.model.cards import Box


class UserBox:
    """Returns the box that a game was dealt from, with or without the user's own cards."""

    def __init__(self, home: UserDirs, bundled: Callable[[], Box]) -> None:
        self._root, self._bundled = home.cards, bundled
        self._merged: tuple[list[OwnFile], Box] | None = None

    def box(self, *, own_cards: bool) -> Box:
        files = own_files(self._root) if own_cards and os.path.lexists(self._root) else []
        if not files:
            return self._bundled()
        if self._merged is None or self._merged[0] != files:
            self._merged = files, merge_box(files, self._root).box
        return self._merged[1]
