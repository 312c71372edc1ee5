"""Writes a problem report, and tells the player what is in it and where it is."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.problem_report import ProblemReport, write_problem_report
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.platform.versions import display_versions
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.bidi import isolate
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import _, language, ngettext


def report_problem(app: AppContext, log: Path | None = None) -> None:
    """Write the report. `log` is that of the error which has just been met."""
    open_save = app.current_game.emergency_save()
    facts = dict(display_versions(app.frame))
    if failure := app.current_game.save_failure:  # No log has this, and it may be the very problem.
        # The report is in English, as the system's own error is. Ours has been translated.
        cause = failure.__cause__ or failure.__context__
        facts["Not being saved"] = str(failure if language() == ENGLISH else cause or failure)
    try:
        report = write_problem_report(app.home, facts, open_save, log)
    except FileError as fault:
        advice = _("Make room on the disk, or see that the folder can be written to, and try again.")
        again = Answer(_("Try again"), partial(report_problem, app, log))
        app.frame.ask(_("The report was not written"), f"{fault}\n\n{advice}", Answer(_("Close")), again)
        return
    paragraphs = [
        _("Nothing has been sent. Attach this file to a bug report, and say what happened."),
        isolate(str(report.path)),
        "\n".join(_contents(report, is_open=open_save is not None, is_failing=failure is not None)),
    ]
    show = Answer(_("Show its folder"), partial(app.files.show_folder, report.path.parent))
    app.frame.ask(_("Your report is ready"), "\n\n".join(paragraphs), show, Answer(_("Close")))


def _contents(report: ProblemReport, *, is_open: bool, is_failing: bool) -> Iterator[str]:
    if report.save and is_open:
        yield _("It holds the open game, with its cards and the names of its groups.")
    elif report.save:
        yield _("It holds your latest game, with its cards and the names of its groups.")
    if is_failing:
        yield _("It says why the game is not being saved, which may show your user name.")
    if report.logs:
        yield ngettext(
            "It has {count} log, which may show your user name and the names of files.",
            "It has {count} logs, which may show your user name and the names of files.",
            report.logs,
        ).format(count=report.logs)
    yield _("It lists the versions of the game, Python, Qt and your system.")
    yield _("It gives the size and the scale of your screen.")
