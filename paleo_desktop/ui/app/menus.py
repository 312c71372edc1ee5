"""The menu bar, with each platform's own shortcuts. On a Mac it is the system's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from paleo_desktop.files.settings import MUTED
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.app.page_loader import PageLoader
from paleo_desktop.ui.app.shell import Shell
from paleo_desktop.ui.platform.key_names import full_screen_key
from paleo_desktop.ui.platform.keyboard_layout import shortcut_of
from paleo_desktop.ui.platform.system import is_mac
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.keys import MUTE_KEY

_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole
_Keys = QKeySequence.StandardKey | str


def _key_press(keys: _Keys) -> QKeyEvent:
    press = QKeySequence(keys)[0]  # type: ignore[index]
    return QKeyEvent(QEvent.Type.KeyPress, press.key(), press.keyboardModifiers())


def _press_in_field(keys: _Keys) -> None:
    if field := QApplication.focusWidget():
        field.event(_key_press(keys))


class Menus(QObject):
    """Fills the menu bar, and enables each item when it can be used."""

    def __init__(self, app: Shell, pages: PageLoader) -> None:
        super().__init__(app.frame)
        self._app, self._pages = app, pages
        self._conditions: dict[QAction, Callable[[], object]] = {}
        self._fill_bar()
        app.frame.showing_changed.connect(self._enable)
        app.frame.full_screen_changed.connect(self._name_full_screen)
        app.settings_store.changed.connect(lambda: self._mute.setChecked(app.settings[MUTED]))
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        bar = self._app.frame.menuBar()
        bar.clear()
        self._conditions.clear()
        for action in self.findChildren(QAction):
            action.setShortcuts([])  # Qt deletes it only later, and a key that is bound twice does nothing.
            action.setParent(None)
            action.deleteLater()
        for menu in self._menus:
            menu.deleteLater()
        self._fill_bar()
        self._enable()

    def _fill_bar(self) -> None:
        self._menus: list[QMenu] = []
        # Translators: in the menus, & goes before the item's letter. No two in one menu may share a letter.
        self._fill_game(self._add_menu(_("&Game")))
        self._fill_edit(self._add_menu(_("&Edit")))
        self._fill_view(self._add_menu(_("&View")))
        if is_mac():
            self._fill_window(self._add_menu(pgettext("a Mac’s menu", "Window")))
        self._fill_help(self._add_menu(_("&Help")))

    def _add_menu(self, title: str) -> QMenu:
        self._menus.append(self._app.frame.menuBar().addMenu(title))
        return self._menus[-1]

    def take_key(self, event: QKeyEvent) -> bool:
        """Trigger the item for a key that Qt did not match, as when the only layout is Russian."""
        keys = QKeySequence(shortcut_of(event))
        if keys == QKeySequence(MUTE_KEY) and not event.isAutoRepeat():
            self._mute.trigger()
            return True
        for action in self.findChildren(QAction):
            if keys in action.shortcuts() and action.isEnabled() and not event.isAutoRepeat():
                action.trigger()
                return True
        return False

    def _fill_game(self, menu: QMenu) -> None:
        app, link, load = self._app, self._app.navigator.link, self._pages.load
        self._add(menu, _("&New game…"), link(Route.NEW_GAME), _Key.New)
        self._add(menu, _("&Deal of the day"), link(Route.DAILY_DEAL))
        self._add(menu, _("&Open…"), lambda: load().app.files.choose_what_to_open(), _Key.Open)
        save = self._add(
            menu,
            _("&Save as…"),
            lambda: load().app.files.choose_where_to_save(),
            _Key.Save,
            _Key.SaveAs,
            "Ctrl+Shift+S",
        )
        self._conditions[save] = self._can_save
        menu.addSeparator()
        self._add(menu, _("My &cards"), link(Route.MY_CARDS))
        self._add(menu, _("Ma&p"), link(Route.MAP))
        self._add(menu, _("&History"), link(Route.HISTORY))
        self._add(menu, _("&Journal"), link(Route.JOURNAL))
        self._add(menu, _("&Main menu"), link(Route.START))
        menu.addSeparator()
        self._add_mute(menu)
        menu.addSeparator()
        if is_mac():
            self._add(menu, _("Close window"), app.frame.close, "Ctrl+W", always=True)
        # An item with a role moves to a Mac's application menu, and gets its name from the system.
        # Its letter is not Q, which this same menu shows as the key that mutes.
        self._add(menu, _("Qui&t"), app.frame.close, _Key.Quit, "Ctrl+Q", role=_Role.QuitRole, always=True)

    def _add_mute(self, menu: QMenu) -> None:
        """Its key is no shortcut, so that a field or a list which has a use for the letter gets it first."""
        app = self._app
        self._mute = self._add(
            menu, _("M&ute") + f"\t{MUTE_KEY}", app.settings_store.toggle_mute, always=True
        )
        self._mute.setCheckable(True)
        self._mute.setChecked(app.settings[MUTED])

    def _fill_edit(self, menu: QMenu) -> None:
        for text, key in ((_("&Undo"), _Key.Undo), (_("&Redo"), _Key.Redo)):
            action = self._add(menu, text, partial(self._press, key), key)
            action.setAutoRepeat(True)
            self._conditions[action] = self._can_undo
        menu.addSeparator()
        if is_mac():
            self._add_clipboard_items(menu)
        hint = self._add(menu, _("Ask for a &hint") + "\tH", partial(self._press, "H"))
        self._conditions[hint] = self._can_hint
        teammates = self._add(menu, _("&Teammates and seats…") + "\tA", partial(self._press, "A"))
        self._conditions[teammates] = self._can_hint
        menu.aboutToShow.connect(self._enable)  # A replay begins and ends without a change of page.
        menu.addSeparator()
        settings = self._app.navigator.link(Route.SETTINGS)
        self._add(menu, _("&Settings…"), settings, "Ctrl+,", _Key.Preferences, role=_Role.PreferencesRole)

    def _add_clipboard_items(self, menu: QMenu) -> None:
        """Add the items without which these keys are dead in a Mac's file dialogs."""
        for text, key in (
            (_("Cut"), _Key.Cut),
            (_("Copy"), _Key.Copy),
            (_("Paste"), _Key.Paste),
            (_("Select All"), _Key.SelectAll),
        ):
            # Qt knows them by their text, and hands them to the dialog.
            self._add(
                menu, text, partial(_press_in_field, key), key, role=_Role.TextHeuristicRole, always=True
            )
        menu.addSeparator()

    def _fill_view(self, menu: QMenu) -> None:
        step = self._app.settings_store.step_text_size
        self._add(menu, _("&Larger text"), partial(step, 1), _Key.ZoomIn, "Ctrl+=")
        self._add(menu, _("&Smaller text"), partial(step, -1), _Key.ZoomOut)
        menu.addSeparator()
        keys = (_Key.FullScreen, full_screen_key(), "F11")
        self._full_screen = full = self._add(menu, "", self._toggle_full_screen, *keys, always=True)
        if is_mac():  # macOS adds an item of its own to this menu, so ours keeps only its keys.
            menu.removeAction(full)
            self._app.frame.addAction(full)
        self._name_full_screen(self._app.frame.isFullScreen())

    def _name_full_screen(self, on: bool) -> None:
        self._full_screen.setText(_("Leave &full screen") if on else _("&Full screen"))

    def _fill_window(self, menu: QMenu) -> None:
        self._add(
            menu, pgettext("a Mac’s menu", "Minimise"), self._app.frame.showMinimized, "Ctrl+M", always=True
        )
        self._add(menu, pgettext("a Mac’s menu", "Zoom"), self._toggle_zoom, always=True)

    def _fill_help(self, menu: QMenu) -> None:
        link = self._app.navigator.link
        self._add(menu, _("&Rulebook"), self._open_rulebook, "F1", _Key.HelpContents)
        self._add(menu, _("&Lessons"), link(Route.LESSONS))
        self._add(menu, _("&Keys"), link(Route.KEYS))
        menu.addSeparator()
        self._add(menu, _("Report a &problem"), lambda: self._pages.load().report_problem())
        self._add(menu, _("&About Paleo Desktop"), link(Route.ABOUT), role=_Role.AboutRole)

    def _add(
        self,
        menu: QMenu,
        text: str,
        job: Callable[[], object],
        *keys: _Keys,
        role: QAction.MenuRole = _Role.NoRole,
        always: bool = False,
    ) -> QAction:
        """Add an item. It is disabled while a question is being asked, unless it is `always` offered."""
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
        if not always:
            self._conditions[action] = lambda: not self._app.frame.is_asking
        return action

    def _enable(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))

    def _table(self) -> QWidget | None:
        return self._pages.loaded.table_on_show if self._pages.loaded else None

    def _can_undo(self) -> bool:
        pages = self._pages.loaded
        return pages is not None and bool(pages.table_on_show or pages.editor.is_editing)

    def _can_hint(self) -> bool:
        if (pages := self._pages.loaded) and (table := pages.table_on_show):
            return not (table.controller.view_state.replay or pages.is_in_a_lesson)
        return False

    def _can_save(self) -> bool:
        if (pages := self._pages.loaded) and pages.app.current_game.session:
            return not (pages.is_in_a_lesson or self._app.frame.is_asking)
        return False

    def _press(self, keys: _Keys) -> None:
        """Hand the key to the page, which alone knows what it means with a card in hand."""
        if page := self._table() or self._app.frame.page:
            page.event(_key_press(keys))

    def _toggle_zoom(self) -> None:
        self._app.frame.setWindowState(self._app.frame.windowState() ^ Qt.WindowState.WindowMaximized)

    def _toggle_full_screen(self) -> None:
        self._app.frame.set_full_screen(not self._app.frame.isFullScreen())

    def _open_rulebook(self) -> None:
        if self._table():
            self._press("F1")
        else:
            self._app.navigator.go_to(Route.RULEBOOK)
