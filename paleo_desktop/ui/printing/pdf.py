"""Deals the printed cards onto sheets, and writes those as a PDF of alternate front and back pages."""

from collections.abc import Generator, Sequence
from math import ceil
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QColor, QPainter, QPdfWriter, QPen

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import atomic_write
from paleo_desktop.ui.art.controls import CENTRE
from paleo_desktop.ui.art.illustration.custom_picture import load_picture
from paleo_desktop.ui.art.palette import INK
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.printing.card_layout import READABLE_POINTS, UNITS_PER_MM, card_layout
from paleo_desktop.ui.printing.card_painter import paint_side
from paleo_desktop.ui.printing.content import Face, SetToPrint, printed_cards
from paleo_desktop.ui.printing.paper import (
    MM_PER_INCH,
    Paper,
    card_rect,
    crop_marks,
    margin_marks,
    onto_page,
    printed_area,
)
from paleo_desktop.words.custom_sets import set_caption
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import join_and
from paleo_desktop.words.numbers import decimal

_RESOLUTION, _PICTURE_DPI = 600, 300
_MARK_WIDTH = 0.15


def spoiler_warning() -> str:
    return _("Printing secrets spoils them: their faces are in plain view. Ask someone else to cut them out.")


class PrintJob:
    """A print job is some sets on one size of paper. It needs a running application, but no screen."""

    def __init__(self, sets: Sequence[SetToPrint], paper: Paper) -> None:
        self.paper, self.cards = paper, printed_cards(sets)
        self.sheets = ceil(len(self.cards) / paper.capacity)
        self.has_secrets = any(card.is_secret for card in self.cards)
        self._title = join_and(set_caption(each.card_set) for each in sets)

    def paint_page(self, painter: QPainter, page: int, dpi: int = _PICTURE_DPI) -> None:
        """Paint a page in millimetres. Counting from 0, each odd one is the back of the one before."""
        paper, sheet, back = self.paper, page // 2, bool(page % 2)
        cards = self.cards[sheet * paper.capacity :][: paper.capacity]
        places = [card_rect(paper, place, back) for place in range(len(cards))]
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(onto_page(paper, back), combine=True)
        for card, place in zip(cards, places, strict=True):
            paint_side(painter, place, card.back if back else card.front, dpi)
        # A mark in the bleed of a back would show if the printer drifted, and give the card away.
        near = [] if back else [mark for place in places for mark in crop_marks(place)]
        painter.setPen(QPen(QColor("white"), 3 * _MARK_WIDTH))
        painter.drawLines(near)
        painter.setPen(QPen(QColor("black"), _MARK_WIDTH))
        painter.drawLines(near + margin_marks(paper, places))
        self._paint_caption(painter, sheet, back)
        painter.restore()

    def _paint_caption(self, painter: QPainter, sheet: int, back: bool) -> None:
        caption = (
            _("Sheet {number} of {count}, backs.")
            if back
            else _("Sheet {number} of {count}, fronts. Print at actual size, and turn on the long edge.")
        ).format(number=sheet + 1, count=self.sheets)
        area = printed_area(self.paper)
        painter.translate(area.bottomLeft())
        painter.scale(1 / UNITS_PER_MM, 1 / UNITS_PER_MM)
        paint_text(painter, QRectF(0, 0, area.width() * UNITS_PER_MM, 14), caption, 11, INK, align=CENTRE)

    def writing(self, target: Path) -> Generator[int, None, None]:
        """Write the PDF, yielding the count of pages done. Nothing is on disk until the last is."""
        if not self.cards:
            raise FileError(_("{path}: not written, as there are no cards to print").format(path=target))
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self._title)
        writer.setCreator("Paleo Desktop")
        writer.setResolution(_RESOLUTION)
        writer.setPageSize(self.paper.page_size)
        writer.setPageMargins(QMarginsF())
        painter = QPainter(writer)
        try:
            painter.scale(_RESOLUTION / MM_PER_INCH, _RESOLUTION / MM_PER_INCH)
            for page in range(2 * self.sheets):
                if page:
                    writer.newPage()
                self.paint_page(painter, page)
                yield page + 1
        finally:
            painter.end()
        atomic_write(target, bytes(buffer.data().data()))

    def write(self, target: Path) -> None:
        for _done in self.writing(target):
            pass

    def notes(self) -> list[str]:
        """Return a sentence on each card that does not print as its author would wish."""
        notes = []
        for face in dict.fromkeys(side for card in self.cards for side in card if isinstance(side, Face)):
            picture = face.card.art.picture
            if picture and load_picture(face.folder, picture).isNull():
                note = _("{card} shows its figures, since its picture {name} cannot be read.")
                notes.append(note.format(card=face.title, name=picture))
            if (points := card_layout(face).style.points) < READABLE_POINTS:
                note = _("{card} has so many words that they are only {points} points high.")
                notes.append(note.format(card=face.title, points=decimal(points)))
        return notes
