"""Opening, saving and deleting games, and what the player is told when that fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import make_folder
from paleo_desktop.files.base.user_dirs import UserDirs, unique_name
from paleo_desktop.files.custom.user_sets import ARCHIVE_SUFFIX
from paleo_desktop.files.saves import library
from paleo_desktop.files.saves.format import SUFFIX
from paleo_desktop.files.saves.history import History, read_history
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.game import Game
from paleo_desktop.ui.app.current_game import CurrentGame
from paleo_desktop.ui.app.frame import Frame
from paleo_desktop.ui.screens.game_words import standing
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.i18n import _, ngettext

_MOST_LINES = 3
Callback = Callable[[], object]


class FileActions(QObject):
    taken = Signal()  # the keeper has another game, or none
    shelf_changed = Signal()

    def __init__(self, frame: Frame, keeper: CurrentGame, home: UserDirs) -> None:
        super().__init__(frame)
        self._frame, self._keeper, self._home = frame, keeper, home
        self._folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self._told: set[str] = set()

    def unfinished(self) -> list[library.ListedGame]:
        return self._keeper.unfinished(self._home)

    def history(self) -> History:
        self._keeper.is_safe()
        history = read_history(self._home)
        if news := [notice for notice in history.notices if notice not in self._told]:
            self._told.update(news)
            self._frame.ask(_("Part of the history cannot be read"), _abridged(news))
        return history

    def leave_game(self, then: Callback) -> None:
        """It asks only if the open game could not be saved."""
        if self._keeper.is_safe():
            then()
            return
        self._frame.ask(
            _("This game is not saved"),
            _("The disk would not take its latest moves. Save it somewhere else, or they will be lost."),
            Answer(_("Keep playing")),
            Answer(_("Save as…"), partial(self.choose_where_to_save, then)),
            Answer(_("Lose them"), then),
        )

    def begin(self, game: Game, then: Callback) -> None:
        self.leave_game(lambda: self._take(library.begin(self._home, game), then))

    def open(self, path: Path, then: Callback) -> None:
        if self._keeper.holds(path):
            then()
        else:
            self.leave_game(partial(self._open, path, then))

    def _open(self, path: Path, then: Callback) -> None:
        try:
            opened = library.resume(self._home, path)
        except FileError as fault:
            self.shelf_changed.emit()
            self._refuse(path, fault, then)
            return
        self._take(opened, then)
        if opened.open_elsewhere:
            said = _(
                "Moves that you make here are saved as a game of their own, so neither window loses any."
            )
            self._frame.ask(_("It is open in another window"), said, Answer(_("Play on")))

    def _take(self, opened: library.OpenedGame, then: Callback) -> None:
        self._keeper.take(opened)
        self.taken.emit()
        then()

    def _refuse(self, path: Path, fault: FileError, then: Callback) -> None:
        text, answers = _abridged(fault.faults), [Answer(_("Close"))]
        if previous := library.load_previous(path):
            offer = _("The copy from the move before is sound ({standing}). You can go on from there.")
            text += "\n\n" + offer.format(standing=standing(Summary.of(previous, 0)))
            recover = partial(self.leave_game, partial(self._recover, path, fault, then))
            answers.insert(0, Answer(_("Open the previous copy"), recover))
        self._frame.ask(_("This file cannot be opened"), text, *answers)

    def _recover(self, path: Path, fault: FileError, then: Callback) -> None:
        try:
            opened = library.recover(self._home, path, fault)
        except FileError as error:
            self._frame.ask(_("This file cannot be opened"), _abridged(error.faults))
        else:
            self._take(opened, then)

    def delete(self, entry: library.ListedGame, description: str) -> None:
        if entry.fault:
            said = _("It leaves the list, but the file is kept in {folder}.").format(folder=self._home.aside)
        else:
            said = _("It cannot be brought back.")
        delete = Answer(_("Delete"), partial(self._delete, entry.path))
        self._frame.ask(_("Delete this game?"), f"{description}\n\n{said}", Answer(_("Keep it")), delete)

    def _delete(self, path: Path) -> None:
        if self._keeper.holds(path):
            self._keeper.let_go()
            self.taken.emit()
        try:
            library.discard(self._home, path)
        except FileError as fault:
            self._frame.ask(_("The game was not deleted"), str(fault))
        self.shelf_changed.emit()

    def choose_what_to_open(self, use: Callable[[Path], object]) -> None:
        chooser = self._chooser(_("Open a game"), use)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        kinds = _("Saved games, positions and card sets") + f" (*{SUFFIX} *.toml *{ARCHIVE_SUFFIX})"
        chooser.setNameFilters([kinds, _("All files") + " (*)"])
        chooser.open()

    def choose_where_to_save(self, then: Callback | None = None) -> None:
        chooser = self._chooser(_("Save a copy of the game"), partial(self._save_as, then))
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setNameFilter(_("Saved games") + f" (*{SUFFIX})")
        chooser.setDefaultSuffix(SUFFIX.lstrip("."))
        chooser.selectFile(f"paleo-{unique_name().rpartition('-')[0]}{SUFFIX}")
        chooser.open()

    def _chooser(self, title: str, use: Callable[[Path], object]) -> QFileDialog:
        def chosen(name: str) -> None:
            self._folder = str(Path(name).parent)
            use(Path(name))

        chooser = QFileDialog(
            self._frame, title, self._folder if Path(self._folder).is_dir() else str(Path.home())
        )
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.accepted.connect(lambda: chosen(chooser.selectedFiles()[0]))
        return chooser

    def _save_as(self, then: Callback | None, path: Path) -> None:
        try:
            self._keeper.save_as(path)
        except FileError as fault:
            again = Answer(_("Choose again"), partial(self.choose_where_to_save, then))
            self._frame.ask(_("The copy was not saved"), str(fault), again, Answer(_("Close")))
            return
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
