"""Handles an error that nobody expected."""

import sys
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from paleo_desktop.files.error_log import write_error_log
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.i18n import _


class CrashHandler:
    """Saves the game, writes a log and tells the player. Qt calls its `hook`, and then carries on."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._logs: dict[object, Path | None] = {}  # one for each place that has failed
        self._telling = False

    def hook(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        frames = traceback.extract_tb(trace)
        place = kind, *((frame.filename, frame.lineno) for frame in frames[-1:])
        again = place in self._logs
        # A screen that fails to paint does so without end. A table that does is cleared away.
        has_table = self._window.table or self._window.lesson_table
        endless = not has_table and any(frame.name == "paintEvent" for frame in frames)
        if self._telling or (again and endless):
            return
        self._telling = True
        saved = self._window.current_game.emergency_save() if self._window.session else None
        if not again:
            self._logs[place] = write_error_log(self._window.home, error, saved)
        text = self._report(saved, self._logs[place])
        with suppress(OSError, ValueError):
            if sys.stderr:
                print(*traceback.format_exception(error), text, sep="", file=sys.stderr)
        # The report waits, since the error may have come in the midst of painting.
        QTimer.singleShot(
            0, self._window, partial(self._tell, text, self._logs[place], saved if again else None)
        )

    def _report(self, saved: Path | None, log: Path | None) -> str:
        lines = [_("The program met an error of its own.")]
        if saved:
            lines.append(_("Your game is saved in\n{path}").format(path=saved))
        elif self._window.session:
            lines.append(_("Your game could not be saved, but it is still open. Continue, and try Save as."))
        if log:
            lines.append(_("The log is in\n{path}").format(path=log))
        else:
            lines.append(_("No log could be written."))
        return "\n\n".join(lines)

    def _tell(self, text: str, log: Path | None, stuck: Path | None) -> None:
        """Show the report. `stuck` is a save that has met the same error twice, and may do so each time."""
        window, answers = self._window, [Answer(_("Close"))]
        if stuck and (previous := window.current_game.previous_copy(stuck)):
            answers.append(Answer(_("Open the previous copy"), partial(window.play, previous)))
        if log:
            answers.append(Answer(_("Show the log"), lambda: window.pages.app.files.show_folder(log.parent)))
        answers.append(Answer(_("Report a problem"), lambda: window.pages.report_problem(log)))
        try:
            window.ask(_("Something went wrong"), text, *answers)
            window.recover_from_error()
        finally:
            self._telling = False
