"""Joining a table to the window, for a game or a lesson alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from paleo_desktop.session.session import Session
    from paleo_desktop.ui.app.main_window import MainWindow
    from paleo_desktop.ui.table.widget import TableWidget


def lay_table(window: MainWindow, session: Session) -> TableWidget:
    from paleo_desktop.ui.table.widget import TableWidget

    table = TableWidget(session, window.settings.preferences)
    table.preferences_changed.connect(window.preferring.remember)
    table.rule_requested.connect(window.asides.show_rule)
    window.preferring.chosen.connect(table.set_preferences)
    # Or the end of the game could break in upon another page.
    window.stepping_aside.connect(table.finish_animations)
    return table


def clear_away(window: MainWindow, table: TableWidget) -> None:
    table.blockSignals(True)
    table.release_pixmaps()
    window.preferring.chosen.disconnect(table.set_preferences)
    window.stepping_aside.disconnect(table.finish_animations)
    # PySide keeps some wrappers for good, such as one that `focusWidget` has returned. This leaves a husk.
    parts = vars(table)
    table.destroyed.connect(lambda: parts.clear())
    window.drop_page(table)
