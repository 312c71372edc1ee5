"""Opening, saving and deleting games, and what the player is told when that fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import atomic_write, make_folder
from paleo_desktop.files.base.user_dirs import UserDirs, unique_name
from paleo_desktop.files.custom.user_sets import ARCHIVE_SUFFIX
from paleo_desktop.files.saves.format import SUFFIX
from paleo_desktop.files.saves.history import History
from paleo_desktop.files.saves.listing import ListedGame
from paleo_desktop.session.current_game import CurrentGame
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.navigator import Navigator, Route
from paleo_desktop.ui.platform.next_event import NextEvent
from paleo_desktop.ui.screens.game_words import standing
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.ui.widgets.frame import Frame
from paleo_desktop.words.i18n import _, ngettext, pgettext

_MOST_LINES = 3
Callback = Callable[[], object]


def _not_saved() -> str:
    return _("The disk would not take its latest moves. Save it somewhere else, or they will be lost.")


class FileActions(QObject):
    """Begins, opens, saves and deletes games, with the file dialogs and questions that go with that."""

    game_changed = Signal()  # another game is open, or none
    saves_changed = Signal()
    file_chosen = Signal(Path)  # in the Open dialog
    saving_failed = Signal(str)  # once, until saving has worked again
    saving_recovered = Signal()
    copy_saved = Signal()
    _failed_on_saving_thread = Signal(str)
    _recovered_on_saving_thread = Signal()

    def __init__(self, frame: Frame, navigator: Navigator, current_game: CurrentGame, home: UserDirs) -> None:
        super().__init__(frame)
        self._frame, self._current_game, self._home = frame, current_game, home
        self._show_game = navigator.link(Route.GAME)
        self._folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self._notices_shown: set[str] = set()
        self.lost_moves = False  # The player chose to lose some when last leaving a game.
        self._failed_on_saving_thread.connect(self.saving_failed, Qt.ConnectionType.QueuedConnection)
        # The writing thread would slow the laying out of the table, but Qt can paint beside it.
        current_game.schedule_save = NextEvent(self).call
        current_game.on_save_failure = self._failed_on_saving_thread.emit
        self._recovered_on_saving_thread.connect(self.saving_recovered, Qt.ConnectionType.QueuedConnection)
        current_game.on_save_recovery = self._recovered_on_saving_thread.emit
        self.saving_recovered.connect(lambda: frame.withdraw(_not_saved()))

    def history(self) -> History:
        """Return the finished games, and say once which of their files cannot be read."""
        history = self._current_game.history()
        if unseen := [notice for notice in history.notices if notice not in self._notices_shown]:
            self._notices_shown.update(unseen)
            self._frame.ask(_("Part of the history cannot be read"), _abridged(unseen))
        return history

    def leave_game(self, then: Callback) -> None:
        """Call `then`, after asking the player if the open game could not be saved."""
        self.lost_moves = False
        if self._current_game.is_saved():
            then()
            return
        self._frame.ask(
            _("This game is not saved"),
            _not_saved(),
            Answer(_("Keep playing")),
            Answer(_("Save as…"), partial(self.choose_where_to_save, then)),
            Answer(pgettext("unsaved moves", "Lose them"), partial(self._lose_moves, then)),
        )

    def _lose_moves(self, then: Callback) -> None:
        self.lost_moves = True
        then()

    def begin(self, session: Session, then: Callback | None = None) -> None:
        """Make a new game the open one, and show it unless `then` shows something else."""
        self.leave_game(partial(self._begin, session, then or self._show_game))

    def open(self, path: Path, then: Callback | None = None) -> None:
        """Open a save or a position, and show it unless `then` shows something else."""
        then = then or self._show_game
        if self._current_game.saves_to(path):
            then()
        else:
            self.leave_game(partial(self._open, path, then))

    def _begin(self, session: Session, then: Callback) -> None:
        self._current_game.begin(session)
        self.game_changed.emit()
        then()

    def _open(self, path: Path, then: Callback) -> None:
        try:
            open_elsewhere = self._current_game.open(path)
        except FileError as fault:
            self.saves_changed.emit()
            self._refuse(path, fault, then)
            return
        self.game_changed.emit()
        then()
        if open_elsewhere:
            message = _(
                "Moves that you make here are saved as a game of their own, so neither window loses any."
            )
            self._frame.ask(_("It is open in another window"), message, Answer(_("Play on")))

    def _refuse(self, path: Path, fault: FileError, then: Callback) -> None:
        text, answers = _abridged(fault.faults), [Answer(_("Close"))]
        if previous := self._current_game.previous_copy(path):
            # Translators: {standing} is such as "Day 3, move 41". "Sound" means undamaged.
            offer = _("The copy from the move before is sound ({standing}). You can go on from there.")
            text += "\n\n" + offer.format(standing=standing(previous.summary()))
            recover = partial(self.leave_game, partial(self._recover, path, fault, then))
            answers.insert(0, Answer(_("Open the previous copy"), recover))
        self._frame.ask(_("This file cannot be opened"), text, *answers)

    def _recover(self, path: Path, fault: FileError, then: Callback) -> None:
        try:
            self._current_game.recover(path, fault)
        except FileError as error:
            self._frame.ask(_("This file cannot be opened"), _abridged(error.faults))
        else:
            self.game_changed.emit()
            then()

    def delete(self, entry: ListedGame, description: str) -> None:
        if entry.fault:
            message = _("It leaves the list, but the file is kept in {folder}.").format(
                folder=self._home.aside
            )
        else:
            message = _("It cannot be brought back.")
        delete = Answer(_("Delete"), partial(self._delete, entry.path))
        self._frame.ask(
            _("Delete this game?"),
            f"{description}\n\n{message}",
            Answer(pgettext("a saved game", "Keep it")),
            delete,
        )

    def _delete(self, path: Path) -> None:
        if self._current_game.saves_to(path):
            self._current_game.close()
            self.game_changed.emit()
        try:
            self._current_game.delete(path)
        except FileError as fault:
            self._frame.ask(_("The game was not deleted"), str(fault))
        self.saves_changed.emit()

    def choose_what_to_open(self) -> None:
        dialog = self._file_dialog(_("Open a game"), self.file_chosen.emit)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        kinds = (
            _("Saved games, positions and card sets")
            + f" (*{SUFFIX} *.toml *{ARCHIVE_SUFFIX} *.xlsx *.csv *.tsv)"
        )
        dialog.setNameFilters([kinds, _("All files") + " (*)"])
        dialog.open()

    def choose_where_to_save(self, then: Callback | None = None) -> None:
        self._ask_where(_("Save a copy of the game"), _("Saved games"), SUFFIX, partial(self._save_as, then))

    def choose_where_to_save_picture(self, png: bytes) -> None:
        save = partial(self._save_picture, png)
        self._ask_where(_("Save the story as a picture"), _("PNG pictures"), ".png", save)

    def _ask_where(self, title: str, kind: str, suffix: str, save: Callable[[Path], object]) -> None:
        dialog = self._file_dialog(title, save)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{kind} (*{suffix})")
        dialog.setDefaultSuffix(suffix.lstrip("."))
        dialog.selectFile(f"paleo-{unique_name().rpartition('-')[0]}{suffix}")
        dialog.open()

    def _save_picture(self, png: bytes, path: Path) -> None:
        try:
            if path.suffix.lower() != ".png":  # It could otherwise replace a saved game.
                raise FileError(
                    _("{path}: the picture is a PNG, so its name must end in .png").format(path=path)
                )
            atomic_write(path, png)
        except FileError as fault:
            again = Answer(_("Choose again"), partial(self.choose_where_to_save_picture, png))
            self._frame.ask(_("The picture was not saved"), str(fault), again, Answer(_("Close")))
        else:
            self._frame.toast.say(_("The picture is saved as {path}").format(path=path))

    def _file_dialog(self, title: str, use: Callable[[Path], object]) -> QFileDialog:
        def chosen(name: str) -> None:
            self._folder = str(Path(name).parent)
            use(Path(name))

        dialog = QFileDialog(
            self._frame, title, self._folder if Path(self._folder).is_dir() else str(Path.home())
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()[0]))
        return dialog

    def _save_as(self, then: Callback | None, path: Path) -> None:
        try:
            self._current_game.save_as(path)
        except FileError as fault:
            again = Answer(_("Choose again"), partial(self.choose_where_to_save, then))
            self._frame.ask(_("The copy was not saved"), str(fault), again, Answer(_("Close")))
            return
        self.copy_saved.emit()
        self._frame.toast.say(_("A copy is saved as {path}").format(path=path))
        if then:
            then()

    def show_folder(self, folder: Path) -> None:
        try:
            make_folder(folder)
        except FileError as fault:
            self._frame.ask(_("The folder cannot be shown"), str(fault))
            return
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self._frame.ask(_("The folder cannot be shown"), _("It is {path}").format(path=folder))


def _abridged(lines: list[str]) -> str:
    shown, more = lines[:_MOST_LINES], len(lines) - _MOST_LINES
    if more > 0:
        shown.append(ngettext("There is {count} more.", "There are {count} more.", more).format(count=more))
    return "\n".join(shown)
