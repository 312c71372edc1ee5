"""Shows the first cards of a set side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from paleo_desktop.model.cards import Card
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.cards.face import ASPECT, paint_face
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.widgets.painting import paint_look
from paleo_desktop.words.nouns import join_commas
from paleo_desktop.words.printed import title_of

_MAX_SHOWN, _MAX_NAMED = 4, 60
_DRAWN_AT = 280  # A card is laid out at this height, where its text fits, and then scaled.


def _paint_small(painter: QPainter, rect: QRectF, card: Card) -> None:
    painter.translate(rect.topLeft())
    painter.scale(rect.height() / _DRAWN_AT, rect.height() / _DRAWN_AT)
    paint_face(painter, QRectF(0, 0, _DRAWN_AT * ASPECT, _DRAWN_AT), card)


class CardFan(QLabel):
    """The fan paints a few cards, and keeps their titles as its text for a screen reader."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._cards: Sequence[Card] = ()
        self._cache = PixmapCache()

    def present(self, cards: Sequence[Card]) -> None:
        if cards[:_MAX_SHOWN] != self._cards:
            self._cache.clear()
            self._cards = cards[:_MAX_SHOWN]
        self.setText(join_commas(title_of(card) for card in cards[:_MAX_NAMED]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self.width() / _MAX_SHOWN
        height = min(self.height() - 6, step * 0.94 / ASPECT)
        with QPainter(self) as painter:
            for index, card in enumerate(self._cards):
                place = QRectF(index * step + 1, 2, height * ASPECT, height)
                paint_look(painter, place, look(_paint_small, card), self._cache)
