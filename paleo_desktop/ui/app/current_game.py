"""The game that the window has open, and its autosave."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:  # the start screen has no need of these, and they are slow to import
    from paleo_desktop.files.base.user_dirs import UserDirs
    from paleo_desktop.files.saves.autosave import Autosave
    from paleo_desktop.files.saves.library import OpenedGame
    from paleo_desktop.files.saves.listing import ListedGame
    from paleo_desktop.model.game import Game
    from paleo_desktop.session.session import Session


class CurrentGame(QObject):
    saving_failed = Signal(str)  # once, until saving has worked again
    _failed_on_its_thread = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.session: Session | None = None
        self._autosave: Autosave | None = None
        self._copied = False  # by Save As, since the last move
        self._failed_on_its_thread.connect(self.saving_failed, Qt.ConnectionType.QueuedConnection)

    @property
    def is_running(self) -> bool:
        return self.session is not None and self.session.game.outcome is None

    def take(self, opened: OpenedGame) -> None:
        """In place of any other game. One that came from a file is not written until it changes."""
        from paleo_desktop.session.session import Session

        try:
            session = Session(opened.game)
        except Exception:
            opened.autosave.close()
            raise
        self.let_go()
        self._autosave = opened.autosave
        self._autosave.on_failure = lambda error: self._failed_on_its_thread.emit(str(error))
        self._follow(session)
        if self._autosave.path is None:
            self._keep(opened.game)

    def let_go(self) -> None:
        autosave, self._autosave, self.session = self._autosave, None, None
        if autosave:
            autosave.on_failure = lambda error: None
            autosave.close()

    def holds(self, path: Path) -> bool:
        """Whether that is the file to which the open game is being saved."""
        return self._autosave is not None and self._autosave.writes_to(path)

    def is_safe(self) -> bool:
        """Whether the game could be left now, with nothing lost. It waits for the disk."""
        return self._autosave is None or self._autosave.flush() or self._copied

    def unfinished(self, home: UserDirs) -> list[ListedGame]:
        from paleo_desktop.files.saves.listing import unfinished

        self.is_safe()  # so that the list has the last move
        return unfinished(home)

    def save_as(self, path: Path) -> None:
        from paleo_desktop.files.saves.format import save_as

        if self.session:
            save_as(self.session.game, path)
            self._copied = True

    def rescue(self) -> Path | None:
        return self._autosave.emergency_save() if self._autosave else None

    def go_back_to_last_kept(self) -> None:
        """After an error, which may have left a move half made."""
        from paleo_desktop.session.session import Session

        if self._autosave:
            self._follow(Session(self._autosave.last_saved.copy()))

    def _follow(self, session: Session) -> None:
        self.session, self._copied = session, False
        session.listeners.append(lambda game: self._keep(game) if session is self.session else None)

    def _keep(self, game: Game) -> None:
        if self._autosave:
            self._copied = False
            self._autosave.save(game)
