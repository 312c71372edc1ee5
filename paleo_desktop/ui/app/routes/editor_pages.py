"""The way to My cards, and the box that new games are dealt from."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.i18n import _

if TYPE_CHECKING:  # slow to import, and most evenings are spent without them
    from paleo_desktop.files.custom.merged_box import MergedBox
    from paleo_desktop.files.custom.user_sets import OwnFile
    from paleo_desktop.ui.app.main_window import MainWindow
    from paleo_desktop.ui.editor.navigator import Studio


class OwnCards(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._studio: Studio | None = None
        self._files: list[OwnFile] = []
        self._own: MergedBox | None = None
        self._gave_up = False

    def box(self) -> MergedBox | None:
        """The same object for as long as the user's files are the same. None if there are none."""
        if not os.path.lexists(root := self._window.home.cards):
            return None
        from paleo_desktop.files.custom.merged_box import merge_box
        from paleo_desktop.files.custom.user_sets import own_files

        if self._studio:
            self._studio.save()
        if (files := own_files(root)) != self._files:
            self._files, self._own = files, merge_box(files, root) if files else None
        return self._own

    @property
    def is_editing(self) -> bool:
        return bool(self._studio and self._window.showing is self._studio and self._studio.work)

    def show(self) -> Studio:
        window = self._window
        if self._studio is None:
            from paleo_desktop.ui.editor.navigator import Studio

            self._studio = studio = Studio(window, window.home)
            studio.set_preferences(window.settings.preferences)
            window.preferring.chosen.connect(studio.set_preferences)
            studio.escaped.connect(window.lobby.come_back)
            studio.game_requested.connect(window.play)
            studio.scenario_requested.connect(window.lobby.show_scenario)
            studio.folder_requested.connect(window.filing.show_folder)
            studio.rule_requested.connect(window.asides.show_rule)
            studio.screen_changed.connect(window.showing_changed)
        window.visit(self._studio)
        return self._studio

    def takes(self, path: Path) -> bool:
        """A set to import, or a picture for the card in hand."""
        from paleo_desktop.files.custom.user_sets import is_card_file

        if self._studio and self._studio.takes_picture(path):
            return True
        if not is_card_file(path):
            return False
        self.show().offer(path)
        return True

    def lets_go(self) -> bool:
        """Whether the window may close. It asks if a draft could not be saved."""
        trouble = self._studio.save() if self._studio and not self._gave_up else ""
        if trouble:
            said = _("{fault}. Make room on the disk, or your latest changes will be lost.")
            keep, lose = Answer(_("Keep editing"), self.show), Answer(_("Lose them"), self._give_up)
            self._window.ask(_("Your cards are not saved"), said.format(fault=trouble), keep, lose)
        return not trouble

    def _give_up(self) -> None:
        self._gave_up = True
        self._window.close()
        self._gave_up = False
