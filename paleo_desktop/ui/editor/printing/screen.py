"""Defines the Print screen, which shows a set's first sheet and saves the set as a PDF."""

from collections.abc import Generator, Sequence
from pathlib import Path

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.custom.user_sets import slug
from paleo_desktop.ui.art.backdrops.cave import paint_wall
from paleo_desktop.ui.art.palette import DIM, INK, WARNING_ON_DARK
from paleo_desktop.ui.editor.choices import KIND_ICONS, icon
from paleo_desktop.ui.editor.printing.printables import Printable
from paleo_desktop.ui.editor.widgets.file_chooser import FileChooser
from paleo_desktop.ui.editor.widgets.list_view import ListItem, ListView
from paleo_desktop.ui.printing.paper import MM_PER_INCH, Paper
from paleo_desktop.ui.printing.pdf import PrintJob, spoiler_warning
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import CENTRE, TOP, Button, Label, Switch, write
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.custom_sets import card_count
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.nouns import join_sentences

_PANELS = (QRectF(8, 60, 330, 588), QRectF(346, 60, 650, 588), QRectF(1004, 60, 268, 588))
_PAGES = (QRectF(360, 104, 305, 432), QRectF(677, 104, 305, 432))
_PREVIEW_MS = 150  # The pages are slow to paint, so they wait until the choice has come to rest.
_MOST_NOTES = 6
_PAPERS = tuple(Paper)


class PrintScreen(Screen):
    """This screen writes a page at a time, so that the window stays alive and Back stops the work."""

    question_requested = Signal(str, str, object)  # the title, the text and the answers
    message = Signal(str)
    toast_across, toast_above = 0.52, 0.2

    def __init__(self, printables: Sequence[Printable], chosen: Path | None, chooser: FileChooser) -> None:
        super().__init__(_("Print and play"))
        self._printables, self._chooser = printables, chooser
        self._pages: list[QImage | None] = []  # A page that would give a secret away is None.
        self._writing: tuple[Generator[int, None, None], Path] | None = None
        self._preview_timer = QTimer(self, singleShot=True, interval=_PREVIEW_MS)
        self._page_timer = QTimer(self, interval=1)
        self.first_focus = self.set_list = ListView(_("Sets"), 54, 40)
        self._secrets, self._secrets_name = Switch(_("With its secrets")), Label(_("With its secrets"))
        self._summary = Label(size=19, heading=True, align=TOP, most=20)
        self._warning = Label(colour=WARNING_ON_DARK, align=TOP, most=19)
        self.default = self._save = Button(_("Save the PDF…"), self._choose_file, primary=True)
        self._lay_out()
        paths = [each.path for each in printables]
        self.set_list.present(
            list(map(_item, printables)), paths.index(chosen) if chosen and chosen in paths else 0
        )
        uses_letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        self._papers.pick(_PAPERS.index(Paper.LETTER if uses_letter else Paper.A4))
        for signal in (self.set_list.currentRowChanged, self._papers.picked, self._secrets.used):
            signal.connect(self._present)
        self.set_list.chosen.connect(self._save.click)
        self._preview_timer.timeout.connect(self._paint_pages)
        self._page_timer.timeout.connect(self._write_page)
        self.escaped.connect(self._stop)
        self._present()

    def _lay_out(self) -> None:
        self.place(Button(_("Back"), self.escaped.emit), 3, 6, 104, 50)
        self.place(Label(_("Print and play"), 28, heading=True), 118, 8, 600, 44)
        self.place(self.set_list, 16, 70, 318, 568)
        for caption, page in zip((_("First sheet: fronts"), _("First sheet: backs")), _PAGES, strict=True):
            self.place(Label(caption, colour=DIM, align=CENTRE), page.x(), 70, page.width(), 30)
        advice = _(
            "Print at actual size, on both sides, turned on the long edge. Then cut along the marks. "
            "The cards are 63 × 88 mm, and fit standard sleeves."
        )
        self.place(Label(advice, align=TOP, most=20), 364, 552, 616, 86)
        self.place(Label(_("Paper"), colour=DIM), 1020, 70, 236, 30)
        self._papers = Choices(
            self, (Choice(_("A4")), Choice(pgettext("size of paper", "Letter"))), QRectF(1014, 100, 248, 52)
        )
        self.place(self._summary, 1020, 168, 238, 84)
        self.place(self._secrets_name, 1020, 262, 122, 48)
        self.place(self._secrets, 1142, 260, 120, 52)
        self.place(self._warning, 1020, 322, 238, 200)
        self.place(self._save, 1014, 576, 248, 64)

    @property
    def _chosen(self) -> Printable:
        return self._printables[self.set_list.currentRow()]

    def _present(self) -> None:
        chosen = self._chosen
        secrets = chosen.secrets if self._secrets.isChecked() else ()
        self.job = job = PrintJob(chosen.sets + secrets, _PAPERS[self._papers.checkedId()])
        self._summary.setText(_summary(job))
        for part in (self._secrets, self._secrets_name):
            part.setVisible(bool(chosen.secrets))
        needed = _("It cannot be played without its secrets.") if chosen.secrets and not secrets else ""
        spoils = spoiler_warning() if job.has_secrets or chosen.secrets else ""
        self._warning.colour = WARNING_ON_DARK if job.has_secrets else DIM
        self._warning.setText(join_sentences([needed, spoils]))
        self._pages = []
        self._preview_timer.start()
        self.update()

    def _paint_pages(self) -> None:
        spoils = any(card.is_secret for card in self.job.cards[: self.job.paper.capacity])
        self._pages = [None if spoils else self._page_image(0), self._page_image(1)]
        self.update()

    def _page_image(self, page: int) -> QImage:
        size = self.job.paper.size
        per_mm = 2 * _PAGES[page].width() * self.scale * self.devicePixelRatioF() / size.width()
        image = QImage((size * per_mm).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.scale(per_mm, per_mm)
            self.job.paint_page(painter, page, round(per_mm * MM_PER_INCH))
        return image.scaled(image.size() / 2, mode=Qt.TransformationMode.SmoothTransformation)

    def _choose_file(self) -> None:
        if not self._writing:
            self._chooser.save_pdf(slug(self._chosen.title, "cards"), self._start)

    def _start(self, target: Path) -> None:
        self._writing = self.job.writing(target), target
        self._set_busy(True)
        self._page_timer.start()

    def _set_busy(self, busy: bool) -> None:
        for part in (self.set_list, self._secrets, *self._papers.buttons()):
            part.setEnabled(not busy)
        self._save.setText(_("Save the PDF…"))
        self._save.setFocus()

    def _stop(self) -> None:
        self._page_timer.stop()
        if self._writing:
            self._writing[0].close()
            self._writing = None
            self._set_busy(False)

    def _write_page(self) -> None:
        assert self._writing
        pages, target = self._writing
        try:
            done = next(pages, None)
        except FileError as fault:
            self._stop()
            self.question_requested.emit(_("The PDF was not saved"), str(fault), ())
            return
        if done is not None:
            self._save.setText(_("Page {done} of {count}…").format(done=done, count=2 * self.job.sheets))
            return
        self._stop()
        saved = _("The PDF is saved as {path}").format(path=target)
        if notes := self.job.notes():
            shown = [saved, *notes[:_MOST_NOTES], *(["…"] if notes[_MOST_NOTES:] else [])]
            self.question_requested.emit(_("Look before you print"), "\n".join(shown), ())
        else:
            self.message.emit(saved)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        for panel in _PANELS:
            paint_panel(painter, panel)

    def paint_changing(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for at, room in enumerate(_PAGES):
            page = QRectF(
                QPointF(), self.job.paper.size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            page.moveTopLeft(room.topLeft())
            painter.fillRect(page, Qt.GlobalColor.white)
            if self._pages and (image := self._pages[at]) is not None:
                painter.drawImage(page, image)
            elif self._pages:
                hidden = _("This page has secrets on it, so it is not shown.")
                write(painter, self, page.adjusted(30, 0, -30, 0), hidden, 20, INK, align=CENTRE, wrap=True)


def _summary(job: PrintJob) -> str:
    extra = sum(card.is_extra for card in job.cards)
    lines = [card_count(len(job.cards) - extra)]
    if extra:
        lines.append(
            ngettext("{count} card for setting up", "{count} cards for setting up", extra).format(count=extra)
        )
    lines.append(
        ngettext("{count} sheet of paper", "{count} sheets of paper", job.sheets).format(count=job.sheets)
    )
    return "\n".join(lines)


def _item(printable: Printable) -> ListItem:
    sets = [each.card_set for each in printable.sets]
    picture = icon(KIND_ICONS[sets[0].kind] if len(sets) == 1 else "cards")
    count = card_count(sum(len(each.copies) for each in sets))
    return ListItem(
        printable.title, picture, "", _("{source} · {cards}").format(source=printable.source, cards=count)
    )
