"""An error that nobody expected: the game is saved, a log is written, and the player is told of both."""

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
    """Qt hands whatever a slot or an event raises to `sys.excepthook`, and carries on."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._logs: dict[object, Path | None] = {}  # one for each place that has failed
        self._telling = False

    def hook(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        frames = traceback.extract_tb(trace)
        place = kind, *((frame.filename, frame.lineno) for frame in frames[-1:])
        again = place in self._logs
        # A screen that fails to paint does so without end. A table that does is cleared away.
        endless = not self._window.tables and any(frame.name == "paintEvent" for frame in frames)
        if self._telling or (again and endless):
            return
        self._telling = True
        saved = self._window.keeper.rescue()
        if not again:
            self._logs[place] = write_error_log(self._window.home, error, saved)
        text = self._report(saved, self._logs[place])
        with suppress(OSError, ValueError):
            if sys.stderr:
                print(*traceback.format_exception(error), text, sep="", file=sys.stderr)
        # Not now: the error may have come in the midst of painting.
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
            lines.append(_("The log, for a bug report, is in\n{path}").format(path=log))
        else:
            lines.append(_("No log could be written."))
        return "\n\n".join(lines)

    def _tell(self, text: str, log: Path | None, stuck: Path | None) -> None:
        """`stuck` is a save that has met the same error twice, and may do so whenever it is opened."""
        from paleo_desktop.files.saves import library

        window, answers = self._window, [Answer(_("Close"))]
        if stuck and (previous := library.load_previous(stuck)):
            answers.append(Answer(_("Open the previous copy"), partial(window.play, previous)))
        if log:
            answers.append(Answer(_("Show the log"), partial(window.filing.show_folder, log.parent)))
        try:
            window.ask(_("Something went wrong"), text, *answers)
            window.clear_the_table()
        finally:
            self._telling = False
