"""Fits all of a card's words on its printed face. Lengths here are fifths of a millimetre."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QRectF

from paleo_desktop.model.cards import Action
from paleo_desktop.ui.art.cards.icon_row import action_width
from paleo_desktop.ui.art.cards.states import painted_actions
from paleo_desktop.ui.art.text import text_height, text_width
from paleo_desktop.ui.printing.content import Face
from paleo_desktop.ui.printing.paper import CARD, MM_PER_INCH
from paleo_desktop.words.i18n import cached_by_language
from paleo_desktop.words.printed import flavour_of, on_card

UNITS_PER_MM = 5
MARGIN = 14  # Nothing that matters is nearer than this to a cut.
FOOT_SIZE = 11
DANGER_ROOM = 26
READABLE_POINTS = 6
_GAP = 4
_VITALS = 30
_LOWEST_PICTURE = 36


class Style(NamedTuple):
    """A style is one way to set a card. With a `zoom` above 1, a larger card is set and then reduced."""

    size: int
    least_picture: float
    flavour: bool = True
    zoom: float = 1

    @property
    def icon(self) -> float:
        return self.size * 1.65

    @property
    def flavour_size(self) -> int:
        return min(self.size - 1, 13)

    @property
    def points(self) -> float:
        return self.size / self.zoom / UNITS_PER_MM / MM_PER_INCH * 72


class Row(NamedTuple):
    """A row holds the rectangles of one action."""

    whole: QRectF
    label: QRectF
    icons: QRectF
    sentence: QRectF


class CardLayout(NamedTuple):
    """A card layout holds the rectangles of a face's parts. A part that is left out has no height."""

    style: Style
    whole: QRectF
    band: QRectF
    title: QRectF
    title_size: int
    picture: QRectF
    vitals: QRectF
    flavour: QRectF
    notes: QRectF
    rows: tuple[Row, ...]
    origin: QRectF
    start: QRectF


def _styles() -> Iterator[Style]:
    """Yield the styles from best to worst: the picture and the flavour give way before the rules do."""
    yield from (Style(15, 130), Style(14, 100), Style(13, 70), Style(12, 50))
    yield from (Style(12, _LOWEST_PICTURE, flavour=False), Style(12, 0, flavour=False))
    yield from (Style(11, 0, flavour=False, zoom=1.06**step) for step in count())


@cached_by_language(64)
def card_layout(face: Face) -> CardLayout:
    return next(layout for style in _styles() if (layout := _lay_out(face, style)))


def _lay_out(face: Face, style: Style) -> CardLayout | None:
    card, size = face.card, style.size
    whole = QRectF(0, 0, *(CARD * UNITS_PER_MM * style.zoom).toTuple())
    left = MARGIN * style.zoom
    width = whole.width() - 2 * left
    indent = DANGER_ROOM * card.danger
    fitting = (
        each
        for each in range(21, 15, -1)
        if text_width(face.title, each, bold=True, serif=True) <= width - indent
    )
    title_size = next(fitting, 15)
    tall = text_height(face.title, width - indent, title_size, bold=True, serif=True)
    title = QRectF(left + indent, left - 3, width - indent, max(tall, 24))
    band = QRectF(0, 0, whole.width(), title.bottom() + 5)

    # The rest is stacked from the foot upwards, and the picture takes what is left.
    top = whole.bottom() - left + 2

    def stacked(height: float, gap: float = _GAP) -> QRectF:
        nonlocal top
        top -= height + gap * bool(height)
        return QRectF(left, top + gap, width, height)

    start_width = text_width(face.start, FOOT_SIZE, bold=True) + 1
    foot = stacked(text_height(face.origin, width - start_width - 8, FOOT_SIZE))
    origin, start = foot.adjusted(0, 0, -start_width - 8, 0), foot.adjusted(width - start_width, 0, 0, 0)
    rows: list[Row] = []
    for action, sentence in reversed(list(zip(painted_actions(card), face.sentences, strict=True))):
        row = _row(action, on_card(card.id, action.label), sentence, width, style)
        corner = stacked(row.whole.height()).topLeft()
        rows.insert(0, Row(*(part.translated(corner) for part in row)))
    notes = stacked(text_height(face.notes, width, size))
    flavour = stacked(text_height(flavour_of(card), width, style.flavour_size, italic=True) * style.flavour)
    # It is narrowed as far as it keeps its lines, so that no word is left alone on the last.
    while flavour.width() > width / 2 and (
        text_height(flavour_of(card), flavour.width() - 16, style.flavour_size, italic=True)
        == flavour.height()
    ):
        flavour.adjust(8, 0, -8, 0)
    vitals = stacked(_VITALS * bool(card.human), 0)
    room = top - band.bottom()
    if room < style.least_picture:
        return None
    picture = QRectF(0, band.bottom(), whole.width(), room if room >= _LOWEST_PICTURE else 0)
    return CardLayout(
        style, whole, band, title, title_size, picture, vitals, flavour, notes, tuple(rows), origin, start
    )


def _row(action: Action, name: str, sentence: str, width: float, style: Style) -> Row:
    """Lay out a row at the origin. Its label stands beside its icons if both fit, and otherwise above."""
    left, inner = 9, width - 15
    icons_width, line = action_width(action, style.icon), style.icon + 3
    if name and text_width(name, style.size, bold=True) + 10 + icons_width <= inner:
        label = QRectF(left, 3, inner - icons_width - 1, line)
        icons = QRectF(label.right(), 3, icons_width + 1, line)
    else:
        label = QRectF(left, 3, inner, text_height(name, inner, style.size, bold=True))
        icons = QRectF(left, label.bottom(), inner, line * (2 if icons_width > inner * 1.25 else 1))
    words = QRectF(left, icons.bottom(), inner, text_height(sentence, inner, style.size))
    return Row(QRectF(0, 0, width, words.bottom() + 3), label, icons, words)
