"""Shows what decided a game while the search for it goes on, and offers each finding to be tried again."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.session.decision_review import DecisionReview
from paleo_desktop.ui.art.backdrops.cave import paint_figure, paint_heading, paint_wall
from paleo_desktop.ui.art.palette import DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.platform.screen_reader import announce, is_listening
from paleo_desktop.ui.screens.review.finding_panel import FindingPanel
from paleo_desktop.ui.screens.review.share_bar import ShareBar
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, TOP, Button, Label, paint_tick, write
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words import review_decisions as words
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.review_findings import MOST_FINDINGS, BadLuck, Finding

_SEARCH = QRectF(24, 88, 400, 554)
_FINDING = QRectF(438, 88, 818, 554)
_POLL_MS = 150


class _FindingChoice(Choice):
    """Names one finding, over a line that tells it from the others."""

    summary = ""

    def present(self, finding: Finding) -> None:
        told = words.account(finding)
        self.summary = words.comparison(finding)
        self.setText(told.title)
        self.setAccessibleDescription(told.spoken())
        self.update()

    def paint_face(self, painter: QPainter, face: QRectF, ink: str) -> None:
        room = face.adjusted(32, 2, -8, -3)
        upper = QRectF(room.left(), room.top(), room.width(), room.height() / 2)
        if self.isChecked():
            paint_tick(painter, face.adjusted(0, 0, 32 - face.width(), 0).center(), ink)
        write(painter, self, upper, self.text(), 19, ink, heading=True, most=20)
        write(painter, self, upper.translated(0, upper.height()), self.summary, BODY, ink, most=18)


class DecisionsScreen(Screen):
    """Follows a search and shows its findings. Both signals give the moves made before a finding."""

    replay_requested = Signal(int)
    retry_requested = Signal(int)

    def __init__(self, review: DecisionReview, chosen: int | None = None) -> None:
        """Open on the finding that follows `chosen` moves, or else on the costliest."""
        super().__init__(_("What decided the game"))
        self._review, self._chosen = review, chosen
        self._findings: list[Finding] = []
        self._back = Button(_("Back"), self.escaped.emit)
        self.place(self._back, 19, 22, 150, 56)
        self.place(Label(_("What decided it"), 38, heading=True, align=CENTRE), 480, 22, 320, 52)
        self._add_search_panel()
        self._add_finding_panel()
        self._poll_timer = QTimer(self, interval=_POLL_MS)
        self._poll_timer.timeout.connect(self._refresh)
        self._show_findings()
        self._refresh()
        self.first_focus = self._choices.checkedButton() or self._back

    def _add_search_panel(self) -> None:
        left, top, width = _SEARCH.left() + 20, _SEARCH.top(), _SEARCH.width() - 40
        self._verdict, self._status = Label(size=24, heading=True), Label(colour=DIM, align=TOP, most=18)
        self._progress = ShareBar(_("Progress"), GOLD)
        self._stones = [_FindingChoice() for _each in range(MOST_FINDINGS)]
        self._control = Button(_("Stop"), self._stop_or_go_on)
        self.place(self._verdict, left, top + 10, width, 64)
        self.place(self._status, left, top + 76, width, 68)
        self.place(self._progress, left, top + 145, width, 13)
        self._choices = Choices(self, self._stones, QRectF(left - 5, top + 160, width + 10, 210), down=True)
        self._choices.picked.connect(self._choose)
        self.place(Label(words.method(), BODY, DIM, most=BODY), left, top + 374, width, 112)
        self.place(self._control, left - 5, _SEARCH.bottom() - 66, width + 10, 58)

    def _add_finding_panel(self) -> None:
        self._panel = FindingPanel(self, _FINDING)
        self._no_finding = Label(size=21, align=CENTRE)
        self._watch = Button(
            pgettext("a turning point", "Watch it"), lambda: self.replay_requested.emit(self._chosen)
        )
        self._retry = Button(
            _("Try it again from here"), lambda: self.retry_requested.emit(self._chosen), primary=True
        )
        self.place(self._no_finding, _FINDING.left() + 130, _FINDING.top() + 290, _FINDING.width() - 260, 150)
        self.place(self._watch, _FINDING.left() + 17, _FINDING.bottom() - 66, 214, 58)
        self.place(self._retry, _FINDING.right() - 357, _FINDING.bottom() - 66, 340, 58)

    def _stop_or_go_on(self) -> None:
        if self._review.is_running:
            self._review.stop()
        elif self._review.can_look_harder:
            self._review.look_harder()
        else:
            self._review.go_on()
        self._refresh()

    def _refresh(self) -> None:
        review = self._review
        # This is read first, so that a search which ends just now is looked at once more.
        running = review.is_running
        if running:
            self._poll_timer.start()
        else:
            self._poll_timer.stop()
        if review.findings != self._findings:
            self._show_findings()
        verdict, status, no_finding, control = self._words(running)
        if verdict != self._verdict.text() and self.isVisible() and is_listening():
            announce(self, verdict)
        self._verdict.setText(verdict)
        self._status.colour = WARNING_ON_DARK if review.failure else DIM
        self._status.setText(status)
        self.setAccessibleDescription(f"{verdict}\n{status}")
        self._no_finding.setText(no_finding)
        self._progress.show_share(review.report.progress)
        self._progress.setVisible(not review.is_done)
        if not control and self._control.hasFocus():
            self._back.setFocus()
        self._control.setText(control)
        self._control.setVisible(bool(control))

    def _words(self, running: bool) -> tuple[str, str, str, str]:
        """Return the verdict, the line below it, what stands in for a finding, and the button's text."""
        review, report = self._review, self._review.report
        if running:
            waiting = _(
                "The computer is trying your game again in other ways. What it finds will appear here."
            )
            return _("Playing it out…"), words.stage_line(report), waiting, _("Stop")
        if review.is_done:
            harder = _("Look harder (some minutes)") if review.can_look_harder else ""
            return words.verdict(report), words.coverage(report), words.nothing_found(report), harder
        nothing = _("Nothing had been shown yet.")
        if review.failure:
            return _("The tries could not be played."), repr(review.failure), nothing, _("Start again")
        return (
            _("Stopped before the end."),
            _("There may be more to find."),
            nothing,
            pgettext("the search", "Go on"),
        )

    def _show_findings(self) -> None:
        was_empty, self._findings = not self._findings, self._review.findings
        for at, stone in enumerate(self._stones):
            stone.setVisible(at < len(self._findings))
        for stone, finding in zip(self._stones, self._findings, strict=False):
            stone.present(finding)
        # The finding that is being read stays on show when another arrives.
        places = [each.moves for each in self._findings]
        index = next((at for at, moves in enumerate(places) if moves == self._chosen), 0 if places else None)
        self._choices.pick(index)
        self._choose(index)
        if was_empty != (not self._findings):
            self.redraw()

    def _choose(self, index: int | None) -> None:
        finding = None if index is None else self._findings[index]
        self._chosen = finding.moves if finding else None
        self._panel.present(finding)
        self._no_finding.setVisible(finding is None)
        self._watch.setVisible(finding is not None)
        # Nothing is ever rerolled, so bad luck would only come again.
        self._retry.setVisible(finding is not None and not isinstance(finding, BadLuck))

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, _SEARCH)
        paint_panel(painter, _FINDING)
        if self._findings:
            paint_dots(painter, _FINDING.left() + 22, _FINDING.right() - 22, _FINDING.top() + 82)
        else:
            paint_figure(painter, "fire", _FINDING.center().x(), _FINDING.top() + 276, 130)
