"""The menu bar, with each platform's own shortcuts. On a Mac it is the system's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from paleo_desktop.words.i18n import _

if TYPE_CHECKING:
    from paleo_desktop.ui.app.main_window import MainWindow

_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole
_Keys = QKeySequence.StandardKey | str


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._conditions: dict[QAction, Callable[[], object]] = {}
        bar = window.menuBar()
        self._fill_game(bar.addMenu(_("&Game")))
        self._fill_edit(bar.addMenu(_("&Edit")))
        self._fill_view(bar.addMenu(_("&View")))
        self._fill_help(bar.addMenu(_("&Help")))
        window.showing_changed.connect(self._enable)

    def _fill_game(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, _("&New game…"), window.lobby.show_new_game, _Key.New)
        self._add(menu, _("&Open…"), window.choose_file, _Key.Open)
        save = self._add(menu, _("&Save as…"), self._save_as, _Key.Save, _Key.SaveAs, "Ctrl+Shift+S")
        self._conditions[save] = lambda: window.session and not (window.lesson_table or window.is_asking)
        menu.addSeparator()
        self._add(menu, _("My &cards"), window.own_cards.show)
        self._add(menu, _("&History"), window.lobby.show_history)
        self._add(menu, _("&Main menu"), window.lobby.show_start)
        menu.addSeparator()
        # An item with a role moves to a Mac's application menu, and gets its name from the system.
        leave = self._add(menu, _("&Quit"), window.close, _Key.Quit, "Ctrl+Q", role=_Role.QuitRole)
        del self._conditions[leave]

    def _fill_edit(self, menu: QMenu) -> None:
        for text, key in ((_("&Undo"), _Key.Undo), (_("&Redo"), _Key.Redo)):
            action = self._add(menu, text, partial(self._press, key), key)
            action.setAutoRepeat(True)
            self._conditions[action] = lambda: self._at_a_table() or self._window.own_cards.is_editing
        menu.addSeparator()
        hint = self._add(menu, _("Ask for a &hint") + "\tH", partial(self._press, "H"))
        self._conditions[hint] = lambda: self._window.showing is self._window.table
        menu.addSeparator()
        settings = self._window.asides.show_settings
        self._add(menu, _("&Settings…"), settings, "Ctrl+,", _Key.Preferences, role=_Role.PreferencesRole)

    def _fill_view(self, menu: QMenu) -> None:
        window, step = self._window, self._window.preferring.step_text_size
        self._add(menu, _("&Larger text"), partial(step, 1), _Key.ZoomIn, "Ctrl+=")
        self._add(menu, _("&Smaller text"), partial(step, -1), _Key.ZoomOut)
        menu.addSeparator()
        full = self._add(menu, _("&Full screen"), self._toggle_full_screen, _Key.FullScreen, "F11")
        del self._conditions[full]
        window.full_screen_changed.connect(
            lambda on: full.setText(_("Leave &full screen") if on else _("&Full screen"))
        )

    def _fill_help(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, _("&Rulebook"), self._open_rulebook, "F1", _Key.HelpContents)
        self._add(menu, _("&Lessons"), lambda: window.school.show_lessons())
        self._add(menu, _("&Keys"), window.asides.show_keys)
        menu.addSeparator()
        self._add(menu, _("&About Paleo Desktop"), window.asides.show_about, role=_Role.AboutRole)

    def _add(
        self,
        menu: QMenu,
        text: str,
        job: Callable[[], object],
        *keys: _Keys,
        role: QAction.MenuRole = _Role.NoRole,
    ) -> QAction:
        sequences: list[QKeySequence] = []
        for key in keys:
            each = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # A key that is bound twice is ambiguous to Qt, and does nothing.
            sequences += [sequence for sequence in each if sequence not in sequences]
        # The first is the one shown, and few keyboards have such keys as "Exit".
        sequences.sort(key=lambda each: not ("+" in (name := each.toString()) or name[1:].isdecimal()))
        action = QAction(text, self)
        action.setShortcuts(sequences)
        action.setAutoRepeat(False)
        action.setMenuRole(role)
        action.triggered.connect(lambda: job())
        menu.addAction(action)
        self._conditions[action] = lambda: not self._window.is_asking
        return action

    def _enable(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))

    def _at_a_table(self) -> bool:
        return self._window.showing in self._window.tables

    def _press(self, keys: _Keys) -> None:
        """The table alone knows what a key means with a card in hand, so it is given the key."""
        if table := self._window.page:
            press = QKeySequence(keys)[0]  # type: ignore[index]
            table.event(QKeyEvent(QEvent.Type.KeyPress, press.key(), press.keyboardModifiers()))

    def _save_as(self) -> None:
        self._window.filing.choose_where_to_save()

    def _toggle_full_screen(self) -> None:
        self._window.set_full_screen(not self._window.isFullScreen())

    def _open_rulebook(self) -> None:
        if self._at_a_table():
            self._press("F1")
        else:
            self._window.asides.show_rule()
