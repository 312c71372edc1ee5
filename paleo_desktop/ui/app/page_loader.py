"""Puts off importing the rules, the table and the other pages until the start screen is on show."""

import gc
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer

from paleo_desktop.model.cards import Box
from paleo_desktop.ui.app.shell import Shell

if TYPE_CHECKING:
    from paleo_desktop.ui.app.all_pages import AllPages

_AFTER, _BETWEEN = 50, 5  # ms
# Each of these imports little more than those before it, so a click never waits long.
_STEPS = (
    "model.game",
    "files.saves.library",
    "model.referee",
    "coach.expert",
    "session.current_game",
    "ui.table.context",
    "ui.table.widget",
    "ui.app.context",
    "ui.app.pages.game_pages",
    "ui.app.all_pages",
)


class PageLoader(QObject):
    """Loads the other pages in short steps while nothing happens, or at once when one is asked for."""

    def __init__(self, shell: Shell, box: Box | None) -> None:
        super().__init__(shell.frame)
        self.loaded: AllPages | None = None
        self._shell, self._box, self._steps = shell, box, list(_STEPS)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        shell.frame.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._start)  # This waits until the whole frame has been painted.
        return False

    def load(self) -> "AllPages":
        if self.loaded is None:
            from paleo_desktop.ui.app.all_pages import AllPages  # noqa: PLC0415

            self.stop()
            self.loaded = AllPages(self._shell, self._box)
        return self.loaded

    def _start(self) -> None:
        if self.loaded is None and self._shell.frame.isVisible():
            self._timer.start(_AFTER)

    def stop(self) -> None:
        self._timer.stop()

    def _step(self) -> None:
        if self._steps:
            import_module(f"paleo_desktop.{self._steps.pop(0)}")
            gc.freeze()  # Modules last for ever, and a collection that walked them would be a long pause.
            self._timer.start(_BETWEEN)
        else:
            self.load()
